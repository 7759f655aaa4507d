"""From a move on one socket until the last of the other three has its frame. The real process, with chat following."""

import argparse
import asyncio
import gc
import random
import sys
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import aiohttp

from benchmarks.rig import (
    TURN_SECONDS,
    Rig,
    Setup,
    Spent,
    add_postgres_option,
    arrive,
    killed_after,
    postgres_server,
    running,
    watch,
)
from benchmarks.timing import percentile, report
from bot.web.server.capacity import claim_capacity
from okey.table.waits import BREAK_SECONDS
from tests.harness.ports import free_port
from tests.harness.process.crowd import Crowd
from tests.harness.process.loopback import ROOT
from tests.harness.waiting import eventually
from tests.harness.web.tabs import apply_changes, hello

MOVE_SECONDS = TURN_SECONDS / 2
WARMING_SECONDS = 3 * TURN_SECONDS
"""The last to sit down are at their fourth player's turn by then."""
LOST_SECONDS = 3
_MOST_P99 = 0.1
Json = dict[str, Any]


@dataclass
class Move:
    number: int
    sent: float = field(default_factory=time.perf_counter)
    seen: list[float] = field(default_factory=list)

    @property
    def seconds(self) -> float:
        return max(self.seen) - self.sent if len(self.seen) == 3 else LOST_SECONDS


class Seat:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket = socket
        self.table: Json = {}
        self.awaited: deque[Move] = deque()

    async def read(self) -> None:
        async for message in self.socket:
            arrived, frame = time.perf_counter(), message.json()
            if frame["type"] in ("table", "changes"):
                self.table = frame if frame["type"] == "table" else apply_changes(self.table, frame)
                while self.awaited and self.table["move"] > self.awaited[0].number:
                    self.awaited.popleft().seen.append(arrived)

    @property
    def is_on_turn(self) -> bool:
        return bool(self.table.get("rack")) and self.table["rack"]["phase"] in ("draw", "discard")

    @property
    def is_between_hands(self) -> bool:
        return bool(self.table.get("rack")) and self.table["rack"]["phase"] == "over"

    async def move(self) -> None:
        """As a page does, it sends its rack's new arrangement too."""
        rack, at = self.table["rack"], {"table": self.table["id"]}
        drawing = "draw" if "draw" in rack["can"] else "pass"
        move = drawing if rack["phase"] == "draw" else f"discard {random.choice(rack['tiles'])}"
        message = {"type": "play", "id": 1, "at_move": self.table["move"], "move": move, "sure": True}
        await self.socket.send_json({**message, **at})
        await self.socket.send_json(
            {"type": "arrange", "hand": self.table["felt"]["number"], "rows": [rack["tiles"]], **at}
        )


async def play(seats: list[Seat], moves: list[Move], excused: list[float]) -> None:
    """A move is not due in the break between hands, unless that has gone on for too long."""
    await asyncio.sleep(MOVE_SECONDS * random.random())
    break_ends = 0.0
    while True:
        if seats[0].is_between_hands:
            if (now := time.perf_counter()) < break_ends:
                excused.append(now)
        elif mover := next((seat for seat in seats if seat.is_on_turn), None):
            break_ends = time.perf_counter() + BREAK_SECONDS
            moves.append(Move(mover.table["move"]))
            for seat in seats:
                if seat is not mover:
                    seat.awaited.append(moves[-1])
            await mover.move()
        await asyncio.sleep(MOVE_SECONDS * random.uniform(0.5, 1.5))


class Moved(NamedTuple):
    tables: int
    seconds: list[float]
    """From each move until the last of the other three had it."""
    spent: Spent
    closed: int
    excused: int
    """Moves that could not be made, between hands. Tables that sat down together get there together."""
    frame: Json
    """Of a player on turn."""

    @property
    def lost(self) -> int:
        return sum(seconds >= LOST_SECONDS for seconds in self.seconds)

    @property
    def cpu_for_a_turn(self) -> float:
        return self.spent.for_a_turn(len(self.seconds))

    @property
    def kept_pace(self) -> bool:
        return self.spent.kept_pace(len(self.seconds), self.tables - self.excused * MOVE_SECONDS / self.spent.seconds)

    @property
    def is_within_limits(self) -> bool:
        is_quick = percentile(self.seconds, 0.99) < _MOST_P99 and not self.lost
        return is_quick and not self.closed and self.kept_pace


class Pages:
    """Tables whose people play on the page."""

    def __init__(self, http: aiohttp.ClientSession, url: str) -> None:
        self._http, self._url = http, url
        self.moves: list[Move] = []
        self.excused: list[float] = []
        self.everyone: list[Seat] = []
        self.tasks: list[asyncio.Task[None]] = []

    async def sit_down(self, greetings: list[Json]) -> None:
        seats = []
        for greeting in greetings:
            seats.append(Seat(await self._http.ws_connect("/socket", origin=self._url)))
            await seats[-1].socket.send_json(greeting)
            self.tasks.append(asyncio.create_task(seats[-1].read()))
        self.everyone.extend(seats)
        self.tasks.append(asyncio.create_task(play(seats, self.moves, self.excused)))


@asynccontextmanager
async def pages_at(url: str) -> AsyncIterator[Pages]:
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as http:
        pages = Pages(http, url)
        try:
            yield pages
        finally:
            for task in pages.tasks:
                task.cancel()
            with suppress(TimeoutError):  # A close that is cut short still lets go of its connection.
                await asyncio.wait_for(asyncio.gather(*(seat.socket.close() for seat in pages.everyone)), 2)


@asynccontextmanager
async def serving(servers: int, setup: Setup) -> AsyncIterator[tuple[Rig, str]]:
    address = f"127.0.0.1:{free_port()}"
    url = f"http://{address}"
    async with running(
        servers, setup.postgres, release=setup.release, OKEY_WEB_URL=url, OKEY_WEB_LISTEN=address
    ) as rig:
        yield rig, url


async def greetings(rig: Rig, table: int, preset: str, setup: Setup) -> list[Json]:
    """Seats a table in chat, and gives the first message of each of its pages."""
    crowd = Crowd(rig.discord, table, preset=preset)
    await crowd.sit_down(patience=30)
    links = await asyncio.gather(*map(crowd.link, crowd.users))
    return [hello(link=link, takes_changes=not setup.release) for link in links]


async def measure(
    name: str,
    pid: int,
    url: str,
    greet: Callable[[int], Awaitable[list[Json]]],
    sizes: Sequence[int],
    seconds: int,
    seating: Callable[[], AbstractContextManager[None]] = nullcontext,
) -> AsyncIterator[Moved]:
    """More and more tables, until it is beyond the limits. `greet` gives the first messages of a table's sockets."""
    async with pages_at(url) as pages:
        moves, everyone = pages.moves, pages.everyone

        async def sit_down(table: int) -> None:
            await pages.sit_down(await greet(table))

        for tables in sizes:
            try:
                with seating():
                    await arrive(range(len(everyone) // 4, tables), sit_down)
            except TimeoutError:
                print(f"{tables} tables, {name}: too busy to seat more than {len(everyone) // 4}", flush=True)
                break
            await asyncio.sleep(WARMING_SECONDS)
            moves.clear()
            pages.excused.clear()
            spent, measured, excused = await watch(pid, seconds), list(moves), len(pages.excused)
            with suppress(TimeoutError):
                await eventually(partial(_all_arrived, measured), LOST_SECONDS, pause=0.1)
            closed = sum(seat.socket.closed for seat in everyone)
            frame = next((seat.table for seat in everyone if seat.is_on_turn), everyone[0].table)
            moved = Moved(tables, [move.seconds for move in measured], spent, closed, excused, frame)
            report(
                f"{tables} tables, {name}",
                moved.seconds,
                f"{moved.lost} of {len(measured)} lost, {closed} sockets closed, {spent},"
                f" {moved.cpu_for_a_turn * 1000:.2f} ms a turn, {excused} moves not due"
                + ("" if moved.kept_pace else "; THE TABLES FELL BEHIND"),
            )
            yield moved
            if not moved.is_within_limits:
                break


def _all_arrived(moves: list[Move]) -> bool:
    return all(len(move.seen) == 3 for move in moves)


async def climb(sizes: Sequence[int], preset: str, setup: Setup) -> AsyncIterator[Moved]:
    async with serving(max(sizes), setup) as (rig, url):
        name, greet = setup.named(f"{preset} on sockets"), partial(greetings, rig, preset=preset, setup=setup)
        async for moved in measure(name, rig.pid, url, greet, sizes, setup.seconds, rig.seating):
            yield moved
        counts = rig.discord.counts
        print(
            f"  in all, chat made {counts['PATCH channels']} edits of public tables and {counts['PATCH webhooks']} of"
            f" private messages, {counts['429']} refused; {rig.errors} errors",
            flush=True,
        )


async def the_peer(tables: int, seconds: int, frame: Json) -> None:
    async def greet(table: int) -> list[Json]:
        return [{"table": table, "frame": frame}] * 4

    port = free_port()
    relay = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "benchmarks.relay", str(port), cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    async with killed_after(relay):
        assert relay.stdout
        await asyncio.wait_for(relay.stdout.readline(), 60)
        async for _ in measure("a bare relay", relay.pid, f"http://127.0.0.1:{port}", greet, [tables], seconds):
            pass


async def run(options: argparse.Namespace) -> None:
    (moved,) = [
        moved async for moved in climb([options.tables], options.preset, Setup(options.seconds, options.postgres))
    ]
    if not options.no_peer:
        await the_peer(options.tables, options.seconds, moved.frame)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="?", default=300)
    parser.add_argument("--preset", default="classic")
    parser.add_argument("--seconds", type=int, default=60)
    add_postgres_option(parser)
    parser.add_argument("--no-peer", action="store_true")
    options = parser.parse_args()
    claim_capacity()  # The other ends of the sockets are files too.
    gc.disable()  # The players' own pauses would be counted against the server.
    with postgres_server(options):
        asyncio.run(run(options))


if __name__ == "__main__":
    main()
