"""Which channels `channels` and `league_channels` accept, and what happens when they are deleted."""

import pytest

from tests.chat.settings.test_options import settings
from tests.harness.world import World


async def set_to(world, option, value):
    return (await world.slash(world.admin, "okey-admin set", option=option, value=value)).content


async def delete(world, channel, while_down=False):
    if while_down:
        await world.env._detach_bot()
    world.env.backend.delete_channel(channel.id)
    await (world.restart() if while_down else world.env.settle())


async def thread_in(world: World, channel, name="a thread"):
    id = world.env.backend.create_thread(channel.id, name, world.ayse.id).id
    await world.env.settle()
    return next(thread for thread in channel.threads if thread.id == id)


@pytest.mark.parametrize("while_down", [False, True])
@pytest.mark.parametrize("order", [("channels", "league_channels"), ("league_channels", "channels")])
async def test_the_only_channel_is_deleted(world, while_down, order):
    old = world.guild.create_text_channel("old")
    await world.set(channels=old.mention, league_channels=old.mention)
    await delete(world, old, while_down)
    refusal = (await world.slash(world.ayse, "okey join")).content
    assert "were deleted" in refusal and "`/okey-admin channels`" in refusal and world.table is None
    panel = (await world.slash(world.admin, "okey-admin show")).content
    assert panel.count("**1 deleted or unusable**") == panel.count("⚠️") == 2 and old.mention not in panel + refusal
    assert (await set_to(world, order[0], "#okey")).count("⚠️") == 1
    assert "⚠️" not in await set_to(world, order[1], "#okey")
    await world.start(2)
    assert world.table.state.friendly is None
    assert sum(request.path.endswith(f"/channels/{old.id}") for request in world.env.http_requests) == 1


async def test_without_its_channels_the_league_counts_nothing_and_says_so(world):
    old = world.guild.create_text_channel("old")
    await world.set(league_channels=old.mention)
    await delete(world, old)
    assert "`/okey-admin set league_channels`" in (await world.slash(world.ayse, "okey join")).content
    await world.slash(world.bora, "okey join")
    await world.slash(world.ayse, "okey start")
    assert world.table.state.friendly == "channel" and world.rack(world.ayse)


async def test_players_are_sent_only_to_what_is_left_and_an_archived_thread_is(world):
    old, thread = world.guild.create_text_channel("old"), await thread_in(world, world.channel)
    await world.set(channels=f"{old.mention} {thread.mention}")
    await delete(world, old)
    await world.bot.get_channel(thread.id).edit(archived=True)
    await world.env.settle()
    assert world.bot.get_channel(thread.id) is None
    assert f"its tables in {thread.mention}." in (await world.slash(world.ayse, "okey join")).content


@pytest.mark.parametrize("kind", ["text", "news", "voice", "stage", "forum", "thread"])
async def test_each_kind_of_channel_that_is_accepted_holds_league_matches(world, kind):
    if kind == "thread":
        listed = await thread_in(world, world.channel)
    else:
        listed = getattr(world.guild, f"create_{kind}_channel")("there")
    await world.pick(world.admin, await world.slash(world.admin, "okey-admin channels"), "set", listed)
    await world.set(league_channels=listed.mention)
    place = await thread_in(world, listed) if kind == "forum" else listed
    await world.start(2, channel=place)
    assert settings(world).channels == (listed.id,)
    assert world.bot.hall.at(place.id).state.friendly is None and world.board(place)


async def test_a_thread_has_a_place_in_common_with_its_channel(world):
    thread = await thread_in(world, world.channel)
    await world.set(channels="okey", league_channels="a thread")
    assert settings(world).league_channels == (thread.id,)


async def test_channels_by_name(world):
    guild, okey = world.guild, world.channel.id
    category, room = guild.create_category("Games"), guild.create_voice_channel("Çay Evi").id
    guild.create_category("okey")
    numbered, every, fancy = (guild.create_text_channel(name).id for name in ("101", "all", "🎲・masa"))
    twins = [guild.create_text_channel("twin") for _ in range(2)]
    for typed, ids in {
        "#okey": (okey,),
        "OKEY cay evi, #101": (okey, room, numbered),
        f"<#{okey}><#{room}> masa": (okey, room, fancy),
        f"https://discord.com/channels/{guild.id}/{room}": (room,),
        "#all": (every,),
        "tümü": (),
    }.items():
        await world.set(channels=typed)
        assert settings(world).channels == ids, typed
    assert f"{twins[0].mention} {twins[1].mention}" in await set_to(world, "channels", "#twin")
    for typed in ("games", category.mention):
        assert f"{category.mention} is a category" in await set_to(world, "channels", typed)
    foreign = world.env.create_guild().create_text_channel("far")
    for typed in ("#nowhere", "okey nowhere", "#", foreign.mention, "9" * 19):
        assert "this server's channels" in await set_to(world, "channels", typed)
    assert settings(world).channels == ()


async def test_a_long_list_is_shown_whole_or_says_what_is_left_out(world):
    mentions = " ".join(world.guild.create_text_channel(f"c{number}").mention for number in range(25))
    assert "up to 25" in await set_to(world, "channels", f"{mentions} okey")
    for _ in range(5):
        await world.set(channels=mentions)
    assert (await world.slash(world.admin, "okey-admin log")).content.count(mentions) == 5
    assert mentions in (await world.slash(world.admin, "okey-admin channels")).content
    assert "+ 21 more" in (await world.slash(world.admin, "okey-admin show")).content
