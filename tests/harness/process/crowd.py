"""People at a loopback table, who know only what their messages show them."""

import asyncio
import random
from contextlib import suppress

_MOVES = ("move:", "plan:", "sure:", "pick:")


class Crowd:
    def __init__(self, discord, server, people=4, preset="classic", level="easy", seed=0):
        self.discord, self.server, self.preset, self.level = discord, server, preset, level
        self.users = [10**12 + 10 * server + number for number in range(people)]
        self.channel = discord.channel_id(server)
        self.dice = random.Random(f"{seed} {server}")

    @property
    def messages(self):
        return list(self.discord.messages[self.channel].values())

    async def answer(self, interaction, patience=3.5):
        """Its text, or None if none came."""
        await asyncio.wait([interaction.shown], timeout=patience)
        return interaction.shown.result() if interaction.shown.done() else None

    async def sit_down(self, patience=3.5):
        for user in self.users:
            await self.answer(await self.discord.slash(self.server, user, "okey join", preset=self.preset), patience)
        await self.answer(await self.discord.slash(self.server, user, "okey start", level=self.level), patience)

    async def link(self, user, patience=30):
        """The token of a link to the graphical table."""
        interaction = await self.discord.slash(self.server, user, "okey web")
        await self.answer(interaction, patience)
        if interaction.original is None:
            raise TimeoutError(f"no link was sent in {patience} s")
        return interaction.original.controls[0]["url"].partition("#")[2]

    def next_click(self):
        """The newest move that any rack offers: who, in which message, the control and its values."""
        offers = []
        for message in self.messages:
            moves = [c for c in message.controls if c.get("custom_id", "").startswith(_MOVES)]
            if moves:
                offers.append(
                    ([int(part) for part in moves[0]["custom_id"].split(":")[1:3]], message.id, message, moves)
                )
        if not offers:
            return None
        *_, message, moves = max(offers)
        # Anything green wins or opens. Otherwise draw, and discard one of the loose tiles, which come last.
        green = [control for control in moves if control.get("style") == 3]
        tiles = [control for control in moves if "discard" in control["custom_id"]]
        control = green[0] if green else self.dice.choice(tiles[-3:]) if tiles else moves[0]
        values = [control["options"][0]["value"]] if "options" in control else None
        return message.viewer, message, control["custom_id"], values

    async def changed(self, patience):
        event = self.discord.watchers[self.channel]
        event.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(event.wait(), patience)
