"""Whole hands at the graphical table, by real mouse and touch events, with one seat in chat and a restart."""

import re
from collections import Counter

import pytest
from playwright.async_api import expect

from okey.games import GAMES
from okey.moves import Add, Declare, Discard, Draw, Lay, Open, Swap, Take
from tests.harness.web.table_page import DESK, FLAT, PHONE, browser_game, needs_page

pytestmark = needs_page


async def by_hand(seat, move, hand):
    """Make a move, or the first part of it, as a person would."""
    page = seat.page
    await seat.phase("discard" if hand.table.has_drawn else "draw")
    await expect(page.locator("[data-rack] [data-tile]")).to_have_count(len(hand.racks[hand.table.turn]))
    await expect(page.locator(".parked")).to_have_count(0)
    match move:
        case Draw() | Take():
            await seat.drag("[data-stock]" if move == Draw() else "[data-offer] [data-tile]", await seat.slot(1, 3))
        case Discard(tile):
            await seat.drag(seat.tile(tile), "[data-discard]")
        case Declare(tile):
            await seat.drag(seat.tile(tile), "[data-stock]")
        case Open() | Lay():
            await seat.press("Sort: pairs" if len(move.groups[0]) == 2 else "Sort: melds")
            await expect(page.get_by_role("button", name=re.compile("^(Open:|Lay)"))).to_be_visible()
            await seat.still()
            await seat.drag(page.locator("[data-lit]").first, await seat.free_middle())
        case Add() | Swap():
            await seat.drag(
                seat.tile(move.tiles[0] if isinstance(move, Add) else move.tile), f'[data-group="{move.group}"]'
            )


@pytest.mark.parametrize(
    ("preset", "secret", "phone", "kinds"),
    [
        ("quick", "55", PHONE, {"draw", "take", "discard", "declare"}),
        ("101_quick", "25", FLAT, {"open", "lay", "add"}),
    ],
)
async def test_a_whole_hand(tmp_path, preset, secret, phone, kinds):
    async with browser_game(tmp_path, TEST_SECRET=secret) as game:
        for person in range(3):
            await game.slash(person, "okey join", preset=preset)
        still = {"reduced_motion": "reduce"}
        seats = [
            await game.open(await game.link(0), phone, **still),
            await game.open(await game.link(1), DESK),
        ]
        await seats[1].press("easy")
        await seats[0].press("Start")
        await expect(seats[1].page.locator("[data-rack]")).to_be_visible()

        made, has_restarted = Counter(), False
        while True:
            state, hand = game.stored()
            if hand.table.result:
                break
            player, known = state["seats"][hand.table.turn]["player"], len(hand.moves)
            move = GAMES[state["game_name"]].choose(hand.view(hand.table.turn), "medium")
            if player == 1 and hand.table.has_drawn and hand.table.discards > 4 and not has_restarted:
                await seats[0].phase("discard")
                before, has_restarted = await seats[0].rack(), True
                await game.kill()
                await expect(seats[0].page.get_by_text("The connection is lost")).to_be_visible()
                await game.launch()
                for seat in seats:
                    await expect(seat.page.get_by_text("The connection is lost")).to_be_hidden(timeout=30_000)
                assert await seats[0].rack() == before
            if player in (1, 2):
                await by_hand(seats[player - 1], move, hand)
                made[move.word] += 1
            elif player == 3:
                await game.in_chat(2, move)
            try:
                await game.until_moves(known + 1)
            except TimeoutError:
                said = [await seat.page.locator(".prompt, dialog, [role=alert]").all_inner_texts() for seat in seats]
                pytest.fail(f"player {player} could not {move}: {said}")
        assert has_restarted and kinds <= set(made)

        for seat in seats:
            await seat.phase("over")
            result = seat.page.get_by_role("dialog")
            await expect(result).to_contain_text("the match")
            shown = await result.locator(".open-rack [data-tile]").evaluate_all("all => all.map((e) => e.dataset.tile)")
            assert Counter(shown) == Counter(str(tile) for rack in hand.racks for tile in rack)
        seat = seats[0]
        await seat.check_axe()
        await seat.press("Review")
        await seat.press("Step through")
        await expect(seat.page.get_by_role("dialog")).to_contain_text("The deal")
        await seat.press("Next")
        await expect(seat.page.get_by_role("dialog")).to_contain_text(re.compile("Turn 1 .* discarded"))
        await seat.check_axe()
        await seat.press("Close")
        await seat.check_fits()
        await seat.press("Score sheet")
        totals = seat.page.locator("tfoot td")
        await expect(totals).to_have_text([str(points) for points in state["match"]["points"]])
        await seat.check_axe()
        await seat.press("Close")

        await seats[1].press("Rematch")
        await seat.press("Join")
        await game.slash(2, "okey join")
        for seat in seats:
            await expect(seat.page.locator("[data-stock]")).to_contain_text(re.compile("4[0-9]|1[0-9]|20"))
        assert game.stored()[0]["id"] == 2
