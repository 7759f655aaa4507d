"""What a table is waiting for, and for how long. It follows from the state, so a restart need only ask again."""

from enum import Enum, auto
from typing import NamedTuple

from okey.table.outcome import PLAYED_OUT
from okey.table.views import PublicView

COMPUTER_SECONDS = 2.0
SOLO_COMPUTER_SECONDS = 0.5
BREAK_SECONDS = 10.0
LOBBY_SECONDS = 15 * 60
PAUSE_SECONDS = 30 * 60


class Then(Enum):
    CLOSE_LOBBY = auto()
    END_PAUSE = auto()
    DEAL = auto()
    PLAY_OUT = auto()
    COMPUTER_MOVES = auto()
    TIME_OUT = auto()


class Wait(NamedTuple):
    seconds: float
    then: Then
    player: int | None = None
    """The person whose turn is running."""


def wait_of(view: PublicView) -> Wait | None:
    state, at = view.state, view.on_turn
    if state.stage == "closed" or state.is_sealed or (state.fixture and state.stage == "lobby"):
        return None
    if state.stage == "lobby":
        return Wait(LOBBY_SECONDS, Then.CLOSE_LOBBY)
    if state.solo and state.ending not in PLAYED_OUT:
        is_computers = at is not None and state.seat(at).player is None
        return Wait(SOLO_COMPUTER_SECONDS, Then.COMPUTER_MOVES) if is_computers else None
    if state.paused:
        return Wait(max(PAUSE_SECONDS, 3 * state.turn_seconds), Then.END_PAUSE)
    if at is None:
        return Wait(BREAK_SECONDS, Then.DEAL)
    if state.ending in PLAYED_OUT:
        return Wait(0, Then.PLAY_OUT)
    seat = state.seat(at)
    if seat.player is None or seat.status != "here":
        return Wait(COMPUTER_SECONDS, Then.COMPUTER_MOVES)
    return Wait(state.seconds_for(at), Then.TIME_OUT, seat.player)
