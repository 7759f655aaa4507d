"""Archiving the bot's own threads, once they have stood for a while without a table."""

import logging

import discord

from bot.chat.messages.budget import Budget
from bot.chat.messages.faults import DISCORD_FAULTS, UNKNOWN_CHANNEL, code_of, describe, is_final
from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.table.live import LiveTable
from data.table.threads import OwnThread, StoredThreads

log = logging.getLogger(__name__)

IDLE_SECONDS = 15 * 60
"""Buttons stop working in an archived thread, and Rematch and Review are wanted after a match."""


class Archiver:
    def __init__(
        self,
        client: discord.Client,
        budget: Budget,
        hall: Hall,
        threads: StoredThreads,
        clock: Clock,
    ) -> None:
        self._client, self._budget, self._hall, self._threads = client, budget, hall, threads
        self._clock = clock
        self._used: dict[int, float] = {}
        """When a table opened or closed in a thread, until that is stored."""
        self.job = hall.scheduler.add("archiving", self._run)
        hall.on_table(self._follow)

    def _follow(self, table: LiveTable) -> None:
        def note_use() -> None:
            self._used[table.state.channel] = self._clock.now()
            self.job.wake()

        def changed() -> None:
            if table.state.stage == "closed":
                table.feed.unfollow(changed)
                note_use()

        if self._threads.get(table.state.channel):
            note_use()
            table.feed.follow(changed)

    async def _run(self) -> float | None:
        due = []
        for id in sorted({*self._used, *(thread.id for thread in self._threads.active())}):
            with self.job.isolating(f"thread={id}"):
                if (at := await self._tend(id)) is not None:
                    due.append(at)
        return min(due, default=None)

    async def _tend(self, id: int) -> float | None:
        """Returns when the thread is to be looked at again."""
        await self._catch_up(id)
        thread = self._threads.get(id)
        if thread is None or thread.idle_since is None:
            return None
        if self._clock.now() < thread.idle_since + IDLE_SECONDS:
            return thread.idle_since + IDLE_SECONDS
        await self._budget.spend(urgent=False)
        if id in self._used:
            return None  # A table has just opened, which wakes us again.
        if not await self._set_archived(thread, True):
            self.job.retry()
            return None
        await self._threads.mark(id, thread.idle_since, archived=True)
        return None

    async def _catch_up(self, id: int) -> None:
        """Store whether a thread has a table, or since when it has had none."""
        used, now = self._used.get(id), self._clock.now()
        if thread := self._threads.get(id):
            # A time in the future was noted by a clock that has since been corrected.
            idle_since = None if self._hall.at(id) else min(used or thread.idle_since or now, now)
            if thread.archived and idle_since is None:
                # A post reopens it too, but a lobby may have been posted just before it was archived.
                await self._budget.spend(urgent=True)
                await self._set_archived(thread, False)
            if thread.archived or idle_since != thread.idle_since:
                await self._threads.mark(id, idle_since)
        if self._used.get(id) == used:
            self._used.pop(id, None)

    async def _set_archived(self, thread: OwnThread, archived: bool) -> bool:
        """False if it is worth trying again. Whoever made a thread needs no permission for this."""
        try:
            await self._client.http.edit_channel(thread.id, archived=archived)
        except DISCORD_FAULTS as fault:
            if code_of(fault) == UNKNOWN_CHANNEL:
                await self._threads.forget(thread.id)
            else:
                log.warning("server=%d thread=%d was left as it is: %s", thread.server, thread.id, describe(fault))
            return is_final(fault)
        return True
