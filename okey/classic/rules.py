"""The options of classic Okey."""

from typing import Any, ClassVar, Literal, Self

from pydantic import model_validator

from okey.rules import Clash, Rules, option

_BANKO_LENGTH = {"match_end": "hands", "hands": 5}
_COLOUR_DOUBLINGS = ("red_black_doubles", "one_colour_doubles")
_BANKO_UNIT = 100
"""With it, a win in banko moves about as many league points as one in classic Okey."""


def _refuse_clashes(options: dict[str, Any]) -> None:
    clashing = [name for name in _COLOUR_DOUBLINGS if options[name]] + ["match_end"] * (options["match_end"] != "hands")
    if options["banko"] and clashing:
        raise Clash("banko", clashing[0])


class ClassicRules(Rules):
    LENGTH: ClassVar = frozenset({"start_points", "match_end", "hands"})

    start_points: int = option(20, "Points at the start", ge=1, le=200)
    match_end: Literal["last_standing", "first_out", "hands"] = option("last_standing", "The match ends")
    hands: int = option(1, "Hands in a match of fixed length", ge=1, le=50)
    pairs: bool = option(True, "Seven pairs win a hand")
    show_indicator: bool = option(False, "Showing the indicator's twin costs each opponent 1 (gösterge)")
    red_black_doubles: bool = option(False, "A red or black indicator doubles the loss")
    one_colour_doubles: bool = option(False, "A winning rack of one colour doubles the loss")
    banko: bool = option(False, "Banko: losers score their ungrouped tiles, and the lowest total wins")

    @model_validator(mode="before")
    @classmethod
    def _count_hands_in_banko(cls, options: Any) -> Any:
        return {"match_end": "hands", **options} if isinstance(options, dict) and options.get("banko") else options

    @model_validator(mode="after")
    def _check_banko(self) -> Self:
        _refuse_clashes(self.model_dump())
        return self

    def with_option(self, name: str, value: object) -> Self:
        """Turning banko on gives a match a fixed length, if it had none. Raises Clash."""
        length = _BANKO_LENGTH if name == "banko" and value is True and self.match_end != "hands" else {}
        options = {**self.model_dump(), **length, name: value}
        _refuse_clashes(options)
        return self.model_validate(options)

    @property
    def first_points(self) -> int:
        return 0 if self.banko else self.start_points

    @property
    def gain(self) -> Literal[1, -1]:
        return -1 if self.banko else 1

    @property
    def league_unit(self) -> int:
        return _BANKO_UNIT if self.banko else 1

    def idle(self) -> set[str]:
        if self.banko:
            return {"start_points"}
        return set() if self.match_end == "hands" else {"hands"}

    def barred(self) -> set[str]:
        return {"match_end", *_COLOUR_DOUBLINGS} if self.banko else set()

    def unusual(self) -> set[str]:
        """The number of hands says that a match has a fixed length."""
        changed = set(self.changes()) - self.idle()
        return changed - {"match_end"} | {"hands"} if self.match_end == "hands" else changed

    def drops_out(self, points: int) -> bool:
        return self.match_end == "last_standing" and points <= 0

    def ends_match(self, points: tuple[int, ...], decided_hands: int) -> bool:
        if self.match_end == "hands":
            return decided_hands >= self.hands
        return self.match_end == "first_out" and min(points) <= 0


_CAFE = {"match_end": "first_out", "show_indicator": True}
PRESETS: dict[str, dict[str, Any]] = {
    "classic": {},
    "short": {"start_points": 10},
    "quick": {"match_end": "hands"},
    "no_pairs": {"pairs": False},
    "cafe": _CAFE,
    "colours": {**_CAFE, "red_black_doubles": True, "one_colour_doubles": True},
    "partners": {**_CAFE, "teams": True},
    "banko": {"banko": True, **_BANKO_LENGTH},
}
