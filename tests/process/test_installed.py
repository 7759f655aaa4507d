"""An installed copy works from any folder. `scripts/check-wheel` points OKEY_INSTALLED at one."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
import urllib.request
from pathlib import Path

import aiohttp
import pytest

from tests.harness.ports import free_port
from tests.harness.process.crowd import Crowd
from tests.harness.process.loopback import Loopback

BIN = Path(os.environ["OKEY_INSTALLED"]) / "bin" if "OKEY_INSTALLED" in os.environ else Path(sys.executable).parent


@pytest.fixture(autouse=True)
def compiles_its_own_catalogues(own_folder, monkeypatch):
    monkeypatch.delenv("TEST_CATALOGUES")


async def test_okey_run_has_its_migrations_font_and_catalogues(tmp_path):
    async with Loopback(servers=1) as discord:
        bot, crowd = await discord.launch(tmp_path / "okey.sqlite3", python=BIN / "python"), Crowd(discord, 0, people=1)
        try:
            await asyncio.wait_for(discord.ready.wait(), 60)
            await crowd.sit_down()
            await crowd.answer(await discord.slash(0, crowd.users[0], "okey language", language="tr"))
            rack = await discord.slash(0, crowd.users[0], "okey rack")
            await crowd.answer(rack)
            assert any(control.get("label") == "Per diz" for control in rack.original.controls)
            lesson = await discord.slash(0, crowd.users[0], "okey help")
            await crowd.answer(lesson)
            assert "kırmızı" in lesson.original.body["attachments"][0]["description"].lower()
        finally:
            bot.terminate()
            await bot.wait()
        assert bot.returncode == 0


async def test_okey_run_serves_the_graphical_table(tmp_path):
    port = free_port()
    settings = {"OKEY_WEB_URL": f"http://127.0.0.1:{port}", "OKEY_WEB_LISTEN": str(port)}

    async def fetch(name):
        async with browser.get(f"http://127.0.0.1:{port}/{name}", raise_for_status=True) as answer:
            return answer.content_type, (await answer.read()).decode(errors="replace")

    async with Loopback(servers=1) as discord, aiohttp.ClientSession() as browser:
        bot = await discord.launch(tmp_path / "okey.sqlite3", python=BIN / "python", **settings)
        waits = [asyncio.create_task(discord.ready.wait()), asyncio.create_task(bot.communicate())]
        try:
            await asyncio.wait(waits, timeout=60, return_when=asyncio.FIRST_COMPLETED)
            assert bot.returncode is None, await waits[1]
            _, html = await fetch("")
            kinds = {(await fetch(name))[0] for name in re.findall(r'(?:src|href)="([^"]+)"', html)}
            assert kinds >= {"text/javascript", "text/css", "image/svg+xml"}
            assert "MIT License" in (await fetch("licences.txt"))[1]
        finally:
            waits[0].cancel()
            if bot.returncode is None:
                bot.terminate()
            await waits[1]
        assert bot.returncode == 0


def test_okey_demo_serves_its_page_and_leaves_the_real_database_alone(tmp_path):
    with subprocess.Popen([BIN / "okey", "demo", "--no-browser"], stdout=subprocess.PIPE, text=True) as demo:
        try:
            url, port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", demo.stdout.readline()).groups()
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                assert b"Viewing as" in page.read()
            other = {**os.environ, "XDG_DATA_HOME": str(tmp_path / "other")}
            second = subprocess.run([BIN / "okey", "demo", "--port", port], capture_output=True, text=True, env=other)
            assert second.returncode == 2 and "Choose another --port" in second.stderr
        finally:
            demo.send_signal(signal.SIGINT)
    assert demo.returncode == 0
    assert not (tmp_path / "okey.sqlite3").exists()


@pytest.mark.parametrize("preset", ["classic", "101"])
def test_hard_has_its_weights(tmp_path, preset):
    arena = [BIN / "okey", "arena", "--preset", preset, "--players", "hard,easy", "--hands", "1", "--json"]
    assert json.loads(subprocess.check_output(arena, cwd=tmp_path))["hands"] == 1
