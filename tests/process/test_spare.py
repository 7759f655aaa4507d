"""Two real processes and a spare on one PostgreSQL."""

import asyncio
import signal
import sys
import time
from functools import partial

import aiohttp
import asyncpg
import pytest

from bot.text.signs import FACE_NAMES
from bot.web.server.page import is_built
from tests.harness.data.postgres import PASSWORD
from tests.harness.ports import free_port
from tests.harness.process.crowd import Crowd
from tests.harness.process.loopback import Loopback
from tests.harness.waiting import eventually
from tests.harness.web.tabs import Tab, hello

SITE = "https://okey.test"
HURRIED = """
import runpy, sys
from bot.chat.gateway import identifies
from bot.chat.messages import tile_emoji
from data.engine.postgres import timings
timings.LEASE_SECONDS, timings.QUIET_SECONDS, timings.HEARTBEAT_SECONDS, timings.RETRY_SECONDS = 4, 3, 0.2, 0.1
tile_emoji.UPLOAD_SECONDS, tile_emoji.OTHERS_SECONDS, identifies.IDENTIFY_SECONDS = 0, 0.2, 1
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


class Watching(Loopback):
    def __init__(self):
        super().__init__(servers=2, shards=2)
        self.identified = []

    async def _greet(self, shard):
        self.identified.append((shard, time.monotonic()))
        await super()._greet(shard)


until = partial(eventually, patience=60, pause=0.05)


async def play(crowd, clicks):
    for _ in range(clicks):
        # A new owner cannot edit the racks that the old one showed.
        while (click := crowd.next_click()) is None:
            for user in crowd.users:
                await crowd.answer(await crowd.discord.slash(crowd.server, user, "okey rack"))
        assert await crowd.answer(await crowd.discord.click(crowd.server, *click))


@pytest.mark.skipif(not is_built(), reason="the graphical table's page is not built")
async def test_a_spare_takes_over_from_a_frozen_owner(postgres_url, tmp_path):
    python = tmp_path / "hurried"
    python.write_text(f"#!{sys.executable}{HURRIED}")
    python.chmod(0o755)
    bots, ports = {}, {}

    async def launch(name, shard):
        with (tmp_path / name).open("wb") as log:
            settings = {"OKEY_SHARDS": "2", "OKEY_SHARD_IDS": str(shard), "OKEY_DATABASE": postgres_url}
            ports[name] = free_port(), free_port()
            settings |= {
                "OKEY_WEB_URL": SITE,
                "OKEY_WEB_LISTEN": str(ports[name][0]),
                "OKEY_METRICS_LISTEN": str(ports[name][1]),
            }
            bots[name] = await discord.launch(tmp_path / "unused", log=log, python=python, **settings)

    def said(name):
        return (tmp_path / name).read_text()

    async def ask(name, path):
        async with http.get(f"http://127.0.0.1:{ports[name][1]}/{path}") as answer:
            return answer.status, await answer.text()

    async def has_started():
        # Play begins before discord.py is ready, which is two seconds after the last server arrives.
        return await ask("left", "healthz") != (503, "connecting\n")

    async def enter(name, **credentials):
        tab = Tab(await http.ws_connect(f"http://127.0.0.1:{ports[name][0]}/socket", origin=SITE))
        await tab.send(hello(**credentials))
        await tab.until(lambda: tab.table)
        return tab

    async def moves():
        return await database.fetchval("SELECT count(*) FROM moves")

    database = await asyncpg.connect(postgres_url)
    async with Watching() as discord, aiohttp.ClientSession() as http:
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
            # Whichever process the proxy picks, a page gets to its own table.
            tab = await enter("right", link=await crowds[0].link(crowds[0].users[0]))
            rack, session = tab.rack["tiles"], tab.last("welcome")["session"]
            assert (await tab.ask("sort", by="pairs"))["type"] == "arranged"
            await until(has_started)
            assert [await ask(name, "healthz") for name in ("left", "spare")] == [(200, "ok\n"), (200, "spare\n")]
            figures = dict(line.rsplit(" ", 1) for line in (await ask("left", "metrics"))[1].splitlines())
            assert (figures['okey_tables{stage="playing"}'], figures["okey_sockets"], figures["okey_owner"]) == (
                "1.0",
            ) * 3
            for timed in ("answer", "loop_lag", "commit", "public_table_age"):
                assert float(figures[f"okey_{timed}_seconds_count"]) > 0, timed

            before = await moves()
            bots["left"].send_signal(signal.SIGSTOP)
            await until(lambda: len(discord.identified) == 3)
            assert "Took over shard 0 of 2" in said("spare") and "Loaded 1 tables" in said("spare")
            bots["left"].send_signal(signal.SIGCONT)
            assert await asyncio.wait_for(bots["left"].wait(), 60) == 1 and "has taken over" in said("left")
            assert await moves() == before
            await tab.closed()
            assert (await enter("right", session=session)).rack["tiles"] == rack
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
