"""The demo's little server: one channel and four people, the first of them an admin."""

import asyncio
import webbrowser
from collections.abc import Callable

import discord
import simcord

from bot import create_bot
from bot.config import Config
from bot.demo import live_preview
from bot.demo.moving_in import move_in

PEOPLE = ("Ayşe", "Mehmet", "Elif", "Can")
_FIRST_ID = 10**17
CHANNEL_ID, _ADMINS_ID = _FIRST_ID + 100, _FIRST_ID + 101
WELCOME = "Type `/okey join` below to open a table. “Viewing as” switches between us four, and I am the admin."


class CannotListen(Exception):
    """The page's port cannot be opened."""


def _furnish(env: simcord.Env) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Everything has the same id at every start, since the database refers to it."""
    live_preview.name_bot(env, "Okey")
    guild = env.create_guild("Okey demo", id=_FIRST_ID)
    live_preview.with_id(env, CHANNEL_ID)
    channel = guild.create_text_channel("okey")
    live_preview.with_id(env, _ADMINS_ID)
    admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    people = []
    for number, name in enumerate(PEOPLE):
        live_preview.with_id(env, _FIRST_ID + 1 + number)
        people.append(guild.add_member(env.create_user(name), roles=[] if number else [admins]))
    env.backend.create_message(channel.id, people[0].id, WELCOME)
    return channel, people


async def serve(config: Config, port: int, browser: bool, stop_signal: Callable[[], asyncio.Event]) -> None:
    stop, bot = stop_signal(), create_bot(config)
    await move_in(config.okey_database, CHANNEL_ID)
    env = simcord.Env(bot, check_errors=False, settle_timeout=30)
    live_preview.take_over_clock(env)
    live_preview.start_from_today(env)
    # Before the bot starts, which closes any table whose channel is not there.
    channel, people = _furnish(env)
    await env.start()
    try:
        try:
            preview = await env.preview(channel, viewers=people, layout="channel", port=port).__aenter__()
        except (simcord.SetupError, OSError) as error:
            raise CannotListen(getattr(error, "strerror", None) or error) from None
        print(f"The demo is at {preview.url}\nPress Ctrl-C to stop.", flush=True)
        if browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await live_preview.LivePreview(env, preview).run(stop)
    finally:
        await env.shutdown()
