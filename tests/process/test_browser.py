import re
import sqlite3
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from bot.demo.server import CHANNEL_ID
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


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
def test_the_demos_match_goes_on_after_a_restart(tmp_path):
    command = [sys.executable, "-c", SAME_DEAL, "demo", "--no-browser"]

    def stored(query):
        with closing(sqlite3.connect(tmp_path / "home" / "okey-bot" / "demo.sqlite3")) as db:
            return db.execute(query).fetchall()

    def rack(page):
        page.draw_if_due()
        return sorted(page.button(re.compile(r"\d+\s*$")).all_inner_texts())

    with demo(command=command) as page:
        page.slash("/okey join")
        page.press("Start")
        before = rack(page)
    with demo(command=command) as page:
        expect(page.page.get_by_text("Okey", exact=True).first).to_be_visible()
        expect(page.page.get_by_text("TestBot")).to_have_count(0)
        page.press("My rack")
        assert rack(page) == before != []
        page.discard_last()
    assert stored("SELECT id, channel_id, stage FROM tables") == [(1, CHANNEL_ID, "playing")]
    assert stored("SELECT * FROM ledger") == []
