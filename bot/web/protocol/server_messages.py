"""What a page is sent. Tiles are in notation, seats are the table's, and text is plain, in its reader's language."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, TypeAdapter, WithJsonSchema

from bot.web.protocol.settings import Settings
from okey.game import Level
from okey.pad.entry import Doubling, Kind, PadEntry
from okey.table.talk import Phrase


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=True)


class Welcome(Shape):
    type: Literal["welcome"] = "welcome"
    session: str | None
    """A new session's token, if a link was exchanged."""
    may_sit: bool
    is_guest: bool = False
    language: str
    teach: bool
    is_demo: bool
    setup_url: str | None = None
    """In the demo, the page that sets the real bot up."""
    chat_url: str
    settings: Settings | None = None
    """None for a guest or a watcher, whose browser keeps them."""


class Bye(Shape):
    """The socket closes, and the page does not try again by itself."""

    type: Literal["bye"] = "bye"
    why: Literal["dead link", "ended", "too many tabs", "no seat", "used link"]


class NameWanted(Shape):
    """A guest's link is good. The socket closes, and the page comes again with a name."""

    type: Literal["name wanted"] = "name wanted"
    problem: str | None


class GuestLink(Shape):
    type: Literal["guest link"] = "guest link"
    id: int
    url: str


class Moved(Shape):
    """The player's table is in another channel now. The page connects again, with this session."""

    type: Literal["moved"] = "moved"
    id: int | None = None
    session: str


class Pong(Shape):
    type: Literal["pong"] = "pong"


class Done(Shape):
    type: Literal["done"] = "done"
    id: int


class Declined(Shape):
    type: Literal["declined"] = "declined"
    id: int
    text: str
    kind: Literal["no", "stale", "doubt"] = "no"
    move: str | None = None
    """The move that is in doubt, to be sent again if the player is sure."""


class Opening(Shape):
    pairs: bool
    worth: int


class Chair(Shape):
    name: str
    is_computer: bool
    avatar: str | None = None
    """The address of their picture in Discord."""
    status: Literal["here", "away", "left"]
    side: int | None
    cut: str = ""
    is_absent: bool = False
    is_ready: bool = False
    """For the next hand."""
    points: int = 0
    is_dealt: bool = False
    deals: bool = False
    tiles: int = 0
    pile: str | None = None
    """Its top tile."""
    opening: Opening | None = None


class LaidTile(Shape):
    tile: str
    stands_for: list[str]


class Laid(Shape):
    number: int
    owner: int
    tiles: list[LaidTile]


class TableEvent(Shape):
    """A move, for tiles to travel by. A drawn tile is not in it."""

    number: int
    seat: int
    word: str
    tiles: list[str]
    group: int | None


class Needed(Shape):
    points: int
    pairs: int


class Length(Shape):
    """Of a match with a fixed number of hands. A void hand is played again under the same number."""

    number: int
    hands: int


class Penalty(Shape):
    event: int
    """The number of the move that brought it."""
    text: str


class Felt(Shape):
    """All that everyone sees of a hand."""

    number: int
    indicator: str
    okey: str
    stock: int
    turn: int | None
    is_over: bool
    length: Length | None = None
    pairs_count: bool
    runs_wrap: bool
    """Whether a 1 may follow 13."""
    needed: Needed | None
    """What an opening needs, in a game that has openings."""
    groups: list[Laid]
    happenings: list[TableEvent]
    last_move: str
    penalties: list[Penalty] = []
    """Those among `happenings`."""


class Fit(Shape):
    tile: str
    group: int
    swaps: bool


Action = Literal["draw", "take", "declare", "show", "pass", "return", "finish", "open", "lay melds", "lay pairs", "all"]


class Rack(Shape):
    tiles: list[str]
    fresh: str | None
    phase: Literal["wait", "draw", "discard", "over"]
    can: list[Action]
    offer_is_good: bool
    fits: list[Fit]
    left_pile: list[str]
    own_pile: list[str]
    may_feed: bool
    """Whether the next player opening with this one's discard would cost a penalty."""
    has_hints: bool
    towards_opening: Needed | None = None
    """The most that it can open with, each way, until it has opened."""
    opening: list[list[str]] = []
    """Groups that it can open with now."""
    cost: int | None
    """In banko: what it scores if someone wins now. Of fifteen tiles, after the cheapest discard."""


class Choice(Shape):
    value: str
    title: str
    note: str
    chosen: bool


class Terms(Shape):
    """The rules that a lobby can put together."""

    switches: list[Choice]
    choices: list[list[Choice]]
    """The values of each option that has a few. A value's note is its option's name."""
    hands: list[Choice]
    paces: list[Choice]


class Standing(Shape):
    """Where one player stands at a table, apart from their rack."""

    is_host: bool
    may_arrange: bool
    ways: list[Choice]
    """To a seat, for someone without one."""
    why: str
    """Why they have none, or what they are waiting for."""
    is_waiting: bool
    askers: list[Choice]
    """For the host to invite."""
    candidates: list[Choice]
    """To vote out."""
    may_invite_guest: bool
    guests: list[Choice]
    """For the host to put out."""


class Lobby(Shape):
    size: int
    sizes: list[int]
    level: Level
    presets: list[Choice]
    terms: Terms | None
    rules: list[str]
    opening: int | None
    """The points that an opening will need, in a game that has openings."""
    counting: str
    is_rematch: bool
    may_call: bool


class Fixture(Shape):
    """Of a tournament's table."""

    name: str
    ends_at: float
    is_sealed: bool


class DailyTurn(Shape):
    took: bool
    came: str
    went: str


class DailyAnswer(Shape):
    caption: str
    melds: list[list[str]]


class DailyResult(Shape):
    verdict: str
    squares: str
    streak: str | None
    results: list[str]
    own: list[DailyTurn]
    coach: list[DailyTurn]
    answers: list[DailyAnswer]
    """Of a daily 101, which has no turns."""
    is_shared: bool


class DailyRack(Shape):
    type: Literal["daily"] = "daily"
    id: int
    """The day's ordinal, which moves carry in place of a table's id."""
    title: str
    move: int
    felt: Felt
    rack: Rack
    goal: Literal["opening", "finish"] | None
    """Only a daily 101 has one."""
    progress: str
    note: str | None
    is_past: bool
    result: DailyResult | None


class Remark(Shape):
    number: int
    seat: int
    phrase: Phrase
    to: int | None
    text: str
    """As a sentence, with who said it."""


class Talk(Shape):
    remarks: list[Remark]
    """Of the last few seconds, without those of the muted."""
    muted: list[int]


class Table(Shape):
    type: Literal["table"] = "table"
    id: int
    game: str
    title: str
    stage: Literal["lobby", "playing", "closed"]
    move: int
    paused: bool
    is_alone: bool = False
    """One person plays, and sets the pace."""
    is_challenge: bool = False
    seconds_left: float | None
    """None while the clock stands still."""
    seconds: float
    notice: str | None
    low_wins: bool
    commitment: str
    chairs: list[Chair]
    host: int | None
    locked: bool
    is_solo: bool = False
    fixture: Fixture | None
    notes: list[str]
    """Who waits, and who is being voted out."""
    mine: int | None
    standing: Standing | None
    lobby: Lobby | None
    felt: Felt | None
    rack: Rack | None
    talk: Talk | None = None
    """None where there is none."""


class SetPosition(Shape):
    table: Table
    text: str
    """Its task, or once it is solved, what there is to remember."""
    solution: str | None
    """The next move. None once it is solved, and while a drill keeps it secret."""
    is_solved: bool
    is_guided: bool
    """Whether that move is pointed out."""
    following: str | None
    """The key of the next position."""
    leads_to_hand: bool


class Course(Shape):
    game: str
    title: str
    lessons: list[Choice]
    """Those that are passed are `chosen`."""


class Learning(Shape):
    type: Literal["learn"] = "learn"
    courses: list[Course]
    position: SetPosition | None
    drills: str
    """How many are due, in words."""
    drill: str | None
    """The key of the first."""
    has_table: bool
    """Whether the session is for a channel, whose table the page can go back to."""


class Changes(Shape):
    """The table that this socket was last sent, with each value put at its path. A list may grow by it."""

    type: Literal["changes"] = "changes"
    paths: list[Annotated[Any, WithJsonSchema(TypeAdapter(list[str | int]).json_schema())]]
    """They are our own, and checking each step would be a large part of a frame's cost."""
    values: list[Any]
    done: int | None = None
    """The id of a request that is done, in place of a `Done` after this."""


class NoTable(Shape):
    type: Literal["no table"] = "no table"


class Arranged(Shape):
    """Slots as the player left them, or, if `is_sorted`, groups to lay out, with the loose tiles last."""

    type: Literal["arranged"] = "arranged"
    id: int | None = None
    table: int
    hand: int
    rows: list[list[str | None]]
    is_sorted: bool


class ShownRack(Shape):
    seat: int
    groups: list[list[str]]


class ScoreBreakdown(Shape):
    seat: int
    change: int
    total: int
    note: str


class Result(Shape):
    hand: int
    names: list[str]
    """Of those who sat there in that hand."""
    headline: str
    okey: str
    winner: int | None
    last_tile: str | None
    racks: list[ShownRack]
    scores: list[ScoreBreakdown]
    notes: list[str]
    link: str


class SheetRow(Shape):
    hand: int
    winner: int | None
    changes: list[int | None]
    totals: list[int]


class Placing(Shape):
    seat: int
    mark: str
    points: int
    note: str


class Closing(Shape):
    headline: str
    placings: list[Placing]
    notes: list[str]
    again: str | None
    """The label of the button that opens the next table, if there is one."""


class Scores(Shape):
    """Sent when a hand or the match has ended, and not with every move."""

    type: Literal["scores"] = "scores"
    table: int
    names: list[str]
    sheet: list[SheetRow]
    result: Result | None
    closing: Closing | None


class Hint(Shape):
    type: Literal["hint"] = "hint"
    id: int
    at_move: int
    text: str
    move: str
    turn: list[str]
    """In 101, the moves up to the discard, which the plan `hint` plays. None before a draw."""
    useful: list[str]
    groups: list[list[str]]
    """Those that the advice has in mind. Some may lack tiles."""


class Lesson(Shape):
    step: int
    title: str
    made: str
    better: str
    okey: str


class LuckCard(Shape):
    title: str
    verdict: str
    details: list[str]
    may_share: bool
    drill: str | None
    """The key of the first that is due."""


class Review(Shape):
    type: Literal["review"] = "review"
    id: int
    names: list[str]
    lessons: list[Lesson] | None
    """None for someone who did not play the hand."""
    seats: list[int]
    luck: LuckCard | None
    distances: list[list[int]]
    steps: list[int]


class Step(Shape):
    type: Literal["step"] = "step"
    id: int
    step: int
    title: str
    told: list[str]
    okey: str
    racks: list[ShownRack]
    groups: list[Laid]


class CallBack(Shape):
    """At a solo table: its player is awaited at a table with people."""

    type: Literal["call back"] = "call back"
    url: str | None
    """That table in Discord. None once they are no longer awaited."""


class PadHand(Shape):
    stamp: int
    entry: PadEntry
    points: Sequence[int]
    dealt: Sequence[int]


class PadSheet(Shape):
    """A whole score pad."""

    type: Literal["pad"] = "pad"
    revision: int
    title: str
    game: Kind
    teams: bool
    doublings: Sequence[Doubling]
    can_show: bool
    names: list[str]
    hands: list[PadHand]
    totals: Sequence[int]
    places: Sequence[int]
    standing: Sequence[int]
    may_write: bool
    takes_a_hand: bool
    status: str | None
    notes: list[str]
    words: dict[str, str]


ServerMessage = (
    Welcome
    | Bye
    | NameWanted
    | GuestLink
    | Moved
    | CallBack
    | Pong
    | Done
    | Declined
    | Table
    | Changes
    | NoTable
    | DailyRack
    | Learning
    | PadSheet
    | Arranged
    | Scores
    | Hint
    | Review
    | Step
)
