"""Make the README's two pictures by playing `okey demo` in Chromium: `python -m scripts.screenshots`."""

import os
import tempfile
import time
from pathlib import Path

from tests.harness.browser import demo

IMAGES = Path(__file__).parents[1] / "docs" / "images"

if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, demo(420, 2200, env={**os.environ, "XDG_DATA_HOME": home}) as page:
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
