"""From a move on one socket until the last of the other three has its frame. The real process, with chat following."""

import argparse
import asyncio
import gc
import random
import sys
import tempfile
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import aiohttp
import psutil

from benchmarks.timing import report
from bot.web.capacity import claim_capacity
from tests.harness.crowd import Crowd
from tests.harness.loopback import ROOT, Loopback
from tests.harness.tabs import free_port, hello

MOVE_SECONDS = 3
"""A turn is two moves, so this is a turn every six seconds."""
WARMING_SECONDS = 30
"""Everyone has had a turn by then."""
LOST_SECONDS = 3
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
            if frame["type"] == "table":
                self.table = frame
                while self.awaited and frame["move"] > self.awaited[0].number:
                    self.awaited.popleft().seen.append(arrived)

    @property
    def is_on_turn(self) -> bool:
        return bool(self.table.get("rack")) and self.table["rack"]["phase"] in ("draw", "discard")

    async def move(self) -> None:
        """As a page does, it sends its rack's new arrangement too."""
        rack, at = self.table["rack"], {"table": self.table["id"]}
        drawing = "draw" if "draw" in rack["can"] else "pass"
        move = drawing if rack["phase"] == "draw" else f"discard {random.choice(rack['tiles'])}"
        wish = {"type": "play", "id": 1, "at_move": self.table["move"], "move": move, "sure": True}
        await self.socket.send_json({**wish, **at})
        await self.socket.send_json(
            {"type": "arrange", "hand": self.table["felt"]["number"], "rows": [rack["tiles"]], **at}
        )


async def play(seats: list[Seat], moves: list[Move]) -> None:
    await asyncio.sleep(MOVE_SECONDS * random.random())
    while True:
        if mover := next((seat for seat in seats if seat.is_on_turn), None):
            moves.append(Move(mover.table["move"]))
            for seat in seats:
                if seat is not mover:
                    seat.awaited.append(moves[-1])
            await mover.move()
        await asyncio.sleep(MOVE_SECONDS * random.uniform(0.5, 1.5))


async def measure(
    name: str, pid: int, url: str, greet: Callable[[int], Awaitable[list[Json]]], options: argparse.Namespace
) -> Json:
    """`greet` gives the first messages of a table's sockets. Returns a frame of a player on turn."""
    moves: list[Move] = []
    everyone: list[Seat] = []
    tasks: list[asyncio.Task[None]] = []
    arriving = asyncio.Semaphore(20)
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as http:

        async def sit_down(table: int) -> list[Seat]:
            async with arriving:
                greetings = await greet(table)
            seats = []
            for greeting in greetings:
                seats.append(Seat(await http.ws_connect("/socket", origin=url)))
                await seats[-1].socket.send_json(greeting)
                tasks.append(asyncio.create_task(seats[-1].read()))
            everyone.extend(seats)
            return seats

        try:
            for seats in await asyncio.gather(*map(sit_down, range(options.tables))):
                tasks.append(asyncio.create_task(play(seats, moves)))
            print(f"{len(everyone)} people are seated", file=sys.stderr)
            await asyncio.sleep(WARMING_SECONDS)
            process, first = psutil.Process(pid), len(moves)
            before = sum(process.cpu_times()[:2])
            await asyncio.sleep(options.seconds)
            spent, measured = sum(process.cpu_times()[:2]) - before, moves[first:]
            await asyncio.sleep(LOST_SECONDS)
            lost, closed = sum(len(move.seen) < 3 for move in measured), sum(seat.socket.closed for seat in everyone)
        finally:
            for task in tasks:
                task.cancel()
    report(
        f"{options.tables} tables, {name}",
        [move.seconds for move in measured],
        f"{lost} of {len(measured)} lost, {closed} sockets closed, {process.memory_info().rss / 1e6:.0f} MB,"
        f" CPU {spent / options.seconds:.0%}, or {spent / len(measured) * 1000:.2f} ms a move",
    )
    return next(seat.table for seat in everyone if seat.is_on_turn)


@asynccontextmanager
async def killed_after(process: asyncio.subprocess.Process) -> AsyncIterator[None]:
    try:
        yield
    finally:
        process.kill()
        await process.wait()


async def the_bot(options: argparse.Namespace, folder: Path) -> Json:
    address = f"127.0.0.1:{free_port()}"
    settings = {"OKEY_WEB_URL": f"http://{address}", "OKEY_WEB_LISTEN": address}
    settings["TEST_TURN"] = "600"  # The first to sit down wait for the last.
    with (folder / "log").open("wb") as log:
        async with Loopback(options.tables, latency=0.05) as discord:

            async def greet(table: int) -> list[Json]:
                crowd = Crowd(discord, table, preset=options.preset)
                await crowd.sit_down(patience=30)
                return [hello(link=await crowd.link(user)) for user in crowd.users]

            bot = await discord.launch(folder / "okey.sqlite3", log=log, **settings)
            async with killed_after(bot):
                await asyncio.wait_for(discord.ready.wait(), 60)
                frame = await measure("the bot", bot.pid, f"http://{address}", greet, options)
    counts = discord.counts
    print(
        f"  in all, chat made {counts['PATCH channels']} edits of public tables and {counts['PATCH webhooks']} of"
        f" private messages, {counts['429']} refused; {(folder / 'log').read_text().count(' ERROR ')} errors"
    )
    return frame


async def the_peer(options: argparse.Namespace, frame: Json) -> None:
    async def greet(table: int) -> list[Json]:
        return [{"table": table, "frame": frame}] * 4

    port = free_port()
    relay = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "benchmarks.relay", str(port), cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    async with killed_after(relay):
        assert relay.stdout
        await asyncio.wait_for(relay.stdout.readline(), 60)
        await measure("a bare relay", relay.pid, f"http://127.0.0.1:{port}", greet, options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="?", default=300)
    parser.add_argument("--preset", default="classic")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--no-peer", action="store_true")
    options = parser.parse_args()
    claim_capacity()  # The other ends of the sockets are files too.
    gc.disable()  # The players' own pauses would be counted against the server.
    with tempfile.TemporaryDirectory() as folder:
        frame = asyncio.run(the_bot(options, Path(folder)))
    if not options.no_peer:
        asyncio.run(the_peer(options, frame))


if __name__ == "__main__":
    main()
