"""Starting Playwright and Chromium takes longer than many a test, so those on the session's event loop share them."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

from playwright.async_api import async_playwright

from tests.harness.web.browser import CHROMIUM, QUIET

_shared = {}


@asynccontextmanager
async def sharing_chromium():
    async with chromium() as browser:
        _shared[loop := asyncio.get_running_loop()] = browser
        yield
        del _shared[loop]


@asynccontextmanager
async def chromium(*switches):
    """With no pages, cookies or storage. Switches get a browser of their own."""
    shared = _shared.get(asyncio.get_running_loop())
    if shared and shared.is_connected() and not switches:
        try:
            yield shared
        finally:
            for context in shared.contexts:
                await context.close()
        return
    async with AsyncExitStack() as stack:
        kind = shared.browser_type if shared else (await stack.enter_async_context(async_playwright())).chromium
        yield await stack.enter_async_context(await kind.launch(executable_path=CHROMIUM, args=[*QUIET, *switches]))
