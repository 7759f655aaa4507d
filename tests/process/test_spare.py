"""Two real processes and a spare on one PostgreSQL."""

import asyncio
import signal
import sys
import time

import asyncpg

from bot.text.signs import FACE_NAMES
from tests.harness.crowd import Crowd
from tests.harness.loopback import Loopback
from tests.harness.postgres import PASSWORD

HURRIED = """
import runpy, sys
from bot.chat import faces, shards
from data.postgres import timings
timings.LEASE_SECONDS, timings.QUIET_SECONDS, timings.HEARTBEAT_SECONDS, timings.RETRY_SECONDS = 4, 3, 0.2, 0.1
faces.UPLOAD_SECONDS, faces.OTHERS_SECONDS, shards.IDENTIFY_SECONDS = 0, 0.2, 1
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


class Watching(Loopback):
    def __init__(self):
        super().__init__(servers=2, shards=2)
        self.identified = []

    async def _greet(self, shard):
        self.identified.append((shard, time.monotonic()))
        await super()._greet(shard)


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def play(crowd, clicks):
    for _ in range(clicks):
        # A new owner cannot edit the racks that the old one showed.
        while (click := crowd.next_click()) is None:
            for user in crowd.users:
                await crowd.answer(await crowd.discord.slash(crowd.server, user, "okey rack"))
        assert await crowd.answer(await crowd.discord.click(crowd.server, *click))


async def test_a_spare_takes_over_from_a_frozen_owner(postgres_url, tmp_path):
    python = tmp_path / "hurried"
    python.write_text(f"#!{sys.executable}{HURRIED}")
    python.chmod(0o755)
    bots = {}

    async def launch(name, shard):
        with (tmp_path / name).open("wb") as log:
            settings = {"OKEY_SHARDS": "2", "OKEY_SHARD_IDS": str(shard), "OKEY_DATABASE": postgres_url}
            bots[name] = await discord.launch(tmp_path / "unused", log=log, python=python, **settings)

    def said(name):
        return (tmp_path / name).read_text()

    async def moves():
        return await database.fetchval("SELECT count(*) FROM moves")

    database = await asyncpg.connect(postgres_url)
    async with Watching() as discord:
        try:
            discord.answers_about_emojis.set()
            await launch("left", 0)
            await launch("right", 1)
            await until(lambda: "owns" in said("left") and "owns" in said("right"))
            await launch("spare", 0)
            await launch("idle", 1)
            await until(lambda: len(discord.identified) == 2 and len(discord.emojis) == len(FACE_NAMES))
            await until(lambda: "is a spare" in said("spare") and "is a spare" in said("idle"))
            assert sorted(shard for shard, _ in discord.identified) == [0, 1]
            bots["idle"].terminate()
            assert await bots["idle"].wait() == 0 and "Loaded" not in said("idle")

            crowds = [Crowd(discord, server) for server in (0, 1)]
            for crowd in crowds:
                await crowd.sit_down()
                await play(crowd, 2)
            before = await moves()
            bots["left"].send_signal(signal.SIGSTOP)
            await until(lambda: len(discord.identified) == 3)
            assert "Took over shard 0 of 2" in said("spare") and "Loaded 1 tables" in said("spare")
            bots["left"].send_signal(signal.SIGCONT)
            assert await asyncio.wait_for(bots["left"].wait(), 60) == 1 and "has taken over" in said("left")
            assert await moves() == before
            for crowd in crowds:
                before = await moves()
                await play(crowd, 4)
                assert await moves() > before

            assert (discord.counts["PUT applications"], discord.counts["POST emojis"]) == (1, len(FACE_NAMES))
            assert await database.fetchval("SELECT count(*) FROM facts WHERE name = 'identify 0'") == 1
            assert not any(word in said(name) for name in bots for word in (PASSWORD, "Traceback"))
        finally:
            await database.close()
            for bot in bots.values():
                if bot.returncode is None:
                    bot.kill()
                await bot.wait()
