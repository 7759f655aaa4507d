"""The lessons on a phone, by following the pointer alone."""

import json

from playwright.async_api import expect

from tests.harness.deals import JUNK
from tests.harness.web.layout import Layout
from tests.harness.web.table_page import PHONE, browser_game, dealt, needs_page, rigged

pytestmark = needs_page
_AIM = "e => ['--from', '--to'].map((name) => e.style.getPropertyValue(name).split(' ').map(parseFloat))"


async def follow(seat):
    await seat.still()
    await seat.page.wait_for_timeout(200)  # The pointer looks again every 150 ms.
    start, end = map(tuple, await seat.page.locator(".pointer").evaluate(_AIM))
    await (seat.tap(start) if start == end else seat.drag(start, end))


async def test_from_a_first_lobby_through_a_lesson_to_the_coach_and_back_to_the_match(tmp_path):
    async with browser_game(tmp_path) as game:
        await game.slash(0, "okey join")
        seat = await game.open(await game.link(0))
        page, layout = seat.page, Layout(seat)
        await seat.press("Lessons")
        await seat.press("Taking a discard")
        await seat.phase("draw")
        await seat.tap("[data-stock]")
        await expect(page.locator(".bar .refusal")).to_contain_text("Take it: a draw is only a chance")
        await follow(seat)
        await seat.phase("discard")
        assert "B5 B6 B7" in await seat.rack(), "the rack shows what the tile has made"
        await layout.check("lesson", "[data-position=open]")
        await seat.press("Hint")
        await follow(seat)
        await expect(page.locator("[data-position=solved]")).to_contain_text("Well done!")

        await seat.press("Menu")
        await seat.press("Lessons")
        await expect(page.get_by_role("button", name="✓ Taking a discard")).to_be_visible()
        await page.get_by_role("button", name="A hand with the coach").first.tap()
        await expect(page.locator(".hint")).to_be_visible(timeout=20_000)
        state, hand = game.stored()
        assert state["solo"]["is_coached"]
        await follow(seat)
        await game.until_moves(len(hand.moves) + 1)

        await game.slash(0, "okey start")
        await page.locator(".call-banner .press").tap()
        await expect(page.locator("header .hand")).to_contain_text("Hand 1")
        assert layout.faults == []


async def test_a_question_that_is_swept_away_does_not_hold_up_the_next_move(tmp_path):
    async with rigged(tmp_path, f"{JUNK} Y9") as game:
        seat, sockets = await dealt(game, PHONE), []

        def relay(socket):
            sockets.append(socket)
            socket.connect_to_server()

        await seat.page.route_web_socket("**/socket", relay)
        await seat.page.reload()
        await seat.phase("discard")
        await seat.drag(seat.tile("Y9"), "[data-discard]")
        await expect(seat.page.locator("dialog.question")).to_be_visible()
        sockets[-1].send(json.dumps({"type": "bye", "why": "dead link"}))
        await seat.page.locator(".status-screen .gold").click()
        await seat.phase("discard")
        await seat.drag(seat.tile("R4"), "[data-discard]")
        await game.until_moves(1)
