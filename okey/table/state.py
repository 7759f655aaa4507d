"""All that is public about a table and outlives a restart.

These are checked dataclasses. A slip in `dataclasses.replace`, of a name or of a value, fails in mypy and when run.
What a state caches is kept from one move to the next (`after_moves`), so it must not depend on `move` or `since`.
"""

from dataclasses import field, replace
from functools import cached_property, lru_cache
from typing import Any, Literal, Self

from pydantic import ConfigDict
from pydantic.dataclasses import dataclass

from okey.game import Game, Level
from okey.games import GAMES
from okey.hand import put
from okey.match import Match
from okey.rules import Rules
from okey.seats import HandSeat, TableSeat, table_seats
from okey.table.kept import Kept, with_kept
from okey.table.server_rules import Place

CHECKED = ConfigDict(extra="forbid", hide_input_in_errors=True)
HURRIED_SECONDS = 15

Friendly = Literal["rules", "people", "channel", "duplicate", "guest", "real tiles", "unconfirmed"]
Ending = Literal[
    "finished", "vote", "deserted", "admin", "quiet", "empty", "unreachable", "time", "overtime", "called off"
]
Pause = Literal["away", "access"]


@lru_cache(maxsize=1024)
def rules_with(game: str, options: tuple[tuple[str, Any], ...]) -> Rules:
    """Checked once, and not each time that a screen asks."""
    rules: Rules = GAMES[game].rules(**dict(options))
    return rules


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Seat:
    player: int | None = None
    """None for a computer player."""
    status: Literal["here", "away", "left"] = "here"
    missed: int = 0
    """Turns in a row that timed out."""
    votes_to_end: bool = False
    side: int = 0
    cut: str = ""
    is_guest: bool = False
    """Someone without Discord, whom the host invited to this one table."""
    arrival: int = 0
    """The lowest has been seated longest."""
    first_hand: int = 1
    """Later for a person who took over a computer's seat."""
    heir: int | None = None
    """Who plays this seat from the next hand: a newcomer in a computer's place, or its own player coming back."""
    votes_out: TableSeat | None = None
    is_voted_out: bool = False
    """The vote has passed. It takes effect when the hand ends."""
    kept: Kept | None = None
    is_absent: bool = False
    """At a tournament's table: they have not turned up yet."""
    is_idle: bool = False
    """At a tournament's table: they have made no move yet."""
    missed_start: bool = False
    """The computer made their seat's first move."""

    @property
    def is_late(self) -> bool:
        return self.first_hand > 1 or self.missed_start

    @property
    def ranks_last(self) -> bool:
        return (self.status == "left" or self.is_absent) and self.kept is None


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Movement:
    """What a match did to one player's place in the league."""

    player: int
    points: int
    place: int | None
    """None if no hand has counted for them in this season."""
    place_before: int | None
    rating: int | None
    rating_change: int
    provisional: bool
    rated: bool = True
    """False if the match moved no rating."""
    capped: bool = False
    """Whether that is because of the day's limit for a pair."""


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Fixture:
    """What makes a table one of a tournament's. The tournament keeps it up to date."""

    tournament: int
    name: str
    home: int
    """The tournament's channel."""
    round: int
    number: int
    is_final: bool = False
    is_duplicate: bool = False
    deals_at: float
    ends_at: float
    is_hurried: bool = False
    revealed: int = 0
    """The hands of a duplicate round that are over at every table."""
    elsewhere: tuple[tuple[int, ...], ...] = ()
    """The last of those at the other tables: its points by seat."""


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Solo:
    """What makes a table one person's own: it has no channel and no clock."""

    challenge: int | None = None
    """If it is one deal of a challenge or a weekly, which others play too."""
    deal: int = 0
    ends_at: float | None = None
    is_coached: bool = False
    """It ends the lessons: its shuffle was picked to be kind, and the coach's advice is always in view."""


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class TableState:
    id: int
    server: int
    channel: int
    parent: int | None = None
    """The channel of a table that is in a thread."""
    locale: str = "en"
    stage: Literal["lobby", "playing", "closed"] = "lobby"
    game_name: str
    options: dict[str, Any]
    commitment: str
    seats: tuple[Seat, ...]
    """In a lobby, only the people, unless it is a tournament's."""
    size: int = 4
    level: Level = "medium"
    awaited: tuple[int, ...] = ()
    """A rematch starts by itself when these players are all seated."""
    sides: dict[int, int] = field(default_factory=dict)
    """The sides that players had in the match before."""
    locked: bool = False
    invited: tuple[int, ...] = ()
    asking: tuple[int, ...] = ()
    """Those who have asked the host for an invitation."""
    barred: tuple[int, ...] = ()
    """Those who were put out of this table, or of the one that it is a rematch of."""
    line: tuple[int, ...] = ()
    """Those who wait for the next match, in order."""
    summoned: tuple[int, ...] = ()
    """Those who were seated or invited while they were not looking, in order, and so are to be told."""
    seeks: Literal["players", "gathered"] | None = None
    """Its lobby has called for players, or was opened for standing offers and starts by itself."""
    pace: int | None = None
    """The time for a turn, if the lobby has chosen another than the server's."""
    fixture: Fixture | None = None
    solo: Solo | None = None
    is_real_tiles: bool = False
    """Only its scores are known, from a score pad or an import. It was closed from the start, and has no deals."""
    since: float
    """When the wait that the table is in began: a turn, the lobby's quiet, the break after a hand."""

    started_at: float | None = None
    cuts: tuple[str, ...] = ()
    season: int = 0
    friendly: Friendly | None = None
    turn_seconds: int = 60
    match: Match | None = None
    hand: int = 0
    dealt: tuple[TableSeat, ...] = ()
    """The seats of the present hand, in its own order."""
    counted: tuple[int | None, ...] = ()
    """For each of them, the player for whom the hand counts."""
    timed_out: tuple[int, ...] = ()
    """The moves of the present hand that were made because time ran out, as indexes of its events."""
    stood_in: tuple[int, ...] = ()
    """Likewise, those that the computer made in a person's place, or to play the hand out."""
    hinted: tuple[int, ...] = ()
    """The players who have moved after a hint in the present hand."""
    ready: tuple[int, ...] = ()
    """Those who have read the present hand's result, and asked for the next."""
    move: int = 0
    """Rises with every move and deal. Buttons carry it."""
    paused: Pause | None = None
    ending: Ending | None = None
    """Why the table closed, or will when this hand ends."""
    movements: tuple[Movement, ...] = ()

    @cached_property
    def game(self) -> Game[Any]:
        return GAMES[self.game_name]

    @cached_property
    def rules(self) -> Rules:
        return rules_with(self.game_name, tuple(self.options.items()))

    @property
    def place(self) -> Place:
        return Place(self.server, self.channel, self.parent, self.locale)

    @cached_property
    def people(self) -> list[int]:
        return [seat.player for seat in self.seats if seat.player is not None]

    @cached_property
    def sitting(self) -> tuple[int | None, ...]:
        """The player in each seat."""
        return tuple(seat.player for seat in self.seats)

    @property
    def guests(self) -> list[int]:
        return [seat.player for seat in self.seats if seat.player is not None and seat.is_guest]

    @cached_property
    def heirs(self) -> list[int]:
        return [seat.heir for seat in self.seats if seat.heir is not None]

    @cached_property
    def involved(self) -> list[int]:
        """Those who sit here, or hope to."""
        return list(dict.fromkeys((*self.people, *self.heirs, *self.line, *self.asking)))

    def bars(self, player: int) -> bool:
        """Whether they have been put out, or will be when this hand ends."""
        return player in self.barred or any(seat.is_voted_out and seat.player == player for seat in self.seats)

    def is_waiting(self, player: int) -> bool:
        return player in (*self.heirs, *self.line, *self.asking)

    @cached_property
    def host(self) -> int | None:
        """Whoever opened the table, and after them the longest seated. A tournament's table has none."""
        if self.fixture:
            return None
        members = (seat for seat in self.still_in() if not seat.is_guest)
        first = min(members, key=lambda seat: seat.arrival, default=None)
        return first.player if first else None

    @property
    def is_duplicate(self) -> bool:
        return self.fixture is not None and self.fixture.is_duplicate

    @property
    def is_challenge(self) -> bool:
        return self.solo is not None and self.solo.challenge is not None

    @property
    def is_coached(self) -> bool:
        return self.solo is not None and self.solo.is_coached

    @property
    def is_compared(self) -> bool:
        """Whether other tables get the same deals."""
        return self.is_duplicate or self.is_challenge

    @cached_property
    def shown_hands(self) -> int:
        """How many hands' results may be shown. A duplicate deal's waits until it is over at every table."""
        hands = self.match.hands if self.match else 0
        return min(hands, self.fixture.revealed) if self.fixture and self.fixture.is_duplicate else hands

    @cached_property
    def is_sealed(self) -> bool:
        """Whether the hand is over here, but not yet everywhere."""
        return self.match is not None and self.shown_hands < self.match.hands

    @property
    def has_played_all(self) -> bool:
        """Its last hand is over, and it only waits for the other duplicate tables. Nothing changes its places now."""
        return self.is_sealed and self.ending is not None

    @property
    def next_arrival(self) -> int:
        return max((seat.arrival + 1 for seat in self.seats), default=0)

    @cached_property
    def all_seats(self) -> list[TableSeat]:
        return table_seats(len(self.seats))

    def seat(self, at: TableSeat) -> Seat:
        return self.seats[at]

    def seat_of(self, player: int) -> TableSeat | None:
        return TableSeat(self.sitting.index(player)) if player in self.sitting else None

    def at_table(self, seat: HandSeat) -> TableSeat:
        return self.dealt[seat]

    def in_hand(self, at: TableSeat) -> HandSeat | None:
        """None for a seat that was not dealt into the present hand."""
        return HandSeat(self.dealt.index(at)) if at in self.dealt else None

    def with_seat(self, at: TableSeat, seat: Seat) -> Self:
        return replace(self, seats=put(self.seats, at, seat))

    def after_moves(self, made: int, since: float) -> Self:
        """Most moves change nothing else, so the rest is neither checked nor worked out again."""
        state = object.__new__(type(self))
        vars(state).update(vars(self), move=self.move + made, since=float(since))
        return state

    def places(self) -> tuple[int, ...]:
        assert self.match
        leavers = [at for at in self.all_seats if self.seat(at).status == "left" or self.seat(at).is_absent]
        places = self.match.places(self.rules, leavers)
        kept = {at: place for at in self.all_seats if (place := self.seat(at).kept)}
        return with_kept(places, kept, leavers, self.rules.teams)

    def seconds_for(self, at: TableSeat) -> int:
        """The time for a seat's turn."""
        is_hurried = self.seat(at).is_voted_out or (self.fixture is not None and self.fixture.is_hurried)
        return HURRIED_SECONDS if is_hurried else self.turn_seconds

    def still_in(self) -> list[Seat]:
        """The people who have neither left nor dropped out."""
        seats = map(self.seat, self.match.standing) if self.match else self.seats
        return [seat for seat in seats if seat.player is not None and seat.status != "left"]

    @cached_property
    def lone_player(self) -> int | None:
        """The one person in the match, if nobody else depends on its pace."""
        if self.fixture or self.line or self.heirs:
            return None
        people = self.still_in()
        return people[0].player if len(people) == 1 else None

    @property
    def all_are_ready(self) -> bool:
        """For the next hand. Nobody waits for someone who is away."""
        present = [seat.player for seat in self.still_in() if seat.status == "here"]
        return bool(present) and all(player in self.ready for player in present)

    def voters(self) -> list[Seat]:
        """The people present. Whoever joins late must neither tip a vote, nor hold those who began to the match."""
        seats = self.still_in()
        if not all(seat.is_late for seat in seats):
            seats = [seat for seat in seats if not seat.is_late]
        return [seat for seat in seats if seat.status == "here"]

    def jury(self, at: TableSeat) -> list[Seat]:
        """Those who must all agree to put a seat's player out."""
        return [seat for seat in self.voters() if seat.player != self.seat(at).player and not seat.is_voted_out]

    def votes(self) -> tuple[int, int]:
        """The votes to end the match, and how many make a majority of the people present."""
        present = self.voters()
        return sum(seat.votes_to_end for seat in present), len(present) // 2 + 1
