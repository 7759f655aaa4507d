"""What the club's pages ask and are answered. Text is plain and translated, and a path follows `/club/SERVER/`."""

from typing import Literal

from pydantic import BaseModel, Field

from bot.web.protocol.server_messages import Chair, Felt, Shape, ShownRack


class ClubRequest(BaseModel):
    language: str = Field("en", max_length=35)
    session: str = Field("", max_length=100)
    link: str = Field("", max_length=100)
    code: str = Field("", max_length=200, pattern=r"^[!-~]*$")
    """From Discord's sign-in."""
    relayed: bool = False


class ClubLink(Shape):
    label: str
    path: str
    is_current: bool = False


class ClubRow(Shape):
    title: str
    mark: str = ""
    note: str = ""
    figure: str = ""
    path: str | None = None
    url: str | None = None
    """In Discord."""
    at: float | None = None
    """A time, for the browser to write in its own zone."""
    player: int | None = None
    is_mine: bool = False


class ClubSection(Shape):
    title: str = ""
    rows: list[ClubRow]
    notes: list[str] = Field([])
    """Above the rows."""
    empty: str = ""
    """Said if there are no rows. With none of the three, the section is left out."""
    is_standings: bool = False


class ClubReplay(Shape):
    """One turn of a finished hand."""

    turn: int
    last_turn: int
    title: str
    told: list[str]
    felt: Felt
    chairs: list[Chair]
    racks: list[ShownRack]
    may_share: bool = False
    shared: str | None = None
    """The path of the reader's own link to it."""


class ClubPage(Shape):
    type: Literal["page"] = "page"
    title: str
    notes: list[str] = Field([])
    switches: list[list[ClubLink]] = Field([])
    sections: list[ClubSection] = Field([])
    more: list[ClubLink] = Field([])
    chart: str | None = None
    """The path of a `ClubChart`."""
    replay: ClubReplay | None = None
    is_live: bool = False
    """The page asks again every few seconds."""
    is_for_television: bool = False
    club: str = ""
    tabs: list[ClubLink] = Field([])
    is_signed_in: bool = False
    language: str = "en"


class ClubChart(Shape):
    type: Literal["chart"] = "chart"
    times: list[float]
    ratings: list[int]


class ClubSession(Shape):
    server: str
    token: str


class ClubSessions(Shape):
    type: Literal["sessions"] = "sessions"
    sessions: list[ClubSession]


class ClubRefusal(Shape):
    type: Literal["refusal"] = "refusal"
    why: Literal["signed out", "not found", "try again"]
    text: str
    sign_in: str | None = None
    """Discord's page for signing in, if the host has set that up."""


ClubAnswer = ClubPage | ClubChart | ClubSessions | ClubRefusal
