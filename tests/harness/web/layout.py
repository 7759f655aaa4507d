"""Checks the page's layout at every size. A new panel joins in with one line: `await layout.check("its name")`.

With `TEST_SHOTS` set to a folder, a picture of each state at each size is saved there.
"""

import os
from pathlib import Path

from bot.text.i18n import LANGUAGES, plain_translator
from bot.web.protocol.page_words import PAGE_WORDS

SIZES = ((320, 568), (375, 553), (360, 640), (390, 844), (844, 340), (1024, 600))
FAULTS = Path(__file__).with_suffix(".js").read_text("utf-8")
_DRAWN = """async () => {
  await document.fonts.ready;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  for (const each of document.getAnimations()) if (each.effect.getTiming().iterations < Infinity) each.finish();
}"""


def word(key, language):
    return plain_translator(language).template(PAGE_WORDS[key])


LONGEST = max(LANGUAGES, key=lambda language: sum(len(word(key, language)) for key in PAGE_WORDS))


async def faults_at(page, sizes, state=""):
    folder, own, found = os.environ.get("TEST_SHOTS"), page.viewport_size, []
    for width, height in sizes:
        await page.set_viewport_size({"width": width, "height": height})
        faults = await page.evaluate(f"async () => {{ await ({_DRAWN})(); return (\n{FAULTS}\n)(); }}")
        found += [f"{state} at {width}×{height}: {fault}" for fault in faults]
        if state and folder:
            await page.screenshot(path=Path(folder, f"{state} {width}x{height}.png"))
    if own != page.viewport_size:
        await page.set_viewport_size(own)
        await page.evaluate(_DRAWN)
    return found


class Layout:
    """Gathers the faults of one page, state by state, so that a run reports them all."""

    def __init__(self, seat):
        self.seat, self.faults = seat, []

    async def check(self, state, shown=None):
        """`shown` is a selector to wait for."""
        if shown:
            await self.seat.page.locator(shown).first.wait_for()
        self.faults += await faults_at(self.seat.page, SIZES, state)

    async def press(self, key):
        """A button, by the key of its word."""
        await self.seat.press(word(key, LONGEST).partition("{")[0].strip())

    async def panel(self, state, *keys):
        """Open a panel by these buttons, check it, and close it."""
        for key in keys:
            await self.press(key)
        await self.check(state, "dialog")
        await self.seat.page.keyboard.press("Escape")
