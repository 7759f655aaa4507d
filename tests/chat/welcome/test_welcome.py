"""The first message in a server, and its form."""

import discord
import pytest
from simcord.backend.serializers import guild_create_payload

from bot.chat.welcome.welcomes import NEW_SECONDS
from data.settings.settings import ServerSettings


async def join_again(world):
    """A simulated server has no channel yet when the bot first joins it."""
    backend = world.env.backend
    backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()
    backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.guilds[world.guild.id]) | {"unavailable": None})
    await world.env.settle()


@pytest.fixture
async def world(make_world):
    async with make_world(welcomes=True) as world:
        await join_again(world)
        yield world


async def test_it_is_posted_once_and_its_help_works(world):
    (welcome,) = world.public()
    assert "`/okey join`" in welcome.content
    assert (await world.click(world.ayse, welcome, "Help")).ephemeral
    await world.restart(after=3600)
    await join_again(world)
    assert len(world.public()) == 1


@pytest.mark.parametrize(("away", "welcomes"), [(60, 1), (NEW_SECONDS + 1, 0)])
async def test_one_that_was_missed_is_made_up_for_where_the_bot_may_post(world, away, welcomes):
    guild = world.env.create_guild(preferred_locale="tr")
    closed = guild.create_text_channel(
        "okey", overwrites={guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    )
    general = guild.create_text_channel("genel")
    await world.env.settle()
    assert not world.public(general)
    await world.restart(after=away)
    assert not world.public(closed)
    assert ["**Başlat**" in message.content for message in world.public(general)] == [True] * welcomes


async def test_an_admin_sets_four_things_in_one_go(world):
    (welcome,) = world.public()
    assert "Manage Server" in (await world.click(world.ayse, welcome, "Set up")).content

    async def submit(zone):
        await world.click(world.admin, welcome, "Set up")
        given = {"preset": ["101"], "language": ["tr"], "time_zone": zone, "channels": [world.channel]}
        return world._answer(await world.admin.submit_modal(world.last, given))

    assert "nothing changed" in (await submit("Atlantis")).content
    assert world.bot.store.servers.settings(world.guild.id) == ServerSettings()
    assert (await submit("istanbul")).content.startswith("✅")
    await submit("istanbul")
    await world.restart()
    settings = world.bot.store.servers.settings(world.guild.id)
    assert (settings.game, settings.language, settings.time_zone) == ("101", "tr", "Europe/Istanbul")
    assert settings.channels == (world.channel.id,)
    assert len(await world.sql("SELECT id FROM admin_log")) == 4
