"""The `okey` command, with discord.py pointed at a loopback port: `python pointed.py PORT ...`.

`PORT idle` runs instead a bot that does nothing but answer, as a yardstick for answer times.
"""

import os
import sys

import discord
import yarl

from bot.cli import main


def idle():
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))

    @client.event
    async def on_interaction(interaction):
        await interaction.response.send_message("ok", ephemeral=True)

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    port = int(sys.argv.pop(1))
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    if pace := os.environ.get("TEST_PACE"):
        from okey.table import waits

        waits.COMPUTER_SECONDS = waits.BREAK_SECONDS = float(pace)
    if turn := os.environ.get("TEST_TURN"):
        from data import servers

        servers._DEFAULTS = servers._DEFAULTS.model_copy(update={"turn_seconds": int(turn)})
    idle() if sys.argv[1] == "idle" else main()
