"""The real process under load, against a Discord on loopback that enforces the rate limits. Workers are counted too.

Four people at each table make a turn of two moves every 6 seconds, and Discord takes 50 ms to reply. Each size is
measured once every table has its first message. Chat is within the limits if clicks are answered in 250 ms at p99 and
none in over 3 s, in 400 MB, with no error. Sockets are, if the last of the other three has a move in 100 ms at p99,
with none lost. Either way, 80% of the moves that were due must have been made. On sockets, none is due in the break
between hands. The bot that only answers is measured in the same seconds as the first size in chat.

With `--release`, a checkout of a release climbs the given sizes first. Its page must have been built. This checkout
then climbs multiples of the most that the release carried.
"""

import argparse
import asyncio
import gc
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from benchmarks import clicks, mixed, sockets, weekly
from benchmarks.rig import Setup, add_postgres_option, postgres_server
from benchmarks.timing import percentile
from bot.web.server.capacity import claim_capacity

ROWS = ("cpu", "chat", "sockets", "weekly", "mixed")
_RELEASE, _OURS = "The release", "This checkout"
Steps = Sequence[tuple[int, bool]]
"""Each size that was tried, and whether it was within the limits."""


def _most(steps: Steps) -> int:
    return max((size for size, is_within in steps if is_within), default=0)


def _told(steps: Steps, base: int = 0) -> str:
    if not steps:
        return "none could be seated"
    most, (last, is_within) = _most(steps), steps[-1]
    sizes = f"{most} or more" if is_within else f"{most}, not {last}" if most else f"under {last}"
    return f"{most / base:.1f} ({sizes})" if base and most else sizes


def _multiples(base: int, times: Sequence[float], otherwise: Sequence[int]) -> list[int]:
    return sorted(round(base * each) for each in times) if base else sorted(otherwise)


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self._options, self._ours = options, Setup(options.seconds, options.postgres)
        self._setups = {_RELEASE: self._ours._replace(release=options.release)} if options.release else {}
        self._setups[_OURS] = self._ours
        self._cells: defaultdict[str, dict[str, str]] = defaultdict(dict)

    async def chat(self, preset: str, with_peer: bool, climbs: bool) -> None:
        options, first, base = self._options, min(self._options.tables), 0
        for column, setup in self._setups.items():
            sizes = _multiples(base, options.times, options.tables) if climbs else []
            sizes = [first, *(size for size in sizes if size > first)] if with_peer else sizes
            played = [step async for step in clicks.climb(sizes, preset, options.people, setup, with_peer)]
            if played and (peer := played[0].peer_cpu_for_a_turn):
                row = f"CPU at {first} chat tables, as a multiple of the bot that only answers: {preset}"
                self._cells[row][column] = f"{played[0].cpu_for_a_turn / peer:.1f}"
            if climbs:
                steps = [(step.tables, step.is_within_limits) for step in played]
                base = self._note_most(f"Chat tables of {preset} within the limits", column, steps, base)
            gc.collect()

    async def sockets(self, preset: str) -> None:
        base = 0
        for column, setup in self._setups.items():
            sizes = _multiples(base, self._options.socket_times, self._options.sockets)
            steps = [(step.tables, step.is_within_limits) async for step in sockets.climb(sizes, preset, setup)]
            if len(steps) < len(sizes) and all(is_within for _, is_within in steps):
                steps.append((sizes[len(steps)], False))  # So many could not even be seated.
            base = self._note_most(f"Tables of {preset} on sockets within the limits", column, steps, base)
            gc.collect()

    def _note_most(self, row: str, column: str, steps: Steps, base: int) -> int:
        row += ", as a multiple of the release's" if self._options.release else ""
        self._cells[row][column] = _told(steps, _most(steps) if column == _RELEASE else base)
        return _most(steps)

    async def weekly(self) -> None:
        climbed = weekly.climb(sorted(self._options.weekly), self._ours)
        row = "People playing the weekly at once against three `hard`, next turn within 1 s at p99"
        self._cells[row][_OURS] = _told([(step.people, step.is_within_limits) async for step in climbed])
        gc.collect()

    async def mixed(self, preset: str) -> None:
        played = await mixed.measure(tables := self._options.mixed, preset, self._ours)
        row = f"Age of a table that someone follows in chat at p99, with half of {tables} of {preset} on the page"
        behind = "" if played.kept_pace else ", but the tables fell behind"
        self._cells[row][_OURS] = f"{percentile(played.ages, 0.99):.1f} s{behind}"

    def show(self) -> None:
        print(f"\n| {'On PostgreSQL' if self._options.postgres else 'On SQLite'} | {' | '.join(self._setups)} |")
        print("| --- " * (1 + len(self._setups)) + "|")
        for row, cells in self._cells.items():
            print(f"| {row} | {' | '.join(cells.get(column, '') for column in self._setups)} |")


async def measure(options: argparse.Namespace) -> None:
    run, rows, began = Run(options), options.rows, time.monotonic()
    try:
        for preset in dict.fromkeys([*options.cpu_of, *options.preset]):
            with_peer, climbs = "cpu" in rows and preset in options.cpu_of, "chat" in rows and preset in options.preset
            if with_peer or climbs:
                await run.chat(preset, with_peer, climbs)
        for preset in options.preset if "sockets" in rows else ():
            await run.sockets(preset)
        if "weekly" in rows:
            await run.weekly()
        for preset in options.preset if "mixed" in rows else ():
            await run.mixed(preset)
    finally:
        run.show()
        print(f"\nIt took {time.monotonic() - began:.0f} s.")


def _checkout(text: str) -> Path:
    if not Path(text, "bot", "web", "static", "index.html").is_file():
        raise argparse.ArgumentTypeError(f"{text} has no built page: run `python -m scripts.page` in that checkout")
    return Path(text).absolute()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=[300, 450, 600, 1000], help="the sizes to try in chat")
    parser.add_argument("--sockets", type=int, nargs="+", default=[300, 450, 600, 1000], help="and on sockets")
    parser.add_argument("--weekly", type=int, nargs="+", default=[150, 400], help="and of people at the weekly")
    parser.add_argument("--mixed", type=int, default=600, help="tables, of which half are on the page")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS, help="what to measure")
    parser.add_argument("--release", type=_checkout, metavar="PATH", help="a checkout to compare with")
    parser.add_argument("--times", type=float, nargs="+", default=[1.2, 1.6, 2.5], help="its most, to try in chat")
    parser.add_argument("--socket-times", type=float, nargs="+", default=[1.6, 2.5, 5], help="and on sockets")
    parser.add_argument("--preset", nargs="+", default=["101"], help="whose tables are counted")
    parser.add_argument("--cpu-of", nargs="+", default=["classic", "101"], help="the presets whose CPU is compared")
    parser.add_argument("--people", type=int, default=4, help="in chat, `hard` computer players take the other seats")
    parser.add_argument("--seconds", type=int, default=12, help="for which each size is measured")
    add_postgres_option(parser)
    options = parser.parse_args()
    claim_capacity()  # The other ends of the sockets are files too.
    gc.disable()  # The generator's own pauses would be counted against the bot.
    with postgres_server(options):
        asyncio.run(measure(options))


if __name__ == "__main__":
    main()
