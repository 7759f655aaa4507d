"""WebKit, the engine of every browser on an iPhone, driven through WebKitGTK's WebDriver on a display of its own."""

import asyncio
import os
import shutil
import signal
from contextlib import asynccontextmanager

import aiohttp
import pytest

from tests.harness.ports import free_port

needs_webkit = pytest.mark.skipif(
    not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")), reason="WebKitWebDriver or xvfb-run is missing"
)
_MIDDLE = """const box = [...document.querySelectorAll(arguments[0])].at(-1)?.getBoundingClientRect();
const isStill = document.getAnimations().every((each) => each.effect.getTiming().iterations === Infinity);
return box && isStill ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) } : null;"""


class WebKit:
    def __init__(self, http):
        self._http, self._path = http, "/session"

    async def call(self, path, **body):
        async with self._http.post(self._path + path, json=body) as response:
            value = (await response.json())["value"]
        assert response.ok, value
        return value

    async def begin(self):
        async with asyncio.timeout(30):
            while True:
                try:
                    self._path += f"/{(await self.call('', capabilities={}))['sessionId']}"
                    return
                except aiohttp.ClientConnectorError:
                    await asyncio.sleep(0.1)

    async def run(self, script, *arguments):
        return await self.call("/execute/sync", script=script, args=arguments)

    async def find(self, selector):
        """Its middle, once it is there and nothing moves."""
        async with asyncio.timeout(30):
            while not (point := await self.run(_MIDDLE, selector)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return point

    async def drag(self, *selectors):
        """From the first to the last. With only one, it is a click."""
        first, *rest = [{"type": "pointerMove", **await self.find(selector)} for selector in selectors]
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        await self.call("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    click = drag


@asynccontextmanager
async def webkit():
    port = free_port()
    driver = await asyncio.create_subprocess_exec(
        *("xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"),
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
            browser = WebKit(http)
            await browser.begin()
            yield browser
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()
