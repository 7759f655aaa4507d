"""The demo's little server: one channel and four people, the first of them an admin."""

import asyncio
import webbrowser
from collections.abc import Callable

import discord
import simcord

from bot import create_bot
from bot.config import Config
from bot.demo import live_preview

PEOPLE = ("Ayşe", "Mehmet", "Elif", "Can")
_FIRST_ID = 10**17
WELCOME = "Type `/okey join` below to open a table. “Viewing as” switches between us four, and I am the admin."


async def serve(config: Config, port: int, browser: bool, stop_signal: Callable[[], asyncio.Event]) -> None:
    stop, bot = stop_signal(), create_bot(config)
    env = simcord.Env(bot, check_errors=False, settle_timeout=30)
    live_preview.take_over_clock(env)
    live_preview.start_from_today(env)
    await env.start()
    try:
        guild = env.create_guild("Okey demo", id=_FIRST_ID)
        channel = guild.create_text_channel("okey")
        admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        people = []
        for number, name in enumerate(PEOPLE):
            live_preview.with_id(env, _FIRST_ID + 1 + number)
            people.append(guild.add_member(env.create_user(name), roles=[] if number else [admins]))
        await people[0].send(channel, WELCOME)
        try:
            preview = await env.preview(channel, viewers=people, layout="channel", port=port).__aenter__()
        except simcord.SetupError as error:
            raise OSError(0, str(error)) from None
        print(f"The demo is at {preview.url}\nPress Ctrl-C to stop.", flush=True)
        if browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await live_preview.LivePreview(env, preview).run(stop)
    finally:
        await env.shutdown()
