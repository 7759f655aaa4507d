"""A table as a value: everything about it that outlives a restart."""

from typing import Any, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field

from okey.game import Game, Level
from okey.games import GAMES
from okey.hand import Hand
from okey.match import Match
from okey.record import Proof
from okey.rules import Rules
from okey.seats import TableSeat

Friendly = Literal["rules", "people", "channel"]
Ending = Literal["finished", "vote", "deserted", "admin", "quiet", "empty", "unreachable"]


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Seat(Value):
    player: int | None = None
    """None for a computer player."""
    status: Literal["here", "away", "left"] = "here"
    missed: int = 0
    """Turns in a row that timed out."""
    votes_to_end: bool = False
    side: int = 0
    cut: str = ""


class Movement(Value):
    """What a match did to one player's place in the league."""

    player: int
    points: int
    place: int
    place_before: int | None
    rating: int | None
    rating_change: int
    provisional: bool


class TableState(Value):
    id: int
    server: int
    channel: int
    parent: int | None = None
    """The channel of a table that is in a thread."""
    locale: str = "en"
    stage: Literal["lobby", "playing", "closed"] = "lobby"
    game_name: str
    options: dict[str, Any]
    secret: str = Field(repr=False)
    commitment: str
    seats: tuple[Seat, ...]
    """In the lobby, only the people."""
    size: int = 4
    level: Level = "medium"
    awaited: tuple[int, ...] = ()
    """A rematch starts by itself when these players are all seated."""
    sides: dict[int, int] = {}
    """The sides that players had in the match before."""
    since: float
    """When the wait that the table is in began: a turn, the lobby's quiet, the break after a hand."""

    started_at: float | None = None
    cuts: tuple[str, ...] = ()
    season: int = 0
    friendly: Friendly | None = None
    turn_seconds: int = 60
    match: Match | None = None
    hand: int = 0
    dealt: tuple[int, ...] = ()
    """The seats of the present hand, in its own order."""
    counted: tuple[int | None, ...] = ()
    """For each of them, the player for whom the hand counts."""
    move: int = 0
    """Rises with every move and deal. Buttons carry it."""
    paused: Literal["away", "access"] | None = None
    ending: Ending | None = None
    """Why the table closed, or will when this hand ends."""
    movements: tuple[Movement, ...] = ()

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.game_name]

    @property
    def rules(self) -> Rules:
        return self.game.rules(**self.options)

    @property
    def people(self) -> list[int]:
        return [seat.player for seat in self.seats if seat.player is not None]

    def seat_of(self, player: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.player == player), None)

    def with_seat(self, index: int, **changes: object) -> Self:
        return self.but(seats=tuple(s.but(**changes) if at == index else s for at, s in enumerate(self.seats)))

    def places(self) -> tuple[int, ...]:
        assert self.match
        leavers = [TableSeat(index) for index, seat in enumerate(self.seats) if seat.status == "left"]
        return self.match.places(self.rules, self.game.gain, leavers)


class Snapshot(NamedTuple):
    state: TableState
    hand: Hand[Any] | None = None
    proof: Proof | None = None


class Summary(Value):
    """A finished hand, by the seats of its table."""

    dealt: tuple[int, ...]
    counted: tuple[int | None, ...]
    winner: int | None
    change: tuple[int, ...]
    """By the seats of the hand."""
    totals: tuple[int, ...]
    out: tuple[int, ...]
    league: dict[int, int]
    """League points by player."""


class Shown(Value):
    """How far the channel has been told."""

    message: int | None = None
    started: bool = False
    ended: bool = False
    results: int = 0
    call: int | None = None
    posts: int = 0
    spent: tuple[int, ...] = ()
    """Messages that have been superseded, and are yet to be deleted."""
