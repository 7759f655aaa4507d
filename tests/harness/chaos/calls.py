"""Four people who find each other again and again, by a call or by standing offers, and the audit of that."""

import asyncio

from tests.harness.chaos.chat import Reckless
from tests.harness.chaos.rows import rows

_CALLS = 4
"""What a server may make in an hour. After those, they use offers alone."""
_SEATED = ("You are seated", "already", "has started or closed")


class Callers(Reckless):
    """Nobody repeats what the bot has acknowledged, so an offer or a call that is lost leaves them stuck."""

    def __init__(self, discord, journal, server, seed):
        users = [10**12 + 10 * server + number for number in range(4)]
        super().__init__(discord, journal, server, users, users, seed=seed)
        self.opens_tables, self.is_done, self.gatherings, self._last_table = True, False, 0, 0

    async def play(self):
        while self.opens_tables:
            by_call = self.gatherings % 2 and self.gatherings < 2 * _CALLS
            await (self._call(self.users[self.gatherings // 2]) if by_call else self._offer())
            self.gatherings += 1
            self.journal.counts[f"tables gathered by {'a call' if by_call else 'offers'}"] += 1
            await self.insist(self.users[0], "okey rack", unless=("not started",))
            for user in self.users[:3]:
                await self.insist(user, "okey end")
            await super().play()
        self.is_done = True
        await asyncio.Future()

    async def _look(self):
        return "no table" not in await self.say(next(self._lookers), "okey rack")

    async def _new_button(self, action, table_at):
        """A public one, of a later table than the last."""
        while True:
            for message in reversed(self.discord.messages[self.channel].values()):
                for parts in (control.get("custom_id", "").split(":") for control in message.controls):
                    if not message.viewer and parts[0] == action and int(parts[table_at]) > self._last_table:
                        return message, ":".join(parts)
            await self.changed(1)

    async def _sit_down(self, users):
        message, id = await self._new_button("calls-sit", 2)
        await asyncio.gather(*(self.press(user, message, id, *_SEATED) for user in users))
        self._last_table = int(id.split(":")[2])

    async def _offer(self):
        for user in self.users:
            await self.insist(user, "calls free", "counted in until", game="101")
        await self._sit_down(self.users)

    async def _call(self, caller):
        await self.insist(caller, "okey join", preset="101_quick")
        await self.press(caller, *await self._new_button("calls-call", 1), "I am telling", "already")
        await self._sit_down([user for user in self.users if user != caller])
        await self.insist(caller, "okey start")

    async def audit(self, database, found):
        server = self.discord.guild_id(self.server)
        tables = await rows(database, f"SELECT id FROM tables WHERE server_id = {server}")
        assert len(tables) == self.gatherings, f"{self.gatherings} gatherings made {len(tables)} tables"
        assert not await rows(database, "SELECT player_id FROM call_offers"), "an offer outlived its match"
