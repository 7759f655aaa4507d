"""Who may share the interpreter with the event loop."""

import asyncio
import threading

from bot.hall.runtime.search_pools import SearchPools


async def test_a_lone_computer_player_overtakes_a_long_search():
    search_pools, overtaken = SearchPools(), threading.Event()
    assert await asyncio.gather(search_pools.in_turn(overtaken.wait, 30), search_pools.in_turn(overtaken.set)) == [
        True,
        None,
    ]
    search_pools.stop()


async def test_in_a_long_line_none_overtakes():
    search_pools, overtaken = SearchPools(), threading.Event()
    works = [(int,), (overtaken.wait, 0.1), *[(overtaken.set,)] * 1000]
    line = [asyncio.create_task(search_pools.in_turn(*work)) for work in works]
    assert await line[1] is False
    await line[2]
    assert overtaken.is_set()
    for waiting in line:
        waiting.cancel()
    await asyncio.gather(*line, return_exceptions=True)
    search_pools.stop()


async def test_one_person_gets_one_thread_even_if_they_hang_up():
    search_pools, done, begun = SearchPools(), threading.Event(), []

    def search():
        begun.append(1)
        done.wait(30)

    for _ in range(6):
        asking = asyncio.create_task(search_pools.for_player(1, search))
        await asyncio.sleep(0.005)
        asking.cancel()
    assert await asyncio.wait_for(search_pools.for_player(2, int), 5) == 0
    assert begun == [1]
    done.set()
    assert await asyncio.wait_for(search_pools.for_player(1, int), 5) == 0
    search_pools.stop()
