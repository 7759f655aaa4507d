"""The demo's little server: one channel and a few people, the first of them an admin."""

import asyncio
import webbrowser
from collections.abc import Callable
from pathlib import Path

import discord
import simcord

from bot import create_bot
from bot.app import OkeyBot
from bot.chat.messages.budget import Budget
from bot.config import Config
from bot.demo import live_preview
from bot.demo.faces import furnish_faces
from bot.demo.moving_in import KeptThread, move_in
from bot.demo.port import web_port
from bot.demo.setup_page import SetupPage
from bot.demo.switcher import Switcher
from bot.demo.tour import Tour
from bot.hall.club.club import Club
from bot.web.server.page import is_built
from bot.web.web import Demo
from data.access.web_tokens import WebToken
from okey.table.server_rules import Place

PEOPLE = (
    *("Ayşe", "Mehmet", "Elif", "Can", "Zeynep", "Emre", "Fatma", "Burak"),
    *("Selin", "Kerem", "Derya", "Hakan", "Merve", "Ozan", "Gül", "Tolga"),
)
SERVER_ID = _FIRST_ID = 10**17
CHANNEL_ID, _ADMINS_ID, _MODERATORS_ID, _CHAMPION_ID = range(_FIRST_ID + 100, _FIRST_ID + 104)
WELCOME = (
    "Type `/okey join` below to open a table, or `/learn` if Okey is new to you. “Viewing as” switches between people, "
    "and I am the admin."
)


class CannotListen(Exception):
    """The page's port cannot be opened."""


def _furnish(env: simcord.Env, count: int) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Everything has the same id at every start, since the database refers to it."""
    live_preview.name_bot(env, "Okey")
    guild = env.create_guild("Okey demo", id=SERVER_ID)
    live_preview.with_id(env, CHANNEL_ID)
    channel = guild.create_text_channel("okey")
    live_preview.with_id(env, _ADMINS_ID)
    admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True, manage_roles=True))
    # Each new role goes below the others, so both the bot and the admin may give these.
    live_preview.with_id(env, _MODERATORS_ID)
    roles = {0: [admins], 1: [guild.create_role("Moderators")]}
    live_preview.with_id(env, _CHAMPION_ID)
    guild.create_role("Champion")
    people = []
    for number, name in enumerate(PEOPLE[:count]):
        live_preview.with_id(env, _FIRST_ID + 1 + number)
        people.append(guild.add_member(env.create_user(name), roles=roles.get(number, [])))
    env.backend.create_message(channel.id, people[0].id, WELCOME)
    return channel, people


def _bring_back(env: simcord.Env, threads: list[KeptThread], people: list[simcord.MemberActor]) -> None:
    for thread in threads:
        kind = discord.ChannelType.private_thread if thread.private else discord.ChannelType.public_thread
        live_preview.with_id(env, thread.id)
        env.backend.create_thread(CHANNEL_ID, thread.name, env.backend.bot_user.id, type=kind.value)
        for user in {*thread.users} & {person.id for person in people}:
            env.backend.add_thread_member(thread.id, user)


def _with_table(config: Config) -> Config:
    """On loopback, whatever the host's own settings say."""
    if not is_built():
        return config.model_copy(update={"okey_web_url": None})
    address = f"127.0.0.1:{web_port(Path(str(config.okey_database)).with_suffix('.port'))}"
    return config.model_copy(update={"okey_web_url": f"http://{address}", "okey_web_listen": address})


async def _open_table(bot: OkeyBot, chat_url: str, setup_url: str) -> str | None:
    """The first person's link to it, which can be used again."""
    if bot.web is None:
        return None
    player = await bot.store.players.enrol(SERVER_ID, _FIRST_ID + 1, PEOPLE[0])
    link = WebToken("standing link", Place(SERVER_ID, CHANNEL_ID), player.id, True, bot.chat.clock.now())
    bot.web.demo = Demo(chat_url, setup_url, await bot.store.web_tokens.issue(link), Tour(bot.hall))
    return f"{bot.config.okey_web_url}/#{bot.web.demo.link}"


async def _open_club(bot: OkeyBot) -> str:
    """The first person's link to it, which can be used again."""
    player = await bot.store.players.enrol(SERVER_ID, _FIRST_ID + 1, PEOPLE[0])
    token = await bot.hall.services[Club].sessions.issue("standing link", player.id, bot.chat.clock.now())
    return f"{bot.config.okey_web_url}/club/{SERVER_ID}/#{token}"


async def serve(config: Config, port: int, browser: bool, count: int, stop_signal: Callable[[], asyncio.Event]) -> bool:
    """Returns whether the host has set the real bot up, which is to run next."""
    stop, is_set_up = stop_signal(), asyncio.Event()

    def hand_over() -> None:
        is_set_up.set()
        stop.set()

    setup_page = SetupPage(hand_over)
    Budget.burst = 10**9  # This Discord has no rate limit, and its clock stands still while the bot starts.
    threads = await move_in(Path(str(config.okey_database)), CHANNEL_ID)
    bot = create_bot(_with_table(config))
    env = simcord.Env(bot, check_errors=False, settle_timeout=30)
    live_preview.take_over_clock(env)
    live_preview.start_from_today(env)
    # Before the bot starts, which closes any table whose channel is not there.
    channel, people = _furnish(env, count)
    _bring_back(env, threads, people)
    faces = furnish_faces(env)
    await env.start()
    try:
        bot.show_tile_emoji()
        try:
            preview = env.preview(channel, viewers=people, layout="channel", port=port, assets=faces)
            Switcher(preview)
            await preview.__aenter__()
        except (simcord.SetupError, OSError) as error:
            raise CannotListen(getattr(error, "strerror", None) or error) from None
        live_preview.serve_as_they_are(preview, {png for _, png in faces.values()})
        setup_url = await setup_page.open()
        link = await _open_table(bot, preview.url, setup_url)
        table = (
            f"The graphical table is at {link}" if link else "The graphical table was not built, so this is chat alone."
        )
        club = f"The club is at {await _open_club(bot)}\n" if link else ""
        print(
            f"The demo is at {preview.url}\n{table}\n{club}"
            f"Put this in your server at {setup_url}\nPress Ctrl-C to stop.",
            flush=True,
        )
        if browser:
            await asyncio.to_thread(webbrowser.open, link or preview.url)
        await live_preview.LivePreview(env, preview).run(stop)
    finally:
        await setup_page.close()
        await env.shutdown()
    return is_set_up.is_set()
