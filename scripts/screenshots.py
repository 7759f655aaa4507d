"""Make the README's two pictures by playing `okey demo` in Chromium: `python -m scripts.screenshots`."""

import os
import re
import tempfile
import time
from pathlib import Path

from tests.harness.browser import demo

IMAGES = Path(__file__).parents[1] / "docs" / "images"

if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, demo(420, 1500, env={**os.environ, "XDG_DATA_HOME": home}) as page:
        page.slash("/okey join")
        page.press("Start")
        for turn in range(5):
            page.draw_if_due()
            if turn < 4:
                page.discard_last()
        time.sleep(2)
        page.page.mouse.move(0, 0)
        page.message(re.compile("· hand 1")).screenshot(path=IMAGES / "table.png")
        page.message("Sort: melds").screenshot(path=IMAGES / "rack.png")
