"""The main path in WebKit: a link, opening, adding, discarding and drawing by dragging, and the result."""

from tests.harness.deals import OPENER
from tests.harness.web.layout import FAULTS
from tests.harness.web.table_page import needs_page, rigged
from tests.harness.web.webkit import needs_webkit, webkit

pytestmark = [needs_page, needs_webkit]


async def test_a_hand_of_101(tmp_path):
    rack = f"{OPENER} Y1 Y2 Y3 B3 B4 B5 K3 K12 Y13"
    async with rigged(tmp_path, rack, stock="Y6 Y7 Y5 K6 Y6 Y7 Y5 K10") as game, webkit() as browser:

        async def fits():
            for width, height in ((500, 700), (844, 440)):
                await browser.call("/window/rect", width=width, height=height)
                await browser.find("main.tall" if height > width else "main.short")
                assert await browser.run(f"return (\n{FAULTS}\n)()") == []

        async def drag(tile, target, then):
            await browser.drag(f'[data-rack] [data-tile="{tile}"]', target)
            await browser.find(then)

        async def others_play():
            for person, tile in enumerate(("Y6", "Y7", "Y5"), 1):
                await game.in_chat(person, "draw")
                await game.in_chat(person, f"discard {tile}")
            await browser.find('[data-phase="draw"]')

        for person in range(4):
            await game.slash(person, "okey join", preset="101_quick")
        await game.slash(0, "okey start")
        await browser.call("/url", url=await game.link(0))
        await browser.find("[data-progress]")
        await fits()
        await browser.click(".moves .gold")
        await browser.find("[data-group]")
        await drag("Y13", "[data-discard]", '[data-phase="wait"]')
        await others_play()
        await browser.drag("[data-stock]", "[data-rack]")
        await browser.find('[data-rack] [data-tile="K6"]')
        run = next(at for at, group in enumerate(game.stored()[1].table.groups, 1) if str(group.tiles[0]) == "K7")
        await drag("K6", f'[data-group="{run}"]', f'[data-group="{run}"] [data-tile="K6"]')
        await fits()
        await drag("K3", "[data-discard]", '[data-phase="wait"]')
        await others_play()
        await browser.click("[data-stock]")
        await browser.find('[data-rack] [data-tile="K10"]')
        await browser.click(".moves .gold")
        await browser.find("dialog.result")
        await fits()
        assert game.stored()[1].table.result.winner == 0
