"""The options of Okey 101."""

from typing import Any, ClassVar

from okey.rules import Rules, option

OPENING_POINTS = 101
OPENING_PAIRS = 5
PENALTY = 101


class YuzbirRules(Rules):
    LENGTH: ClassVar = frozenset({"hands"})

    hands: int = option(5, "Hands in a match", ge=1, le=50)
    rising: bool = option(False, "Each opening must beat the best so far (katlamalı)")

    @property
    def seats(self) -> range:
        return range(4, 5)

    def ends_match(self, points: tuple[int, ...], decided_hands: int) -> bool:
        return decided_hands >= self.hands


PRESETS: dict[str, dict[str, Any]] = {
    "101": {},
    "101_quick": {"hands": 1},
    "101_rising": {"rising": True},
    "101_partners": {"teams": True},
}
