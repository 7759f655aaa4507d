"""The club's pages on a phone."""

import os
from pathlib import Path

from playwright.async_api import async_playwright, expect
from yarl import URL

from tests.harness.tournament import TournamentCrowd
from tests.harness.web.browser import CHROMIUM, QUIET
from tests.harness.web.club import club_link, oauth, quick_match
from tests.harness.web.table_page import AXE, needs_page

PHONE = {"width": 360, "height": 740}


async def check(page, heading):
    await expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text("utf-8"))
    found = (await page.evaluate("axe.run({resultTypes: ['violations']})"))["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")] == []
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if folder := os.environ.get("TEST_SHOTS"):
        await page.screenshot(path=Path(folder) / f"club-{heading}.png")


@needs_page
async def test_a_member_signs_in_reads_each_page_and_shares_a_replay(make_web, monkeypatch):
    expect.set_options(timeout=20_000)
    async with oauth(monkeypatch) as code_for, make_web() as web, async_playwright() as playwright:
        await quick_match(web)
        await TournamentCrowd(web).start(4)
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page, friend, faults = await browser.new_page(viewport=PHONE), await browser.new_page(viewport=PHONE), []
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))

        async def follow(link, heading):
            await page.get_by_role("link", name=link).first.dispatch_event("click")
            await check(page, heading)

        await page.goto(await club_link(web, web.ayse))
        await check(page, "Home")
        assert "#" not in page.url
        await follow("Standings", "Standings")
        await expect(page.locator("[data-standings] [data-player]")).to_contain_text(["Ayşe", "Bora"])
        await follow("Bora", "Bora")
        await expect(page.get_by_text("highest 1000")).to_be_visible()
        await page.go_back()
        await expect(page.locator("[data-standings]")).to_be_visible()
        await follow("Tournaments", "Tournaments")
        await follow("Friday", "Friday")
        await follow("Matches", "Matches")
        await follow("Match 1", "Match 1")
        await follow("Hand 1", "Hand 1")
        await expect(page.locator("[data-shown-rack] [data-tile]")).to_have_count(29)
        await page.get_by_role("button", name="Next").click()
        await expect(page.locator("[data-pile='0'] [data-tile='B13']")).to_be_visible()

        await page.get_by_role("button", name="Share").click()
        await friend.goto(await page.get_by_role("textbox").input_value())
        await expect(friend.locator("[data-shown-rack] .name")).to_have_text(["Ayşe", "Player 2"])
        await page.get_by_role("button", name="Withdraw").click()
        await expect(page.get_by_role("button", name="Share")).to_be_visible()
        await friend.get_by_role("button", name="Next").click()
        await expect(friend.get_by_text("has been withdrawn")).to_be_visible()

        async def authorize(route):
            query = URL(route.request.url).query
            back = {"code": code_for(web.bora.id, query["redirect_uri"]), "state": query["state"]}
            await route.fulfill(status=302, headers={"Location": str(URL(query["redirect_uri"]) % back)})

        await page.route("https://discord.com/**", authorize)
        await page.get_by_role("button", name="Sign out").click()
        await check(page, "The club")
        await page.get_by_role("button", name="Sign in with Discord").click()
        await expect(page.locator("[data-replay='1']")).to_be_visible()
        await expect(page.get_by_role("link", name="You", exact=True)).to_have_attribute(
            "href", f"{web.url}/club/{web.guild.id}/players/{web.id_of(web.bora)}"
        )
        await browser.close()
        assert faults == []
