"""What hosts get wrong. Each mistake gets one message, which names its fix."""

import asyncio
import logging
import os
import re
import socket
import subprocess
from importlib import import_module
from pathlib import Path
from shutil import copy, which

import pytest

from bot.cli.identifies import pause_for
from bot.config import load_config
from bot.web.address import tunnel
from bot.web.server.page import is_built
from tests.harness.ports import free_port
from tests.harness.process.loopback import ROOT, TOKEN
from tests.harness.process.programs import install
from tests.harness.waiting import eventually
from tests.harness.web.proxy import proxy

GOOD = f"DISCORD_TOKEN={TOKEN}\n"
BASH = which("bash")
needs_the_page = pytest.mark.skipif(not is_built(), reason="the page is not built")


def failures(output):
    return [line for line in output.splitlines() if line.startswith(("FAIL", "okey:"))]


@pytest.mark.parametrize(
    ("settings", "fix"),
    [
        ("", "Run `okey setup`"),
        ("DISCORD_TOKEN=Kq3_" + "x" * 28, "the client secret, not the token; press Reset Token"),
        ("DISCORD_TOKEN=123456789012345678", "the application id, not the token"),
        ("DISCORD_TOKEN=" + "0f" * 32, "the public key, not the token"),
        ("DISCORD_TOKEN=https://discord.com/oauth2/authorize?client_id=1", "paste it from the Bot page"),
        ("DISCORD_TOKEN=one.that.was_reset", "Reset the token"),
        (f"DISCORD_TOKN={TOKEN}", "Write DISCORD_TOKEN"),
        (TOKEN, "write each setting as NAME=value"),
        (GOOD + "OKEY_WEB_TUNNEL=ngrok", "'tailscale' or 'cloudflared'"),
        (GOOD + "OKEY_WEB_TUNNEL=Tailscale", "Install it, or remove the setting"),
        (GOOD + "OKEY_WEB_TUNNEL=tailscale\nOKEY_WEB_URL=http://127.0.0.1:1", "remove either this or OKEY_WEB_URL"),
        (GOOD + "OKEY_WEB_URL=http://okey.example.org", "put HTTPS in front"),
    ],
)
@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_a_wrong_setting(host, portal, settings, fix, command):
    Path(".env").write_text(settings)
    status, output = await host(command)
    (message,) = failures(output)
    assert fix in message and status == {"run": 2, "doctor": 1}[command] and not portal.counts["identify"]


async def test_every_wrong_setting_is_named_at_once(host, tmp_path):
    Path(".env").write_text("OKEY_SHARDS=many\nOKEY_COLOUR=red\nOKEY_LOG_LEVEL=loud\n")
    _, output = await host("doctor")
    assert all(name in output for name in ("OKEY_SHARDS:", "OKEY_COLOUR", "OKEY_LOG_LEVEL:", str(tmp_path / ".env")))


async def test_a_file_that_notepad_named(host, tmp_path):
    assert f"There is no .env in {tmp_path}" in (await host("doctor"))[1]
    Path(".env.txt").write_text(GOOD)
    for command in ("doctor", "run"):
        (message,) = failures((await host(command))[1])
        assert ".env.txt, but its name must be .env" in message


async def test_a_bare_okey(host):
    assert "Run `okey setup`" in (await host(""))[1]


@pytest.mark.parametrize(
    ("setting", "fix"),
    [
        ({"bot_require_code_grant": True}, "Turn off Requires OAuth2 Code Grant.*/9000/bot"),
        ({"interactions_endpoint_url": "https://example.org"}, "Empty Interactions Endpoint URL.*/9000/information"),
        ({"install_params": {"scopes": ["applications.commands"], "permissions": "0"}}, "lacks the `bot` scope"),
    ],
)
async def test_a_wrong_setting_in_the_portal(host, portal, setting, fix):
    Path(".env").write_text(GOOD)
    portal.portal = dict(setting)
    (message,) = failures((await host("doctor"))[1])
    assert re.search(fix, message)
    _, output = await host("setup", "yes", "yes", "no")
    assert re.search(fix, output) or not failures((await host("doctor"))[1])


@needs_the_page
async def test_a_port_in_use_and_a_proxy_without_websockets(host):
    port = free_port()
    async with proxy(port, sockets=False) as url:
        Path(".env").write_text(f"{GOOD}OKEY_WEB_URL={url}\nOKEY_WEB_LISTEN={port}")
        (message,) = failures((await host("doctor"))[1])
        assert "Let the proxy pass WebSockets through" in message
        with socket.create_server(("127.0.0.1", port)):
            status, output = await host("run")
    assert status == 2 and len(failures(output)) == 1 and "Check OKEY_WEB_LISTEN" in output


async def test_a_full_disk(host, monkeypatch):
    Path(".env").write_text(GOOD + "OKEY_BACKUP_DIR=off")
    monkeypatch.setattr(import_module("bot.cli.doctor"), "_LOW_DISK", 2**60)
    (message,) = failures((await host("doctor"))[1])
    assert "nearly full. Free some space" in message


def test_an_old_python(tmp_path):
    (tmp_path / "scripts").mkdir()
    for script in ("run", "_environment"):
        copy(ROOT / "scripts" / script, tmp_path / "scripts")
    path = install(tmp_path / "bin", "python3", "raise SystemExit(1)")
    os.symlink(which("dirname"), tmp_path / "bin" / "dirname")
    done = subprocess.run([BASH, "scripts/run"], env={"PATH": path}, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "Okey needs Python 3.11 or later. Install it, or set PYTHON to its path.\n",
    )


async def test_a_dead_tunnel_is_named_once_and_tried_again(monkeypatch, tmp_path, caplog):
    script = "print('failed to request quick Tunnel: https://api.trycloudflare.com')"
    monkeypatch.setenv("PATH", install(tmp_path / "bin", "cloudflared", script))
    monkeypatch.setenv("OKEY_WEB_TUNNEL", "cloudflared")
    monkeypatch.setattr(tunnel, "FIRST_PAUSE_SECONDS", 0.01)
    addresses = []
    running = asyncio.create_task(tunnel.Tunnel(load_config(), addresses.append).run())
    await eventually(lambda: len(addresses) >= 3)
    running.cancel()
    await asyncio.gather(running, return_exceptions=True)
    (message,) = [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]
    assert "yourself to see why. It last said: failed to request quick Tunnel" in message and not any(addresses)


@pytest.mark.parametrize("shards", [1, 16])
def test_no_restart_loop_reaches_the_limit_of_identifies(shards):
    left, elapsed = 1000, 0
    while (elapsed := elapsed + 1 + pause_for(1000, left, 86400 - elapsed, shards)) < 86400:
        left -= shards
    assert 0 < left < 100 and pause_for(1000, 900, 86400, shards) == 0
