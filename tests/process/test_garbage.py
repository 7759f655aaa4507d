"""Collecting in steps, in a process of its own, since it changes the collector for good."""

import gc
import subprocess
import sys
import weakref

from bot.chat.messages.screen import Attachment, Screen

BUSY = """
import asyncio, weakref
from bot.cli import garbage

class Circle:
    def __init__(self):
        self.own = self

async def main():
    garbage._STEP_SECONDS, garbage._STEPS_A_COUNT, garbage._COSTLY_SECONDS = 0, 1, -1
    garbage.collect_in_steps()
    circle = weakref.ref(Circle())
    for _ in range(20):
        await asyncio.sleep(0.001)
    print(circle() is None)
    growth = [[] for _ in range(3 * garbage.sys.getallocatedblocks())]
    for _ in range(20):
        await asyncio.sleep(0.001)
    print(circle() is None)

asyncio.run(main())
"""


def test_garbage_that_a_busy_bot_skips_is_freed_once_memory_has_doubled():
    assert subprocess.check_output([sys.executable, "-c", BUSY], text=True).split() == ["False", "True"]


def test_a_picture_that_has_been_sent_is_freed_without_a_collection():
    gc.disable()
    try:
        (upload,) = Screen("table", file=Attachment("table.png", b"png", "alt")).to_edit()["attachments"]
        buffer = weakref.ref(upload.fp)
        upload.close()
        del upload
        assert buffer() is None
    finally:
        gc.enable()
