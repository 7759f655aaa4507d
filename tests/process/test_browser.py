import re
import sqlite3
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from bot.demo.server import CHANNEL_ID
from tests.harness.deals import CROWDED, CROWDED_STOCK, JUNK
from tests.harness.process.loopback import ROOT
from tests.harness.web.browser import CHROMIUM, SAME_DEAL, demo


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
        expect(page.tiles().nth(13)).to_be_visible()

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
        return sorted(page.tiles().locator("img").evaluate_all("all => all.map((face) => face.alt)"))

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


RIGGED = (
    "from tests.harness.process.pointed import *; from okey.table import waits; waits.COMPUTER_SECONDS = 0.05; "
    "from bot.chat.core import taps; taps.SECOND_TAP_SECONDS = 0; "
    "rig_deals({racks!r}, stock={stock!r}); main()"
)
MEASURE = """(message) => {
    const pictures = [...message.querySelectorAll("img")];
    if (!message.isConnected || !pictures.every((picture) => picture.complete && picture.naturalWidth)) return null;
    const isFace = (node) => node?.querySelector?.("img") || node?.tagName === "IMG";
    const top = (node) => node.getBoundingClientRect().top;
    const joints = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
    let held = 0, broken = 0;
    while (joints.nextNode()) {
        const { data, previousSibling: left, nextSibling: right } = joints.currentNode;
        if (/^[\\u00a0\\u2060]$/.test(data) && isFace(left) && isFace(right)) {
            Math.abs(top(left) - top(right)) < 5 ? held++ : broken++;
        }
    }
    return { height: message.getBoundingClientRect().height, held, broken };
}"""


def measured(message):
    """In one step, once every picture has loaded. An edit may replace the message and its pictures at any time."""
    for _ in range(400):
        if found := message.evaluate(MEASURE):
            return found
        message.page.wait_for_timeout(50)
    raise AssertionError("a picture never loaded")


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
@pytest.mark.parametrize(
    ("preset", "racks", "most"), [("Classic Okey", [f"{JUNK} K1"], 520), ("Okey 101", CROWDED, 640)]
)
def test_a_whole_turn_is_on_one_phone_screen(preset, racks, most):
    command = [sys.executable, "-c", RIGGED.format(racks=racks, stock=CROWDED_STOCK), "demo", "--no-browser"]
    with demo(width=390, command=command, cwd=ROOT) as page:

        def check(text):
            rack = page.message(re.compile(text))
            expect(rack).to_contain_text("stock")
            found = measured(rack)
            assert found["height"] <= most and not found["broken"], text
            return found

        page.slash("/okey join")
        if preset == "Okey 101":
            page.choose("Classic Okey", "Okey 101")
        page.press("Start")
        check("Sort: melds")
        page.tap("yellow_1")
        check("Your turn")
        page.tap("yellow_12")
        check("Draw from the stock or take")
        page.press("Draw")
        check("Tap a tile|Play what")
        page.press("Hint")
        hinted = check("💡 (The whole turn|Discard)")
        if preset == "Okey 101":
            assert hinted["held"] > 10
            page.press("Open:")
            check("Your tiles fit")
            page.press("Hint")
            check("💡 The whole turn")
