"""A private table against computer players."""

import gc
import weakref

import pytest
from simcord import interactions

from bot.hall.solo.tables import IDLE_SECONDS
from bot.text.names import COMPUTER_NAMES
from tests.harness.solo import ids_of, play_out, press_on, table_of
from tests.harness.world import labels, signs


@pytest.mark.parametrize("preset", ["short", "101"])
async def test_a_hand_is_played_by_buttons_in_one_private_message(world, preset):
    ayse = world.ayse
    rack = await world.slash(ayse, "solo", preset=preset, level="easy")
    rack = await press_on(world, ayse, rack, 2)
    assert "Time is up" not in rack.content and "Hint" in labels(rack)
    assert all(name in rack.content for name in computers_at(world, rack))
    assert "💡" in (await world.click(ayse, rack, "Hint")).content
    result = await press_on(world, ayse, await world.slash(ayse, "solo"))
    assert "league" not in result.content and {"Review", "Record", "Next hand"} <= set(labels(result))
    await world.wait(120)
    (shown,) = world.private(ayse)
    assert "Next hand" in labels(shown), "it waits"
    if preset == "short":
        shown = await world.click(ayse, await world.click(ayse, shown, "Review"), "Carry on")
    assert table_of(world, await world.click(ayse, shown, "Next hand")).state.hand == 2
    assert world.public() == [] and world.table is None


def computers_at(world, rack):
    state = table_of(world, rack).state
    return [COMPUTER_NAMES[at] for at in state.all_seats if state.seat(at).player is None]


@pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)
async def test_it_waits_for_days_outside_memory_and_through_a_restart(world):
    rack = await press_on(world, world.ayse, await world.slash(world.ayse, "solo", level="easy"), 3)
    held, move = weakref.ref(table_of(world, rack)), table_of(world, rack).state.move
    await world.wait(2 * IDLE_SECONDS)
    gc.collect()
    assert list(world.bot.hall.solo) == [] and held() is None
    await world.restart(after=5 * 86400)
    assert list(world.bot.hall.solo) == list(world.bot.hall) == []
    again = await world.click(world.ayse, rack, "Sort")
    assert sorted(signs(again).split()) == sorted(signs(rack).split()) and table_of(world, again).state.move == move


async def test_another_preset_asks_before_it_replaces_a_match(world):
    first = table_of(world, await world.slash(world.ayse, "solo", preset="quick", level="easy"))
    question = await world.slash(world.ayse, "solo", preset="101")
    assert "A new match replaces it" in question.content and first.state.stage == "playing"
    assert "Computer players: medium" in str(question.components)
    question = await world.pick(world.ayse, question, r":101:\?$", "medium")
    rack = await world.click(world.ayse, question, "New match")
    state = table_of(world, rack).state
    assert (first.state.stage, state.game_name, state.level) == ("closed", "101", "medium")


async def test_play_again_keeps_the_rules(world):
    result = await play_out(world, world.ayse, await world.slash(world.ayse, "solo", preset="101_quick", level="easy"))
    state = table_of(world, await world.click(world.ayse, result, "Play again")).state
    assert (state.game_name, state.options, state.level, state.hand) == ("101", {"hands": 1}, "easy", 1)


async def test_nobody_else_finds_it(world):
    rack = await world.slash(world.ayse, "solo", preset="quick", level="easy")
    id = table_of(world, rack).state.id
    assert "Review" in labels(await play_out(world, world.ayse, rack))
    await world.slash(world.bora, "solo", level="easy")
    for person in (world.bora, world.admin):
        for command in ("okey review", "okey record"):
            assert "no such finished hand" in (await world.slash(person, command, match=id)).content
        assert "no such match" in (await world.slash(person, "league history", match=id)).content
        assert "Ayşe" not in (await world.slash(person, "league history")).content
        assert "Ayşe" not in (await world.slash(person, "okey tables")).content
    assert (await world.slash(world.ayse, "okey record", match=id)).attachments


async def test_bans_and_forget_me(world):
    ayse = world.ayse
    rack = await world.slash(ayse, "solo", level="easy")
    await world.slash(world.admin, "okey-mod ban", player=ayse, reason="spam")
    assert "banned" in (await world.click(ayse, rack, "Sort")).content
    assert "banned" in (await world.slash(ayse, "solo")).content
    await world.slash(world.admin, "okey-mod unban", player=ayse)
    assert signs(await world.slash(ayse, "solo")) == signs(rack)
    await world.click(ayse, await world.slash(ayse, "okey forget-me"), "Yes")
    assert await world.sql("SELECT id FROM tables") == [] and list(world.bot.hall.solo) == []


async def test_in_a_direct_message_it_is_kept_under_the_person(world):
    user = world.ayse.user
    rack = world._answer(await user.slash("solo", level="easy"))
    assert table_of(world, rack).state.server == 0
    for _ in range(2):  # A server that the bot is not in would be marked, and then deleted.
        await world.restart(after=40 * 86400)
        await world.wait(1)
    (more,) = [id for id in ids_of(rack) if id.startswith("more:")]
    message = await world.click(user, rack, id=more)
    for label in ("New match…", "Forget me…", "Yes"):
        message = await world.click(user, message, label)
    assert "Done" in message.content and await world.sql("SELECT id FROM tables") == []


async def test_a_persons_own_install_stores_nothing_under_the_server(world, monkeypatch):
    payload_of = interactions.base_payload

    def user_installed(backend, **facts):
        record, payload = payload_of(backend, **facts)
        return record, {**payload, "authorizing_integration_owners": {"1": str(facts["user_id"])}}

    monkeypatch.setattr(interactions, "base_payload", user_installed)
    rack = await press_on(world, world.ayse, await world.slash(world.ayse, "solo", level="easy"), 2)
    assert table_of(world, rack) and await world.sql("SELECT server_id FROM players") == [(0,)]
    assert "played in a server" in (await world.slash(world.ayse, "weekly")).content
