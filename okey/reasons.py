"""Why one move is better than another."""

from enum import Enum, auto
from typing import NamedTuple


class Measure(Enum):
    """A figure that means the same for both moves."""

    WIN = auto()
    """1 if the move wins the hand."""
    SHOW = auto()
    """1 if it shows the indicator's twin."""
    DISTANCE = auto()
    """The tiles from winning, after the turn's discard."""
    CHANCE = auto()
    """The percentage chance to draw a tile that helps, in this turn or the next."""
    HELPERS = auto()
    """The unseen tiles that help."""
    PENALTY = auto()
    """What a discard costs."""
    HELD = auto()
    """The tiles on the rack when the turn ends."""
    MELDS = auto()
    """The points in melds towards an opening."""
    PAIRS = auto()
    """The pairs towards an opening."""
    FEEDING = auto()
    """The penalty to expect because the next player may open with a discard."""
    EXPOSURE = auto()
    """The penalty to expect because the player's okeys on the table may be taken."""
    CHARGED = auto()
    """The least penalty that the move brings on an opponent."""
    COST = auto()
    """What the rack scores if the hand ends after this turn."""
    OPENING = auto()
    """The percentage chance to open in this hand."""
    FINISHING = auto()
    """The percentage chance to finish it."""
    USABLE = auto()
    """The percentage chance that the next player can use a discard."""
    ROOM = auto()
    """The unseen tiles that fit the table, so that others can shed them."""
    SCORE = auto()
    """The score to expect for the hand."""


_LESS_IS_BETTER = {
    *(Measure.DISTANCE, Measure.PENALTY, Measure.HELD, Measure.FEEDING, Measure.EXPOSURE),
    *(Measure.COST, Measure.USABLE, Measure.ROOM, Measure.SCORE),
}


class Reason(NamedTuple):
    regret: float
    """How much it matters, to rank the slips of one hand."""
    measure: Measure
    made: int
    better: int

    @property
    def holds(self) -> bool:
        """Whether the better move has the better figure."""
        return self.better < self.made if self.measure in _LESS_IS_BETTER else self.better > self.made


def deciding(regret: float, *figures: tuple[Measure, int, int]) -> Reason | None:
    """The first figure in which two moves differ, unless it speaks for the move that was made."""
    reasons = (Reason(regret, measure, made, better) for measure, made, better in figures if made != better)
    reason = next(reasons, None)
    return reason if reason and reason.holds else None
