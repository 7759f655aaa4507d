"""Today's bot, started on the database that a release left."""

from contextlib import asynccontextmanager

import discord

from bot import create_bot
from bot.demo.live_preview import with_id


def _furnish(world, release, role, role_name):
    """Give the simulated server what the database names. The bot's old messages are not among it."""
    env, backend, users, channels = world.env, world.env.backend, release.USERS, release.CHANNELS
    assert (world.channel.id, world.ayse.id) == (channels["okey"], users["Ayşe"]), "it numbers things as it did"
    for name in [name for name in users if name.startswith("P")]:
        with_id(env, users[name])
        world.people.append(world.member(name))
    world.channels = {"okey": world.channel}
    for name in [name for name in channels if name != "okey"]:
        with_id(env, channels[name])
        world.channels[name] = world.guild.create_text_channel(name)
    for id, parent in release.THREADS.items():
        kind = discord.ChannelType.private_thread if parent == "duplicate" else discord.ChannelType.public_thread
        with_id(env, id)
        backend.create_thread(channels[parent], "Round 1", backend.bot_user.id, type=kind.value)
    with_id(env, role)
    world.guild.create_role(role_name)


@asynccontextmanager
async def upgraded(release, role, make_world, database, monkeypatch):
    """`release` is a module of `tests.harness.data`, and `role` the id and the name of its winners' role."""
    await release.restore(database)
    async with make_world(server=release.SERVER, database="empty.sqlite3") as world:
        await world.env._detach_bot()
        _furnish(world, release, *role)
        world.env.backend.advance_clock(release.SAVED_AT + 5 - world.env.backend.clock.now().timestamp())
        monkeypatch.setenv("OKEY_DATABASE", getattr(database, "secret", str(database)))
        await world.env.restart_bot(create_bot())
        yield world
