"""What a page can send. TypeScript types are generated from these: `python -m scripts.web_types`."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter

from bot.web.protocol.settings import Settings
from data.settings.settings import Language
from okey.game import Level
from okey.games import PRESETS
from okey.moves import parse_move
from okey.pad.entry import PadEntry
from okey.table.lobby import SERVER_RULES
from okey.table.talk import Phrase


def _a_move(text: str) -> str:
    parse_move(text)
    return text


def _a_preset(name: str) -> str:
    if name != SERVER_RULES and name not in PRESETS:
        raise ValueError("no such preset")
    return name


Number = Annotated[int, Field(ge=0, lt=2**31)]
Token = Annotated[str, Field(max_length=100)]
Notation = Annotated[str, Field(pattern=r"^([RYBK]([1-9]|1[0-3])|J)$")]
Preset = Annotated[str, AfterValidator(_a_preset)]


class _Message(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Hello(_Message):
    """The first message. A link comes before a session, which may be for another channel."""

    type: Literal["hello"]
    link: Token | None
    session: Token | None
    language: Annotated[str, Field(max_length=35)]
    name: Annotated[str, Field(max_length=200)] | None = None
    """A guest's, with their link."""
    takes_changes: bool = False
    """After its first table, it is sent only what has changed."""
    relayed: bool = False
    """Another process has passed the page on."""
    page: Annotated[str, Field(max_length=20)] = "table"
    """The kind of page, by the name that its feature registered."""


class Ping(_Message):
    type: Literal["ping"]


class Arrange(_Message):
    type: Literal["arrange"]
    table: Number
    hand: Number
    rows: Annotated[list[Annotated[list[Notation | None], Field(max_length=24)]], Field(max_length=4)]


class Asking(_Message):
    """It gets one answer, with the same id."""

    id: Number


class AtTable(Asking):
    table: Number


class Play(AtTable):
    type: Literal["play"]
    at_move: Number
    """The move number makes a doubled or resent move harmless."""
    move: Annotated[str, Field(max_length=200), AfterValidator(_a_move)]
    sure: bool


class FollowPlan(AtTable):
    type: Literal["plan"]
    at_move: Number
    plan: Literal["declare", "open", "pairs", "all", "hint"]


class Press(AtTable):
    type: Literal["start", "leave lobby", "leave", "vote", "back", "hint", "rematch", "guest", "call"]


class NextHand(AtTable):
    type: Literal["next hand"]
    hand: Number
    """The one whose result has been read."""


class Say(AtTable):
    type: Literal["say"]
    phrase: Phrase
    to: Annotated[int, Field(ge=0, le=3)] | None


class Mute(AtTable):
    type: Literal["mute"]
    seat: Annotated[int, Field(ge=0, le=3)]
    muted: bool


class Seek(AtTable):
    """A seat, at a table that has none just now."""

    type: Literal["seek"]
    way: Literal["sit", "back", "computer", "line", "ask", "beside", "none"]


class Lock(AtTable):
    type: Literal["lock"]
    locked: bool


class Invite(AtTable):
    """Someone who has asked, by their number, or someone who has played in this server, by their name."""

    type: Literal["invite"]
    who: Number | Annotated[str, Field(max_length=100)]


class PutGuestOut(AtTable):
    type: Literal["unguest"]
    guest: Number


class VoteOut(AtTable):
    type: Literal["vote out"]
    seat: Annotated[int, Field(ge=0, le=3)] | None


class ChooseSwitches(AtTable):
    type: Literal["switches"]
    on: Annotated[list[Annotated[str, Field(max_length=40)]], Field(max_length=20)]


class ChooseRule(AtTable):
    type: Literal["rule"]
    chosen: Annotated[str, Field(max_length=40)]


class ChooseHands(AtTable):
    """0 is no fixed number."""

    type: Literal["hands"]
    hands: Number


class ChoosePace(AtTable):
    type: Literal["pace"]
    seconds: Number


class Resize(AtTable):
    type: Literal["resize"]
    size: Number


class ChooseSide(AtTable):
    type: Literal["side"]
    side: Annotated[int, Field(ge=0, le=1)]


class ChooseLevel(AtTable):
    type: Literal["level"]
    level: Level


class ChoosePreset(AtTable):
    type: Literal["preset"]
    preset: Preset


class Cut(AtTable):
    type: Literal["cut"]
    word: Annotated[str, Field(max_length=200)]


class Sort(AtTable):
    type: Literal["sort"]
    by: Literal["melds", "pairs"]


class LookBack(AtTable):
    """A finished hand's review, or with a step, one moment of it."""

    type: Literal["review"]
    hand: Number
    step: Number | None


class ShareLuck(AtTable):
    type: Literal["share luck"]


class Join(Asking):
    type: Literal["join"]


class PressDaily(Asking):
    type: Literal["share", "today"]
    day: Number


class OpenPosition(Asking):
    """A lesson or a drill from its start. With an empty key, the list of them."""

    type: Literal["position"]
    key: Annotated[str, Field(max_length=40)]


class OpenCoachedHand(Asking):
    type: Literal["coached hand"]
    game: Literal["classic", "101"]


class Taught(Asking):
    type: Literal["taught"]


class Speak(Asking):
    type: Literal["language"]
    language: Language


class Prefer(Asking):
    type: Literal["prefer"]
    settings: Settings


class Tour(Asking):
    """In the demo: a new table against computer players, at once."""

    type: Literal["tour"]
    preset: Preset


class OpenPad(Asking):
    """The messages that follow are about this score pad."""

    type: Literal["pad"]
    pad: Number


class WriteHand(Asking):
    """A new hand, or with a stamp, a correction. Its key makes a resent one harmless."""

    type: Literal["pad hand"]
    number: Annotated[int, Field(ge=1, le=1000)]
    stamp: Number
    entry: PadEntry
    key: Annotated[str, Field(pattern=r"^[0-9a-z-]{1,40}$")]


class UndoHand(Asking):
    type: Literal["pad undo"]
    stamp: Number


class FinishPad(Asking):
    type: Literal["pad finish"]
    revision: Number


ClientMessage = (
    Hello | Ping | Arrange | Play | FollowPlan | Press | Resize | ChooseSide | ChooseLevel | ChoosePreset | Cut | Sort
    | LookBack | Join | Taught | Speak | Tour | Seek | Lock | Invite | VoteOut | ChooseSwitches | ChooseHands
    | ChooseRule | ChoosePace | PutGuestOut | PressDaily | NextHand | Prefer | Say | Mute
    | OpenPad | WriteHand | UndoHand | FinishPad | OpenPosition | OpenCoachedHand | ShareLuck
)  # fmt: skip
CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(Annotated[ClientMessage, Field(discriminator="type")])
