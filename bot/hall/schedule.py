"""What happens by the calendar: seasons turn, and the data of servers long left is deleted."""

import asyncio
import logging
from typing import TYPE_CHECKING

from bot.chat.request import DISCORD_FAULTS, describe
from bot.chat.screens.league import podium_text
from bot.hall import clock
from bot.text.i18n import language_of, translator
from data.errors import StorageFailed

if TYPE_CHECKING:
    from bot.app import OkeyBot

log = logging.getLogger(__name__)
_DAY = 86400


class Upkeep:
    def __init__(self, bot: "OkeyBot") -> None:
        self._bot = bot
        self._timer: asyncio.TimerHandle | None = None

    def wake(self) -> None:
        self._bot.chores.start(self._run())

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def _run(self) -> None:
        store, wait = self._bot.store, float(_DAY)
        try:
            store.players.drop(await store.servers.reconcile({guild.id for guild in self._bot.guilds}, clock.now()))
            while due := await store.seasons.earliest_due():
                server, (number, due_at) = due
                if due_at and due_at > clock.now():
                    wait = min(wait, due_at - clock.now())
                    break
                if await store.seasons.close(server, number, store.servers.settings(server), clock.now(), None):
                    self._bot.chores.start(self._announce(server, number))
        except StorageFailed as failure:
            log.error("upkeep is put off: storage is %s", failure.cause)
            wait = 60
        self.stop()
        self._timer = asyncio.get_running_loop().call_later(wait, self.wake)

    async def _announce(self, server: int, season: int) -> None:
        """In the channel of the latest match. A server that has never played is not disturbed."""
        store = self._bot.store
        for latest in await store.tables.matches(server, 0, 1):
            t = translator(language_of(store.servers.settings(server).language, latest.locale))
            text = await podium_text(t, store, server, season)
            for channel in filter(None, (latest.parent, latest.channel)):
                try:
                    await self._bot.budget.spend(urgent=True)
                    await self._bot.get_partial_messageable(channel).send(text)
                    return
                except DISCORD_FAULTS as fault:
                    log.warning("server=%d the podium was not posted: %s", server, describe(fault))
