"""Both games, state by state, at every size and in the longest language: nothing overlaps, is cut off or overflows."""

from playwright.async_api import expect

from tests.harness.deals import WINNER
from tests.harness.web.busy_table import OPENING, busy_table, others_open, others_wait
from tests.harness.web.chromium import chromium
from tests.harness.web.layout import LONGEST, SIZES, Layout, faults_at, word
from tests.harness.web.table_page import needs_page, rigged

pytestmark = needs_page

LONG_NAME = "Abdurrahman Wolfeschlegelstein"


async def seated(game, preset, people):
    game.discord.names[game.crowd.users[1]] = LONG_NAME
    await game.slash(0, "okey-admin set", option="hints", value="always")
    for person in range(people):
        await game.slash(person, "okey join", preset=preset)
    return await page_at(game, await game.link(0))


async def page_at(game, url):
    return Layout(await game.open(url, SIZES[-1], locale=LONGEST, reduced_motion="reduce"))


async def talking(layout, name):
    """With the page's timers held, so that the bubble stays for every size."""
    page = layout.seat.page
    await layout.press("talk")
    await layout.check(f"{name} talk", "dialog")
    await page.evaluate(
        "() => { window.later = setTimeout; setTimeout = (act, ms) => ms === 4000 ? window.end = act : later(act, ms) }"
    )
    await layout.press("wholeTable")
    await layout.check(f"{name} bubble", ".bubble")
    await expect(page.locator(".avatar .tea")).to_have_count(4)
    await page.evaluate("() => { setTimeout = later; end() }")


async def to_the_end(layout, name):
    await layout.check(f"{name} result", "dialog.result")
    await layout.press("review")
    await layout.check(f"{name} review", ".chart")
    await layout.press("stepThrough")
    await layout.seat.page.locator(".told").wait_for()
    await layout.press("next")
    await layout.panel(f"{name} step")
    await layout.check(f"{name} over")
    await layout.panel(f"{name} sheet", "sheet")


async def test_classic(tmp_path):
    async with rigged(tmp_path, "R1 R2 R3 B1 B2 B3 K5 K6 K8 R11 B11 Y4 Y5 B13 K1") as game:
        await game.slash(0, "okey-admin set", option="guests", value="true")
        layout = await seated(game, "banko", people=2)
        seat = layout.seat
        await layout.check("lobby", ".chairs")
        await seat.page.set_viewport_size({"width": 320, "height": 568})
        await expect(seat.page.locator(".press.large")).to_be_in_viewport(ratio=1)
        await layout.panel("rules", "rules")
        await layout.press("options")
        await layout.check("options", "dialog")
        await layout.press("inviteGuest")
        await layout.press("copy")
        await layout.check("guest link", "dialog [role=status]:not(:empty)")
        await seat.page.set_viewport_size({"width": 844, "height": 340})
        for part in ("dialog input", "dialog [role=status]"):
            await expect(seat.page.locator(part)).to_be_in_viewport(ratio=1)

        guest = await page_at(game, await seat.page.locator("input[readonly]").input_value())
        await guest.check("guest name", "input")
        await guest.seat.page.locator("input").fill(LONG_NAME[:24])
        await guest.press("join")
        await expect(seat.page.locator("dialog")).to_have_count(0)
        await guest.seat.page.close()
        await layout.press("start")
        await layout.check("classic lesson", ".lesson")
        await layout.press("gotIt")
        await layout.check("classic discard", ".guest")
        await layout.panel("menu", "menu")
        await layout.panel("settings", "menu", "settings")
        await talking(layout, "classic")
        await layout.panel("help", "menu", "help")
        await layout.press("hint")
        await layout.check("classic hint", ".hint")
        await seat.drag(seat.tile("K1"), "[data-stock]")
        await layout.check("classic refusal", ".refusal:not(:empty)")
        await game.slash(0, "discard", tile="K1")
        await seat.phase("wait")
        await layout.check("classic waiting")
    assert not (faults := layout.faults + guest.faults), "\n".join(faults)


async def test_the_end_of_a_classic_match(tmp_path):
    async with rigged(tmp_path, f"{WINNER} K1") as game:
        layout = await seated(game, "quick", people=2)
        await layout.press("start")
        await layout.check("classic win", '[data-phase="discard"]')
        await game.slash(0, "declare", tile="K1")
        await to_the_end(layout, "classic")
        await layout.seat.page.goto(f"{layout.seat.page.url}?daily")
        await layout.check("daily", ".daily")
        await layout.seat.page.goto(f"{layout.seat.page.url}101")
        await layout.check("daily 101", ".problem")
        await layout.seat.page.evaluate("sessionStorage.clear(); localStorage.clear(); location.reload()")
        await layout.check("no link", ".status-screen input")
    assert not (faults := layout.faults), "\n".join(faults)


async def test_101(tmp_path):
    async with busy_table(tmp_path) as game:
        layout = await seated(game, "101_partners", people=4)
        seat = layout.seat
        await layout.press("start")
        await layout.check("101 opening", "[data-progress]")
        await others_open(game)
        await seat.phase("draw")
        await layout.check("101 lesson", ".lesson")
        await layout.press("gotIt")
        await layout.press("hint")
        await layout.check("101 hint", ".hint")
        await seat.page.keyboard.press("t")
        await seat.phase("discard")
        await layout.check("101 taken")
        await layout.press("return")
        await seat.phase("draw")
        await seat.page.keyboard.press("d")
        await seat.phase("discard")
        await layout.press("hint")
        await layout.check("101 hint to play", ".hint")
        await game.in_chat(0, f"open {OPENING}")
        await layout.check("101 opened", '[data-owner="0"] .laid')
        await seat.drag(seat.tile("Y9"), "[data-discard]")
        await layout.check("101 question", "dialog")
        await layout.press("yes")
        await layout.check("101 penalty", ".news:not(:empty)")
        await others_wait(game)
        await seat.phase("draw")
        await layout.check("101 late")
        await talking(layout, "101")
        watcher = await page_at(game, await game.link(4))
        await watcher.check("101 watching", ".laid")
        await watcher.seat.page.close()
        await game.play_until(lambda hand: hand.table.result)
        await to_the_end(layout, "101")
        await expect(seat.page.locator("header")).to_contain_text(word("handOf", LONGEST).format(number=1, hands=5))
    assert not (faults := layout.faults + watcher.faults), "\n".join(faults)


async def test_the_check_finds_each_kind_of_fault():
    spoilt = {
        "overlaps": "<button>one</button><button style='margin-left: -20px'>two</button>",
        "overflows": "<p style='width: 30px; overflow: hidden; white-space: nowrap'>far too long</p>",
        "off the screen": "<p style='margin-top: 900px'>low</p>",
        "digits of 9.0 px": "<p style='font-size: 9px'>101</p>",
        "zoom an iPhone": "<input style='font-size: 15px'>",
    }
    async with chromium() as browser:
        page = await browser.new_page()
        for fault, html in spoilt.items():
            await page.set_content(f"<main>{html}</main>")
            assert fault in " ".join(await faults_at(page, [(320, 568)]))
