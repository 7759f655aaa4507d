"""The real process under load, against a Discord on loopback that enforces the rate limits. Pictures are on."""

import argparse
import asyncio
import gc
import random
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.timing import percentile, report
from tests.harness.crowd import Crowd
from tests.harness.loopback import Interaction, Loopback

CLICK_SECONDS = 3
"""A turn is two clicks, so this is a turn every six seconds."""


async def play(crowd: Crowd, delay: float, idle: bool, clicks: list[Interaction]) -> None:
    await asyncio.sleep(delay)
    if not idle:
        await crowd.sit_down()
    while True:
        pause = asyncio.create_task(asyncio.sleep(CLICK_SECONDS * random.uniform(0.5, 1.5)))
        if idle:
            clicks.append(await crowd.discord.slash(crowd.server, crowd.users[0], "draw"))
        elif click := crowd.next_click():
            clicks.append(await crowd.discord.click(crowd.server, *click))
        await pause


def table_ages(crowds: list[Crowd]) -> list[float]:
    """How long ago each table's public message was drawn."""
    shown = (message for crowd in crowds for message in crowd.messages if message.viewer is None)
    return [time.monotonic() - m.changed for m in shown if any(c["custom_id"].startswith("quit") for c in m.controls)]


async def run(tables: int, options: argparse.Namespace, folder: Path, idle: bool) -> None:
    with (folder / "log").open("wb") as log:
        async with Loopback(tables, latency=0.05) as discord:
            bot = await discord.launch(folder / f"{tables}.sqlite3", "idle" if idle else "run", log=log)
            playing: list[asyncio.Task[None]] = []
            try:
                await asyncio.wait_for(discord.ready.wait(), 60)
                clicks: list[Interaction] = []
                crowds = [Crowd(discord, n, options.people, options.preset, "hard") for n in range(tables)]
                arrival = CLICK_SECONDS if idle else tables / 10
                playing = [
                    asyncio.create_task(play(c, arrival * n / tables, idle, clicks)) for n, c in enumerate(crowds)
                ]
                await asyncio.sleep(arrival + 5)

                process, first, counts = psutil.Process(bot.pid), len(clicks), discord.counts.copy()
                process.cpu_percent()
                memory, ages = 0, []
                for _ in range(options.seconds):
                    await asyncio.sleep(1)
                    memory = max(memory, process.memory_info().rss)
                    ages += table_ages(random.sample(crowds, min(tables, 20)))
                busy, measured, counts = process.cpu_percent(), clicks[first:], discord.counts - counts
                await asyncio.sleep(3)
            finally:
                for task in playing:
                    task.cancel()
                bot.kill()
                await bot.wait()
    late = sum(click.answered is None for click in measured)
    report(
        f"{tables} tables, {'a bot that only answers' if idle else f'{options.people} people'}",
        [click.answered - click.sent if click.answered else 3 for click in measured],
        f"{late} of {len(measured)} over 3 s, {memory / 1e6:.0f} MB, CPU {busy:.0f}%",
    )
    if not idle:
        spent = sum(count for route, count in counts.items() if route.endswith("channels")) / options.seconds
        print(
            f"  {len(measured) / options.seconds:.0f} clicks and {spent:.0f} limited requests a second,"
            f" {counts['429']} refused; the public table is {percentile(ages, 0.5):.1f} s old at the median,"
            f" {percentile(ages, 0.99):.1f} s at p99;"
            f" {(folder / 'log').read_text().count(' ERROR ')} errors"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=[30, 300])
    parser.add_argument("--people", type=int, default=4, help="`hard` computer players take the other seats")
    parser.add_argument("--preset", default="classic")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--no-peer", action="store_true")
    options = parser.parse_args()
    gc.disable()  # The server's own pauses would be counted against the bot.
    for tables in options.tables:
        for idle in (False,) if options.no_peer else (False, True):
            with tempfile.TemporaryDirectory() as folder:
                asyncio.run(run(tables, options, Path(folder), idle))


if __name__ == "__main__":
    main()
