"""A gateway that stops delivering, and does not close."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial

from tests.harness.process.crowd import Crowd
from tests.harness.process.loopback import Loopback
from tests.harness.waiting import eventually

until = partial(eventually, patience=60, pause=0.05)


async def test_nobody_is_timed_out_until_it_answers_again(tmp_path):
    database, log = tmp_path / "okey.sqlite3", tmp_path / "log"

    def moves():
        with closing(sqlite3.connect(database)) as db:
            return db.execute("SELECT count(*) FROM moves").fetchone()[0]

    with log.open("wb") as output:
        async with Loopback(servers=1) as discord:
            bot = await discord.launch(database, log=output, TEST_TURN="3")
            try:
                await asyncio.wait_for(discord.ready.wait(), 60)
                await Crowd(discord, 0).sit_down()
                discord.answers_heartbeats.clear()
                discord.delivers = False
                await until(lambda: "gone silent" in log.read_text())
                assert moves() == 0
                discord.delivers = True
                discord.answers_heartbeats.set()
                await until(moves)
            finally:
                bot.kill()
                await bot.wait()
