"""The page makes no move that the player did not ask for."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.harness.deals import CROWDED, CROWDED_STOCK, OPENER
from tests.harness.web.table_page import PHONE, dealt, needs_page, rigged

pytestmark = needs_page


def last_move(live_tournament):
    return str(live_tournament.stored()[1].moves[-1])


async def test_tiles_that_make_a_group_go_on_the_one_that_they_are_dropped_on(tmp_path):
    opening = "open B11 B12 B13 | K5 K6 K7 | R10 R11 R12 R13 | Y1 Y2 Y3"
    async with rigged(tmp_path, f"{opening[5:].replace('|', '')} Y9 B10 K8 K9 K10 R1 R4 Y6 B2") as live_tournament:
        seat = await dealt(live_tournament, PHONE, "101")
        await live_tournament.in_chat(0, opening)
        await expect(seat.page.locator("[data-group]")).to_have_count(4)
        await seat.press("Sort: melds")

        async def drop_together(tiles, group):
            for column, tile in enumerate(tiles.split()):
                await seat.drag(seat.tile(tile), await seat.slot(3, 5 + column))
            assert (await seat.rack()).endswith(tiles)
            moves = len(live_tournament.stored()[1].moves)
            await seat.drag(seat.page.locator("[data-lit]").last, f'[data-group="{group}"]')
            await live_tournament.until_moves(moves + 1)
            await expect(seat.page.locator(".parked")).to_have_count(0)
            return last_move(live_tournament)

        assert await drop_together("Y9 B10", 1) == "add B10 Y9 1 low"
        assert await drop_together("K8 K9 K10", 2) == "add K8 K9 K10 2"


async def test_a_double_tap_on_open_only_opens(tmp_path):
    async with rigged(tmp_path, f"{OPENER} Y4 Y5 Y6 Y12 K2 K5 B2 B7 R7") as live_tournament:
        seat = await dealt(live_tournament, PHONE, "101")
        await seat.drag(seat.tile("Y6"), await seat.slot(3, 9))
        button = seat.page.get_by_role("button", name="Open: 106")
        await seat.still()
        box, before = await button.bounding_box(), len(live_tournament.stored()[1].moves)
        await seat.page.evaluate(
            """() => document.querySelector(".moves").addEventListener("click", () => {
                 window.presses = (window.presses ?? 0) + 1;
               })"""
        )
        point = box["x"] + box["width"] - 8, box["y"] + box["height"] / 2
        await seat.tap_at(*point)
        await seat.page.wait_for_function("() => document.querySelector('[data-group]')", polling="raf")
        await seat.tap_at(*point)
        await asyncio.sleep(0.6)
        assert (await seat.page.evaluate("window.presses"), len(live_tournament.stored()[1].moves)) == (1, before + 1)
        await seat.tap_at(*point)
        await live_tournament.until_moves(before + 2)
        assert last_move(live_tournament) == "lay Y4 Y5 Y6"


@pytest.mark.parametrize("size", [(375, 553), (667, 331)])
async def test_the_piles_reach_lies_over_no_group(tmp_path, size):
    async with rigged(tmp_path, *CROWDED, stock=CROWDED_STOCK) as live_tournament:
        seat = await dealt(live_tournament, size, "101", people=1)
        await live_tournament.in_chat(0, "discard Y3")
        await seat.phase("draw")
        await seat.still()
        page, pile = seat.page, await seat.middle("[data-discard]")
        boxes = await page.locator("[data-group]").evaluate_all(
            """all => all
                 .filter((e) => e.getBoundingClientRect().bottom <= e.closest(".lines").getBoundingClientRect().bottom)
                 .map((e) => [e.dataset.group, e.getBoundingClientRect().toJSON()])"""
        )
        assert await page.locator("[data-group]").count() > 10 and len(boxes) >= 9
        await seat._point("down", *await seat.middle(page.locator(".piece:not(.playable, :has(.wild))").first))
        for number, box in boxes:
            x = min(max(pile[0], box["left"] + 2), box["right"] - 2)
            y = min(max(pile[1], box["top"] + 2), box["bottom"] - 2)
            await seat._point("move", x, y)
            await expect(page.locator("[data-aimed]")).to_have_attribute("data-group", number)
        await seat._point("move", *pile)
        await expect(page.locator("[data-discard][data-aimed]")).to_be_visible()
