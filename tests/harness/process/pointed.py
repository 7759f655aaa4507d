"""The `okey` command, with discord.py pointed at a loopback port: `python pointed.py PORT ...`.

`PORT idle` runs instead a bot that does nothing but answer, as a yardstick for answer times.
"""

import json
import os
import random
import re
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import discord
import yarl

from bot.cli import main


def idle():
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))

    @client.event
    async def on_interaction(interaction):
        await interaction.response.send_message("ok", ephemeral=True)

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


def seeded_secrets(seed):
    dice = random.Random(seed)
    return SimpleNamespace(token_hex=lambda size: dice.randbytes(size).hex())


def rig_deals(racks, **setup):
    """Seat people in the order that they joined, and deal these racks, seat 0 starting."""
    sys.path.append(str(Path(__file__).parents[3]))
    from okey.table import lobby, match
    from tests.harness.deals import setup_of

    lobby.draw_seats = lambda luck, players, sides: list(range(players))
    lobby.roll_for_dealer = lambda luck, seats: (seats - 1, ())
    match.deal = lambda game, luck, seats, starter, duplicate: (
        setup_of(*racks, game=game.name, seats=seats, **setup),
        (2, 5),
    )


def seat_freely_while(path):
    """A table's first requests skip the queue. Within Discord's limit, seating would take most of a benchmark."""
    import bot.app  # noqa: F401  Its modules have other names in each release.

    class FirstFree:
        def __init__(self, budget):
            self._budget, self._free = budget, 8

        async def spend(self, *how, **named):
            self._free -= 1
            if self._free < 0 or not os.path.exists(path):
                await self._budget.spend(*how, **named)

    (channel,) = [one.Channel for name, one in sys.modules.items() if re.fullmatch(r"bot\.chat\..*\.channel", name)]
    make = channel.__init__
    channel.__init__ = lambda self, messageable, budget: make(self, messageable, FirstFree(budget))


def run():
    if not os.environ.get("TEST_REAL_TAPS"):
        from bot.chat.core import taps

        taps.SECOND_TAP_SECONDS = 0  # Tests tap far sooner after an answer than people can.
    port = int(sys.argv.pop(1))
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    if pace := os.environ.get("TEST_PACE"):
        from okey.table import waits

        waits.COMPUTER_SECONDS, waits.BREAK_SECONDS = float(pace), float(os.environ.get("TEST_BREAK", pace))
        waits.LONE_COMPUTER_SECONDS["normal"] = float(pace)
    if turn := os.environ.get("TEST_TURN"):
        from data import servers

        servers._DEFAULTS = servers._DEFAULTS.model_copy(update={"turn_seconds": int(turn)})
    if secret := os.environ.get("TEST_SECRET"):
        import secrets

        secrets.token_hex = lambda size: size * secret
    elif (seed := os.environ.get("TEST_SEED")) and sys.argv[1] == "run":
        from bot.hall import hall
        from bot.hall.learn import lessons
        from data.daily import racks

        random.seed(seed)
        hall.secrets = lessons.secrets = racks.secrets = seeded_secrets(seed)
    if os.environ.get("TEST_TUNNEL"):
        from bot.web.address import tunnel

        # A stand-in's address is on loopback, where a real tunnel's could not be.
        tunnel.FIRST_PAUSE_SECONDS, loopback = 0.1, re.compile(r"http://127\.0\.0\.1:\d+(?= +\|)")
        tunnel.PROGRAMS["cloudflared"] = tunnel.PROGRAMS["cloudflared"]._replace(address=loopback)
    if rig := os.environ.get("TEST_RIG"):
        rig_deals(**json.loads(rig))
    if (seating := os.environ.get("TEST_SEATING")) and sys.argv[1] != "idle":
        seat_freely_while(seating)
    idle() if sys.argv[1] == "idle" else main()


if __name__ == "__main__":
    if "TEST_CATALOGUES" in os.environ:
        runpy.run_path(str(Path(__file__).with_name("quick_start.py")), run_name="__main__")
    run()
