"""People who play the weekly in chat against three `hard` players, for `benchmarks.load`.

A discard is answered once the computers have played, so its answer is the next turn, or the deal's result.
"""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

from benchmarks.clicks import LATE_SECONDS, SETTLING_SECONDS
from benchmarks.rig import TURN_SECONDS, Discord, Setup, Spent, arrive, running, watch
from benchmarks.timing import percentile, report
from tests.harness.process.crowd import Crowd
from tests.harness.process.loopback import Message

_PEOPLE_A_SERVER = 10
_MOST_P99 = 1.0


class Weekly(NamedTuple):
    people: int
    waits: list[float]
    """From each discard until the answer showed what came next."""
    spent: Spent
    is_sound: bool
    """No error was logged, and play kept its pace."""

    @property
    def is_within_limits(self) -> bool:
        return self.is_sound and percentile(self.waits, 0.99) < _MOST_P99


class _Person(Crowd):
    """They see only their own message."""

    def __init__(self, discord: Discord, number: int) -> None:
        super().__init__(discord, number // _PEOPLE_A_SERVER, seed=number)
        self.user = 10**12 + number
        self.message: Message | None = None

    @property
    def messages(self) -> list[Message]:
        return [self.message] if self.message else []

    async def begin(self) -> None:
        interaction = await self.discord.slash(self.server, self.user, "weekly")
        await self.answer(interaction, patience=30)
        self.message = interaction.original

    async def press(self, waits: list[float], presses: list[float]) -> None:
        ids = [control.get("custom_id", "") for message in self.messages for control in message.controls]
        onwards = [(self.user, self.message, id) for id in ids if id.startswith("challenge-play")]
        if (click := self.next_click() or next(iter(onwards), None)) is None:
            return await self.begin()
        interaction = await self.discord.click(self.server, *click)
        await self.answer(interaction, patience=LATE_SECONDS)
        self.message = interaction.original
        presses.append(time.monotonic() - interaction.sent)
        if "discard" in click[2]:
            waits.append(presses[-1])
        return None

    async def play(self, waits: list[float], presses: list[float]) -> None:
        await asyncio.sleep(TURN_SECONDS * random.random())
        while True:
            pause = asyncio.sleep(TURN_SECONDS / 2 * random.uniform(0.5, 1.5))
            await asyncio.gather(self.press(waits, presses), pause)


async def climb(sizes: Sequence[int], setup: Setup) -> AsyncIterator[Weekly]:
    waits: list[float] = []
    presses: list[float] = []
    playing: list[asyncio.Task[None]] = []
    async with running(max(sizes) // _PEOPLE_A_SERVER + 1, setup.postgres) as rig:

        async def sit_down(number: int) -> None:
            person = _Person(rig.discord, number)
            await person.begin()
            playing.append(asyncio.create_task(person.play(waits, presses)))

        try:
            for people in sizes:
                await arrive(range(len(playing), people), sit_down)
                await asyncio.sleep(2 * SETTLING_SECONDS)
                waits.clear()
                presses.clear()
                # A deal lasts five turns, and its end brings the coach's line and the luck.
                spent = await watch(rig.pid, max(setup.seconds, 5 * TURN_SECONDS))
                kept_pace = spent.kept_pace(len(presses), people) and len(waits) >= len(presses) / 4
                weekly = Weekly(people, list(waits) or [LATE_SECONDS], spent, kept_pace and not rig.errors)
                note = f"{len(waits)} discards in {len(presses)} presses, {spent}, {rig.errors} errors"
                report(
                    f"{people} people at the weekly", weekly.waits, note if kept_pace else f"{note}; THEY FELL BEHIND"
                )
                yield weekly
                if not weekly.is_within_limits:
                    break
        finally:
            for task in playing:
                task.cancel()
