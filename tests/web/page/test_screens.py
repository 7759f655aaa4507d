"""The page for everyone: on each screen, in each language, for watchers, and behind a dead link."""

import re

from playwright.async_api import expect

from tests.harness.deals import OPENER
from tests.harness.web.table_page import DESK, PHONE, browser_game, dealt, needs_page, rigged

pytestmark = needs_page

LANGUAGES = ["Türkçe", "Deutsch", "Nederlands", "Français", "日本語", "English"]
CROWDED = [
    f"{OPENER} Y1 Y2 Y3 B2 B3 B4",
    "Y10 Y11 Y12 Y13 K10 K11 K12 K13 R3 R4 R5 R6 B6 B7 B8 K2 K3 K4",
    "R7 R8 R9 B9 B10 B11 B12 B13 Y4 Y5 Y6 K4 K5 K6 R2 B2 Y2",
    "R10 Y10 K10 R12 Y12 K12 R13 Y13 K13 B13 R5 Y5 B5 R7 Y7 K7",
]


async def in_every_language(seat):
    for name in LANGUAGES:
        await seat.page.locator("header button").last.click()
        await seat.press(name)
        await expect(seat.page.get_by_role("button", name=name)).to_have_attribute("aria-pressed", "true")
        await seat.page.keyboard.press("Escape")
        await seat.check_fits()
    await seat.check_axe()


async def test_the_lobby_and_a_classic_hand_fit_every_screen(tmp_path):
    async with browser_game(tmp_path) as game:
        await game.slash(0, "okey join")
        await game.slash(1, "okey join")
        seat = await game.open(await game.link(0), DESK, reduced_motion="reduce")
        await expect(seat.page.get_by_role("button", name="Start")).to_be_visible()
        await in_every_language(seat)
        await seat.press("Start")
        await expect(seat.page.locator("[data-rack]")).to_be_visible()
        await in_every_language(seat)
        assert await seat.page.evaluate("document.getAnimations().length") == 0


async def test_a_crowded_101_table_fits_every_screen_for_a_player_and_a_watcher(tmp_path):
    async with rigged(tmp_path, *CROWDED) as game:
        for person in range(4):
            await game.slash(person, "okey join", preset="101")
        seat = await game.open(await game.link(0), DESK, reduced_motion="reduce")
        await seat.press("Start")
        await seat.phase("discard")
        await game.play_until(lambda hand: len(hand.table.groups) >= 19)
        await expect(seat.page.locator("[data-group]")).to_have_count(len(game.stored()[1].table.groups))
        await in_every_language(seat)

        watcher = await game.open(await game.link(4), PHONE)
        await expect(watcher.page.get_by_text("You are watching.")).to_be_visible()
        await expect(watcher.page.locator("[data-rack]")).to_have_count(0)
        await watcher.check_fits()
        await watcher.check_axe()


async def test_a_link_works_once_and_a_name_stays_text(tmp_path):
    async with browser_game(tmp_path) as game:
        game.discord.names[game.crowd.users[1]] = name = "<img src=x> **B**"
        for person in range(2):
            await game.slash(person, "okey join")
        link = await game.link(0)
        seat = await game.open(link)
        await expect(seat.page.get_by_text(name)).to_be_visible()
        assert "#" not in seat.page.url and await seat.page.locator("img").count() == 0
        late = await game.open(link)
        await expect(late.page.get_by_text("This link has been used")).to_be_visible()
        await expect(late.page.get_by_text("/okey web")).to_be_visible()
        await late.check_axe()


async def test_a_hidden_tab_signals_the_turn_and_mute_is_remembered(tmp_path):
    async with rigged(tmp_path, "K1") as game:
        seat = await dealt(game, DESK)
        await seat.press("Mute")
        await seat.page.reload()
        await expect(seat.page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
        await game.slash(0, "discard", tile="K1")
        await seat.phase("wait")
        await seat.page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
        assert "Your turn" not in await seat.page.title()
        await game.play_until(lambda hand: hand.table.turn == 0)
        await expect(seat.page).to_have_title(re.compile("Your turn"))


async def test_a_guest_types_a_name_and_is_dealt_in(tmp_path):
    async with browser_game(tmp_path) as game:
        await game.slash(0, "okey-admin set", option="guests", value="true")
        await game.slash(0, "okey join")
        host = await game.open(await game.link(0), reduced_motion="reduce")
        await host.press("Options")
        await host.press("Invite a guest")
        guest = await game.open(await host.page.locator("input[readonly]").input_value(), reduced_motion="reduce")
        await guest.page.get_by_label("Your name").wait_for()
        await guest.page.reload()
        await guest.page.get_by_label("Your name").fill("<b>Anne")
        await guest.check_axe()
        await guest.press("Join")
        await expect(guest.page.get_by_text("<b>Anne (guest)")).to_be_visible()
        assert "#" not in guest.page.url
        await game.slash(0, "okey start")
        await expect(guest.page.locator("[data-rack] [data-tile]").first).to_be_visible()
