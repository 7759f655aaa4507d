"""The options of Okey 101."""

from typing import Any, ClassVar

from okey.rules import Rules, option

RACK_SIZE = 21
OPENING_POINTS = 101
OPENING_PAIRS = 5
PENALTY = 101
FEEDING_MELDS = 10
FEEDING_PAIRS = 20


class YuzbirRules(Rules):
    LENGTH: ClassVar = frozenset({"hands"})

    hands: int = option(5, "Hands in a match", ge=1, le=50)
    rising: bool = option(False, "Each opening must beat the best so far (katlamalı)")
    feeding_penalty: bool = option(False, "A discard that is opened with costs 10 times its number, or 20 for pairs")
    okey_taken_penalty: bool = option(False, "An okey that an opponent swaps for costs whoever laid it 101")

    def ends_match(self, points: tuple[int, ...], decided_hands: int) -> bool:
        return decided_hands >= self.hands


PRESETS: dict[str, dict[str, Any]] = {
    "101": {},
    "101_quick": {"hands": 1},
    "101_rising": {"rising": True},
    "101_partners": {"teams": True},
}
