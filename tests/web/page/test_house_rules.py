"""Banko and the house rules of 101 on the page."""

from playwright.async_api import expect

from tests.harness.deals import WINNER
from tests.harness.web.table_page import PHONE, dealt, needs_page, rigged
from tests.okey.test_banko import LEAVES_17

pytestmark = needs_page


async def test_a_rack_in_banko_shows_its_cost(tmp_path):
    async with rigged(tmp_path, f"{LEAVES_17} K1", WINNER, indicator="K11") as game:
        seat = await dealt(game, PHONE, "banko")
        await expect(seat.page.locator("[data-cost]")).to_have_text("Costs 45")
        await seat.check_fits()
        await seat.drag(seat.tile("K1"), "[data-discard]")
        await expect(seat.page.locator("[data-cost]")).to_have_text("Costs 85")
        await game.in_chat(1, "take")
        await game.in_chat(1, "declare K1")
        await expect(seat.page.get_by_text("in no meld: 17 × 5")).to_be_visible()


async def test_a_lobby_lists_its_rules_and_the_table_counts_to_its_own_opening(tmp_path):
    async with rigged(tmp_path, "R11 R12 R13 B4 B5 B6") as game:
        await game.slash(0, "okey join", preset="101")
        seat = await game.open(await game.link(0), PHONE)
        await seat.press("Options…")
        await seat.page.get_by_label("Points to open").select_option("opening=51")
        await seat.page.get_by_label("Returning a taken tile").click()
        rules = ["Points to open: 51", "Returning a taken tile costs 101"]
        await expect(seat.page.locator(".house-rules li")).to_have_text(rules)
        await seat.page.keyboard.press("Escape")
        await seat.press("Start")
        await seat.phase("discard")
        await expect(seat.page.locator("[data-progress]")).to_contain_text("51")
