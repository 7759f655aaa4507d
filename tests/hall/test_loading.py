"""A table that a bad release cannot load is still there for a good one."""

import pytest

from okey.record import Record
from tests.harness.bare_hall import HERE, SERVER


@pytest.fixture
async def set_aside(bare, errors):
    table = await bare.start()
    await bare.move(table)
    with pytest.MonkeyPatch.context() as bad_release:
        bad_release.delattr(Record, "replay")
        await bare.restart()
    assert bare.table is None and "unreadable (AttributeError)" in errors.pop()
    return table.now


async def test_it_resumes_at_the_next_healthy_start(bare, set_aside):
    await bare.restart()
    assert bare.table.now == set_aside and await bare.store.history.state(SERVER, 1) == set_aside.state
    assert (await bare.move(bare.table)).state.move == 3


async def test_it_waits_while_its_channel_has_another_table(bare, set_aside):
    (player,) = await bare.people(1)
    await bare.hall.join(HERE, player)
    await bare.restart()
    assert [table.state.id for table in bare.hall] == [2]
    await bare.table.leave(player)
    await bare.restart()
    assert bare.table.now == set_aside
