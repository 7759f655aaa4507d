"""Someone who keeps one score pad after another, and the audit of those."""

import asyncio
import json
import random

from tests.harness.chaos.chat import Reckless
from tests.harness.chaos.rows import rows

_HANDS, _PAUSE_SECONDS = 3, 0.5


def _points(pad, hand):
    """Each hand has its own, so one that is lost or doubled shows."""
    return random.Random(f"{pad} {hand}").sample(range(-101, 500), 3)


class Scorekeeper(Reckless):
    def __init__(self, discord, journal, server, seed):
        super().__init__(discord, journal, server, [10**12 + 10 * server], [], seed=seed)
        self.opens_tables, self.is_done, self.written = True, False, {}
        """`written` has, for each pad, the last hand that the bot acknowledged."""

    async def play(self):
        (user,) = self.users
        while True:
            await asyncio.sleep(self.dice.uniform(0, 2 * _PAUSE_SECONDS))
            asked = await self.ask(user, "yazboz hand")
            if id := self.button_of(asked, "pad-won"):
                _, pad, hand, *_ = id.split(":")
                assert int(hand) > self.written.get(int(pad), 0), f"a hand was lost: pad {pad} asks for {hand} again"
                await (self._write(asked.original, int(pad), int(hand)) if int(hand) <= _HANDS else self._finish())
            elif asked.shown.done() and "/yazboz start" in asked.shown.result():
                self.is_done = not self.opens_tables
                if self.opens_tables:
                    await self.say(user, "yazboz start", preset="101", players=f"<@{user}>, Ali, Veli")

    async def _write(self, message, pad, hand):
        """Sometimes twice."""
        fields = {f"seat{seat}": f"={points}" for seat, points in enumerate(_points(pad, hand))}
        for _ in range(1 + (self.dice.random() < 0.25)):
            form = await self.discord.submit(self.server, self.users[0], message, f"pad-told:{pad}:{hand}:0:0", fields)
            if "✅" in (await self.answer(form) or ""):
                self.written[pad] = hand
                self.journal.counts["hands acknowledged on a pad"] += 1

    async def _finish(self):
        asked = await self.ask(self.users[0], "yazboz finish")
        if id := self.button_of(asked, "pad-finished"):
            await self.answer(await self.discord.click(self.server, self.users[0], asked.original, id))

    async def audit(self, database, found):
        server = self.discord.guild_id(self.server)
        pads = {id: json.loads(state) for id, state in await rows(database, "SELECT id, state FROM pads")}
        assert set(self.written) <= set(pads), "a pad was lost"
        tables = await rows(database, f"SELECT id FROM tables WHERE server_id = {server} ORDER BY id")
        assert tables == sorted((pad["match"] or 0,) for pad in pads.values()), "a pad was not kept as one match"
        for id, pad in pads.items():
            kept = await rows(database, f"SELECT summary FROM hands WHERE table_id = {pad['match']} ORDER BY number")
            changes = [json.loads(summary)["change"] for (summary,) in kept]
            assert changes == [_points(id, hand + 1) for hand in range(_HANDS)], f"pad {id} has other hands: {changes}"
            found["pads kept as a match"] += 1
