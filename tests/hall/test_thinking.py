"""Who may share the interpreter with the event loop."""

import asyncio
import threading

from bot.hall.thinking import Thinking


async def test_a_lone_computer_player_overtakes_a_long_search():
    thinking, overtaken = Thinking(), threading.Event()
    assert await asyncio.gather(thinking.in_turn(overtaken.wait, 30), thinking.in_turn(overtaken.set)) == [True, None]
    thinking.stop()


async def test_in_a_long_line_none_overtakes():
    thinking, overtaken = Thinking(), threading.Event()
    works = [(int,), (overtaken.wait, 0.1), *[(overtaken.set,)] * 1000]
    line = [asyncio.create_task(thinking.in_turn(*work)) for work in works]
    assert await line[1] is False
    await line[2]
    assert overtaken.is_set()
    for waiting in line:
        waiting.cancel()
    await asyncio.gather(*line, return_exceptions=True)
    thinking.stop()
