"""The score pad's page: who gets a sheet, and an evening on two phones."""

import os

from playwright.async_api import async_playwright, expect

from tests.harness.pad import enter, mentions, open_pad, sheet, stored, totals
from tests.harness.web.browser import CHROMIUM, QUIET
from tests.harness.web.table_page import AXE, needs_page
from tests.harness.web.tabs import hello
from tests.harness.world import alt, controls

HAND = {"type": "pad hand", "number": 1, "stamp": 0, "key": "a"}


async def url_for(web, person):
    (button,) = controls(await web.click(person, sheet(web), "Open the pad's page"))
    return button["url"]


async def test_a_session_reads_only_its_channels_pads_and_only_players_write(web):
    await open_pad(web, "classic", mentions(web.ayse, web.bora))
    elsewhere = web.guild.create_text_channel("elsewhere")
    await web.env.settle()

    async def answers(link, *messages):
        tab, said = await web.connect(), []
        await tab.send({**hello(link=link), "page": "pad"})
        for id, message in enumerate(messages, 1):
            await tab.send({**message, "id": id})
            said += await tab.until(lambda: tab.answers({"id": id}))  # noqa: B023
        return [answer["type"] for answer in said], [frame for frame in tab.frames if frame["type"] == "pad"]

    opening, hand = {"type": "pad", "pad": 1}, {**HAND, "entry": {"winner": 0, "figures": [{}, {}]}}
    assert await answers(await web.link(web.ayse, elsewhere), opening, hand) == (["declined"] * 2, [])
    said, (watched,) = await answers((await url_for(web, web.cem)).partition("#")[2], opening, hand)
    assert said == ["done", "declined"] and not watched["may_write"]
    no_seat = {**HAND, "entry": {"winner": 3, "figures": [{}, {}]}}
    said, _ = await answers((await url_for(web, web.bora)).partition("#")[2], opening, no_seat, hand, hand)
    assert said == ["done", "declined", "done", "done"] and await totals(web) == (20, 18)


class Phone:
    def __init__(self, page):
        self.page = page

    async def press(self, name):
        await self.page.get_by_role("button", name=name, exact=True).first.dispatch_event("click")

    async def fill_in(self, winner, *presses, **sums):
        for name in (winner, *presses):
            await self.press(name)
        for name, left in sums.items():
            await self.page.get_by_label(f"Left-over sum of {name}").fill(str(left))

    async def enter(self, winner, *presses, **sums):
        await self.fill_in(winner, *presses, **sums)
        await self.press("Write it down")

    async def shows(self, hands):
        await expect(self.page.locator("tbody tr")).to_have_count(hands, timeout=20_000)

    async def check(self, name):
        if folder := os.environ.get("TEST_SHOTS"):
            await self.page.screenshot(path=f"{folder}/pad-{name}.png", full_page=True)
        await self.page.evaluate(AXE.read_text("utf-8"))
        found = await self.page.evaluate("axe.run().then((found) => found.violations.map((one) => one.id))")
        assert found == [] and await self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@needs_page
async def test_four_people_keep_eleven_hands_from_two_phones_through_a_restart(web):
    await open_pad(web, "101", f"{mentions(web.ayse, web.bora)}, Ali, Veli", hands=11)
    urls, faults = [await url_for(web, person) for person in (web.ayse, web.bora)], []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        one, two = phones = [Phone(await browser.new_page(viewport={"width": 360, "height": 740})) for _ in urls]
        for phone, url in zip(phones, urls, strict=True):
            phone.page.on("pageerror", lambda error: faults.append(str(error)))
            await phone.page.goto(url)

        await two.fill_in("Ayşe", "With the okey", Bora=10, Ali=20)
        await one.enter("Ayşe", "With the okey", Bora=10, Ali=20)
        await one.shows(1)
        await two.press("Write it down")
        await two.shows(1)
        for number in (2, 3, 4):
            await phones[number % 2].enter("Ali", Ayşe=number, Bora=1, Veli=1)
            await phones[1 - number % 2].shows(number)

        await two.page.context.set_offline(True)
        for left in (5, 6, 7):
            await two.enter("Veli", Ayşe=left, Bora=1, Ali=1)
        await expect(two.page.get_by_text("Hand 7 is kept on this phone")).to_be_visible()
        await one.enter("Veli", Ayşe=5, Bora=1, Ali=1)
        await one.enter("Bora", Ayşe=1, Ali=1, Veli=1)
        await one.shows(6)
        await web.restart()
        await two.page.goto("about:blank")
        await two.page.context.set_offline(False)
        await two.page.goto(urls[1])
        await expect(two.page.get_by_role("alert")).to_contain_text("Hand 6 is on the sheet already", timeout=20_000)
        await two.check("clash")
        await one.page.evaluate("dispatchEvent(new Event('online'))")  # So it need not wait for its next try.
        await two.press("Enter it as hand 7")
        await one.shows(8)

        await one.enter("Nobody")
        await two.shows(9)
        await two.press("Correct hand 9")
        await two.press("Undo hand 9")
        await one.shows(8)
        await one.press("Correct hand 1")
        await one.page.get_by_text("Type over the scores").click()
        await one.page.get_by_label("Veli: Own score").fill("300")
        await one.press("Write it down")
        await web.env.settle()
        await enter(web, web.bora, "Bora", seat0="1", seat2="1", seat3="1")
        await one.shows(9)
        for number, phone in enumerate(phones, 10):
            await phone.enter("Ayşe", Bora=number, Ali=1, Veli=1)
            await two.shows(number)
        await two.press("Finish")
        await two.press("Finish")
        await expect(one.page.get_by_text("Finished. It is match 1")).to_be_visible()
        await browser.close()

    await web.env.settle()
    assert len((await stored(web)).hands) == 11 and faults == []
    assert alt(sheet(web)) == "Score sheet: Ayşe -375; Bora -155; Ali -256; Veli 4"
