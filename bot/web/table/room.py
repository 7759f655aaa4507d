"""The pages that are open on one channel. They follow its tables, one after another."""

from bot.hall.hall import Hall
from bot.hall.runtime.memo import Memo
from bot.hall.table.feed import Window
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.names import player_name, seat_names
from bot.text.table.seats import Naming, waiting_lines
from bot.text.table.timeouts import own_timeout
from bot.web.protocol import server_messages as frames
from bot.web.table.connection import Visitor
from bot.web.table.past_messages import Past, scores_frame
from bot.web.table.table_message import public_frame, rack_part
from data.store import Store
from okey.layout import Slots, Sort, lay_out
from okey.table.server_rules import Place
from okey.table.state import TableState
from okey.table.views import PublicView, RackView


def sorted_rack(view: RackView, by: Sort, id: int | None = None) -> frames.Arranged:
    state = view.public.state
    layout = lay_out(state.game_name, view.hand, by)
    return _arranged(state, (*layout.groups, *layout.starts, layout.spare), is_sorted=True, id=id)


def _arranged(state: TableState, slots: Slots, is_sorted: bool, id: int | None = None) -> frames.Arranged:
    rows = [[None if tile is None else str(tile) for tile in row] for row in slots]
    return frames.Arranged(id=id, table=state.id, hand=state.hand, rows=rows, is_sorted=is_sorted)


def _is_hidden(state: TableState, player: int | None) -> bool:
    """Nobody watches duplicate play."""
    return state.is_duplicate and player not in state.people


def _own_notice(t: Translator, view: PublicView, rack: RackView | None, player: int, name: Naming) -> str | None:
    state = view.state
    if rack and (timed_out := own_timeout(t, view, rack.seat)):
        return timed_out
    if state.stage != "playing":
        return None
    if player == state.host and state.asking:
        return waiting_lines(t, state, name)[-1]
    is_first_turn = rack and rack.hand.must_discard and rack.hand.table.discards < len(state.seats)
    return WORDINGS[state.game_name].caution(t, rack.hand) if rack and is_first_turn else None


class Room:
    def __init__(self, place: Place, hall: Hall, store: Store) -> None:
        self.place, self._hall, self._store = place, hall, store
        self.visitors: set[Visitor] = set()
        self.window: Window | None = None
        """The channel's table, or the last that it had."""
        self._closed_before: Memo[TableState | None] = Memo(1)
        self._past: Memo[Past] = Memo(1)
        self._public: dict[str, frames.Table] = {}
        """By language, until the next change."""
        self._names: dict[tuple[str, tuple[int | None, ...]], tuple[str, ...]] = {}
        """By language and by who sits where, until the next change."""
        if table := hall.at(place.channel):
            self.follow(table.window)

    def follow(self, window: Window | None) -> None:
        if self.window:
            self.window.unfollow(self.refresh)
        self.window = window
        if window:
            window.follow(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self._public.clear()
        self._names.clear()
        for visitor in self.visitors:
            visitor.refresh()

    def redraw(self, visitor: Visitor) -> None:
        self._public.clear()  # Its clock has run on.
        self._names.clear()
        visitor.refresh()

    def enter(self, visitor: Visitor) -> None:
        self.visitors.add(visitor)
        self.redraw(visitor)

    def is_present(self, player: int) -> bool:
        return any(visitor.player == player for visitor in self.visitors)

    def arrange(self, visitor: Visitor, state: TableState, player: int, slots: Slots) -> None:
        self._hall.arrangements.keep(state, player, slots)
        visitor.sent["arranged"] = state.id, state.hand, slots
        for other in self.visitors - {visitor}:
            if other.player == player:
                self.redraw(other)

    async def draw(self, visitor: Visitor) -> list[frames.Frame]:
        """All that has changed for one visitor."""
        window, player = visitor.guest_at or self.window, visitor.player
        if window is None:
            server, channel = self.place[:2]
            last = await self._closed_before.get(None, lambda: self._store.history.last_table_in(server, channel))
            if last is None or _is_hidden(last, player):
                return [frames.NoTable()]
            return [*await self._scores(visitor, last), self._table(visitor, PublicView(last), None, None)]
        if _is_hidden(window.state, player):
            return [frames.NoTable()]
        found: list[frames.Frame] = list(await self._scores(visitor, window.state))
        rack = await window.rack(player) if player else None
        if window is not self.window and not visitor.guest_at:
            return []  # Another table has been opened meanwhile, and is drawn next.
        if rack and player:
            found += self._arrangement(visitor, rack, player)
        return [*found, self._table(visitor, window.public, rack, window.waited)]

    def _named(self, t: Translator, state: TableState) -> tuple[str, ...]:
        key = t.language, tuple(seat.player for seat in state.seats)
        if key not in self._names:
            self._names[key] = seat_names(t, self._store.players, state)
        return self._names[key]

    def _table(self, visitor: Visitor, view: PublicView, rack: RackView | None, waited: float | None) -> frames.Table:
        t, state, player = visitor.t, view.state, visitor.player
        settings, public = self._store.servers.settings(state.server), self._public.get(t.language)

        def name(other: int) -> str:
            return words.isolated(player_name(t, self._store.players, other))

        if public is None or (public.id, public.move) != (state.id, state.move):
            public = self._public[t.language] = public_frame(t, view, settings, self._named(t, state), waited, name)
        if player is None:
            return public
        notice = public.notice or _own_notice(t, view, rack, player, name)
        own = {
            "standing": visitor.standing.part(t, state, player, name, settings, self._named(t, state)),
            "mine": state.seat_of(player),
            "rack": rack and rack_part(rack, settings),
            "notice": notice,
        }
        return public.model_copy(update=own)

    def _arrangement(self, visitor: Visitor, rack: RackView, player: int) -> list[frames.Frame]:
        state = rack.public.state
        slots = self._hall.arrangements.of(state, player)
        if visitor.sent.get("arranged") == (state.id, state.hand, slots):
            return []
        visitor.sent["arranged"] = state.id, state.hand, slots
        return [sorted_rack(rack, "melds") if slots is None else _arranged(state, slots, is_sorted=False)]

    async def _scores(self, visitor: Visitor, state: TableState) -> list[frames.Scores]:
        hands, names = state.shown_hands, self._named(visitor.t, state)
        subject = state.id, hands, state.stage, names, visitor.t.language
        if visitor.sent.get("scores") == subject:
            return []
        past = (
            await self._past.get((state.id, hands), lambda: self._read_past(state, hands)) if hands else Past([], None)
        )
        visitor.sent["scores"] = subject
        return [scores_frame(visitor.t, state, past, lambda seated: self._named(visitor.t, seated))]

    async def _read_past(self, state: TableState, hands: int) -> Past:
        history = self._store.history
        last = await history.past_hand(state.server, table=state.id, number=hands)
        assert last
        return Past(
            (await history.summaries(state.id))[:hands], (last, await self._hall.thinking.now(last.record.replay))
        )
