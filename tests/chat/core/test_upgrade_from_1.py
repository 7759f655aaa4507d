"""Matches that were running under version 1 play on, by the buttons that it left in their channels."""

import shutil

import pytest

from bot.chat.messages.screen import Screen, button
from bot.demo.live_preview import with_id
from okey.proof import verify
from okey.table.waits import BREAK_SECONDS
from tests.data.test_released_formats import BORA, FIRST, SERVER
from tests.harness.world import Message, tile_buttons

CHANNELS = {3: 1456074519478272038, 4: 1456074519478272155}


@pytest.fixture
async def world(make_world):
    async with make_world(server=SERVER) as world:
        yield world


@pytest.fixture
async def upgraded(world, tmp_path, monkeypatch):
    assert (world.guild.id, world.bora.id) == (SERVER, BORA), "the simulation numbers things as it did for the fixture"
    world.channels = {}
    for table, id in CHANNELS.items():
        with_id(world.env, id)
        world.channels[table] = world.guild.create_text_channel(f"table-{table}")
    monkeypatch.setenv("OKEY_DATABASE", str(shutil.copy(FIRST / "okey.sqlite3", tmp_path / "old.sqlite3")))
    await world.restart()
    return world


async def press_old(world, person, id):
    """Press a control with an id as version 1 wrote it."""
    with world.env._bot_scope():
        channel = world.bot.get_partial_messageable(world.channel.id)
        sent = await channel.send(**Screen("From before", [[button("Old", id)]]).to_send())
    old = Message(world.env, world.env.backend.get_message(world.channel.id, sent.id))
    return await world.click(person, old, id=id)


@pytest.mark.parametrize("table", CHANNELS)
async def test_a_running_match_plays_on_into_a_deal_that_its_old_commitment_covers(upgraded, table):
    world = upgraded
    world.channel = world.channels[table]
    person, commitment = world.on_turn, world.table.state.commitment
    assert len(tile_buttons(await press_old(world, person, f"rack:{table}"))) == len(world.view.rack)
    for id in ("sort", "piles", "pictures", "pictures", "quit", "hint"):
        assert (await press_old(world, person, f"{id}:{table}")).ephemeral
    await press_old(world, person, f"plan:{table}:21:declare")
    assert world.table.state.move == 22
    if world.view.must_draw:
        await press_old(world, person, f"move:{table}:22:draw")
    move, tile = world.table.state.move, world.view.rack[0]
    await press_old(world, person, f"sure:{table}:{move}:discard {tile}")
    assert str(world.hand.moves[-1]) == f"discard {tile}"

    await world.play_hand()
    await world.wait(BREAK_SECONDS)
    await world.play_hand()
    verify((await world.bot.store.history.past_hand(SERVER, table=table, number=2)).record, commitment)
    assert len(world.results()) == 2


async def test_the_buttons_of_finished_matches_still_work(upgraded):
    world, ayse = upgraded, upgraded.people[0]
    world.channel = world.guild.create_text_channel("free")
    for id, said in (
        ("review:2:1", "Review of hand 1"),
        ("step:2:1:0:first", "The deal"),
        ("record:2:1", "The record of match 2"),
        ("standings:101:1:0", "Cem **+418**"),
        ("help:classic", "You hold 14 tiles"),
        ("join:1", "has closed"),
        ("rematch:1", "You are seated"),
    ):
        assert said in (await press_old(world, ayse, id)).content
