"""What the graphical table weighs before the first move, and its frames while dragging on a slow processor.

`python -m benchmarks.page`. It needs Chromium and the built page.
"""

import asyncio
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.timing import percentile
from tests.harness.web.table_page import PHONE, browser_game

SLOWDOWN = 4
DRAGS = 12
_COUNT_FRAMES = """() => {
  window.frameTimes = [];
  let last = 0;
  const count = (now) => {
    if (last && document.querySelector(".held")) frameTimes.push(now - last);
    last = now;
    requestAnimationFrame(count);
  };
  requestAnimationFrame(count);
}"""
_TRANSFERRED = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""


async def _frames(seat: Any, drags: int) -> list[float]:
    """Across the whole rack and back, so that neighbours keep making way."""
    await seat.page.evaluate(_COUNT_FRAMES)
    for drag in range(drags):
        piece = seat.page.locator("[data-piece]").nth(drag)
        await seat.drag(piece, await seat.slot(drag % 3, 8 * (drag % 2)), steps=40)
    times: list[float] = await seat.page.evaluate("frameTimes")
    return times


async def measure(preset: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with browser_game(Path(folder), TEST_TURN="600") as played:
            await played.slash(0, "okey join", preset=preset)
            seat = await played.open("about:blank", PHONE, device_scale_factor=3, locale="ja")
            heard: list[int] = []
            seat.page.on("websocket", lambda ws: ws.on("framereceived", lambda text: heard.append(len(text.encode()))))
            await seat.page.goto(await played.link(0))
            await seat.page.locator(".press.gold").last.tap()
            await seat.page.wait_for_selector('[data-phase="draw"], [data-phase="discard"]')
            await seat.page.wait_for_load_state("networkidle")
            files, frames = await seat.page.evaluate(_TRANSFERRED) / 1000, sum(heard) / 1000
            print(f"{preset}: {files + frames:.0f} kB before the first move, {frames:.0f} of it on the socket")
            devtools = await seat.page.context.new_cdp_session(seat.page)
            await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            times = await _frames(seat, DRAGS)
            figures = "  ".join(f"p{share} {percentile(times, share / 100):.1f}" for share in (50, 95, 99))
            print(f"{preset}: {len(times)} frames while dragging  {figures}  worst {max(times):.1f} ms", flush=True)


if __name__ == "__main__":
    for game in ("classic", "101"):
        asyncio.run(measure(game))
