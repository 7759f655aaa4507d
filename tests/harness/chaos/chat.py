"""People who play in chat, as fast as they can."""

import asyncio
import itertools
import time

from tests.harness.chaos.journal import Asked
from tests.harness.process.crowd import Crowd

_FAILED = ("nothing was changed", "database", "went wrong")
_NOT_MADE = ("out of date", "⚠️", "not your turn", "has closed", "You are out", "no table", *_FAILED)
_EITHER = "in your seat:"
"""A challenge's result answers the last move, and its stale twin too."""
_IN_SIGHT = 16
_LOOK_SECONDS = 0.6
"""With nothing to click for this long, one of them asks for their rack."""


class Reckless(Crowd):
    """Clicks at once, sometimes twice, and notes each move that the bot acknowledged."""

    def __init__(self, discord, journal, server, users, clicking, preset=None, seed=0):
        """Of the `users`, those who are not `clicking` play elsewhere. With no preset, they open no table."""
        super().__init__(discord, server, preset=preset, level="medium", seed=seed)
        self.journal, self.users, self.clicking = journal, users, clicking
        self.shard, self.opens_tables = discord.shard_of(server), preset is not None
        self.pages = []
        self._lookers = itertools.cycle(clicking or users[:1])

    @property
    def messages(self):
        newest = itertools.islice(reversed(self.discord.messages[self.channel].values()), _IN_SIGHT)
        return [message for message in newest if message.viewer in self.clicking]

    async def answer(self, interaction, patience=1.0):
        """Nobody waits for a process that is dead, which would waste most of the next one's short life."""
        if sessions := self.discord.sessions[self.shard]:
            either = [interaction.shown, sessions[-1].ended]
            await asyncio.wait(either, timeout=patience, return_when=asyncio.FIRST_COMPLETED)
        return interaction.shown.result() if interaction.shown.done() else None

    async def say(self, user, command, **options):
        shown = (await self.ask(user, command, **options)).shown
        return shown.result() if shown.done() else ""

    async def ask(self, user, command, patience=1.0, **options):
        """The interaction, once it is answered or given up."""
        await self.discord.connected[self.shard].wait()
        await self.answer(interaction := await self.discord.slash(self.server, user, command, **options), patience)
        return interaction

    @staticmethod
    def button_of(interaction, action):
        ids = [it.get("custom_id", "") for it in interaction.original.controls] if interaction.shown.done() else []
        return next((id for id in ids if id.startswith(f"{action}:")), None)

    async def _until(self, hear, wanted, unless):
        while True:
            await self.discord.connected[self.shard].wait()
            text = await hear()
            is_an_answer = text and not any(mark in text for mark in (*_FAILED, *unless))
            if is_an_answer and (not wanted or any(words in text for words in wanted)):
                return
            await asyncio.sleep(0.1)

    async def insist(self, user, command, *wanted, unless=(), **options):
        """Until the bot answers, with some of the `wanted` words if there are any."""
        await self._until(lambda: self.say(user, command, **options), wanted, unless)

    async def press(self, user, message, id, *wanted):
        async def hear():
            return await self.answer(await self.discord.click(self.server, user, message, id))

        await self._until(hear, wanted, ())

    async def sit_down(self):
        for user in self.users:
            while self.opens_tables and not await self.say(user, "okey join", preset=self.preset):
                pass
        await self.say(self.users[0], "okey start", level=self.level)

    async def play(self):
        """Until the table has closed, if they open none."""
        tried, session, looks, look_at = None, None, 0, 0
        while True:
            await self.discord.connected[self.shard].wait()
            if self.discord.sessions[self.shard][-1:] != session:
                session = self.discord.sessions[self.shard][-1:]
                tried, looks = None, len(self.clicking)  # A new process cannot edit the racks that they have.
            click = self.next_click()
            if click and (offer := (click[0], click[2].split(":")[1:3])) != tried:
                await asyncio.sleep(self.dice.uniform(0, 2 * self.journal.thinking_seconds))
                texts = await self._click(*click)
                tried = None if any("⚠️" in text for text in texts if text) else offer
                look_at = time.monotonic() + _LOOK_SECONDS
            elif looks or time.monotonic() >= look_at:
                tried, looks = None, max(0, looks - 1)
                if not await self._look():
                    return
                look_at = time.monotonic() + _LOOK_SECONDS
            else:
                await self.changed(look_at - time.monotonic())

    async def _look(self):
        """False if there is nothing more to play."""
        text = await self.say(next(self._lookers), "okey rack")
        if self.opens_tables and any(mark in text for mark in ("no table", "not started", "not seated")):
            await self.sit_down()
        return self.preset is not None or "no table" not in text

    async def _click(self, user, message, id, values):
        kind, table, number, what, *_ = id.split(":")
        asked = Asked(int(table), int(number), None if kind == "plan" else values[0] if values else what)
        acknowledge, times = self.journal.ask(asked, self.shard), 1 + (self.dice.random() < 0.25)
        self.journal.counts["doubled clicks"] += times - 1

        def hear(shown):
            if shown.result() and not any(mark in shown.result() for mark in (*_NOT_MADE, _EITHER)):
                acknowledge("in chat")

        clicks = [await self.discord.click(self.server, user, message, id, values) for _ in range(times)]
        for interaction in clicks:
            interaction.shown.add_done_callback(hear)  # An answer counts however late it comes.
        return [await self.answer(interaction) for interaction in clicks]
