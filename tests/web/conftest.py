import pytest

from bot.web.server import limits
from bot.web.server.page import is_built
from tests.harness.web.web_world import WebWorld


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
