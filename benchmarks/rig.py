"""The real process on a loopback Discord, and what is spent on both sides of it."""

import argparse
import asyncio
import secrets
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import asyncpg
import psutil
import yarl

from bot.text.signs import FACE_NAMES
from tests.harness.data.postgres import Cluster
from tests.harness.process.loopback import Loopback, Message

TURN_SECONDS = 6
"""A turn is two clicks, or two moves on a socket."""
_SITTING_AT_ONCE, _SEATING_SECONDS = 32, 150
_LEAST_PACE = 0.8
"""Of the moves that were due. The breaks between hands take some."""


def is_table(message: Message) -> bool:
    return message.viewer is None and any(control["custom_id"].startswith("quit") for control in message.controls)


async def arrive(tables: range, sit_down: Callable[[int], Awaitable[None]]) -> None:
    """A few at a time, so that people come as fast as the bot takes them. Raises TimeoutError."""
    door = asyncio.Semaphore(_SITTING_AT_ONCE)

    async def come(table: int) -> None:
        async with door:
            await sit_down(table)

    began = time.monotonic()
    coming = [asyncio.create_task(come(table)) for table in tables]
    try:
        await asyncio.wait_for(asyncio.gather(*coming), _SEATING_SECONDS)
    finally:
        for task in coming:
            task.cancel()
    print(f"{len(tables)} more tables sat down in {time.monotonic() - began:.0f} s", file=sys.stderr)


class Discord(Loopback):
    """It has the tiles' emoji, as it does for players, and notes how long each move waits to be shown in public."""

    def __init__(self, servers: int) -> None:
        super().__init__(servers, latency=0.05)
        self.emojis = {name: {"id": str(10**18 + at), "name": name} for at, name in enumerate(FACE_NAMES)}
        self.answers_about_emojis.set()
        self.unshown: defaultdict[int, list[float]] = defaultdict(list)
        self.waits: list[tuple[float, float]] = []
        """When a move was made, and when it was shown."""

    def _write(self, channel: int, message: Message | None, body: Any, viewer: int | None = None) -> Message:
        message = super()._write(channel, message, body, viewer)
        if message.viewer is None and not body.get("content"):  # A call to a turn shows no move.
            self.waits += [(made, message.changed) for made in self.unshown.pop(channel, ())]
        return message

    async def _webhooks(self, method: str, parts: list[str], body: Any) -> Any:
        response = await super()._webhooks(method, parts, body)
        interaction = self.interactions[int(parts[1].removeprefix("secret"))]
        if method == "PATCH" and interaction.original and not interaction.shown.done():  # It had been deferred.
            interaction.shown.set_result(interaction.original.text)
        return response

    def waits_between(self, start: float, end: float) -> list[float]:
        """A move that is still not shown counts with its wait so far."""
        still = [(made, time.monotonic()) for moves in self.unshown.values() for made in moves]
        return [shown - made for made, shown in self.waits + still if start <= made < end]


class Spent(NamedTuple):
    seconds: float
    cpu: float
    """Of the server and its workers, as a share of a core."""
    own_cpu: float
    """The load generator's, which is also Discord. Near 100%, it is what binds."""
    megabytes: float

    def for_a_turn(self, moves: int) -> float:
        """The server's CPU time."""
        return 2 * self.cpu * self.seconds / max(moves, 1)

    def kept_pace(self, moves: int, tables: float) -> bool:
        """Tables that stand still would be answered quickly too."""
        return moves >= _LEAST_PACE * 2 * tables * self.seconds / TURN_SECONDS

    def __str__(self) -> str:
        return f"{self.megabytes:.0f} MB, CPU {self.cpu:.0%}, the generator's {self.own_cpu:.0%}"


def _cpu_seconds(bot: psutil.Process, children: list[psutil.Process]) -> float:
    """A child that has ended is among its parent's times."""
    seconds = sum(bot.cpu_times()[:4])
    for child in children:
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:2])
    return seconds


def _bytes(bot: psutil.Process, children: list[psutil.Process]) -> int:
    """The libraries that a child shares with the bot count once."""
    used = bot.memory_info().rss
    for child in children:
        with suppress(psutil.NoSuchProcess):
            used += child.memory_full_info().uss
    return used


async def watch(pid: int, seconds: int) -> Spent:
    bot = psutil.Process(pid)
    children = bot.children(recursive=True)
    memory = _bytes(bot, children)
    began, cpu, own = time.monotonic(), _cpu_seconds(bot, children), time.process_time()
    await asyncio.sleep(seconds)
    children = bot.children(recursive=True)
    took, cpu, own = time.monotonic() - began, _cpu_seconds(bot, children) - cpu, time.process_time() - own
    return Spent(took, cpu / took, own / took, max(memory, _bytes(bot, children)) / 1e6)


class Setup(NamedTuple):
    seconds: int
    """For which each size is measured."""
    postgres: str | None = None
    release: Path | None = None
    """A checkout to run in place of this one."""

    def named(self, name: str) -> str:
        return f"{name}, the release" if self.release else name


@asynccontextmanager
async def killed_after(process: asyncio.subprocess.Process) -> AsyncIterator[None]:
    try:
        yield
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


def add_postgres_option(parser: argparse.ArgumentParser) -> None:
    told = "a server on which to make, and then drop, databases. Without a URL, one is started here"
    parser.add_argument("--postgres", metavar="URL", nargs="?", const="", help=told)


@contextmanager
def postgres_server(options: argparse.Namespace) -> Iterator[None]:
    if options.postgres != "":
        yield
        return
    with Cluster(durable=True) as cluster:
        options.postgres = cluster.new_database()
        yield


@asynccontextmanager
async def _database(postgres: str | None) -> AsyncIterator[dict[str, str]]:
    """The setting for a new database on that server, so that the one in the URL is left as it is."""
    if postgres is None:
        yield {}
        return
    name, connection = f"okey_load_{secrets.token_hex(4)}", await asyncpg.connect(postgres)
    await connection.execute(f"CREATE DATABASE {name}")
    try:
        yield {"OKEY_DATABASE": str(yarl.URL(postgres).with_path(name, keep_query=True))}
    finally:
        await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await connection.close()


class Rig(NamedTuple):
    discord: Discord
    pid: int
    log: Path

    @property
    def errors(self) -> int:
        return self.log.read_text().count(" ERROR ")

    @contextmanager
    def seating(self) -> Iterator[None]:
        """Meanwhile, a new table's requests are outside the limit of 50 requests a second. Nothing is measured then."""
        flag, limit = self.log.with_name("seating"), self.discord.requests_a_second
        flag.touch()
        self.discord.requests_a_second = sys.maxsize
        try:
            yield
        finally:
            flag.unlink()
            asyncio.get_running_loop().call_later(1.5, setattr, self.discord, "requests_a_second", limit)


@asynccontextmanager
async def running(
    servers: int, postgres: str | None, command: str = "run", release: Path | None = None, **settings: str
) -> AsyncIterator[Rig]:
    settings |= {"TEST_REAL_TAPS": "1", **({"PYTHONPATH": str(release)} if release else {})}
    with tempfile.TemporaryDirectory() as folder, (path := Path(folder, "log")).open("wb") as log:
        async with _database(postgres) as database, Discord(servers) as discord:
            settings["TEST_SEATING"] = str(Path(folder, "seating"))
            bot = await discord.launch(Path(folder, "okey.sqlite3"), command, log=log, **settings, **database)
            async with killed_after(bot):
                rig = Rig(discord, bot.pid, path)
                try:
                    await asyncio.wait_for(discord.ready.wait(), 60)
                except TimeoutError:
                    raise SystemExit(f"The bot did not connect:\n{rig.log.read_text()}") from None
                yield rig
