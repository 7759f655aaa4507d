"""A lobby that seeks players."""

from pydantic.dataclasses import dataclass

from okey.table.lobby import MOST_SEATS
from okey.table.state import CHECKED, TableState


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Call:
    """It is kept for a day, for the limits."""

    table: int
    server: int
    at: float
    caller: int | None = None
    """None while the lobby only takes standing offers."""
    role: int | None = None
    is_addressed: bool = False
    """Whether the people to tell have been chosen."""
    by_mention: tuple[int, ...] = ()
    by_dm: tuple[int, ...] = ()


def missing(state: TableState) -> int:
    """How many people the table would take just now. Seats whose computers were removed are not offered."""
    is_open = state.stage == "lobby" and not state.locked and not state.fixture
    return min(state.size, MOST_SEATS) - len(state.seats) if is_open else 0


def is_ready(state: TableState) -> bool:
    """Whether those who have waited at it should come back."""
    is_full = state.stage == "lobby" and len(state.seats) == state.size
    return state.seeks is not None and (is_full or (state.stage == "playing" and state.hand == 1))
