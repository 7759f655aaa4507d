"""The commands that run the bot or touch its database."""

import asyncio
import gc
import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec

import discord

from bot import create_bot
from bot.app import OkeyBot
from bot.chat.messages.faults import DISCORD_FAULTS, describe
from bot.cli.event_loop import run_on_best_loop
from bot.cli.failure import Failure
from bot.cli.garbage import collect_in_steps
from bot.cli.identifies import pace_identifies
from bot.cli.logs import start_logging
from bot.config import BadConfig, data_folder, load_config
from bot.hall.runtime.search_threads import SWITCH_SECONDS
from bot.metrics.monitor import CannotMeasure
from bot.setup import settings_file
from bot.setup.application import TokenRejected, invite_link
from bot.text.i18n import for_host
from bot.web.address.check import stand_in
from bot.web.address.tunnel import find_program
from bot.web.server.page import CannotServe
from data.engine.errors import CannotOpen, StorageFailed, Unavailable

log = logging.getLogger(__name__)

_COMMIT_SPACING = 0.02
"""At 200 moves a second, sharing commits saves about a sixth of the CPU. No move is answered before its commit."""

# The bot has no use for voice, so discord.py need not warn that it is missing.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def no_token() -> str:
    if misnamed := settings_file.misnamed():
        return for_host(
            "DISCORD_TOKEN is not set. There is a file {file}, but its name must be .env. Rename it.",
            file=misnamed.absolute(),
        )
    return for_host(
        "DISCORD_TOKEN is not set, in the environment or in a file .env in {folder}. "
        "Run `okey setup`, or try `okey demo`.",
        folder=settings_file.where_searched(),
    )


@contextmanager
def _explained() -> Iterator[None]:
    """Status 2 is for what only a person can mend, since a supervisor does not restart after it."""
    try:
        yield
    except Unavailable as error:
        raise Failure(str(error), 1) from None
    except (BadConfig, CannotMeasure, CannotOpen, CannotServe) as error:
        raise Failure(str(error)) from None
    except StorageFailed as error:
        raise Failure(f"The database failed: {error.__cause__}. Run `okey doctor`.", 1) from None


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which asyncio turns into a cancellation.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def _serve(bot: OkeyBot, token: str) -> None:
    claimed = asyncio.Event()

    async def watch() -> None:
        await claimed.wait()
        reason = await bot.store.database.until_lost()
        raise Failure(f"{reason} Stopped, to be started again.", 1)

    async def offer_invite() -> None:
        if not bot.guilds and bot.config.shard_set.is_whole and bot.application_id:
            print(
                for_host("The bot is in no server yet. Invite it with: {link}", link=invite_link(bot.application_id)),
                flush=True,
            )

    async def connect() -> None:
        # The database and the port first: their faults need no network to be found.
        await bot.claim()
        claimed.set()
        if tunnel := bot.config.okey_web_tunnel:
            find_program(tunnel)
        if bot.config.serves_pages:
            async with stand_in(bot.config.own_url, bot.config.okey_web_listen):
                pass
        gc.disable()  # Loading only makes objects, and searching them for garbage doubles its time.
        await bot.login(token)
        gc.freeze()
        gc.enable()
        collect_in_steps()
        bot.store.database.commit_spacing = _COMMIT_SPACING
        log.info("Logged in as %s", bot.user)
        await pace_identifies(bot)
        bot.add_listener(offer_invite, "on_ready")
        await bot.connect()

    async with bot:
        tasks = [asyncio.create_task(work) for work in (connect(), watch(), stop_signal().wait())]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for task in done:
            task.result()
    log.info("Stopped. Every table resumes at the next start.")


def run() -> None:
    with _explained():
        bot = create_bot()
        if bot.config.discord_token is None:
            raise Failure(no_token())
        start_logging(bot.config)
        sys.setswitchinterval(SWITCH_SECONDS)
        bot.shard_count = bot.config.okey_shards
        try:
            run_on_best_loop(_serve(bot, bot.config.discord_token.get_secret_value()))
        except discord.LoginFailure:
            raise Failure(str(TokenRejected())) from None
        except discord.ConnectionClosed as closed:
            reason = f"Discord closed the connection with code {closed.code}. Check OKEY_SHARDS, and run `okey doctor`."
            raise (Failure(str(TokenRejected())) if closed.code == 4004 else Failure(reason, 1)) from None
        except (*DISCORD_FAULTS, discord.GatewayNotFound) as fault:
            raise Failure(f"Cannot reach Discord ({describe(fault)}). Check the network, and try again.", 1) from None


def demo(port: int, browser: bool, people: int) -> None:
    if find_spec("simcord") is None:
        raise Failure('The demo needs its extra. In the project\'s folder, run: pip install ".[demo]"')
    from bot.demo.server import CannotListen, serve

    with _explained():
        unset = dict.fromkeys(
            (
                "discord_token",
                "discord_client_secret",
                "okey_shards",
                "okey_shard_ids",
                "okey_metrics_listen",
                "okey_web_tunnel",
            )
        )
        own = {"okey_database": data_folder() / "demo.sqlite3", "okey_backup_dir": "off", "okey_workers": 0}
        config = load_config().model_copy(update={**unset, **own})
        start_logging(config)
        try:
            is_set_up = asyncio.run(serve(config, port, browser, people, stop_signal))
        except CannotListen as error:
            raise Failure(f"Cannot listen on port {port}: {error}. Choose another --port.") from None
    if is_set_up:  # In a new process, since the simulation has changed this one's clock and limits.
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1 : sys.orig_argv.index("demo")], "run"])
