"""People who play in chat, with pictures, for `benchmarks.load`."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from benchmarks.rig import TURN_SECONDS, Discord, Rig, Setup, Spent, arrive, is_table, running, watch
from benchmarks.timing import percentile, report
from tests.harness.process.crowd import Crowd
from tests.harness.process.loopback import Interaction

LATE_SECONDS = 3
_MOST_P99, _MOST_MEGABYTES = 0.25, 400
SETTLING_SECONDS = 6
_FIRST_POSTS_SECONDS = 60


class Played(NamedTuple):
    tables: int
    answers: list[float]
    """From each click to its first answer."""
    spent: Spent
    ages: list[float]
    """How long ago a public table was drawn, sampled every second."""
    waits: list[float]
    """From each click until the public table was next drawn."""
    errors: int
    kept_pace: bool
    peer_cpu_for_a_turn: float | None = None

    @property
    def late(self) -> int:
        return sum(seconds >= LATE_SECONDS for seconds in self.answers)

    @property
    def cpu_for_a_turn(self) -> float:
        return self.spent.for_a_turn(len(self.answers))

    @property
    def is_within_limits(self) -> bool:
        is_quick = percentile(self.answers, 0.99) < _MOST_P99 and not self.late
        return is_quick and self.kept_pace and self.spent.megabytes <= _MOST_MEGABYTES and not self.errors


def _pause() -> asyncio.Task[None]:
    return asyncio.create_task(asyncio.sleep(TURN_SECONDS / 2 * random.uniform(0.5, 1.5)))


async def play(crowd: Crowd, clicks: list[Interaction]) -> None:
    await asyncio.sleep(TURN_SECONDS / 2 * random.random())
    while True:
        pause = _pause()
        if click := crowd.next_click():
            crowd.discord.unshown[crowd.channel].append(time.monotonic())
            clicks.append(await crowd.discord.click(crowd.server, *click))
        await pause


async def _ask(discord: Discord, server: int, clicks: list[Interaction]) -> None:
    await asyncio.sleep(TURN_SECONDS / 2 * random.random())
    while True:
        pause = _pause()
        clicks.append(await discord.slash(server, 1, "draw"))
        await pause


async def until_answered(clicks: list[Interaction]) -> None:
    if waiting := [click.shown for click in clicks if not click.answered]:
        await asyncio.wait(waiting, timeout=LATE_SECONDS)


async def _sample_ages(crowds: list[Crowd], ages: list[float]) -> None:
    while crowds:
        for crowd in random.sample(crowds, min(len(crowds), 100)):
            ages += [time.monotonic() - message.changed for message in crowd.messages if is_table(message)]
        await asyncio.sleep(1)


async def measure(
    rig: Rig, name: str, tables: int, crowds: list[Crowd], clicks: list[Interaction], seconds: int
) -> Played:
    ages: list[float] = []
    discord, sampling = rig.discord, asyncio.create_task(_sample_ages(crowds, ages))
    clicks.clear()
    start, counts = time.monotonic(), discord.counts.copy()
    spent = await watch(rig.pid, seconds)
    measured, counts = list(clicks), discord.counts - counts
    sampling.cancel()
    await until_answered(measured)
    answers = [click.answered - click.sent if click.answered else LATE_SECONDS for click in measured]
    # Only moves that have had time in which to be shown, or long waits would be cut short.
    waits = discord.waits_between(start, start + max(seconds - 10, seconds / 4))
    people = sum(len(crowd.users) for crowd in crowds)
    kept_pace = spent.kept_pace(len(answers), people / 4)
    played = Played(tables, answers, spent, ages, waits, rig.errors, kept_pace)
    note = f"{played.late} of {len(answers)} over 3 s, {spent}, {played.cpu_for_a_turn * 1000:.2f} ms a turn"
    report(f"{tables} tables, {name}", answers, note if kept_pace else f"{note}; THE TABLES FELL BEHIND")
    if ages and waits:
        limited = sum(count for route, count in counts.items() if route.endswith("channels")) / spent.seconds
        print(
            f"  {len(answers) / spent.seconds:.0f} clicks and {limited:.0f} limited requests a second,"
            f" {counts['429']} refused, {played.errors} errors."
            f" A round takes {2 * people * spent.seconds / len(answers):.0f} s. The public table, median and p99:"
            f" {percentile(ages, 0.5):.1f} and {percentile(ages, 0.99):.1f} s old;"
            f" a move waits {percentile(waits, 0.5):.1f} and {percentile(waits, 0.99):.1f} s",
            flush=True,
        )
    return played


async def first_posts(crowds: list[Crowd]) -> None:
    """Tables that start together queue for their first messages. It is steady play that is measured."""
    unposted, deadline = crowds, time.monotonic() + _FIRST_POSTS_SECONDS
    while unposted and time.monotonic() < deadline:
        await asyncio.sleep(0.5)
        unposted = [crowd for crowd in unposted if not any(map(is_table, crowd.messages))]


async def _beside_peer(tables: int, seconds: int, ours: Callable[[], Awaitable[Played]]) -> Played:
    """A bot that only answers, at as many clicks, in the same seconds: a shared core's speed changes by the minute."""
    clicks: list[Interaction] = []
    async with running(tables, None, "idle") as rig:
        asking = [asyncio.create_task(_ask(rig.discord, server, clicks)) for server in range(tables)]
        try:
            await asyncio.sleep(SETTLING_SECONDS)
            peer, played = await asyncio.gather(
                measure(rig, "a bot that only answers", tables, [], clicks, seconds), ours()
            )
        finally:
            for task in asking:
                task.cancel()
    return played._replace(peer_cpu_for_a_turn=peer.cpu_for_a_turn)


async def climb(sizes: Sequence[int], preset: str, people: int, setup: Setup, with_peer: bool) -> AsyncIterator[Played]:
    """One process, at which more and more tables sit down, until it is beyond the limits. The peer joins the first."""
    crowds: list[Crowd] = []
    clicks: list[Interaction] = []
    playing: list[asyncio.Task[None]] = []
    async with running(max(sizes), setup.postgres, release=setup.release) as rig:

        async def sit_down(server: int) -> None:
            crowds.append(crowd := Crowd(rig.discord, server, people, preset, "hard"))
            await crowd.sit_down(patience=10)
            playing.append(asyncio.create_task(play(crowd, clicks)))

        try:
            for tables in sizes:
                try:
                    with rig.seating():
                        await arrive(range(len(crowds), tables), sit_down)
                        await first_posts(crowds)
                except TimeoutError:
                    print(f"{tables} tables, {preset} in chat: too busy to seat more than {len(playing)}", flush=True)
                    break
                ours = partial(measure, rig, setup.named(f"{preset} in chat"), tables, crowds, clicks, setup.seconds)
                if with_peer and tables == sizes[0]:
                    played = await _beside_peer(tables, setup.seconds, ours)
                else:
                    await asyncio.sleep(SETTLING_SECONDS)
                    played = await ours()
                yield played
                if not played.is_within_limits:
                    break
        finally:
            for task in playing:
                task.cancel()
