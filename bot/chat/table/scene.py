"""All that a screen may know about a table: its public view, and how to word it for one reader."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from bot.chat.messages.graphical_entry import GraphicalEntry
from bot.chat.messages.screen import Row, button, control_id
from bot.chat.pictures.canvas import drawable
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.games.wording import Wording
from bot.text.i18n import Translator
from bot.text.names import involved_names, seat_names
from data.settings.settings import ServerSettings
from data.store import Store
from okey.seats import HandSeat, TableSeat
from okey.table.checks import gives_hints
from okey.table.state import TableState
from okey.table.talk import Remark
from okey.table.views import PublicView
from okey.views import TableView


class Scene(NamedTuple):
    t: Translator
    view: PublicView
    settings: ServerSettings
    names: tuple[str, ...]
    """By the table's seats, unescaped."""
    pictures: bool
    deadline: float = 0
    entry_ways: GraphicalEntry = GraphicalEntry.NONE
    people: Mapping[int, str] = MappingProxyType({})
    """Names by player, unescaped, of those who wait too."""
    remark: Remark | None = None

    @property
    def state(self) -> TableState:
        return self.view.state

    @property
    def table(self) -> TableView:
        assert self.view.hand
        return self.view.hand

    @property
    def wording(self) -> Wording[Any]:
        return WORDINGS[self.state.game_name]

    @property
    def hints(self) -> bool:
        return gives_hints(self.state, self.settings)

    @property
    def web_button(self) -> Row:
        return (
            [
                button(
                    self.t("Graphical table"), self.id("solo-web") if self.state.solo else control_id("web"), emoji="🖐️"
                )
            ]
            if GraphicalEntry.LINK in self.entry_ways
            else []
        )

    @property
    def activity_row(self) -> Row:
        """With the link beside it, since Discord may refuse an Activity without telling us. Threads have none."""
        if GraphicalEntry.ACTIVITY not in self.entry_ways:
            return []
        inside = (
            [] if self.state.place.parent else [button(self.t("Open in Discord"), control_id("activity"), emoji="🎮")]
        )
        return [*inside, *self.web_button]

    def name(self, seat: TableSeat) -> str:
        """For a message."""
        return words.escape(self.names[seat])

    def named(self, player: int) -> str:
        return words.escape(self.people[player])

    @property
    def shown_names(self) -> list[str]:
        return [self.name(seat) for seat in self.state.all_seats]

    def who(self, seat: HandSeat) -> str:
        return self.name(self.state.at_table(seat))

    def plain(self, seat: HandSeat) -> str:
        return words.isolated(self.names[self.state.at_table(seat)])

    def drawn_name(self, seat: TableSeat) -> str:
        """For a picture, whose fonts may lack some scripts."""
        name = self.names[seat]
        return name if drawable(name) else drawable(self.t("Player {number}", number=seat + 1)) or f"P{seat + 1}"

    def id(self, action: str, *arguments: object) -> str:
        return control_id(action, self.state.id, *arguments)

    def move_id(self, action: str, *arguments: object) -> str:
        """For a control that is good for this move only."""
        return self.id(action, self.state.move, *arguments)


def scene_of(
    t: Translator,
    view: PublicView,
    store: Store,
    pictures: bool,
    deadline: float = 0,
    entry_ways: GraphicalEntry = GraphicalEntry.NONE,
) -> Scene:
    names, people = seat_names(t, store.players, view.state), involved_names(t, store.players, view.state)
    return Scene(t, view, store.servers.settings(view.state.server), names, pictures, deadline, entry_ways, people)
