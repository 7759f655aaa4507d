"""`okey setup`, and the same in the demo's browser."""

import asyncio
import os
import re
import sys
from pathlib import Path

import aiohttp
import pytest

from bot.config import load_config
from bot.setup.application import PERMISSIONS
from bot.web.server.page import is_built
from tests.harness.process.crowd import Crowd
from tests.harness.process.loopback import TOKEN, Loopback
from tests.harness.process.programs import RECORDER, install


async def said(process, text):
    output = await asyncio.wait_for(process.stdout.readuntil(text.encode()), 60)
    return output.decode()


async def test_from_an_empty_folder_to_a_played_turn(tmp_path):
    async with Loopback(0) as discord:
        process = await discord.launch(tmp_path / "okey.sqlite3", "setup", token="", PATH=str(tmp_path / "bin"))
        try:
            process.stdin.write(f' "Bot {TOKEN}" \nyes\n'.encode())
            shown = await said(process, "Waiting for the bot to join")
            assert "client_id=9000" in shown and "█" in shown and TOKEN not in shown
            discord.servers = 1
            await said(process, "Logged in as")
            await asyncio.wait_for(discord.ready.wait(), 30)
            crowd = Crowd(discord, 0, people=1)
            await crowd.sit_down(30)
            for _ in range(60):
                if (click := crowd.next_click()) is None:
                    await crowd.changed(1)
                    continue
                answer = await crowd.answer(await discord.click(0, *click), 30)
                if "discard" in click[2] and "Waiting for the others" in answer:
                    break
            else:
                pytest.fail("no turn was played")
        finally:
            process.terminate()
            await process.wait()
    assert Path(".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n" and Path(".env").stat().st_mode & 0o777 == 0o600
    installs = discord.portal["integration_types_config"]
    in_a_server = {"scopes": ["applications.commands", "bot"], "permissions": str(PERMISSIONS.value)}
    assert installs["0"]["oauth2_install_params"] == in_a_server and "1" in installs
    assert discord.portal["icon"].startswith("data:image/png;base64,") and "/okey join" in discord.portal["description"]


async def test_it_keeps_what_the_host_has_and_run_again_changes_nothing(host, portal):
    kept = "# Ayşe's bot\r\nOTHER=1\r\nDISCORD_TOKEN=an.old.token\r\nOKEY_CONTACT=Ayşe"
    Path(".env").write_bytes(kept.encode("utf-16"))
    portal.portal = {"icon": "theirs", "description": "Theirs", "bot_public": False}
    status, output = await host("setup", TOKEN, "")
    assert status == 0 and "Discord rejected" in output and "RUNNING" in output
    written = Path(".env").read_text("utf-8")
    assert written == kept.replace("\r", "").replace("an.old.token", TOKEN) + "\n"
    assert (portal.portal["icon"], portal.portal["integration_types_config"]) == ("theirs", {"0": {}, "1": {}})
    before = dict(portal.portal), Path(".env").stat().st_mtime_ns
    status, output = await host("setup", "y")
    assert "Paste" not in output and "would change" not in output and "RUNNING" in output
    assert (portal.portal, Path(".env").stat().st_mtime_ns) == before


async def test_nothing_is_changed_opened_or_installed_unasked(host, portal, tmp_path):
    for program in ("cloudflared", "systemctl"):
        install(tmp_path / "bin", program, RECORDER)
    _, output = await host("setup", TOKEN, "no", "", "")
    assert portal.portal == {} and load_config().okey_web_tunnel is None and "RUNNING" in output
    assert Path("commands.log").read_text() == "--user show-environment\n"


@pytest.mark.skipif(not is_built(), reason="the page is not built")
async def test_a_tunnel_and_a_unit_in_turkish(host, tmp_path, monkeypatch):
    for program in ("tailscale", "systemctl", "loginctl"):
        install(tmp_path / "bin", program, RECORDER)
    monkeypatch.setenv("LANGUAGE", "tr_TR")
    _, output = await host("setup", TOKEN, "evet", "belki", "e", "EVET")
    assert "Evet ya da hayır yaz." in output and "Bot çalışıyor." in output and "RUNNING" not in output
    assert load_config().okey_web_tunnel == "tailscale"
    unit = (tmp_path / "config/systemd/user/okey.service").read_text()
    assert f'ExecStart="{sys.executable}" -m bot run\nWorkingDirectory={os.getcwd()}\n' in unit and TOKEN not in unit
    assert Path("commands.log").read_text().endswith("--user restart okey.service\nenable-linger\n")
    assert "dosyasından okundu" in (await host("doctor"))[1]


async def test_the_demos_page_does_the_same_and_the_real_bot_takes_over(tmp_path):
    async with Loopback(0) as discord, aiohttp.ClientSession() as browser:
        demo = ("demo", "--no-browser", "--port", "0")
        process = await discord.launch(tmp_path / "okey.sqlite3", *demo, token="", PATH=str(tmp_path / "bin"))

        async def text(**form):
            return await (await (browser.post(url, data=form) if form else browser.get(url))).text()

        try:
            url = re.search(r"your server at (\S+)", await said(process, "Press Ctrl-C"))[1]
            assert url.startswith("http://127.0.0.1:") and (await browser.get(url[:-1])).status == 404
            assert "client secret" in await text(token="a" * 32)
            assert "Give it a tile" in await text(token=TOKEN) and discord.portal == {}
            assert "<code>/solo</code>" in await text() and "`" not in await text()
            waiting = await text(choices="", portal="yes", tunnel="cloudflared")
            assert "<svg" in waiting and re.search(r'href="[^"]*client_id=9000', waiting) and TOKEN not in waiting
            assert "icon" in discord.portal and Path(".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n"
            assert not discord.ready.is_set()
            discord.servers = 1
            assert "The bot is in Friends" in await text()
            await asyncio.wait_for(discord.ready.wait(), 60)
        finally:
            process.terminate()
            await process.wait()
