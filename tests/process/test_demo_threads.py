"""The demo's threads, in Chromium."""

import asyncio

import pytest

from bot.config import data_folder
from bot.demo.server import CHANNEL_ID, SERVER_ID
from data.store import Store
from data.table.threads import OwnThread
from tests.harness.web.browser import CHROMIUM, demo


async def leave_a_thread():
    store = Store(data_folder() / "demo.sqlite3")
    await store.open()
    await store.threads.add(OwnThread(CHANNEL_ID + 1000, SERVER_ID, CHANNEL_ID, "Corner", False, None))
    await store.close()


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
def test_a_thread_of_the_last_start_can_be_played_in_left_and_reached_by_a_link():
    asyncio.run(leave_a_thread())
    with demo(width=390, height=844, people=14) as page:
        page.go_to("Corner")
        page.slash("/okey join")
        page.go_to("okey")
        page.slash("/okey tables")
        page.follow("Go to 1")
        page.is_in("Corner")
        page.message("You are seated")
        assert page.page.locator("#viewer-picker option").count() == 14
