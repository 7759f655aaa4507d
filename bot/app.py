"""The bot object: what it starts, and how it stops."""

import asyncio
import logging

import discord
from discord.ext import commands

from bot.chat.command_tree import Descriptions, Tree
from bot.chat.writers.budget import Budget
from bot.config import Config
from bot.hall.background import Chores
from bot.hall.hall import Hall
from bot.hall.schedule import Upkeep
from data.store import Store

log = logging.getLogger(__name__)

_A_CENTURY = 100 * 365 * 86400

COGS = ("cogs.table", "cogs.turn", "cogs.league", "cogs.admin", "cogs.events")


class OkeyBot(commands.AutoShardedBot):
    shard_count: int | None  # type: ignore[assignment]  # None asks Discord how many.
    store: Store
    chores: Chores
    budget: Budget
    hall: Hall
    upkeep: Upkeep

    def __init__(self, config: Config) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Messages are only counted, to notice a table that chat has buried. Their text never arrives.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True, user=False),
            shard_count=config.okey_shards or 1,
        )
        self.config = config
        self._keeper: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        self.store, self.chores, self.budget = Store(self.config.okey_database), Chores(), Budget()
        self.hall, self.upkeep = Hall(self), Upkeep(self)
        await self.store.open()
        self._keeper = asyncio.create_task(self._keep_store_open())
        await self.hall.load()
        for cog in COGS:
            if cog not in self.extensions:
                await self.load_extension(cog)
        assert isinstance(self.tree, Tree)
        await self.tree.set_translator(Descriptions())
        await self.tree.sync_if_changed(self.store)

    async def _keep_store_open(self) -> None:
        """Ties the database to a task, so that it is let go however the bot's tasks come to an end."""
        try:
            await asyncio.sleep(_A_CENTURY)
        finally:
            await self._stop_work(patience=0)
            await self.store.close()

    async def _stop_work(self, patience: float) -> None:
        self.hall.stop()
        self.upkeep.stop()
        await self.chores.stop(patience)

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        if keeper := self._keeper:
            self._keeper = None
            await self._stop_work(patience=2)
            keeper.cancel()
            await asyncio.gather(keeper, return_exceptions=True)
        await super().close()
