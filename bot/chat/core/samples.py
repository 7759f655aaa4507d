"""Made-up data, from which each feature draws its screens at their largest for `/okey-admin check`."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from bot.chat.messages.graphical_entry import GraphicalEntry
from bot.chat.messages.screen import Screen
from bot.chat.table.scene import Scene
from bot.text.i18n import Translator
from bot.text.names import involved_names, seat_names
from data.players import Player, Players, Preferences
from data.settings.settings import ServerSettings
from data.store import Store
from okey.table.sample import SampleHand
from okey.table.state import TableState
from okey.table.views import PublicView

PEOPLE = tuple(range(1, 65))
LONG_ID = 10**18
"""As long as one of Discord's. It and those just above it are made up."""
LONG_NAME = "Şükrü_*Öğütçü*_麻雀_WWWWWWWWWWWW"
"""With a number of two digits, as long as Discord allows."""

Screens = Iterator[tuple[str, Screen]]
"""Each after its name in the check's report."""


class SampleData(NamedTuple):
    t: Translator
    players: Players
    """Those of `PEOPLE`, and no real person."""
    settings: ServerSettings
    hands: Sequence[SampleHand]
    """One of each game, with 101 last."""
    now: float

    @property
    def hand(self) -> SampleHand:
        """The one whose screens are larger."""
        return self.hands[-1]

    def scene(self, view: PublicView | TableState, pictures: bool = True) -> Scene:
        view = view if isinstance(view, PublicView) else PublicView(view)
        names, people = seat_names(self.t, self.players, view.state), involved_names(self.t, self.players, view.state)
        ways = GraphicalEntry.LINK | GraphicalEntry.ACTIVITY
        return Scene(self.t, view, self.settings, names, pictures, self.now + 60, ways, people)


Samples = Callable[[SampleData], Screens]


class SamplePlayers(Players):
    """They are never stored."""

    def __init__(self, store: Store) -> None:
        super().__init__(store.database, store.bans)
        for id in PEOPLE:
            self._keep(Player(id, LONG_ID, LONG_ID + id, f"{LONG_NAME}{id:02}", Preferences()))
