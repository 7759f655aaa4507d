"""Who may share the interpreter with the event loop."""

import asyncio
import threading

from bot.hall.runtime.search_pools import Thinking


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


async def test_one_person_gets_one_thread_even_if_they_hang_up():
    thinking, done, begun = Thinking(), threading.Event(), []

    def search():
        begun.append(1)
        done.wait(30)

    for _ in range(6):
        asking = asyncio.create_task(thinking.for_player(1, search))
        await asyncio.sleep(0.005)
        asking.cancel()
    assert await asyncio.wait_for(thinking.for_player(2, int), 5) == 0
    assert begun == [1]
    done.set()
    assert await asyncio.wait_for(thinking.for_player(1, int), 5) == 0
    thinking.stop()
