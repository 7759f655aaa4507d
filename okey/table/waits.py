"""What a table is waiting for, and for how long. It follows from the state, so a restart need only ask again."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from okey.table.outcome import PLAYED_OUT
from okey.table.views import PublicView

Speed = Literal["slow", "normal", "fast"]

COMPUTER_SECONDS = 2.0
"""With several people, some of whom may follow the table in chat."""
LONE_COMPUTER_SECONDS: dict[Speed, float] = {"slow": 1.2, "normal": 0.5, "fast": 0.25}
BREAK_SECONDS = 20.0
LOBBY_SECONDS = 15 * 60
CALLED_LOBBY_SECONDS = 45 * 60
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


def wait_of(view: PublicView, speed: Speed = "normal") -> Wait | None:
    """`speed` counts only where one person plays alone."""
    state, at = view.state, view.on_turn
    if state.stage == "closed" or state.is_sealed or (state.fixture and state.stage == "lobby"):
        return None
    if state.stage == "lobby":
        return Wait(CALLED_LOBBY_SECONDS if state.seeks else LOBBY_SECONDS, Then.CLOSE_LOBBY)
    if state.solo and state.ending not in PLAYED_OUT:
        is_computers = at is not None and state.seat(at).player is None
        return Wait(LONE_COMPUTER_SECONDS[speed], Then.COMPUTER_MOVES) if is_computers else None
    waits_for_a_press = at is None and not state.all_are_ready and state.lone_player
    if state.paused or waits_for_a_press:
        return Wait(max(PAUSE_SECONDS, 3 * state.turn_seconds), Then.END_PAUSE)
    if at is None:
        return Wait(0 if state.all_are_ready else BREAK_SECONDS, Then.DEAL)
    if state.ending in PLAYED_OUT:
        return Wait(0, Then.PLAY_OUT)
    seat = state.seat(at)
    if seat.player is None or seat.status != "here":
        return Wait(LONE_COMPUTER_SECONDS[speed] if state.lone_player else COMPUTER_SECONDS, Then.COMPUTER_MOVES)
    return Wait(state.seconds_for(at), Then.TIME_OUT, seat.player)
