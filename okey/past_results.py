"""A club's past results, as they were read from its spreadsheet."""

from typing import NamedTuple


class Person(NamedTuple):
    name: str
    account: int | None = None


class Result(NamedTuple):
    """A match's final scores, or with one person, that person's total of league points."""

    game: str
    people: tuple[int, ...]
    """Indexes of the sheet's people."""
    points: tuple[int, ...]
    day: int | None = None
    """A date's ordinal."""
    hands: int = 0
    wins: int = 0


class Sheet(NamedTuple):
    people: tuple[Person, ...]
    results: tuple[Result, ...]

    @property
    def has_matches(self) -> bool:
        return any(len(result.people) > 1 for result in self.results)
