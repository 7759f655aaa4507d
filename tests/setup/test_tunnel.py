"""`OKEY_WEB_TUNNEL`, against a stand-in. The real programs have never met it."""

import asyncio
import os
import signal
from pathlib import Path

import aiohttp
import psutil
import pytest

from bot.web.address.tunnel import PROGRAMS
from bot.web.server.page import is_built
from tests.harness.ports import free_port
from tests.harness.process.crowd import Crowd
from tests.harness.process.loopback import Loopback
from tests.harness.process.programs import CLOUDFLARED, install
from tests.harness.web.tabs import Tab, hello


@pytest.mark.parametrize(
    ("program", "line", "address"),
    [
        ("tailscale", "https://kahve.tail1a2b.ts.net/", "https://kahve.tail1a2b.ts.net"),
        ("tailscale", "https://login.tailscale.com/f/funnel?node=n1", None),
        (
            "cloudflared",
            "INF |  https://one-two-three.trycloudflare.com   |",
            "https://one-two-three.trycloudflare.com",
        ),
        ("cloudflared", 'ERR Post "https://api.trycloudflare.com/tunnel": timeout', None),
        ("cloudflared", "INF Requesting new quick Tunnel on trycloudflare.com...", None),
    ],
)
def test_the_address_is_read_from_what_the_program_says(program, line, address):
    found = PROGRAMS[program].address.search(line)
    assert (found and found[0]) == address


async def next_address(process):
    await asyncio.wait_for(process.stdout.readuntil(b"The graphical table is at "), 60)
    return (await process.stdout.readline()).decode().strip()


async def welcome_at(http, url, **credentials):
    tab = Tab(await http.ws_connect(f"{url}/socket", origin=url))
    await tab.send(hello(**credentials))
    found = await tab.until(lambda: tab.last("welcome"))
    await tab.close()
    return found


@pytest.mark.skipif(not is_built(), reason="the page is not built")
async def test_it_is_checked_restarted_at_a_new_address_and_stopped_with_the_bot(tmp_path):
    settings = {"OKEY_WEB_TUNNEL": "cloudflared", "OKEY_WEB_LISTEN": str(free_port()), "TEST_TUNNEL": "1"}
    path = install(tmp_path / "bin", "cloudflared", CLOUDFLARED)
    async with Loopback(1) as discord, aiohttp.ClientSession() as http:
        process = await discord.launch(tmp_path / "okey.sqlite3", PATH=path, **settings)
        try:
            first = await next_address(process)
            await asyncio.wait_for(discord.ready.wait(), 30)
            crowd = Crowd(discord, 0, people=1)
            session = (await welcome_at(http, first, link=await crowd.link(crowd.users[0])))["session"]
            os.kill(int(Path("tunnel.pid").read_text()), signal.SIGKILL)
            second = await next_address(process)
            assert second != first and await welcome_at(http, second, session=session)
            await crowd.link(crowd.users[0])
            assert crowd.messages[-1].controls[0]["url"].startswith(f"{second}/#")
        finally:
            process.terminate()
            await process.wait()
    assert process.returncode == 0 and not psutil.pid_exists(int(Path("tunnel.pid").read_text()))


async def test_a_bot_in_no_server_prints_its_invite_link(tmp_path):
    async with Loopback(0) as discord:
        process = await discord.launch(tmp_path / "okey.sqlite3")
        try:
            await asyncio.wait_for(process.stdout.readuntil(b"in no server yet. Invite it with: "), 60)
            assert b"client_id=9000" in await process.stdout.readline()
        finally:
            process.terminate()
            await process.wait()
