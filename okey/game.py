"""The protocol behind which tables, timers, storage, records and the league see a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, get_args

from okey.hand import Hand, Setup
from okey.moves import Move
from okey.plans import ConfirmReason, Plan, Play
from okey.reasons import Reason
from okey.rules import Rules
from okey.solver.grouping import Grouping
from okey.tiles import Tile, Tiles
from okey.value import Value
from okey.views import SeatView, TableT

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Prospect(NamedTuple):
    """Where a turn ends, in a game in which tiles go on the table. Chances are in percent."""

    cost: int
    """What the rack scores if the hand ends then, before any doubling for the finish."""
    opened: Literal["melds", "pairs"] | None
    okeys: int
    """Those that stay on the rack."""
    feeds: int
    """The chance that the next player could use the discard."""
    finishes: int
    passed_up: "Prospect | None" = None
    """Only if something that could be played or taken is not: where the turn would end if it were."""


@dataclass(frozen=True, slots=True)
class Advice:
    """A move, with where it leaves the rack."""

    move: Move
    distance: int
    useful: Tiles = ()
    """The different unseen tiles that would help."""
    copies: int = 0
    """How many of them are unseen, twins counted."""
    held: int | None = None
    """For a take that goes on the table: the fewest tiles that the turn can end with."""
    prospect: Prospect | None = None
    cost: int | None = None
    """In banko: what the rack then scores if someone else wins with an ordinary finish."""
    turn: "tuple[Step, ...]" = ()
    """For a hint in 101: the rest of the turn, from this move on. A draw has none, since its tile is still hidden."""


class Step(NamedTuple):
    """One move of a turn, with the view that it is made from."""

    view: SeatView[Any]
    advice: Advice


class Game(Protocol[TableT]):
    name: str
    rules: type[Rules]
    presets: Mapping[str, Mapping[str, Any]]
    rack_size: int
    stack_height: int
    has_quarters: bool
    """Whether a duplicate deal gives each of four seats its own quarter of the stock."""
    runs_wrap: bool
    """Whether a 1 may follow 13."""

    @property
    def value(self) -> Value[TableT]: ...

    def begin(self, rules: Any, setup: Setup) -> Hand[TableT]: ...

    def melds(self, tiles: Tiles, okey: Tile) -> Grouping:
        """The melds that a rack is best sorted into."""

    def must_search(self, view: SeatView[TableT]) -> bool:
        """Whether `search` may find anything that a player is offered."""

    def search_is_quick(self, view: SeatView[TableT]) -> bool:
        """Whether `search` will take well under a millisecond, so that handing it on would cost more."""

    def search(self, view: SeatView[TableT]) -> Play | None:
        """The best play of tiles to the table. It can take a fifth of a second, so `plan` and `doubt` are given it."""

    def plan(self, view: SeatView[TableT], plan: Plan, best: Play | None) -> Sequence[Move]:
        """The moves that carry out a plan. Raises IllegalMove."""

    def confirm_reason(self, view: SeatView[TableT], move: Move, best: Play | None) -> ConfirmReason | None:
        """What to ask about before a legal move is made."""

    def choose(self, view: SeatView[TableT], level: Level) -> Move:
        """A computer player's next move. The same view always gives the same move."""

    def safe_move(self, view: SeatView[TableT]) -> Move:
        """The next move for a person whose time ran out."""

    def least_fitting(self, view: SeatView[TableT]) -> Tiles:
        """The different tiles on the rack, those that fit it least first and an okey last."""

    def assess(self, view: SeatView[TableT], move: Move) -> Advice:
        """Where a move would leave the rack. A take is counted after its best discard."""

    def hint(self, view: SeatView[TableT]) -> Advice:
        """The `hard` player's move, assessed."""

    def reason(self, view: SeatView[TableT], move: Move, better: Move) -> Reason | None:
        """The figure in which a move is worse than another, from this view alone. None for a matter of taste."""

    def distance(self, view: SeatView[TableT]) -> int:
        """How many tiles the rack is from finishing."""
