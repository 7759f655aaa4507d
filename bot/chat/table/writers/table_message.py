"""What a table has in its channel: its one message, the results above it, and a call below it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.chat.messages.channel import Channel
from bot.chat.messages.faults import NO_PERMISSION, code_of, may_be_the_upload
from bot.chat.messages.graphical_entry import GraphicalEntry
from bot.chat.messages.reply import Reply
from bot.chat.messages.screen import Screen
from bot.chat.messages.uploads import Uploads
from bot.chat.table.public.closing import closing_screen
from bot.chat.table.public.lobby import lobby_screen, started_screen
from bot.chat.table.public.result import result_screen
from bot.chat.table.public.table import call_screen, table_screen
from bot.chat.table.public.ways_in import summons_screen
from bot.chat.table.scene import Scene, scene_of
from bot.chat.table.writers.turn_calls import Call
from bot.hall.table.feed import TableFeed
from bot.text.i18n import Translator, language_of, translator
from data.settings.settings import ServerSettings
from data.store import Store
from data.table.shown import Shown
from okey.table.state import TableState
from okey.table.talk import Remark

BURIED_AFTER = 8
"""Messages of chat, after which the table comes back down."""


class _Subject(NamedTuple):
    """All that the table's message depends on."""

    state: TableState
    deadline: float
    settings: ServerSettings
    names: tuple[str, ...]
    people: Mapping[int, str]
    remark: Remark | None


def _subject_of(scene: Scene) -> _Subject:
    return _Subject(scene.state, scene.deadline, scene.settings, scene.names, scene.people, scene.remark)


class TableMessage:
    def __init__(
        self,
        feed: TableFeed,
        channel: Channel,
        shown: Shown,
        uploads: Uploads,
        store: Store,
        entry_ways: GraphicalEntry,
        call: Callable[[], Call | None],
    ) -> None:
        self._feed, self._channel, self._store, self._call = feed, channel, store, call
        self.shown = shown
        self._uploads, self._entry_ways = uploads, entry_ways
        self.can_attach = True
        self.earlier: Callable[[], Awaitable[None]] | None = None
        """Waits for the end of the channel's last table, which belongs above this one."""
        self._chat = self.chat_seen = 0
        self._drawn: _Subject | None = None
        self._call_sent: Call | None = None

    @property
    def pictures(self) -> bool:
        return self.can_attach and self._uploads.work_in(self._feed.state.server)

    def give_up_pictures(self, fault: BaseException) -> bool:
        """Whether a fault may have been for a picture. If so, what is drawn next is text."""
        if not self.pictures or not self._feed.state.match:
            return False
        if code_of(fault) == NO_PERMISSION:
            self.can_attach = False  # Perhaps only Attach Files was taken away.
        elif may_be_the_upload(fault):
            self._uploads.note_refusal(self._feed.state.server)
        return not self.pictures

    def borrow(self, reply: Reply) -> None:
        """Use the token of an acknowledged click on the table's message."""
        if (clicked := reply.interaction.message) and clicked.id == self.shown.message:
            self._channel.borrow(clicked.id, reply)

    def saw_chat(self) -> None:
        self._chat += 1
        self.chat_seen += 1

    def mark_buried(self) -> None:
        self._chat = BURIED_AFTER

    def mark_stale(self) -> None:
        self._drawn = None

    @property
    def _t(self) -> Translator:
        state = self._feed.state
        return translator(language_of(self._store.servers.settings(state.server).language, state.locale))

    def _scene(self) -> Scene:
        scene = scene_of(self._t, self._feed.public, self._store, self.pictures, self._feed.deadline, self._entry_ways)
        return scene._replace(remark=self._remark()) if scene.settings.table_talk else scene

    def _remark(self) -> Remark | None:
        """The latest. Everyone reads the same message, so it leaves out whomever anyone at the table has muted."""
        state, players = self._feed.state, self._store.players
        for remark in reversed(self._feed.talk.recent()):
            readers = (players[player] for player in state.people if not players.is_forgotten(player))
            is_muted = any(remark.player in reader.preferences.muted for reader in readers)
            if not is_muted and state.seat(remark.seat).player == remark.player:
                return remark
        return None

    @property
    def _is_out_of_date(self) -> bool:
        drawn = self._drawn
        return drawn is None or drawn.state != self._feed.state or drawn != _subject_of(self._scene())

    def _nonce(self, what: str) -> str:
        """A nonce holds 25 characters."""
        return self._feed.state.commitment[:12] + what

    async def catch_up(self) -> None:
        """Bring the channel up to the present state, from wherever it was left."""
        if earlier := self.earlier:
            self.earlier = None
            await earlier()
        state = self._feed.state
        if state.match and not self.shown.started:
            await self._put(lambda: started_screen(self._scene()))
            await self._save(replace(self.shown, message=None, started=True))
        while self.shown.results < state.shown_hands:
            await self._post_result(self.shown.results + 1)
        if state.stage == "closed" and not state.match:
            await self._put(lambda: closing_screen(self._scene()))
        elif state.stage == "closed" and not self.shown.ended:
            await self._channel.post(lambda: closing_screen(self._scene()), self._nonce("e"))
            await self._save(replace(self._without_message(), ended=True))
        elif self._is_showing(state.hand) and self._is_out_of_date:
            await self._put(lambda: self._draw_table(state.hand))
        await self._summon()
        await self._update_call()
        await self._tidy()

    def _is_showing(self, hand: int) -> bool:
        """False once the table has moved on to what needs a message of its own. Hand 0 is the lobby."""
        state = self._feed.state
        has_result = state.match is not None and state.shown_hands == hand
        return state.hand == hand and state.stage != "closed" and not has_result

    def _draw_table(self, hand: int) -> Screen | None:
        if not self._is_showing(hand):
            return None
        scene = self._scene()
        self._drawn = _subject_of(scene)
        return table_screen(scene) if hand else lobby_screen(scene)

    async def _put(self, draw: Callable[[], Screen | None]) -> None:
        """Show something in the table's message, moving that to the bottom of the channel if need be."""
        old = self.shown.message
        if old and self._chat < BURIED_AFTER and await self._channel.edit(old, draw):
            return
        if message := await self._channel.post(draw, self._nonce(f"t{self.shown.posts}")):
            self._chat = 0
            await self._save(replace(self._without_message(), message=message, posts=self.shown.posts + 1))

    def _without_message(self) -> Shown:
        shown = self.shown
        return replace(shown, message=None, spent=(*shown.spent, shown.message)) if shown.message else shown

    async def _tidy(self) -> None:
        """The last needs no save: deleting one again after a restart does no harm, but a backlog holds up the table."""
        for message in self.shown.spent:
            await self._channel.delete(message)
            self.shown = replace(self.shown, spent=self.shown.spent[1:])
            if self.shown.spent:
                await self._save(self.shown)

    async def _post_result(self, number: int) -> None:
        view = self._feed.public
        past = await self._store.history.past_hand(view.state.server, table=view.state.id, number=number)
        assert past
        is_latest = view.state.hand == number
        hand = view.hand if is_latest else past.record.replay().table
        deadline = self._feed.deadline if self._feed.state.hand == number else 0
        scene = scene_of(self._t, past.view(hand), self._store, self.pictures, deadline)
        await self._channel.post(lambda: result_screen(scene, past), self._nonce(f"r{number}"))
        await self._save(replace(self._without_message(), results=number))

    async def _summon(self) -> None:
        """Mention those who were seated from the line, or invited."""
        summoned, text = self._feed.state.summoned, self.shown.summoned
        if text == len(summoned):
            return
        people = [(player, user) for player in summoned[text:] if (user := self._store.players[player].user)]
        nonce = self._nonce(f"s{len(summoned)}")
        await self._channel.post(lambda: summons_screen(self._scene(), people), nonce, pings=True)
        await self._save(replace(self.shown, summoned=len(summoned)))

    async def _update_call(self) -> None:
        """An edit notifies nobody, so a call is a message of its own, deleted once it has served."""
        state = self._feed.state
        # It is still tried while access is lost: edits can work where new messages do not.
        wanted = self._call() if state.paused != "away" else None
        is_new = wanted != self._call_sent
        if self.shown.call and (wanted is None or is_new):
            self.shown = replace(self.shown, call=None, spent=(*self.shown.spent, self.shown.call))
        if wanted and is_new:
            nonce = self._nonce(f"c{self.shown.posts}")
            message = await self._channel.post(lambda: self._draw_call(wanted), nonce, pings=True)
            self._call_sent = wanted
            await self._save(replace(self.shown, call=message, posts=self.shown.posts + 1))

    def _draw_call(self, call: Call) -> Screen | None:
        current, player = self._call(), self._feed.state.seat(call.turn.seat).player
        user = player and self._store.players[player].user
        if not user or current is None or current.turn != call.turn:
            return None
        return call_screen(self._scene(), user, call.is_reminder)

    async def _save(self, shown: Shown) -> None:
        self.shown = shown
        await self._store.shown.save(self._feed.state.id, shown)

    async def retire(self) -> None:
        """Note that nothing more is owed to the channel."""
        await self._store.shown.save(self._feed.state.id, self.shown, live=False)
