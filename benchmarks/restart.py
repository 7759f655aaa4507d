"""The time from starting the process to its first answer, with 3,000 tables in the middle of a hand."""

import asyncio
import random
import tempfile
import time
from pathlib import Path

import psutil

from data.settings import ServerSettings
from data.store import Store
from okey.table import lobby, match
from okey.table.state import Shown, Snapshot
from tests.harness.crowd import Crowd
from tests.harness.loopback import Loopback


async def fill(path: Path, discord: Loopback, tables: int) -> None:
    store, dice, now = Store(path), random.Random(1), time.time()
    await store.open()
    await store.database.writer.all("PRAGMA synchronous = OFF")
    for server in range(tables):
        settings, guild = ServerSettings(game="classic" if server % 5 else "101"), discord.guild_id(server)
        state = lobby.new(guild, discord.channel_id(server), None, "en", settings, now)
        for user in Crowd(discord, server).users:
            state = lobby.join(state, (await store.players.enrol(guild, user, f"player{user}")).id)
        state = await store.tables.create(state)
        snapshot = lobby.start(state, settings, now)
        for _ in range(dice.randrange(64)):
            hand = snapshot.hand
            after = match.play(snapshot, [state.game.choose(hand.view(hand.table.turn), "easy")], now)
            snapshot = snapshot if after.hand.table.result else after
        await store.tables.save(Snapshot(state), snapshot, now)
        await store.tables.save_shown(state.id, Shown(started=True, message=1))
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
                assert asked.original.body["attachments"][0]["description"].startswith("Your rack")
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
