"""Handling the rack and making moves: by dragging, by tapping and by keyboard."""

from playwright.async_api import expect

from tests.harness.deals import OPENER, WINNER
from tests.harness.web.table_page import DESK, PHONE, dealt, needs_page, rigged

pytestmark = needs_page

MIXED = "R1 R2 R4 R5 B7 Y7 K7 K1 K3 B10 B12 Y2 Y13 R9 K11"
SPARE = "Y3 Y6 Y12 K2 K5 B4 B7 R2 R8"


async def lay_out(seat, row, tiles):
    for column, tile in enumerate(tiles.split()):
        if tile != "_":
            await seat.drag(seat.tile(tile), await seat.slot(row, column))


async def test_arranging(tmp_path):
    async with rigged(tmp_path, MIXED, stock="B1 B3 R3 R3") as live_tournament:
        seat = await dealt(live_tournament, PHONE)
        await seat.drag(seat.tile("K11"), "[data-discard]")
        await seat.phase("wait")
        await lay_out(seat, 2, "R1 R2 R4 R5 _ B7 Y7 K7")
        await lay_out(seat, 0, "R9 Y13")
        assert (await seat.rack()).endswith("/ R1 R2 R4 R5 _ B7 Y7 K7")
        await expect(seat.page.locator("[data-lit]")).to_have_accessible_name("✓ blue 7, yellow 7, black 7")

        await seat.drag(seat.tile("R5"), await seat.slot(2, 0))
        assert (await seat.rack()).endswith("/ R5 R1 R2 R4 _ B7 Y7 K7"), "neighbours make way"
        await seat.drag(seat.tile("R5"), await seat.slot(2, 4))
        await expect(seat.page.locator("[data-lit]")).to_have_count(0)
        await seat.drag(seat.tile("R5"), await seat.slot(2, 0))
        await seat.still()
        x, y = await seat.middle("[data-lit]")
        await seat.drag("[data-lit]", (x + 45, y))
        await seat.drag(seat.tile("R5"), await seat.slot(2, 4))
        assert (await seat.rack()).endswith("/ R1 R2 R4 R5 _ B7 Y7 K7")

        second = await seat.another_tab()
        await live_tournament.slash(1, "draw")
        await live_tournament.slash(1, "discard", tile="B1")
        await seat.phase("draw")
        await seat.drag("[data-stock]", await seat.slot(2, 3))
        await expect(seat.page.locator("[data-lit]")).to_have_count(2)
        arranged = await seat.rack()
        assert arranged.endswith("/ R1 R2 R3 R4 R5 _ B7 Y7 K7")
        await expect(second.page.locator("[data-lit]")).to_have_count(2)
        assert await second.rack() == arranged
        await seat.page.reload()
        await seat.phase("discard")
        assert await seat.rack() == arranged


async def test_a_refused_move_slides_back_and_a_slip_is_asked_about(tmp_path):
    async with rigged(tmp_path, MIXED.replace("K11", "Y9")) as live_tournament:
        seat = await dealt(live_tournament, DESK)
        before = await seat.rack()
        await seat.drag(seat.tile("R9"), "[data-stock]")
        await expect(seat.page.get_by_role("alert")).to_contain_text("not a win")
        assert await seat.rack() == before

        await seat.drag(seat.tile("Y9"), "[data-discard]")
        await expect(seat.page.get_by_role("dialog")).to_contain_text("okey")
        await seat.check_axe()
        await seat.press("No, go back")
        assert (await seat.rack(), live_tournament.stored()[1].moves) == (before, ())
        await seat.drag(seat.tile("Y9"), "[data-discard]")
        await seat.press("Yes, do it")
        await seat.phase("wait")
        assert [str(move) for move in live_tournament.stored()[1].moves] == ["discard Y9"]


async def test_by_tapping(tmp_path):
    async with rigged(tmp_path, WINNER.replace("Y11", "B13") + " K1", stock="B9 R4 B4 Y11 K4") as live_tournament:
        seat = await dealt(live_tournament, PHONE)
        await seat.tap(seat.tile("K1"))
        await seat.tap(await seat.slot(2, 4))
        assert (await seat.rack()).endswith("/ B13 _ K1")
        await seat.tap(seat.tile("K1"))
        await seat.tap("[data-discard]")
        await seat.phase("wait")
        await live_tournament.slash(1, "draw")
        await live_tournament.slash(1, "discard", tile="B9")
        await seat.phase("draw")
        await seat.tap("[data-stock]")
        await expect(seat.page.get_by_role("button", name="Declare", exact=True)).to_be_visible()
        await seat.tap(seat.tile("B13"))
        box = await seat.page.locator("[data-centre]").bounding_box()
        await seat.tap((box["x"] + box["width"] / 2, box["y"] + 15))
        await seat.phase("over")
        assert live_tournament.stored()[1].table.result.winner == 0


async def test_101_by_keyboard(tmp_path):
    async with rigged(tmp_path, f"{OPENER} {SPARE}") as live_tournament:
        seat = await dealt(live_tournament, DESK, "101")
        keys = seat.page.keyboard

        async def tab_to(target):
            for _ in range(40):
                if await target.evaluate("e => e === document.activeElement"):
                    return
                await keys.press("Tab")
            raise AssertionError(f"Tab never reaches {target}")

        await tab_to(seat.page.get_by_role("button", name="Sort: melds"))
        await keys.press("Enter")
        await expect(seat.page.locator("[data-progress]")).to_have_text("106/101 · 0/5 pairs")
        await expect(seat.page.locator('[data-lit="meld"]')).to_have_count(4)
        assert sorted(map(int, await seat.page.locator('[data-lit="meld"]').all_inner_texts())) == [3, 24, 33, 46]
        await tab_to(seat.page.get_by_role("button", name="Open: 106"))
        await keys.press("Enter")
        await expect(seat.page.locator("[data-group]")).to_have_count(4)

        await keys.press("ArrowRight")
        focused = seat.page.locator("[data-piece]:focus [data-tile]")
        first = await focused.get_attribute("data-tile")
        before = (await seat.rack()).split()
        for key in ("Enter", "ArrowRight", "Escape"):
            await keys.press(key)
        assert (await seat.rack()).split() != before and await focused.get_attribute("data-tile") == first
        await keys.press("x")
        await seat.phase("wait")
        assert str(live_tournament.stored()[1].moves[-1]) == f"discard {first}"


async def test_groups_stay_apart_and_arranging_can_be_undone(tmp_path):
    async with rigged(tmp_path, "R4 R5 R6 R7 B9 B11 K1 K2 K3 Y1 Y2 Y3 Y4 K12 B6") as game:
        seat = await dealt(game, PHONE)
        await lay_out(seat, 2, "_ _ _ _ B9 B11 _ K12 B6")
        before = await seat.rack()
        assert before.endswith("/ B9 B11 _ K12 B6")
        await seat._point("down", *await seat.middle(seat.page.get_by_role("button", name="✓ red 4")))
        x, y = await seat.slot(2, 1.5)
        await seat._point("move", x, y)
        await seat._point("move", x, y + 30)
        await seat._point("up")
        assert "R4 R5 R6 R7 _ B9 B11" in await seat.rack()
        await seat.page.keyboard.press("u")
        assert await seat.rack() == before
        await seat.press("Sort: pairs")
        await expect(seat.page.locator("[data-lit]")).to_have_count(0)
        await seat.press("Undo")
        assert await seat.rack() == before


async def test_a_hint_shows_its_groups_and_back_closes_a_panel(tmp_path):
    async with rigged(tmp_path, "R1 R2 R3 B1 B2 B3 K5 K6 K8 R11 B11 K11 Y11 Y4 B13") as game:
        await game.slash(0, "okey-admin set", option="hints", value="always")
        seat = await dealt(game, PHONE)
        await seat.press("Sort: pairs")
        await expect(seat.page.locator("[data-lit]")).to_have_count(0)
        await seat.press("Hint")
        await expect(seat.page.locator(".hint")).to_contain_text("1 tile from winning")
        await expect(seat.page.locator(".meant .tile")).to_have_count(13)
        await seat.press("Arrange")
        await expect(seat.page.locator("[data-lit]")).to_have_count(3)
        assert "K5 K6 K8" in await seat.rack()

        for _ in range(2):
            await seat.press("Menu")
            await expect(seat.page.get_by_role("dialog")).to_be_visible()
            await seat.page.go_back()
            await expect(seat.page.get_by_role("dialog")).to_have_count(0)
            await seat.phase("discard")
