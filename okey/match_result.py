"""What the league needs to know of a match: people, points for each hand, and places. It holds no tiles."""

from collections.abc import Collection
from typing import NamedTuple

from okey.games import GAMES
from okey.rules import Rules


class LeagueMatch(NamedTuple):
    """Which match it is, and where it counts."""

    server: int
    game: str
    season: int
    id: int
    """Its row in `tables`, which is the number that people see."""
    is_friendly: bool = False
    rules: Rules | None = None
    """None for the game's defaults."""

    @property
    def scoring(self) -> Rules:
        """The rules that say whether a low score is good, and what a score is worth."""
        return self.rules or GAMES[self.game].rules()


class HandResult(NamedTuple):
    """The tuples have one item for each seat of the hand."""

    number: int
    people: tuple[int | None, ...]
    """None for a seat that counts for nobody, such as a computer player's."""
    sides: tuple[int, ...]
    """Partners have the same side."""
    points: tuple[int, ...]
    winner: int | None = None
    """A seat of the hand."""
    doublings: Collection[str] = ()
    guests: Collection[int] = ()
    """Those of the people who have no place in the league."""


class Placed(NamedTuple):
    player: int
    side: int
    place: int


class MatchResult(NamedTuple):
    match: LeagueMatch
    hands: tuple[HandResult, ...]
    places: tuple[Placed, ...]
    """Empty if the match is to move no rating."""
