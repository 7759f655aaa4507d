"""The options of Okey 101."""

from typing import Any, ClassVar, Literal

from okey.rules import Rules, option

RACK_SIZE = 21
OPENING_POINTS = 101
OPENING_PAIRS = 5
PENALTY = 101
UNOPENED_SCORE = 202
FEEDING_MELDS = 10
FEEDING_PAIRS = 20


class YuzbirRules(Rules):
    LENGTH: ClassVar = frozenset({"hands"})

    hands: int = option(5, "Hands in a match", ge=1, le=50)
    rising: bool = option(False, "Each opening must beat the best so far (katlamalı)")
    feeding_penalty: bool = option(False, "A discard that is opened with costs 10 times its number, or 20 for pairs")
    okey_taken_penalty: bool = option(False, "An okey that an opponent swaps for costs whoever laid it 101")
    opening: Literal[51, 81, 101, 121] = option(OPENING_POINTS, "Points to open")
    unopened_score: Literal[202, 404] = option(UNOPENED_SCORE, "Score for never opening")
    doubling: Literal["all", "once", "never"] = option("all", "Doubling")
    wait_after_opening: bool = option(False, "Nothing is laid, added or swapped in the turn of one's opening")
    return_penalty: bool = option(False, "Returning a taken tile costs 101")

    @property
    def gain(self) -> Literal[1, -1]:
        return -1

    @property
    def marks_time_outs(self) -> bool:
        return self.return_penalty

    def multiplier(self, doublings: int) -> int:
        """For a finish that has this many reasons to double."""
        return 1 << {"all": doublings, "once": min(doublings, 1), "never": 0}[self.doubling]

    def ends_match(self, points: tuple[int, ...], decided_hands: int) -> bool:
        return decided_hands >= self.hands


PRESETS: dict[str, dict[str, Any]] = {
    "101": {},
    "101_quick": {"hands": 1},
    "101_rising": {"rising": True},
    "101_partners": {"teams": True},
}
