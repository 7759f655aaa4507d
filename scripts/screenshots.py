"""Make the README's pictures by playing `okey demo` in Chromium: `python -m scripts.screenshots`."""

import os
import tempfile
import time
from pathlib import Path

from tests.harness.web.browser import demo

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def graphical_table() -> None:
    with tempfile.TemporaryDirectory() as home, demo(scale=2, env={**os.environ, "XDG_DATA_HOME": home}) as chat:
        page = chat.graphical(1280, 800)
        page.get_by_role("button", name="Got it").click()
        for turn in range(3):
            page.wait_for_selector('[data-phase="draw"], [data-phase="discard"]')
            if page.query_selector('[data-phase="draw"]'):
                page.keyboard.press("d")
            page.wait_for_selector('[data-phase="discard"]')
            page.get_by_role("button", name="Sort: melds").click()
            if turn < 2:
                page.get_by_role("button", name="Hint").click()
                page.locator(".piece.advised").first.click()
                page.locator("[data-discard]").click()
                page.wait_for_selector('[data-phase="wait"]')
        page.mouse.move(0, 0)
        time.sleep(3)
        page.screenshot(path=IMAGES / "graphical.jpg", quality=85, scale="css")


def chat_table() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        demo(420, 2200, scale=2, env={**os.environ, "XDG_DATA_HOME": home}) as page,
    ):
        page.slash("/okey join")
        page.press("Start")
        for turn in range(5):
            page.draw_if_due()
            if turn < 4:
                page.discard_last()
        time.sleep(2)
        page.page.mouse.move(0, 0)
        for name, text in (("table", "· hand 1"), ("rack", "Sort: melds")):
            box = page.message(text).bounding_box()
            without_avatar = {**box, "x": box["x"] + 56, "width": box["width"] - 56}
            page.page.screenshot(path=IMAGES / f"{name}.png", clip=without_avatar)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    graphical_table()
    chat_table()
