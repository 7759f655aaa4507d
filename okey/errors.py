"""What the game refuses."""

from enum import StrEnum, auto


class OkeyError(ValueError):
    """The base of every error that the game raises."""


class NotATile(OkeyError):
    """Text that names no tile."""


class NotAMove(OkeyError):
    """Text that names no move."""


class ImpossibleHand(OkeyError):
    """Tiles that no rack could hold."""


class BadRecord(OkeyError):
    """A file that is not a hand's record."""


class FalseProof(OkeyError):
    """A record whose deal does not follow from its proof."""


class Rule(StrEnum):
    """The rules that a move can break."""

    HAND_OVER = auto()
    NOT_IN_THIS_GAME = auto()
    ALREADY_DRAWN = auto()
    STARTER_DOES_NOT_DRAW = auto()
    DRAW_FIRST = auto()
    NOT_ON_RACK = auto()
    NOT_A_WIN = auto()
    WRONG_CENTRE_TILE = auto()
    STOCK_EMPTY = auto()
    MUST_DECLARE = auto()
    NOTHING_TO_PASS = auto()
    SHOW_OFF = auto()
    SHOW_TOO_LATE = auto()
    SHOW_NEEDS_TWIN = auto()
    NOT_A_GROUP = auto()
    ALREADY_OPEN = auto()
    OPEN_FIRST = auto()
    WAIT_AFTER_OPENING = auto()
    MIXED_OPENING = auto()
    OPENING_TOO_LOW = auto()
    TOO_FEW_PAIRS = auto()
    PAIRS_ONLY = auto()
    NO_PAIRS_YET = auto()
    NO_SUCH_GROUP = auto()
    DOES_NOT_FIT = auto()
    TWO_TILES_A_MELD = auto()
    NO_OKEY_FOR_TILE = auto()
    KEEP_A_TILE = auto()
    USE_TAKEN_TILE = auto()
    NOTHING_TO_RETURN = auto()
    DRAW_AFTER_RETURN = auto()
    CANNOT_FINISH = auto()
    WRONG_LAST_TILE = auto()
    NOTHING_TO_PLAY = auto()


class IllegalMove(OkeyError):
    """A move that the rules do not allow now.

    The facts may name the mover's own tiles, so they stay out of the message, which can reach a log.
    """

    def __init__(self, rule: Rule, **facts: object) -> None:
        super().__init__(rule.value)
        self.rule = rule
        self.facts = facts
