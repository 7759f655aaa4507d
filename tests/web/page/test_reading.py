"""Reading a table of 101, and what the page says about it."""

from playwright.async_api import expect

from tests.harness.web.busy_table import OPENING, busy_table, others_open, others_wait
from tests.harness.web.table_page import PHONE, dealt, needs_page, rigged

pytestmark = needs_page

_PLACES = """all => Object.fromEntries(all.map((e) => {
  const { x, y, height } = e.getBoundingClientRect();
  return [e.dataset.group, [e.closest("[data-owner]").dataset.owner, x, y, height]];
}))"""


async def places(seat):
    await seat.still()
    return await seat.page.locator("[data-group]").evaluate_all(_PLACES)


async def test_a_busy_table(tmp_path):
    async with busy_table(tmp_path) as game:
        await game.slash(0, "okey-admin set", option="hints", value="always")
        seat = await dealt(game, PHONE, "101", people=4)
        page, alert, news = seat.page, seat.page.get_by_role("alert"), seat.page.locator(".news")
        await expect(page.locator("header")).to_contain_text("Hand 1 of 5")
        await others_open(game)
        await seat.phase("draw")
        before = await places(seat)
        assert [owner for owner, *_ in before.values()] == ["1"] * 2 + ["2"] * 7 + ["3"] * 6
        await expect(page.locator(".line.pairs [data-group]")).to_have_count(7)
        ends = await page.locator('[data-group="1"] .tile').all_inner_texts()
        assert (ends[0], ends[-1]) == ("1", "13")

        await seat.tap("[data-offer]")
        await seat.phase("discard")
        await seat.tap("[data-stock]")
        await expect(alert).to_have_text("Put the taken tile on the table, or return it.")
        await seat.press("Put back")
        await expect(page.locator(".prompt")).to_have_text("You put the tile back. Now draw from the stock.")
        await seat.press("Hint")
        await expect(page.locator(".hint")).to_be_visible()
        assert await places(seat) == before

        await game.in_chat(0, "draw")
        await game.in_chat(0, f"open {OPENING}")
        await expect(page.locator("[data-group]")).to_have_count(19)
        await expect(page.locator("[data-progress]")).to_have_count(0)
        assert before.items() < (await places(seat)).items()

        await seat.tap(seat.tile("K4"))
        await expect(page.locator(".takes")).to_have_attribute("data-group", "15")
        await seat.tap('[data-group="2"]')
        await expect(alert).to_contain_text("does not fit group 2")
        await expect(page.locator('[data-group="2"] .number')).to_have_text("2")

        tall = (await page.locator("[data-rack]").bounding_box())["height"]
        await seat.drag(seat.tile("K4"), "[data-discard]")
        await seat.press("Yes, do it")
        await expect(news).to_contain_text("gets a penalty of 101 for a costly discard")
        assert (await page.locator("[data-rack]").bounding_box())["height"] == tall / 2
        assert before.items() < (await places(seat)).items()

        await others_wait(game)
        await seat.tap("[data-stock]")
        await seat.phase("discard")
        await seat.drag(seat.tile("Y9"), "[data-discard]")
        await seat.press("Yes, do it")
        await expect(news).to_contain_text("gets a penalty")
        assert (await news.inner_text()).count("penalty") == 1


async def test_five_pairs_are_counted_however_the_rack_lies(tmp_path):
    rack = "R1 R1 R2 R2 R3 R3 B5 B5 K7 K7 Y1 Y4 Y6 Y11 Y13 B8 B10 B12 K4 K9 K11 R13"
    async with rigged(tmp_path, rack) as game:
        seat = await dealt(game, (375, 553), "101")
        await expect(seat.page.locator("[data-progress]")).to_have_text("12/101 · 5/5 pairs")
        await expect(seat.page.locator(".prompt")).to_contain_text("Press Arrange")
        await seat.press("Arrange")
        await seat.press("Open: pairs")
        await expect(seat.page.locator(".line.pairs [data-group]")).to_have_count(5)
