"""Why a table says no. A front end puts it into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from okey.errors import OkeyError, Rule
from okey.plans import ConfirmReason


class Why(StrEnum):
    CLOSED = auto()
    ONE_ATTEMPT = auto()
    NO_HINTS_IN_A_CHALLENGE = auto()
    CHALLENGE_OVER = auto()
    NOT_YOUR_CHALLENGE = auto()
    CHALLENGE_FULL = auto()
    SEEN_BEFORE = auto()
    TOO_MANY_CHALLENGES = auto()
    OTHERS_ARE_PLAYING = auto()
    WRONG_CHANNEL = auto()
    CANNOT_POST = auto()
    SERVER_RULES_ONLY = auto()
    NO_SUCH_MATCH = auto()
    FORGOTTEN = auto()
    BANNED = auto()
    PUT_OUT = auto()
    LOCKED = auto()
    HOST_ONLY = auto()
    TOO_MANY_INVITED = auto()
    RULES_ARE_FIXED = auto()
    NO_SUCH_RULE = auto()
    FULL = auto()
    LINE_IS_FULL = auto()
    NOBODY_IS_MISSING = auto()
    HAS_CALLED = auto()
    CALLER_LIMIT = auto()
    SERVER_CALL_LIMIT = auto()
    FREE_WHILE_PLAYING = auto()
    NO_COMPUTER_SEAT = auto()
    NO_GUESTS = auto()
    NOT_FOR_GUESTS = auto()
    GUEST_NEEDS_A_NAME = auto()
    NAME_IS_TAKEN = auto()
    NO_THREADS = auto()
    HOLDS_NO_THREADS = auto()
    HOLDS_NO_PRIVATE_THREADS = auto()
    TOO_MANY_THREADS = auto()
    THREAD_REFUSED = auto()
    THREAD_IS_LATE = auto()
    NOT_LET_IN = auto()
    STARTED = auto()
    NOT_STARTED = auto()
    ALREADY_PLAYING = auto()
    COMPUTERS_EXACTLY = auto()
    COMPUTERS_BETWEEN = auto()
    SIDE_FULL = auto()
    BAD_CUT = auto()
    HAS_A_SEAT = auto()
    NOT_SEATED = auto()
    WATCHING = auto()
    FROM_NEXT_HAND = auto()
    HAS_LEFT = auto()
    DROPPED_OUT = auto()
    HAS_PLAYED_ALL = auto()
    NO_VOTE = auto()
    NO_TALK = auto()
    TALKS_TOO_MUCH = auto()
    TOO_FEW_TO_VOTE = auto()
    NOT_IN_THE_MATCH = auto()
    TOURNAMENT_TABLE = auto()
    NOT_HERE_YET = auto()
    NO_CUTS = auto()
    NO_WATCHING = auto()
    NO_TOURNAMENT = auto()
    HAS_A_TOURNAMENT = auto()
    SERIES_IS_NOT_PAUSED = auto()
    TOURNAMENT_HAS_STARTED = auto()
    TOURNAMENT_IS_OVER = auto()
    TOURNAMENT_IS_FULL = auto()
    TOO_FEW_ENTRANTS = auto()
    ENTRY_IS_CLOSED = auto()
    NOT_ENTERED = auto()
    THEY_ARE_NOT_ENTERED = auto()
    REMOVED = auto()
    NO_PARTNERS = auto()
    ALREADY_PAIRED = auto()
    PARTNER_IS_NOT_FREE = auto()
    NO_PAD = auto()
    TOO_MANY_PADS = auto()
    PAD_IS_NOT_YOURS = auto()
    PAD_IS_FINISHED = auto()
    PAD_IS_FULL = auto()
    PAD_IS_EMPTY = auto()
    PAD_HAS_CHANGED = auto()
    PAD_HAND_DIFFERS = auto()
    PAD_PLAYER_IS_OUT = auto()
    PAD_NO_SUCH_FINISH = auto()
    PAD_NEEDS_COLOUR = auto()
    PAD_NEEDS_SUMS = auto()
    PAD_ODD_PENALTY = auto()
    PAD_NOT_YOURS_TO_CONFIRM = auto()
    PAD_HAS_BOTH = auto()
    STALE = auto()
    NOT_YOUR_TURN = auto()
    HINTS_OFF = auto()
    HINTS_ONLY_ALONE = auto()
    HINT_OUT_OF_TURN = auto()
    NO_HINTS_IN_A_DRILL = auto()
    NO_LUCK_CARD = auto()
    LUCK_IS_SHARED = auto()


@dataclass(frozen=True, repr=False)
class Refusal:
    """Nothing was changed. The facts may name the asker's own tiles, so it has no repr to put them in a log."""

    why: Why | Rule | ConfirmReason
    """A doubt is a question: the move is legal, and is made if the player is sure."""
    facts: Mapping[str, object]


class Refused(OkeyError):
    """How a step gives up."""

    def __init__(self, why: Why | Rule | ConfirmReason, **facts: object) -> None:
        super().__init__(why.value)
        self.refusal = Refusal(why, facts)
