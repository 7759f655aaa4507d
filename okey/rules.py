"""What the rules of every game have in common."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field


def option(default: Any, meaning: str, **limits: Any) -> Any:
    """Declare an option. Commands, the admins' panel, the docs and the catalogues all read it from here."""
    return Field(default, description=meaning, **limits)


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

    def drops_out(self, points: int) -> bool:
        return False

    def ends_match(self, points: tuple[int, ...], decided_hands: int) -> bool:
        raise NotImplementedError

    def side(self, seat: int) -> int:
        return seat % 2 if self.teams else seat

    def changes(self) -> dict[str, Any]:
        """The options that differ from their defaults."""
        return self.model_dump(exclude_defaults=True)

    def with_option(self, name: str, value: object) -> Self:
        """Checked, as `model_copy` is not."""
        return self.model_validate({**self.model_dump(), name: value})

    def idle(self) -> set[str]:
        """The options that have no effect, given the others."""
        return set()

    def unusual(self) -> set[str]:
        """The options that someone used to the defaults needs telling about."""
        return set(self.changes()) - self.idle()

    def plays_like(self, other: "Rules") -> bool:
        length = set(self.LENGTH)
        return self.model_dump(exclude=length) == other.model_dump(exclude=length)
