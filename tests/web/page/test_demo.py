import sys

from playwright.sync_api import expect

from tests.harness.web.browser import SAME_DEAL, demo
from tests.harness.web.table_page import needs_page

IS_WHOLE = "(title) => document.fonts.ready.then(() => title.scrollWidth <= title.clientWidth)"


@needs_page
def test_the_demo_opens_in_a_dealt_hand_that_teaches_and_is_one_press_from_101():
    with demo(command=[sys.executable, "-c", SAME_DEAL, "demo", "--no-browser"]) as chat:
        page = chat.graphical(360, 640)
        expect(page.get_by_text("Get all your tiles into runs")).to_be_visible(timeout=20_000)
        expect(page.locator(".pointer")).to_be_visible()
        assert page.locator("[data-rack] [data-tile]").count() in (14, 15)
        assert page.locator("h1").evaluate(IS_WHOLE)
        page.get_by_role("button", name="Okey 101").click()
        expect(page.locator("[data-progress]")).to_be_visible(timeout=20_000)
        assert page.locator("h1").evaluate(IS_WHOLE)

        again = chat.graphical()
        expect(again.locator("[data-progress]")).to_be_visible(timeout=20_000)
        again.get_by_role("button", name="Menu").click()
        setup = again.get_by_role("link", name="Put this in my server").get_attribute("href")
        assert 'name="token"' in again.request.get(setup).text()
        again.goto(again.get_by_role("link", name="This table in chat").get_attribute("href"))
        expect(again.get_by_text("Okey 101 · hand 1").last).to_be_visible(timeout=20_000)

        chat.view_as("Mehmet")
        chat.slash("/challenge create")
        chat.press("Play")
        chat.press("Graphical table")
        again.goto(chat.message("Take my seat").locator("a").get_attribute("href"))
        expect(again.locator("h1")).to_have_text("Classic Okey")
        expect(again.locator("header .hand"), "one deal of five is not hand 1 of 1").to_be_empty()
