"""The chat front end: it follows every table of the hall in its channel."""

from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

import discord

from bot.chat.core.channel_access import DiscordAccess
from bot.chat.core.taps import Taps
from bot.chat.core.visibility import ChannelVisibility
from bot.chat.gateway.shard_status import Gateway
from bot.chat.messages.budget import Budget, TableTrickle, Trickle
from bot.chat.messages.channel import Channel
from bot.chat.messages.graphical_entry import GraphicalEntry
from bot.chat.messages.uploads import Uploads
from bot.chat.table.writers.chat_table import ChatTable
from bot.chat.table.writers.solo_table import SoloTable
from bot.chat.threads.threads import Threads
from bot.hall.hall import Hall
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.hall.table.live import LiveTable
from data.store import Store
from data.table.shown import Shown

_RESULT_FIRST_SECONDS = 5.0
"""How long a podium or the next lobby waits for the end of a match to be posted above it."""


class Chat:
    def __init__(
        self,
        client: discord.Client,
        hall: Hall,
        store: Store,
        clock: Clock,
        background: Background,
        web_url: str | None,
        has_activity: bool,
    ) -> None:
        self.web_url = web_url
        self.entry_ways = (GraphicalEntry.LINK if web_url else GraphicalEntry.NONE) | (
            GraphicalEntry.ACTIVITY if has_activity else GraphicalEntry.NONE
        )
        self._client, self.budget, self.gateway = (
            client,
            Budget(),
            Gateway(client, background, changed=self._refresh_shard),
        )
        fraction = store.database.shard_set.fraction
        self.budget.rate, self.budget.burst = Budget.rate * fraction, max(1, int(Budget.burst * fraction))
        self._trickle, self._table_trickle, self.uploads = Trickle(), TableTrickle(), Uploads(clock)
        self.hall = hall
        self.store, self.clock, self.background = store, clock, background
        self._tables: dict[int, ChatTable] = {}
        """Until their end has been announced."""
        self._solo_tables: WeakValueDictionary[int, SoloTable] = WeakValueDictionary()
        """Each lives for as long as the table that it follows."""
        self._shown: dict[int, Shown] = {}
        self.taps = Taps(clock)
        self.visibility = ChannelVisibility(client, self.budget, store.threads)
        hall.access.platform = self.access = DiscordAccess(client, self.budget, self.visibility)
        self.threads = Threads(client, self.budget, hall, store, clock)
        hall.on_table(self._follow)
        self.controls: dict[str, Callable[..., Awaitable[object]]] = {}
        self.profile_parts: list[Callable[..., Awaitable[str | None]]] = []
        """Each is given a request, a player and a game, and adds its lines to that player's profile."""
        self.deleted_channels: set[int] = set()
        """They never come back, so Discord is asked about each once."""
        self.on_deletion: list[Callable[[set[int]], None]] = []
        """Each is given the ids of messages that have been deleted."""
        self.on_abandon: list[Callable[[int, int | None], Awaitable[None]]] = []
        """Each is given a server that is gone, or a server and its channel that is."""

    async def load(self) -> None:
        """Before the hall loads its tables."""
        self._shown = await self.store.shown.load()

    def stop(self) -> None:
        for table in self._tables.values():
            table.stop()

    def channel(self, id: int) -> Channel:
        return Channel(self._client.get_partial_messageable(id), self.budget)

    def _follow(self, live: LiveTable) -> None:
        id = live.state.id
        self._tables[id] = ChatTable(
            live,
            self.channel(live.state.channel),
            self._shown.pop(id, Shown()),
            self.gateway,
            self.hall.arrangements,
            self._trickle,
            self._table_trickle,
            self.uploads,
            self.store,
            self.clock,
            self.background,
            entry_ways=self.entry_ways,
            announced=lambda: self._tables.pop(id, None),
            channel_is_gone=lambda: self._lose_channel(id),
        )
        if live.state.summoned and not live.state.fixture and live.state.stage == "lobby":
            self._tables[id].message.earlier = lambda: self.ends_posted(live.state.server)

    def saw_deletion(self, channel: int, messages: set[int]) -> None:
        if table := self.at(channel):
            table.saw_deletion(messages)
        for follower in self.on_deletion:
            follower(messages)

    async def ends_posted(self, server: int) -> None:
        for table in list(self._tables.values()):
            if table.state.server == server and table.state.stage == "closed":
                await table.writer.catching_up(_RESULT_FIRST_SECONDS)

    async def _lose_channel(self, id: int) -> None:
        """For a table whose channel turns out to be gone, as when it was deleted while the bot was down."""
        table = self._tables[id]
        await self.hall.end_web_tokens(table.state.server, table.state.channel)
        await self.store.threads.forget(table.state.channel)
        await table.abandon()

    def of(self, live: LiveTable) -> ChatTable:
        return self._tables[live.state.id]

    def solo_table(self, live: LiveTable) -> SoloTable:
        table = self._solo_tables.get(live.state.id)
        if table is None or table.live is not live:
            table = SoloTable(live, self.hall.arrangements, self._trickle, self.background)
            self._solo_tables[live.state.id] = table
        return table

    def at(self, channel: int) -> ChatTable | None:
        return self.of(live) if (live := self.hall.at(channel)) else None

    def shard_changed(self, shard: int, is_up: bool) -> None:
        self.gateway.note(shard, is_up)

    def _refresh_shard(self, shard: int) -> None:
        for table in list(self._tables.values()):
            if self.gateway.shard_of(table.state.server) == shard:
                table.feed.refresh()

    async def abandon(self, server: int, channel: int | None = None) -> None:
        """Close the tables of a server that is gone, or of a channel that is, with its threads."""
        for table in [self.of(live) for live in self.hall.in_place(server, channel)]:
            await table.abandon()
        for follower in self.on_abandon:
            await follower(server, channel)
        await self.hall.end_web_tokens(server, channel)
        if channel:
            await self.store.threads.forget(channel)
