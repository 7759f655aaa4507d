"""The order in which a player has laid their tiles."""

import pytest

from bot import create_bot
from tests.harness.deals import JUNK, OPENER, WINNER
from tests.harness.world import controls, labels

TILES = f"{JUNK} K1".split()[::-1]
ROWS = [[None, *TILES[:3], None, None, *TILES[3:8]], TILES[8:]]


@pytest.fixture
async def tab(web):
    web.rig(f"{JUNK} K1", WINNER, stock="B5")
    await web.start(2, computers=0)
    return await web.tab(web.ayse)


def laid(tab):
    frame = tab.last("arranged")
    return None if frame["is_sorted"] else frame["rows"]


def in_chat(web):
    ids = [control["custom_id"].split(":") for control in controls(web.rack(web.ayse))]
    return [id[3].removeprefix("discard ") for id in ids if id[0] == "move" and id[3].startswith("discard")]


async def test_two_tabs_agree_and_nobody_else_is_told(web, tab):
    second, bora, watcher = await web.enter(session=tab.session), *await web.tabs(web.bora, web.admin)
    seen = [len((await other.catch_up()).frames) for other in (bora, watcher)]
    assert sorted(tile for row in tab.last("arranged")["rows"] for tile in row) == sorted(TILES)
    await tab.arrange(ROWS)
    assert laid(await second.catch_up()) == ROWS and len(tab.all("arranged")) == 1
    await second.arrange(ROWS[::-1])
    assert laid(await tab.catch_up()) == ROWS[::-1]
    assert [len((await other.catch_up()).frames) for other in (bora, watcher)] == seen
    assert laid(await web.tab(web.ayse)) == ROWS[::-1]


async def test_it_survives_a_kill_two_seconds_later(web, tab):
    await tab.arrange(ROWS)
    await web.wait(2)
    await web.restart()
    assert laid(await web.enter(session=tab.session)) == ROWS


async def test_it_survives_an_orderly_stop_at_once(web, tab):
    await tab.arrange(ROWS)
    await web.bot.close()
    await web.env.restart_bot(create_bot())
    assert laid(await web.enter(session=tab.session)) == ROWS


async def test_chat_offers_my_order_once_there_is_one(web, tab):
    for _ in range(4):
        assert "Sort: my order" not in labels(await web.click(web.ayse, web.rack(web.ayse), "Sort"))
    await tab.arrange(ROWS)
    await web.click(web.ayse, web.rack(web.ayse), "Sort")
    assert "Sort: my order" in labels(web.rack(web.ayse)) and in_chat(web) == TILES
    await tab.arrange([["Y9", "K1", "K1", None, "R4"]])
    await web.slash(web.ayse, "okey rack")
    assert in_chat(web)[:2] == ["K1", "R4"] and sorted(in_chat(web)) == sorted(TILES)
    assert "Sort: pairs" in labels(await web.click(web.ayse, web.rack(web.ayse), "Sort"))


async def test_chat_can_draw_a_101_rack_with_every_tile_apart(web):
    web.rig(OPENER)
    await web.start(1, "101")
    tab = await web.tab(web.ayse)
    apart = [slot for tile in tab.rack["tiles"] for slot in (tile, None)]
    await tab.arrange([apart[:22], apart[22:]])
    rack = await web.click(web.ayse, web.rack(web.ayse), "Sort")
    assert "Sort: my order" in labels(rack) and in_chat(web) == tab.rack["tiles"]
    assert (await web.click(web.ayse, rack, "More…")).attachments[0].description.count(";") == 21


async def test_it_is_for_one_hand(web, tab):
    await tab.arrange(ROWS)
    await tab.play("discard K1")
    await web.move(web.bora, "draw")
    await web.slash(web.bora, "declare")
    await web.next_hand()
    await tab.arrange(ROWS, hand=1)
    for shown in (tab, await web.enter(session=tab.session)):
        assert shown.last("arranged")["hand"] == 2 and laid(shown) is None


@pytest.mark.parametrize("is_stored", [True, False])
async def test_it_goes_with_forget_me(web, tab, is_stored):
    await tab.arrange(ROWS)
    await web.wait(2 * is_stored)
    assert len(await web.sql("SELECT * FROM arrangements")) == is_stored
    await web.forget(web.ayse)
    await web.wait(2)
    state = web.table.state
    assert await web.sql("SELECT * FROM arrangements") == []
    assert web.bot.hall.arrangements.of(state, state.people[0]) is None


async def test_it_goes_with_the_table(web, tab):
    await tab.arrange(ROWS)
    await web.wait(2)
    await tab.arrange(ROWS[::-1])
    state = web.table.state
    for person in (web.ayse, web.bora):
        await web.slash(person, "okey leave")
    await web.wait(3)
    assert web.table is None and await web.sql("SELECT * FROM arrangements") == []
    assert web.bot.hall.arrangements.of(state, state.people[0]) is None
