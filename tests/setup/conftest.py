import asyncio
from importlib import import_module

import discord
import pytest

from tests.harness.command_line import command_line  # noqa: F401
from tests.harness.process.loopback import Loopback


@pytest.fixture
async def portal(monkeypatch, tmp_path):
    """Discord on loopback, for this process too, on a machine with no tunnel and no systemd."""
    async with Loopback(1) as loopback:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{loopback.port}/api/v10")
        monkeypatch.setattr(import_module("bot.cli.setup"), "LOOK_SECONDS", 0.01)
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))
        monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
        yield loopback


@pytest.fixture
def host(okey, portal, monkeypatch):
    """Runs a command with these lines typed, short of connecting to the gateway. Returns its status and all it said."""

    async def run(command, *typed):
        if command == "setup":
            monkeypatch.setattr("bot.cli.hosting.run", lambda: print("RUNNING"))
        monkeypatch.setattr("bot.cli.hosting.stop_signal", asyncio.Event)  # Signals belong to the main thread.
        monkeypatch.setattr("bot.cli.hosting.start_logging", lambda config: None)
        status, out, err = await asyncio.to_thread(okey, command, "".join(f"{line}\n" for line in typed).encode())
        return status, out + err

    return run
