"""The settings panel and Next hand, as someone alone at a table uses them."""

from playwright.async_api import expect

from tests.harness.web.table_page import PHONE, dealt, needs_page, rigged

pytestmark = needs_page

_ORDER = """(tiles) => tiles
  .map((tile) => [tile.dataset.tile, tile.getBoundingClientRect()])
  .sort(([, a], [, b]) => Math.round((a.y - b.y) / 20) || a.x - b.x)
  .map(([name]) => name).join(" ")"""


async def test_each_setting_acts_and_a_result_waits_for_next_hand(tmp_path):
    async with rigged(tmp_path, "R1 R2 R3 R4 B1 B2 B3 K5 K6 K7 R11 B11 Y11 K11 Y6") as game:
        seat = await dealt(game, PHONE, people=1)
        page, narrow = seat.page, (await seat.tile("R1").bounding_box())["width"]
        await seat.press("Menu")
        await seat.press("Settings")
        for name, value in (("Keep my rack sorted", "On"), ("Discard by double tap", "On"), ("Tile size", "Large")):
            await page.get_by_role("group", name=name).get_by_role("button", name=value).click()
        await page.keyboard.press("Escape")
        await seat.still()
        assert (await seat.tile("R1").bounding_box())["width"] > narrow

        await seat.tile("Y6").dblclick()
        await seat.press("Yes, do it")
        await seat.phase("draw")

        async def has_its_run():
            return "R1 R2 R3 R4" in await page.locator("[data-rack] [data-tile]").evaluate_all(_ORDER)

        await seat.drag(seat.tile("R2"), seat.tile("K6"))
        await seat.still()
        assert not await has_its_run()
        await page.keyboard.press("t")
        await expect(page.locator('[data-lit="meld"]')).to_have_count(4)
        await seat.still()
        assert await has_its_run()

        await seat.press("Declare")
        await page.locator("dialog.result").wait_for()
        await expect(page.get_by_role("timer")).to_have_count(0)
        await page.locator("dialog").get_by_role("button", name="Next hand").click()
        await seat.phase("discard")
        assert game.stored()[0]["hand"] == 2
