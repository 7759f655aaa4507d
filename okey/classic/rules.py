"""The options of classic Okey."""

from typing import Any, ClassVar, Literal

from okey.rules import Rules, option


class ClassicRules(Rules):
    LENGTH: ClassVar = frozenset({"start_points", "match_end", "hands"})

    start_points: int = option(20, "Points at the start", ge=1, le=200)
    match_end: Literal["last_standing", "first_out", "hands"] = option("last_standing", "The match ends")
    hands: int = option(1, "Hands in a match of fixed length", ge=1, le=50)
    pairs: bool = option(True, "Seven pairs win a hand")
    show_indicator: bool = option(False, "Showing the indicator's twin costs each opponent 1 (gösterge)")
    red_black_doubles: bool = option(False, "A red or black indicator doubles the loss")
    one_colour_doubles: bool = option(False, "A winning rack of one colour doubles the loss")

    @property
    def first_points(self) -> int:
        return self.start_points

    def idle(self) -> set[str]:
        return set() if self.match_end == "hands" else {"hands"}

    def unusual(self) -> set[str]:
        return (set(self.changes()) | {"hands"}) - self.idle()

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
}
