"""What the rules of every game have in common."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field

Points = TypeVar("Points", int, float)


def option(default: Any, meaning: str, **limits: Any) -> Any:
    """Declare an option. Commands, the admins' panel, the docs and the catalogues all read it from here."""
    return Field(default, description=meaning, **limits)


class Clash(ValueError):
    """Two options that cannot be combined."""

    def __init__(self, option: str, other: str) -> None:
        super().__init__(f"{other} cannot be combined with {option}")
        self.option, self.other = option, other


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    LENGTH: ClassVar[frozenset[str]]
    """The options that change only how long a match lasts."""

    teams: bool = option(False, "Partners sit opposite and share a score (eşli)")

    @property
    def seats(self) -> range:
        return range(4 if self.teams else 2, 5)

    @property
    def first_points(self) -> int:
        return 0

    @property
    def gain(self) -> Literal[1, -1]:
        """1 if a high score is good, -1 if a low one is."""
        return 1

    @property
    def league_unit(self) -> int:
        """The difference between two scores that is worth one league point."""
        return 1

    @property
    def marks_time_outs(self) -> bool:
        """Whether a move can score differently when a time-out makes it."""
        return False

    def drops_out(self, points: int) -> bool:
        return False

    def ends_match(self, points: tuple[int, ...], decided_hands: int) -> bool:
        raise NotImplementedError

    def side(self, seat: int) -> int:
        return seat % 2 if self.teams else seat

    def by_side(self, points: Sequence[Points]) -> tuple[Points, ...]:
        """Partners both show their sum."""
        seats = range(len(points))
        return tuple(sum(points[other] for other in seats if self.side(other) == self.side(seat)) for seat in seats)

    def changes(self) -> dict[str, Any]:
        """The options that differ from their defaults."""
        return self.model_dump(exclude_defaults=True)

    def with_option(self, name: str, value: object) -> Self:
        """Checked, as `model_copy` is not."""
        return self.model_validate({**self.model_dump(), name: value})

    def idle(self) -> set[str]:
        """The options that have no effect, given the others."""
        return set()

    def barred(self) -> set[str]:
        """The options that cannot be changed, given the others."""
        return set()

    def unusual(self) -> set[str]:
        """The options that someone used to the defaults needs telling about."""
        return set(self.changes()) - self.idle()

    def plays_like(self, other: "Rules") -> bool:
        length = set(self.LENGTH)
        return self.model_dump(exclude=length) == other.model_dump(exclude=length)
