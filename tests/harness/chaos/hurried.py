"""`pointed.py`, with the waits cut short that would fill a chaos run. TEST_REAL_TIMINGS keeps those of a failover."""

import os

import discord

from bot.chat.gateway import identifies as shards
from bot.hall.table import timer
from bot.hall.tournament import opener, runner
from data.engine.postgres import timings
from okey.tournament import rounds
from tests.harness.process import pointed

SCALE = 0.15
"""Of the lease, and of every wait that goes with it."""


def _sign_sessions():
    """The loopback learns which process each session is of, and so which of two holds a shard."""
    send = discord.gateway.DiscordWebSocket.send_as_json

    async def signed(socket, data):
        if data["op"] in (socket.IDENTIFY, socket.RESUME):
            data["d"]["pid"] = os.getpid()
        await send(socket, data)

    discord.gateway.DiscordWebSocket.send_as_json = signed


def _hurry_failover():
    build = discord.state.ConnectionState.__init__
    discord.state.ConnectionState.__init__ = lambda state, **options: build(state, **options, guild_ready_timeout=0.05)
    timer.RETRY_SECONDS, shards.IDENTIFY_SECONDS = 0.5, 0.1
    for name, seconds in vars(timings).items():
        if name.endswith("_SECONDS"):
            setattr(timings, name, seconds * SCALE)


def run():
    _sign_sessions()
    rounds.BREAK_SECONDS = 0.2
    opener.RETRY_SECONDS = runner.RETRY_SECONDS = 0.5
    if not os.environ.get("TEST_REAL_TIMINGS"):
        _hurry_failover()
    pointed.run()


if __name__ == "__main__":
    run()
