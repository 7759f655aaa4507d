"""Becoming the owner of a share, which may mean waiting as a spare."""

import asyncio
import logging

import asyncpg

from data.engine.errors import CannotOpen, StorageFailed, Unavailable
from data.engine.location import PostgresUrl
from data.engine.postgres import locks, schema, timings
from data.engine.postgres.connecting import connect
from data.engine.postgres.connection import FAULTS, Link, LinkLost, has_ended
from data.engine.shard_set import ShardSet

log = logging.getLogger(__name__)


class Taking:
    def __init__(self, url: PostgresUrl, shard_set: ShardSet, name: str, is_bot: bool) -> None:
        """A tool, unlike a bot, waits for nothing, and keeps its locks however long it is silent."""
        self._url, self._shard_set, self._name, self._is_bot = url, shard_set, name, is_bot
        self._was_spare = False
        self.is_cut_off = False
        self._said: str | None = None

    async def take(self, address: str | None) -> tuple[Link, locks.Epochs]:
        """A bot waits out an outage, however long. Raises CannotOpen."""
        while True:
            try:
                link = await connect(self._url, is_bounded=self._is_bot, is_leased=self._is_bot)
                self.is_cut_off = False
                try:
                    return link, await self._take_on(link, address)
                except BaseException:
                    link.drop()
                    raise
            except Unavailable as fault:
                if not self._is_bot:
                    raise
                self.is_cut_off = True
                self._say(logging.WARNING, f"{fault} Waiting for it.")
            except StorageFailed as failure:
                if failure.cause == "broken" or not self._is_bot:
                    raise CannotOpen(f"Cannot use {self._url}: {failure.__cause__}.") from None
                if failure.cause == "full":
                    self._say(logging.WARNING, f"The disk of {self._url} is full. Waiting for room.")
            await asyncio.sleep(timings.RETRY_SECONDS)

    async def _take_on(self, link: Link, address: str | None) -> locks.Epochs:
        if self._was_spare:
            await asyncio.sleep(timings.GRACE_SECONDS)
        while (count := await locks.take(link, self._shard_set)) is not None:
            if not self._is_bot:
                raise CannotOpen(f"A bot or another okey command is using {self._url}. Stop all of them first.")
            self._was_spare = True
            self._say_spare(count)
            await locks.evict(link, self._shard_set, self._name)
            await asyncio.sleep(timings.RETRY_SECONDS)
        await self._migrate(link)
        if self._is_bot:
            await locks.sign(link, self._name)
        epochs = await locks.raise_epochs(link, self._shard_set, address)
        if self._is_bot:
            log.info("%s %s", "Took over" if self._was_spare else "This process owns", self._shards)
        return epochs

    async def _migrate(self, link: Link) -> None:
        """Only an owner does, so that a newer spare leaves a running bot's tables alone. It may take any time."""
        ((statement, lock),) = await link.all(
            "SELECT current_setting('statement_timeout'), current_setting('lock_timeout')"
        )
        await link.run("SET statement_timeout = 0; SET lock_timeout = 0")
        try:
            await schema.migrate(link.connection)
        except FAULTS as error:
            if has_ended(error) or not link.is_open:
                raise LinkLost from error
            cause = error.args[0] if isinstance(error, asyncpg.PostgresError) else type(error).__name__
            kind = Unavailable if isinstance(error, asyncpg.InsufficientResourcesError) else CannotOpen
            raise kind(f"Cannot set up the tables in {self._url}: {cause}.") from None
        await link.run(f"SET statement_timeout = '{statement}'; SET lock_timeout = '{lock}'")

    @property
    def _shards(self) -> str:
        shard_set = self._shard_set
        if shard_set.is_whole:
            return "every shard"
        return f"shard{'s' * (len(shard_set.ids) > 1)} {', '.join(map(str, shard_set.ids))} of {shard_set.shards}"

    def _say_spare(self, count: int) -> None:
        if count == self._shard_set.shards:
            self._say(logging.INFO, f"This process is a spare for {self._shards}, and waits to take over.")
        else:
            theirs = f"OKEY_SHARDS={count}" if count > 1 else "no OKEY_SHARDS (or 1), or an okey command,"
            self._say(
                logging.WARNING,
                f"This process is a spare: one with {theirs} is using the database, and this one counts "
                f"{self._shard_set.shards}. It waits until all such have stopped.",
            )

    def _say(self, level: int, news: str) -> None:
        if news != self._said:
            self._said = news
            log.log(level, "%s", news)
