"""The database on PostgreSQL, where a process writes only through the connection that holds its shards' locks."""

import asyncio
import logging
import secrets
from contextlib import suppress

from data.engine.database import Database
from data.engine.errors import StorageFailed, Unavailable
from data.engine.location import PostgresUrl
from data.engine.postgres import locks, timings
from data.engine.postgres.connecting import connect
from data.engine.postgres.connection import Link
from data.engine.postgres.session import Reader, Writer
from data.engine.postgres.shard_lease import ShardLease
from data.engine.postgres.taking import Taking
from data.engine.shard_set import ShardSet
from data.engine.sharing import Standing

log = logging.getLogger(__name__)

_NOW = "extract(epoch FROM clock_timestamp())"
_TAKE_TURN = f"""INSERT INTO facts (name, value) VALUES ($1, {_NOW}::text)
    ON CONFLICT (name) DO UPDATE SET value = {_NOW}::text
    WHERE abs({_NOW} - facts.value::numeric) >= $2::float RETURNING 1"""


class PostgresDatabase(Database):
    is_shared = True
    read: Reader
    writer: Writer

    def __init__(self, url: PostgresUrl, shard_set: ShardSet, wait: bool = True) -> None:
        """With `wait`, opening waits as a spare. Without, it is for a tool: it fails instead, and nothing is timed."""
        super().__init__(shard_set)
        self.url, self._is_bot = url, wait
        self._taking: Taking | None = None
        self._lease: ShardLease | None = None

    async def open(self) -> None:
        while not self._is_open:
            try:
                await self._open()
            except Unavailable as fault:  # It went away between the writer's connection and the reader's.
                if not self._is_bot:
                    raise
                log.warning("%s Waiting for it.", fault)
                await asyncio.sleep(timings.GRACE_SECONDS)

    async def _open(self) -> None:
        name = secrets.token_hex(8)
        self._taking = Taking(self.url, self.shard_set, name, self._is_bot)
        taken = await self._taking.take(self.address)
        lease = ShardLease(self.url, self.shard_set, name, taken, self._returned)
        if self._is_bot:
            lease.keep()
        try:
            self.read = Reader(await self._connect_reader(), self._connect_reader, lease)
        except BaseException:
            await lease.end()
            raise
        self.writer, self._lease, self._is_open = Writer(lease, self.shard_set), lease, True

    async def _connect_reader(self) -> Link:
        return await connect(self.url, is_bounded=self._is_bot)

    async def close(self) -> None:
        async with self._turn:
            if self._is_open and self._lease:
                self._is_open = False
                self.read.link.drop()
                await self._lease.end()

    def _returned(self) -> None:
        if self._is_open and self.on_return:
            self.on_return()

    @property
    def standing(self) -> Standing:
        if self._lease is None:
            return "cut off" if self._taking and self._taking.is_cut_off else "spare"
        return "owner" if self._lease.is_in_touch else "cut off"

    async def owner_of(self, server: int) -> str | None:
        shard = self.shard_set.shard_of(server)
        row = await self.read.one("SELECT address FROM shards WHERE id = ? AND count = ?", shard, self.shard_set.shards)
        return row[0] if row else None

    async def until_sure(self) -> None:
        while self._lease and self._lease.may_be_over:  # noqa: ASYNC110 (it goes by the clock)
            await asyncio.sleep(timings.RETRY_SECONDS / 10)

    async def until_lost(self) -> str:
        assert self._lease
        return await asyncio.shield(self._lease.lost)

    async def volunteer(self, job: str) -> bool:
        assert self._lease
        with suppress(StorageFailed):
            if job in self._lease.link.jobs:
                return self._lease.link.is_open
            if await self._lease.ask(f"SELECT WHERE pg_try_advisory_lock({locks.of_job(job)})"):
                self._lease.link.jobs.add(job)
                return True
        return False

    async def step_down(self, job: str) -> None:
        if self._lease and job in self._lease.link.jobs:
            self._lease.link.jobs.remove(job)
            with suppress(StorageFailed):
                await self._lease.ask(f"SELECT pg_advisory_unlock({locks.of_job(job)})")

    async def take_turn(self, name: str, seconds: float) -> None:
        assert self._lease
        while True:
            with suppress(StorageFailed):
                if await self._lease.ask(_TAKE_TURN, name, seconds):
                    return
            await asyncio.sleep(min(seconds / 20, timings.RETRY_SECONDS))
