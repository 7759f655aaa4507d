"""The graphical table in Chromium, on the real process, used with a mouse or a finger."""

import asyncio
import json
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from playwright.async_api import expect

from bot.web.server.page import is_built
from okey.games import GAMES
from okey.moves import Add, Swap
from okey.record import Record
from tests.harness.ports import free_port
from tests.harness.process.crowd import Crowd
from tests.harness.process.forked import ForkedBot
from tests.harness.process.loopback import ROOT, Loopback
from tests.harness.waiting import eventually
from tests.harness.web.browser import CHROMIUM, unpainted
from tests.harness.web.chromium import chromium
from tests.harness.web.layout import faults_at

AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"
PHONE, FLAT, DESK = SIZES = (390, 844), (844, 390), (1280, 800)
needs_page = pytest.mark.skipif(
    not (CHROMIUM and is_built() and AXE.is_file()), reason="Chromium, or the built page with its tools, is missing"
)
expect.set_options(timeout=20_000)

_BUTTON_AT = """([x, y]) => document.elementFromPoint(x, y).closest("button")?.getBoundingClientRect().toJSON()"""
_FREE_MIDDLE = """() => {
  const [middle, ...groups] = [...document.querySelectorAll("[data-centre], [data-group]")]
    .map((e) => e.getBoundingClientRect());
  const away = (x, y) => Math.min(99, ...groups.map((b) => Math.max(b.left - x, x - b.right, b.top - y, y - b.bottom)));
  let best = [middle.x + middle.width / 2, middle.y + middle.height / 2];
  for (let x = middle.left + 8; x < middle.right - 8; x += 4)
    for (let y = middle.top + 8; y < middle.bottom - 24; y += 4) if (away(x, y) > away(...best)) best = [x, y];
  return best;
}"""
_STILL = """() => document.getAnimations().every((a) => a.effect.getTiming().iterations === Infinity)"""


class Seat:
    """One person's page."""

    def __init__(self, page, touch):
        self.page, self._touch, self.faults = page, touch, []
        self._tapped = None
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))

    async def another_tab(self):
        page = await self.page.context.new_page()
        await page.goto(self.page.url)
        await self.page.bring_to_front()
        return Seat(page, None)

    async def still(self):
        await self.page.evaluate("() => new Promise(requestAnimationFrame)")
        while not await self.page.evaluate(_STILL):  # noqa: ASYNC110
            await asyncio.sleep(0.03)

    def tile(self, tile):
        return self.page.locator(f'[data-rack] [data-tile="{tile}"]').last

    async def middle(self, target):
        if isinstance(target, tuple):
            return target
        box = await (self.page.locator(target) if isinstance(target, str) else target).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def slot(self, row, column):
        rack = self.page.locator("[data-rack]")
        box = await rack.bounding_box()
        width, height, step = await rack.evaluate(
            "e => ['--slot', '--tile', '--row'].map((n) => parseFloat(getComputedStyle(e).getPropertyValue(n)))"
        )
        return box["x"] + (column + 0.5) * width, box["y"] + row * step + height / 2

    async def _point(self, what, x=0, y=0):
        if self._touch:
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[what]
            points = [] if what == "up" else [{"x": x, "y": y}]
            await self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        elif what == "up":
            await self.page.mouse.up()
        else:
            await self.page.mouse.move(x, y)
            if what == "down":
                await self.page.mouse.down()

    async def drag(self, source, target, steps=3):
        await self.still()
        (x, y), (to_x, to_y) = await self.middle(source), await self.middle(target)
        await self._point("down", x, y)
        for step in range(1, steps + 1):
            await self._point("move", x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
        await self._point("up")

    async def _look_first(self, x, y):
        """A person does not tap at once what has taken the place of their last tap."""
        if (box := self._tapped) and 0 <= x - box["x"] <= box["width"] and 0 <= y - box["y"] <= box["height"]:
            await asyncio.sleep(0.55)

    async def tap(self, target):
        await self.still()
        x, y = await self.middle(target)
        await self._look_first(x, y)
        self._tapped = await self.page.evaluate(_BUTTON_AT, [x, y])
        await self.tap_at(x, y)

    async def tap_at(self, x, y):
        await (self.page.touchscreen.tap(x, y) if self._touch else self.page.mouse.click(x, y))

    async def press(self, name):
        button = self.page.get_by_role("button", name=name).last
        await button.wait_for()
        await self.still()
        await self._look_first(*await self.middle(button))
        self._tapped = await button.bounding_box()
        await (button.tap() if self._touch else button.click())

    async def free_middle(self):
        """A point of the table's middle that is clear of every group."""
        await self.still()
        return tuple(await self.page.evaluate(_FREE_MIDDLE))

    async def phase(self, phase):
        await expect(self.page.locator("[data-phase]")).to_have_attribute("data-phase", phase, timeout=30_000)

    async def rack(self):
        """As it is seen: rows with " / " between them, and "_" for a gap."""
        await self.still()
        places = await self.page.locator("[data-rack] [data-tile]").evaluate_all(
            """all => all.map((e) => [e.parentElement.getBoundingClientRect(), e.dataset.tile])
                 .map(([b, tile]) => [Math.round(b.y), Math.round(b.x), b.width, tile])"""
        )
        told, last = [], None
        for y, x, width, tile in sorted(places):
            if last and y != last[0]:
                told.append("/")
            elif last and x - last[1] > 1.5 * width:
                told.append("_")
            told.append(tile)
            last = y, x
        return " ".join(told)

    async def check_fits(self):
        """A quick check of the layout, at three sizes."""
        await self.still()
        assert await faults_at(self.page, SIZES) == []

    async def check_axe(self):
        await self.still()
        await self.page.evaluate(AXE.read_text("utf-8"))
        await self.page.evaluate("if (window.unpainted) unpainted.disabled = true")
        found = (await self.page.evaluate("axe.run()"))["violations"]
        await self.page.evaluate("if (window.unpainted) unpainted.disabled = false")
        grave = [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]
        assert grave == []


class BrowserGame:
    """One channel of the real bot, with a browser beside it."""

    def __init__(self, discord, browser, folder, settings):
        self.discord, self._browser, self._folder, self.seats = discord, browser, folder, []
        self.crowd, self.database = Crowd(discord, 0, people=5), folder / "okey.sqlite3"
        address = f"127.0.0.1:{free_port()}"
        self._settings = {
            "OKEY_WEB_URL": f"http://{address}",
            "OKEY_WEB_LISTEN": address,
            "TEST_PACE": "0.05",
            "TEST_BREAK": "600",
        } | settings

    async def launch(self):
        self._bot = ForkedBot(self.discord, self.database, self._folder / "log", **self._settings)
        await asyncio.wait_for(self.discord.ready.wait(), 60)

    async def kill(self):
        await self._bot.kill()

    async def slash(self, person, command, **options):
        interaction = await self.discord.slash(0, self.crowd.users[person], command, **options)
        await self.crowd.answer(interaction, 20)
        return interaction.original

    async def link(self, person):
        return (await self.slash(person, "okey web")).controls[0]["url"]

    async def open(self, url, size=PHONE, **options):
        is_touch = size != DESK
        context = await self._browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=is_touch, is_mobile=is_touch, **options
        )
        await context.add_init_script(unpainted())
        page = await context.new_page()
        self.seats.append(seat := Seat(page, await context.new_cdp_session(page) if is_touch else None))
        await page.goto(url)
        return seat

    def stored(self):
        """The latest table's state and hand, as the database has them."""
        with closing(sqlite3.connect(self.database, isolation_level=None)) as db:
            db.execute("BEGIN")
            id, state = db.execute("SELECT id, state FROM tables ORDER BY id DESC").fetchone()
            number, deal = db.execute(
                "SELECT number, deal FROM hands WHERE table_id = ? ORDER BY 1 DESC", (id,)
            ).fetchone()
            moves = db.execute("SELECT move FROM moves WHERE table_id = ? AND hand = ? ORDER BY number", (id, number))
            record = Record.model_validate({**json.loads(deal), "moves": [move for (move,) in moves]})
            return json.loads(state), record.replay()

    async def in_chat(self, person, move):
        word, _, rest = str(move).partition(" ")
        options = (
            {"tile": rest} if word in ("discard", "declare") else {"groups": rest} if word in ("open", "lay") else {}
        )
        if isinstance(move, Add | Swap):
            options = {
                "tiles" if word == "add" else "tile": rest.removesuffix(" low").rpartition(" ")[0],
                "group": move.group,
            }
        reply = await self.slash(
            person, word if word in ("draw", "take", "discard", "declare") else f"okey {word}", **options
        )
        assert "⚠️" not in reply.text, (move, reply.text)

    async def play_until(self, is_enough):
        """People make `medium`'s moves by commands."""
        while not is_enough((stored := self.stored())[1]):
            state, hand = stored
            if player := state["seats"][hand.table.turn]["player"]:
                move = GAMES[state["game_name"]].choose(hand.view(hand.table.turn), "medium")
                await self.in_chat(player - 1, move)
            await self.until_moves(len(hand.moves) + 1)

    async def until_moves(self, count):
        await eventually(lambda: len(self.stored()[1].moves) >= count, patience=20, pause=0.02)


@asynccontextmanager
async def browser_game(folder, **settings):
    async with Loopback(servers=1) as discord, chromium() as browser:
        found = BrowserGame(discord, browser, folder, settings)
        await found.launch()
        try:
            yield found
        finally:
            await found.kill()
    logged = (folder / "log").read_text("utf-8")
    assert " ERROR " not in logged, logged[-2000:]
    assert [fault for seat in found.seats for fault in seat.faults] == []


def rigged(tmp_path, *racks, **setup):
    return browser_game(tmp_path, TEST_RIG=json.dumps({"racks": racks, **setup}))


async def dealt(game, size, preset="classic", people=2):
    """The first person's page, at their turn. The others play in chat."""
    for person in range(people):
        await game.slash(person, "okey join", preset=preset)
    seat = await game.open(await game.link(0), size)
    await seat.press("Start")
    await seat.phase("discard")
    return seat
