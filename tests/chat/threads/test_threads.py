"""More tables than one in a channel, and finding them."""

import asyncio

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.chat.messages.screen import Screen, button
from bot.chat.threads.archiver import IDLE_SECONDS
from data.admin_log import Note
from data.moderation.bans import Ban
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place
from tests.harness.world import controls, labels


def here(world, channel=None):
    return Place(world.guild.id, (channel or world.channel).id)


def stored(world, thread):
    return world.env.backend.channels[thread.id]


def is_archived(world, thread):
    return stored(world, thread).thread_metadata.archived


def deny(world, channel, target, **permissions):
    overwrite = Overwrite(target, OverwriteType.MEMBER, 0, discord.Permissions(**permissions).value)
    world.env.backend.set_overwrite(channel.id, overwrite)


async def enrol(world, person):
    return (await world.bot.store.players.enrol(world.guild.id, person.id, "Someone")).id


async def press(world, person, table=0, channel=None):
    """The button, wherever it is offered."""
    channel, id = channel or world.channel, f"thread:{table}"
    await world.bot.get_partial_messageable(channel.id).send(**Screen("…", [[button("Thread", id)]]).to_send())
    return await world.click(person, world.having("thread", world.public(channel))[-1], id=id)


async def test_the_fifth_gets_a_table_in_a_thread_with_the_same_rules_though_the_first_has_closed(world):
    await world.slash(world.ayse, "okey join", preset="101")
    first = world.table.state
    await world.slash(world.ayse, "okey leave")
    for _ in range(2):
        reply = await press(world, world.bora, first.id)
    (thread,) = world.channel.threads
    state = world.bot.hall.at(thread.id).state
    assert (thread.name, state.rules, len(state.people)) == ("Okey table 2", first.rules, 1)
    assert f"<#{thread.id}>" in reply.content and world.bora.id in stored(world, thread).thread_members
    assert controls(reply)[0]["url"].endswith(f"/{thread.id}/{world.board(thread).id}")
    await world.slash(world.cem, "okey join", thread)
    await world.slash(world.cem, "okey start", thread)
    assert not world.having("sort", world.private(world.bora))
    # From inside a thread, the next one is made beside it.
    await press(world, world.deniz, state.id, thread)
    assert [thread.name for thread in world.channel.threads] == ["Okey table 2", "Okey table 3"]


async def test_ten_people_at_once_sit_at_three_tables_and_none_at_a_locked_one(world):
    host, *crowd = [await enrol(world, world.member(f"P{number}")) for number in range(11)]
    threads = world.bot.chat.threads
    locked = await threads.seat_beside(here(world), host)
    await locked.lock(host, True)
    await asyncio.gather(*(threads.seat_beside(here(world), player) for player in crowd * 2))
    await world.env.settle()
    assert [len(world.bot.hall.at(thread.id).state.people) for thread in world.channel.threads] == [1, 4, 4, 2]


async def test_no_thread_is_made_for_someone_banned_or_outside_the_channels(world):
    await enrol(world, world.ayse)
    await world.bot.store.bans.impose(world.guild.id, world.ayse.id, Ban(None, ""), Note(0, 0, "ban", ""))
    assert "banned" in (await press(world, world.ayse)).content
    other = world.guild.create_text_channel("other")
    await world.set(channels=f"<#{other.id}>")
    assert f"<#{other.id}>" in (await press(world, world.bora)).content
    assert (
        await world.bot.chat.threads.seat_beside(here(world), await enrol(world, world.cem))
    ).why is Why.WRONG_CHANNEL
    assert not world.channel.threads


async def test_each_reason_for_having_no_thread_has_its_own_words(world):
    for status, code, told in [(400, 160006, "as many active"), (503, 0, "not answering"), (400, 200001, "refused")]:
        world.env.inject_error("POST", "/channels/*/threads", status=status, code=code)
        assert told in (await press(world, world.ayse)).content
    voice = world.guild.create_voice_channel("café")
    deny(world, world.channel, world.bot.user.id, create_public_threads=True, send_messages_in_threads=True)
    await world.env.settle()
    assert "cannot hold threads" in (await press(world, world.bora, channel=voice)).content
    assert "Create Public Threads, Send Messages in Threads." in (await press(world, world.bora)).content
    assert world.bot.chat.threads.missing(here(world), private=True) == ["Send Messages in Threads"]
    assert not world.channel.threads and not world.bot.store.players.find(world.guild.id, world.bora.id)


async def test_a_forum_gets_a_post_and_no_private_thread(world):
    forum = world.env.backend.create_channel(world.guild.id, "games", type=15)
    await world.env.settle()
    threads, place = world.bot.chat.threads, here(world, forum)
    table = await threads.seat_beside(place, await enrol(world, world.ayse))
    await world.env.settle()
    post = world.env.backend.channels[table.state.channel]
    assert post.parent_id == forum.id and "Someone" in world.board(post).content
    with pytest.raises(Refused, match="holds_no_private_threads"):
        await threads.make(place, "Final", private=True)


async def test_an_announcement_channel_is_asked_for_its_own_kind_of_thread(world):
    """simcord cannot make that kind."""
    news = world.env.backend.create_channel(world.guild.id, "news", type=5)
    await world.env.settle()
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160007)
    with pytest.raises(Refused, match="too_many_threads"):
        await world.bot.chat.threads.make(here(world, news), "Table")
    assert world.env.http_requests[-1].json["type"] == discord.ChannelType.news_thread.value


async def test_only_its_own_idle_threads_are_archived_through_restarts_and_again_after_play(world):
    world.env.backend.create_thread(world.channel.id, "theirs", world.ayse.id)
    await press(world, world.ayse)
    theirs, ours = world.channel.threads
    await world.slash(world.bora, "okey join", theirs)
    await world.slash(world.bora, "okey leave", theirs)
    await world.wait(600)
    await world.slash(world.ayse, "okey leave", ours)
    await world.restart(after=600)
    await world.wait(IDLE_SECONDS - 610)
    assert not is_archived(world, ours)
    world.env.inject_error("PATCH", f"/channels/{ours.id}", status=503)
    await world.wait(20)
    assert not is_archived(world, ours)
    await world.wait(60)
    assert is_archived(world, ours)
    await world.restart()
    await world.slash(world.ayse, "okey join", ours)
    await world.wait(IDLE_SECONDS + 10)  # The lobby closes by itself.
    assert not is_archived(world, ours)
    await world.wait(IDLE_SECONDS)
    assert is_archived(world, ours) and not is_archived(world, theirs)


async def test_deleted_threads_are_forgotten_even_if_nobody_says_so(world):
    heard, unheard = [await world.bot.chat.threads.make(here(world), name) for name in "ab"]
    world.env.backend.delete_channel(heard.channel)
    await world.env.settle()
    assert await world.sql("SELECT name FROM threads") == [("b",)]
    world.env.inject_error("PATCH", f"/channels/{unheard.channel}", status=404, code=10003)
    await world.wait(IDLE_SECONDS + 1)
    assert await world.sql("SELECT name FROM threads") == []


async def test_the_list_of_tables_shows_only_what_the_asker_can_see(world):
    assert "No table is open" in (await world.slash(world.cem, "okey tables")).content
    threads, staff = world.bot.chat.threads, world.guild.create_text_channel("staff")
    private = await threads.make(here(world), "Final", private=True)
    await world.bot.hall.join(private, await enrol(world, world.ayse))
    await threads.add(private, world.bora.id)
    await world.slash(world.ayse, "okey join", staff)
    await press(world, world.deniz, channel=staff)
    earlier = await world.slash(world.cem, "okey tables")
    deny(world, staff, world.cem.id, view_channel=True)
    await world.env.settle()
    assert "cannot tell that you may see it" in (await world.click(world.cem, earlier, "Sit at 1")).content
    assert "No table is open" in (await world.slash(world.cem, "okey tables")).content
    seen = (await world.slash(world.bora, "okey tables")).content
    assert "3 open tables" in seen and f"<#{private.channel}>" in seen
    world.env.inject_error("GET", "/channels/*/thread-members/*", status=503)
    seen = (await world.slash(world.bora, "okey tables")).content
    assert "left out" in seen and f"<#{private.channel}>" not in seen


async def test_the_list_is_paged_with_free_seats_first_and_seats_one_from_afar(world):
    await world.start(people=2)
    channels = [world.guild.create_text_channel(f"c{number}") for number in range(5)]
    for channel in channels:
        await world.slash(world.deniz, "okey join", channel)
    locked = world.bot.hall.at(channels[0].id)
    await locked.lock(locked.state.host, True)
    first = await world.slash(world.cem, "okey tables")
    assert "6 open tables" in first.content and "2 computers' seats" in first.content and "Ayşe" in first.content
    assert [label for label in labels(first) if "Sit" in label] == [f"Sit at {number}" for number in (1, 2, 3, 4)]
    second = await world.click(world.cem, first, "Next")
    assert "by invitation" in second.content and labels(second) == ["Go to 6", "Previous"]
    first = await world.click(world.cem, second, "Previous")
    assert f"seated in <#{channels[1].id}>" in (await world.click(world.cem, first, "Sit at 1")).content
    assert "Cem" in world.board(channels[1]).content
