"""The daily rack at the graphical table."""

import json
from dataclasses import replace

import pytest
from playwright.async_api import expect

from okey.daily.puzzle import Offer
from okey.tiles import parse_tile
from tests.harness.daily import COACH, PUZZLE, play, rig
from tests.harness.web.table_page import browser_game, needs_page
from tests.harness.web.tabs import hello
from tests.harness.world import controls, signs


@pytest.fixture(autouse=True)
def known_tiles(monkeypatch):
    rig(monkeypatch)


async def at_daily(web, **credentials):
    tab = await web.connect()
    await tab.send({**hello(**credentials), "page": "daily"})
    await tab.until(lambda: tab.table or tab.last("no table"))
    return tab


async def from_chat(web, person):
    (button,) = controls(await web.click(person, await web.slash(person, "daily"), "Graphical table"))
    address, _, token = button["url"].partition("#")
    assert address == f"{web.url}/?daily"
    return await at_daily(web, link=token)


async def press(tab, type):
    await tab.send(message := {"type": type, "id": 1000 + len(tab.frames), "day": tab.table["id"]})
    return (await tab.until(lambda: tab.answers(message)))[0]["type"]


async def test_one_attempt_goes_between_chat_and_page_in_mid_turn_and_through_a_restart(web):
    tab = await from_chat(web, web.ayse)
    assert [(await tab.ask(message))["type"] for message in ("hint", "start")] == ["declined"] * 2
    assert await press(tab, "share") == "declined"
    await tab.play("draw")
    assert (await tab.ask("play", move="take", at_move=0))["kind"] == "stale"
    await play(web, web.ayse, COACH[1:3])
    await tab.until(lambda: tab.rack["fresh"] == "B12")
    await tab.arrange([["K13", None, "R1"]])
    await web.wait(3)
    await web.restart()
    tab = await at_daily(web, session=tab.last("welcome")["session"])
    assert tab.last("arranged")["rows"] == [["K13", None, "R1"]]
    rack = await web.slash(web.ayse, "daily")
    for _ in range(4):
        rack = await web.click(web.ayse, rack, "Sort")
    assert signs(rack).startswith("🔳13 ❤️1")
    await tab.play(*COACH[3:-1])
    await tab.do("plan", plan="declare")
    assert tab.rack["phase"] == "over" and tab.table["result"]["results"] == ["1. Ayşe · 5 turns"]
    assert [await press(tab, "share") for _ in range(2)] == ["done", "declined"]
    assert [post.content[-5:] for post in web.public()] == ["🟩" * 5]


async def test_no_message_depends_on_a_tile_that_is_hidden_or_still_to_come(web, monkeypatch):
    async def seen():
        tab = await from_chat(web, web.ayse)
        await tab.play("take", "discard K13", "take")
        await tab.close()  # An open page would have its access checked all through the two days.
        sent = json.dumps(tab.frames[1:], ensure_ascii=False)
        return sent.replace(str(tab.table["id"]), "").replace(tab.table["title"], "")

    first, joker = await seen(), parse_tile("J")
    offers = (*(Offer(shown, joker) for shown, _ in PUZZLE.offers[:2]), *[Offer(joker, joker)] * 18)
    rig(monkeypatch, replace(PUZZLE, offers=offers))
    await web.wait(2 * 86400)
    assert "Y13" in first and await seen() == first


async def test_a_watchers_session_gets_no_daily_rack_and_a_players_does(web):
    watcher = await at_daily(web, link=await web.link(web.ayse))
    assert watcher.table is None and not await web.sql("SELECT 1 FROM daily_attempts")
    await watcher.send(message := {"type": "today", "id": 1, "day": 1})
    assert (await watcher.until(lambda: watcher.answers(message)))[0]["type"] == "declined"
    await web.slash(web.bora, "okey join")
    player = await at_daily(web, session=(await web.tab(web.bora)).session)
    assert player.table["type"] == "daily" and len(player.rack["tiles"]) == 14
    await web.forget(web.bora)
    assert await player.bye() == "ended"


@needs_page
async def test_the_page_is_reached_from_the_menu_and_played_by_dragging(tmp_path):
    async with browser_game(tmp_path) as game:
        await game.slash(0, "okey join")
        seat = await game.open(await game.link(0))
        await seat.press("Menu")
        await seat.page.get_by_role("link", name="Daily rack").click()
        await seat.phase("draw")
        await seat.check_fits()
        await seat.check_axe()
        await seat.drag("[data-offer]", await seat.slot(2, 8))
        await seat.phase("discard")
        await seat.drag(seat.page.locator("[data-rack] [data-tile]:not(.wild)").first, "[data-discard]")
        await seat.phase("draw")
        await seat.page.reload()
        await expect(seat.page.get_by_text("Turn 2 of 20")).to_be_visible()
        assert "Turn 2 of 20" in (await game.slash(0, "daily")).text
