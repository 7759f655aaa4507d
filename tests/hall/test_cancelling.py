"""A caller may be cancelled at any moment. Memory and the database then still agree."""

import asyncio
import threading

import pytest

from data.admin_log import Note
from okey.table.refusal import Refusal
from tests.harness.bare_hall import HERE, SERVER

pytestmark = pytest.mark.sqlite


async def cancel_during(bare, statement, work, times=1):
    """Hold SQLite's thread in a statement, and cancel the task that waits for it."""
    loop, reached, go_on = asyncio.get_running_loop(), asyncio.Event(), threading.Event()

    def trace(sql):
        if sql.startswith(statement):
            loop.call_soon_threadsafe(reached.set)
            go_on.wait(10)

    await bare.store.database.writer._connection.set_trace_callback(trace)
    task = asyncio.create_task(work)
    await reached.wait()
    for _ in range(times):
        task.cancel()
        await asyncio.sleep(0)
    go_on.set()
    with pytest.raises(asyncio.CancelledError):
        await task


@pytest.mark.parametrize("times", [1, 3])
async def test_a_move_that_is_cancelled_during_its_commit_is_made_and_told(bare, times):
    table, seen = await bare.start(), []
    table.feed.follow(lambda: seen.append(table.state.move))
    await cancel_during(bare, "COMMIT", bare.move(table), times)
    assert seen == [2] and await bare.store.tables.load_live() == [table.now]
    assert (await bare.move(table)).state.move == 3


async def test_a_start_that_is_cancelled_before_its_commit_is_not_made(bare):
    (player,) = await bare.people(1)
    table = await bare.hall.join(HERE, player)
    await cancel_during(bare, "SELECT number", table.start(player))
    assert table.state.stage == "lobby" and await bare.store.tables.load_live() == [table.now]
    assert not isinstance(await table.start(player), Refusal)


async def test_a_table_whose_opener_is_cancelled_is_there_and_timed(bare):
    await cancel_during(bare, "COMMIT", bare.hall.join(HERE, *await bare.people(1)))
    assert await bare.store.tables.load_live() == [bare.table.now]
    await bare.wait(15 * 60)
    assert bare.table is None


async def test_players_and_settings_agree_with_the_database_too(bare):
    store = bare.store
    await cancel_during(bare, "COMMIT", store.players.enrol(SERVER, 5, "Ece"))
    ece = store.players.find(SERVER, 5)
    await cancel_during(bare, "COMMIT", store.players.prefer(ece.id, sort="pairs"))
    assert store.players[ece.id].preferences.sort == "pairs"
    change = store.servers.change(SERVER, lambda old: old.with_option("hints", "never"), Note(0, None, "set"))
    await cancel_during(bare, "COMMIT", change)
    assert store.servers.settings(SERVER).hints == "never"
    await cancel_during(bare, "COMMIT", store.players.forget(SERVER, ece, 0))
    assert store.players.find(SERVER, 5) is None
