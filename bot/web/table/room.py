"""The pages that are open on one channel. They follow its tables, one after another."""

from contextlib import suppress

from bot.hall.hall import Hall
from bot.hall.runtime.memo import Memo
from bot.hall.table.feed import TableFeed
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.names import player_name, seat_names
from bot.text.table.seats import Naming, waiting_lines
from bot.text.table.timeouts import own_timeout
from bot.web.protocol import server_messages
from bot.web.server.connection import PageConnection
from bot.web.server.page import AVATARS
from bot.web.table.past_messages import Past, scores_message
from bot.web.table.seats_message import KeptStanding
from bot.web.table.solo import solo_closing
from bot.web.table.table_message import KeptRack, public_message
from bot.web.table.talk import talk_part
from data.store import Store
from okey.layout import Slots, Sort, lay_out
from okey.solo.tables import owner_of
from okey.table.refusal import Refused
from okey.table.server_rules import Place
from okey.table.state import TableState
from okey.table.views import PublicView, RackView


def sorted_rack(view: RackView, by: Sort, id: int | None = None) -> server_messages.Arranged:
    state = view.public.state
    layout = lay_out(state.game_name, view.hand, by)
    return _arranged(state, (*layout.groups, *layout.starts, layout.spare), is_sorted=True, id=id)


def _arranged(state: TableState, slots: Slots, is_sorted: bool, id: int | None = None) -> server_messages.Arranged:
    rows = [[None if tile is None else str(tile) for tile in row] for row in slots]
    return server_messages.Arranged(id=id, table=state.id, hand=state.hand, rows=rows, is_sorted=is_sorted)


def _is_hidden(state: TableState, player: int | None) -> bool:
    """Nobody watches duplicate play."""
    return state.is_duplicate and player not in state.people


def _own_notice(t: Translator, view: PublicView, rack: RackView | None, player: int, name: Naming) -> str | None:
    state = view.state
    if rack and (timed_out := own_timeout(t, view, rack.seat)):
        return timed_out
    if state.stage != "playing":
        return None
    if state.asking and player == state.host:
        return waiting_lines(t, state, name)[-1]
    is_first_turn = rack and rack.hand.must_discard and rack.hand.table.discards < len(state.seats)
    return WORDINGS[state.game_name].caution(t, rack.hand) if rack and is_first_turn else None


class Room:
    def __init__(self, place: Place, hall: Hall, store: Store) -> None:
        self.place, self._hall, self._store = place, hall, store
        self.connections: set[PageConnection] = set()
        self._present: set[int | None] = set()
        self._standings: dict[PageConnection, KeptStanding] = {}
        self._racks: dict[PageConnection, KeptRack] = {}
        self.feed: TableFeed | None = None
        """The channel's table, or the last that it had."""
        self._closed_before: Memo[TableState | None] = Memo(1)
        self._past: Memo[Past] = Memo(1)
        self._public: dict[str, server_messages.Table] = {}
        """By language, until the next change."""
        self._before: server_messages.Table | None = None
        """The last of those, of which the next keeps parts."""
        if table := hall.at(place.channel):
            self.follow(table.feed)

    def follow(self, feed: TableFeed | None) -> None:
        if self.feed:
            self.feed.unfollow(self.refresh)
        self.feed = feed
        if feed:
            feed.follow(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self._public.clear()
        for connection in self.connections:
            connection.refresh()

    def redraw(self, connection: PageConnection) -> None:
        self._public.clear()  # Its clock has run on.
        connection.refresh()

    def enter(self, connection: PageConnection) -> None:
        self.connections.add(connection)
        self._present.add(connection.player)
        self._standings[connection], self._racks[connection] = KeptStanding(), KeptRack()
        self.redraw(connection)

    def leave(self, connection: PageConnection) -> None:
        self.connections.discard(connection)
        self._present = {other.player for other in self.connections}
        del self._standings[connection], self._racks[connection]

    def is_present(self, player: int) -> bool:
        return player in self._present

    def arrange(self, connection: PageConnection, state: TableState, player: int, slots: Slots) -> None:
        self._hall.arrangements.keep(state, player, slots)
        connection.sent["arranged"] = state.id, state.hand, slots
        for other in self.connections - {connection}:
            if other.player == player:
                self.redraw(other)

    async def draw(self, connection: PageConnection) -> list[server_messages.ServerMessage]:
        """All that has changed for one page."""
        if self.place.is_private and self.feed is None:
            with suppress(Refused):  # Whoever is banned meanwhile is about to lose their session.
                await self._hall.solo.find(self.place.channel)
        feed, player = connection.guest_at or self.feed, connection.player
        if feed is None:
            server, channel = self.place[:2]
            last = await self._closed_before.get(None, lambda: self._store.history.last_table_in(server, channel))
            if last is None or _is_hidden(last, player):
                return [server_messages.NoTable()]
            return [*await self._scores(connection, last), self._table(connection, PublicView(last), None, None)]
        if _is_hidden(feed.state, player):
            return [server_messages.NoTable()]
        found: list[server_messages.ServerMessage] = list(await self._scores(connection, feed.state))
        rack = await feed.rack(player) if player else None
        if feed is not self.feed and not connection.guest_at:
            return []  # Another table has been opened meanwhile, and is drawn next.
        if rack and player:
            found += self._arrangement(connection, rack, player)
        state, talk = feed.state, None
        if state.stage == "playing" and self._store.servers.settings(state.server).table_talk:
            talk = talk_part(connection, feed, self._store.players, self._named(connection.t, state))
        return [*found, self._table(connection, feed.public, rack, feed.waited, talk)]

    def _avatar(self, player: int | None) -> str | None:
        if player is None or self._store.players.is_forgotten(player):
            return None
        person = self._store.players[player]
        return f"{AVATARS}{person.user}/{person.avatar}.png?size=64" if person.avatar else None

    def _named(self, t: Translator, state: TableState) -> tuple[str, ...]:
        return seat_names(t, self._store.players, state)

    def _table(
        self,
        connection: PageConnection,
        view: PublicView,
        rack: RackView | None,
        waited: float | None,
        talk: server_messages.Talk | None = None,
    ) -> server_messages.Table:
        t, state, player = connection.t, view.state, connection.player
        settings, public = self._store.servers.settings(state.server), self._public.get(t.language)

        def name(other: int) -> str:
            return words.isolated(player_name(t, self._store.players, other))

        if public is None or (public.id, public.move) != (state.id, state.move):
            names, avatars = self._named(t, state), [self._avatar(player) for player in state.sitting]
            public = public_message(t, view, settings, names, waited, name, avatars, self._before)
            self._public[t.language] = self._before = public
        if player is None:
            return public.model_copy(update={"talk": talk})
        notice = public.notice or _own_notice(t, view, rack, player, name)
        own = {
            "standing": self._standings[connection].part(t, state, player, name, settings, self._named(t, state)),
            "mine": state.seat_of(player),
            "rack": rack and self._racks[connection].part(rack, settings),
            "notice": notice,
            "talk": talk,
        }
        return public.model_copy(update=own)

    def _arrangement(
        self, connection: PageConnection, rack: RackView, player: int
    ) -> list[server_messages.ServerMessage]:
        state = rack.public.state
        slots = self._hall.arrangements.of(state, player)
        if connection.sent.get("arranged") == (state.id, state.hand, slots):
            return []
        connection.sent["arranged"] = state.id, state.hand, slots
        return [sorted_rack(rack, "melds") if slots is None else _arranged(state, slots, is_sorted=False)]

    async def _scores(self, connection: PageConnection, state: TableState) -> list[server_messages.Scores]:
        hands, names = state.shown_hands, self._named(connection.t, state)
        subject = state.id, hands, state.stage, names, connection.t.language
        if connection.sent.get("scores") == subject:
            return []
        past = (
            await self._past.get((state.id, hands), lambda: self._read_past(state, hands)) if hands else Past([], None)
        )
        connection.sent["scores"] = subject
        scores = scores_message(connection.t, state, past, lambda seated: self._named(connection.t, seated))
        if state.solo and scores.closing:
            closing = await solo_closing(connection.t, self._hall, self._store.players, state, scores.closing)
            scores = scores.model_copy(update={"closing": closing})
        return [scores]

    async def _read_past(self, state: TableState, hands: int) -> Past:
        history = self._store.history
        last = await history.past_hand(state.server, table=state.id, number=hands, viewer=owner_of(state.channel))
        assert last
        return Past(
            (await history.summaries(state.id))[:hands], (last, await self._hall.search_pools.now(last.record.replay))
        )
