"""The card and a drill on a phone, and the card in the club."""

import os
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from tests.harness.luck import BLUNDER, match_with_a_blunder
from tests.harness.web.browser import CHROMIUM, QUIET
from tests.harness.web.club import signed_in
from tests.harness.web.table_page import needs_page

pytestmark = pytest.mark.luck


@needs_page
async def test_a_card_is_shared_from_the_page_and_leads_to_its_drill(web):
    expect.set_options(timeout=20_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page, frames = await browser.new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce"), []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))

        async def see(name, selector, text):
            await expect(page.locator(selector)).to_contain_text(text)
            if folder := os.environ.get("TEST_SHOTS"):
                await page.screenshot(path=Path(folder) / f"luck-{name}.png")

        async def press(name):
            await page.get_by_role("button", name=name, exact=True).last.click()

        await web.slash(web.ayse, "okey join", preset="quick")
        await page.goto(f"{web.url}/#{await web.link(web.ayse)}")
        await web.connections_are(1)
        id = await match_with_a_blunder(web)
        await press("Review")
        await see("card", "[data-luck]", "Your choices cost")
        await press("Share")
        await see("shared", "[data-luck]", "Posted in the channel")
        assert sum("My choices cost" in message.content for message in web.public()) == 1
        await page.locator("dialog button.card").first.click()
        await press("Overview")
        await see("still shared", "[data-luck]", "Posted in the channel")

        await press("Drills")
        await see("drill", "[data-position=open]", "Find a better move")
        assert '"solution":null' in [frame for frame in frames if '"is_solved"' in frame][-1]
        await expect(page.get_by_role("button", name="Hint")).to_have_count(0)
        await page.locator(f"[data-rack] [data-tile={BLUNDER}]").click()
        await page.locator("[data-discard]").click()
        await see("missed", "[data-position=open]", "You played then")
        await press("Declare")
        await see("solved", "[data-position=solved]", "That passes up the win")

    device = await signed_in(web, web.ayse)
    assert "Your choices cost" in (await device.ask(f"matches/{id}"))["sections"][1]["notes"][0]
    profile = await device.ask(f"players/{web.id_of(web.bora)}")
    assert profile["sections"][0]["title"] == "Luck and skill · 1 hand"
