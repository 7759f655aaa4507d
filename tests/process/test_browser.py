import sys

import pytest
from playwright.sync_api import expect

from tests.harness.browser import CHROMIUM, demo

SAME_DEAL = "import secrets, bot.cli; secrets.token_hex = lambda size: size * '07'; bot.cli.main()"


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
def test_turns_are_played_in_the_demo_and_computers_move_by_themselves():
    with demo(width=390, command=[sys.executable, "-c", SAME_DEAL, "demo", "--no-browser"]) as page:
        page.slash("/okey join")
        page.press("Remove")
        page.message("2 computer players")
        page.press("Remove")
        page.message("1 computer player,")
        page.press("Start")
        for _ in range(3):
            page.draw_if_due()
            page.discard_last()
        page.message("drew, and discarded")
        expect(page.message("Sort: melds").get_by_role("img", name="Your rack")).to_be_visible()

        page.view_as("Mehmet")
        expect(page.messages.filter(has_text="Sort: melds")).to_have_count(0)
        page.press("My rack")
        page.message("You are watching")
