"""The time from starting the process to its first answer, with 3,000 tables in the middle of a hand."""

import asyncio
import random
import tempfile
import time
from pathlib import Path

import psutil

from data.settings.settings import ServerSettings
from data.store import Store
from data.table.shown import Shown
from okey.table import lobby, match
from tests.harness.process.crowd import Crowd
from tests.harness.process.loopback import Loopback
from tests.harness.tables import lobby_of, stored


async def fill(path: Path, discord: Loopback, tables: int) -> None:
    store, dice, now = Store(path), random.Random(1), time.time()
    await store.open()
    await store.database.writer.all("PRAGMA synchronous = OFF")
    for server in range(tables):
        settings, guild = ServerSettings(game="classic" if server % 5 else "101"), discord.guild_id(server)
        people = [(await store.players.enrol(guild, user, f"player{user}")).id for user in Crowd(discord, server).users]
        table = lobby.start(lobby_of(settings, people, guild, discord.channel_id(server), now), settings, now)
        for _ in range(dice.randrange(64)):
            hand = table.hand
            after = match.play(table, [table.state.game.choose(hand.view(hand.table.turn), "easy")], now)
            table = table if after.hand.table.result else after
        table = await stored(store, None, table, now)
        await store.shown.save(table.state.id, Shown(started=True, message=1))
    await store.close()


async def measure(folder: Path, tables: int) -> None:
    async with Loopback(tables) as discord:
        path, crowd = folder / f"{tables}.sqlite3", Crowd(discord, tables - 1)
        await fill(path, discord, tables)
        for attempt in range(4):  # The first start also syncs the commands, and is left out.
            start = time.monotonic()
            bot = await discord.launch(path, log=asyncio.subprocess.DEVNULL)
            try:
                await asyncio.wait_for(discord.ready.wait(), 60)
                asked = await discord.slash(crowd.server, crowd.users[0], "okey rack")
                await crowd.answer(asked)
                assert any(control.get("label", "").startswith("Sort") for control in asked.original.controls)
                memory = psutil.Process(bot.pid).memory_info().rss
            finally:
                bot.kill()
                await bot.wait()
            if attempt:
                print(
                    f"{tables} tables: a rack after {asked.answered - start:.2f} s, {memory / 1e6:.0f} MB", flush=True
                )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for tables in (1, 3000):
            asyncio.run(measure(Path(folder), tables))
