import asyncio

import pytest
import pytest_asyncio

from bot.web.server import limits
from bot.web.server.page import is_built
from tests.harness.web.chromium import sharing_chromium
from tests.harness.web.table_page import needs_page
from tests.harness.web.web_world import WebWorld


def pytest_itemcollected(item):
    """A simulated Discord takes over its event loop, so only tests without one share a loop and a browser."""
    is_in_browser = pytest_asyncio.is_async_test(item) and needs_page.mark in item.iter_markers()
    if is_in_browser and "make_world" not in item.fixturenames:
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)
        item.fixturenames.append("shared_loop")


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def shared_chromium():
    async with sharing_chromium():
        yield


@pytest_asyncio.fixture(loop_scope="session")
async def shared_loop(shared_chromium):
    """It ends what a test leaves waiting, as closing a loop of its own would. Or a later test would hear of it."""
    before = asyncio.all_tasks()
    yield
    left = asyncio.all_tasks() - before - {asyncio.current_task()}
    for task in left:
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)


@pytest.fixture
def make_web(make_world, monkeypatch):
    if not is_built():
        pytest.skip("the graphical table's page is not built")
    # Tests act far faster than people, and the allowance counts real seconds.
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10**9)
    return lambda: WebWorld(monkeypatch)


@pytest.fixture
async def web(make_web):
    async with make_web() as world:
        yield world
