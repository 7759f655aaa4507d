"""The wiring: what the bot starts, and how it stops."""

import asyncio
import logging
from typing import Any

import aiohttp
import discord

from bot.chat.core.chat import Chat
from bot.chat.core.command_tree import Descriptions, Tree
from bot.chat.core.request import ChatClient
from bot.chat.core.unread_events import skip_unread
from bot.chat.gateway.identifies import Identifies, holding_requests
from bot.chat.messages.discord_internals import has_listener
from bot.chat.messages.tile_emoji import TileEmoji
from bot.chat.messages.with_emoji import SOURCE, emoji_from
from bot.config import Config, host_and_port
from bot.features import (
    activity,
    backup,
    calls,
    challenge,
    check,
    club,
    daily,
    imports,
    league,
    learn,
    luck,
    moderation,
    pad,
    settings,
    solo,
    table,
    tournament,
    tunnel,
    welcome,
)
from bot.features.parts import Parts
from bot.hall.hall import Hall
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.hall.table.live import LiveTable
from bot.hall.table.timer import GRACE_SECONDS
from bot.metrics.figures import Figures
from bot.metrics.monitor import Health, Monitor
from bot.text.i18n import LANGUAGES, translator
from bot.web.web import Web
from data.store import Store

log = logging.getLogger(__name__)

_A_CENTURY = 100 * 365 * 86400

FEATURES = (
    table,
    league,
    daily,
    settings,
    moderation,
    tournament,
    solo,
    learn,
    challenge,
    calls,
    pad,
    luck,
    club,
    welcome,
    check,
    imports,
    tunnel,
    activity,
    backup,
)


class _Tree(Tree):
    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        """A command has a task of its own, which does not come from `dispatch`."""
        SOURCE.set(interaction.client.faces)
        return True


class OkeyBot(ChatClient):
    shard_count: int | None  # type: ignore[assignment]  # None asks Discord how many.
    store: Store
    hall: Hall
    web: Web | None = None

    def __init__(self, config: Config) -> None:
        self.store, self._is_claimed = Store(config.okey_database, config.shard_set), False
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            # Messages are only counted, to notice a table that chat has buried. Their text never arrives.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=discord.app_commands.AppCommandContext(guild=True),
            shard_count=config.okey_shards or 1,
        )
        if self.store.database.is_shared:
            self.http.http_trace = holding_requests(lambda: self.store.database.until_sure())
        self.shard_ids = None if config.shard_set.is_whole else list(config.shard_set.ids)
        skip_unread(self)
        self._identifies = Identifies(self)
        self.add_listener(self._start_jobs, "on_ready")
        self.config, self.faces = config, TileEmoji(self)
        self._alongside: list[asyncio.Task[None]] = []
        self._keeper: asyncio.Task[None] | None = None
        self._monitor = self._make_monitor() if config.okey_metrics_listen else None

    def _make_monitor(self) -> Monitor:
        figures = Figures(
            stages=lambda: [live.state.stage for live in self.hall] if self._keeper else [],
            sockets=lambda: self.web.site.sockets if self.web else 0,
            is_owner=lambda: self.store.database.standing == "owner",
            searches_waiting=lambda: self.hall.search_pools.waiting if self._keeper else 0,
            workers_replaced=lambda: self.hall.search_pools.replaced if self._keeper else 0,
        )
        monitor, trace = Monitor(figures, self._health), self.http.http_trace or aiohttp.TraceConfig()
        trace.on_request_end.append(monitor.tracing.ended)
        self.http.http_trace = trace
        return monitor

    def _measure(self, live: LiveTable) -> None:
        if monitor := self._monitor:
            live.time_commits(monitor.figures.commit.observe)
            self.chat.of(live).writer.on_shown = monitor.figures.table_age.observe

    def _health(self) -> Health:
        """A spare is well: waiting is its job."""
        if (standing := self.store.database.standing) != "owner":
            return Health(standing == "spare", standing)
        is_connected = self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())
        return Health(is_connected, "ok" if is_connected else "connecting")

    async def _open_store(self) -> None:
        if self._monitor and (listen := self.config.okey_metrics_listen):
            await self._monitor.listen(*host_and_port(listen))
        self.store.database.address = self.config.peer_address if self.config.serves_pages else None
        await self.store.open()

    async def claim(self) -> None:
        """Open the store ahead of logging in. A spare waits here."""
        self._is_claimed = True
        for language in LANGUAGES:
            translator(language)  # Compiling them holds up the event loop, which an owner's heartbeat needs.
        await self._open_store()

    async def setup_hook(self) -> None:
        with emoji_from(self.faces):
            # The wall's clock is discord.py's, which a simulated Discord can move.
            clock, self._background = Clock(lambda: discord.utils.utcnow().timestamp()), Background()
        if not self._is_claimed:
            self.store = Store(self.config.okey_database, self.config.shard_set)
        self.hall = Hall(self.store, clock, self._background, self.config.workers)
        url = self.config.own_url if self.config.okey_web_tunnel else self.config.okey_web_url
        has_activity = bool(url and self.config.discord_client_secret)
        self.chat = Chat(self, self.hall, self.store, clock, self._background, url, has_activity)
        self.hall.on_table(self._measure)
        if monitor := self._monitor:
            self.hall.scheduler.on_failure = lambda job: monitor.figures.job_failures.labels(job).inc()
        if url:
            self.web = Web(url, self.hall, self.store, clock, self._background, self.chat.threads.seat_beside)
        self.parts = Parts(self, self.store, clock, self._background, self.hall, self.chat, self.web, ["cogs.events"])
        for feature in FEATURES:
            feature.register(self.parts)
        if not self._is_claimed:
            await self._open_store()
        self.store.database.on_return = self._restart_clocks
        self._keeper = asyncio.create_task(self._keep_store_open())
        await self.chat.load()
        await self.hall.load()
        for load in self.parts.on_load:
            await load()
        if self.web:
            await self.web.site.listen(*host_and_port(self.config.okey_web_listen))
        self._alongside = [asyncio.create_task(work()) for work in self.parts.alongside]
        for cog in self.parts.cogs:
            if cog not in self.extensions:
                await self.load_extension(cog)
        assert isinstance(self.tree, Tree)
        await self.tree.set_translator(Descriptions())
        if await self.store.database.volunteer("commands"):
            await self.tree.sync_if_changed(self.store)
            await self.store.database.step_down("commands")

    async def _start_jobs(self) -> None:
        self.hall.scheduler.start()
        for follower in self.parts.on_ready:
            follower()

    def _restart_clocks(self) -> None:
        """Nobody could move while storage was away."""
        for live in self.hall:
            live.timer.give_back(GRACE_SECONDS)
            live.feed.refresh()
        for follower in self.parts.on_storage_back:
            follower()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self.store.database.is_shared:
            await self._identifies.wait(self.store.database, shard_id or 0)
        else:
            await super().before_identify_hook(shard_id, initial=initial)

    def show_tile_emoji(self) -> None:
        """Find or upload the tiles' emoji, in the background. On a simulated Discord, signs serve until this call."""
        self.faces.start(self.chat.clock, self._background, self.store.database)

    async def connect(self, *, reconnect: bool = True) -> None:
        self.show_tile_emoji()
        await super().connect(reconnect=reconnect)

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        if event_name == "socket_event_type" and not has_listener(self, event_name):
            return  # One comes before every other event.
        if self._monitor and event_name == "interaction":
            self._monitor.tracing.arrived(args[0].id)
        with emoji_from(self.faces):
            super().dispatch(event_name, *args, **kwargs)

    async def _keep_store_open(self) -> None:
        """Ties the database to a task, so that it is let go however the bot's tasks come to an end."""
        try:
            await asyncio.sleep(_A_CENTURY)
        finally:
            await self._stop_work(patience=0)
            await self.store.close()

    async def _stop_work(self, patience: float) -> None:
        for task in self._alongside:
            task.cancel()
        await asyncio.gather(*self._alongside, return_exceptions=True)
        if self.web:
            await self.web.stop()
        self.hall.stop()
        self.chat.stop()
        self.faces.stop()
        for stop in self.parts.on_stop:
            stop()
        await self._background.stop(patience)
        self.hall.search_pools.stop()

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        if keeper := self._keeper:
            self._keeper = None
            await self._stop_work(patience=2 if self.store.database.standing == "owner" else 0)
            keeper.cancel()
            await asyncio.gather(keeper, return_exceptions=True)
        elif self._is_claimed:
            await self.store.close()
        if self._monitor:
            await self._monitor.stop()
        await super().close()
