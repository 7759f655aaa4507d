"""A tournament's times count only while people can play."""

import pytest

from data.engine.errors import StorageFailed
from okey.tournament import rounds
from tests.harness.tournament import Cup

LOST = 36 * 60


@pytest.fixture
async def cup(world):
    cup = Cup(world)
    await cup.start(4, rounds=1)
    await cup.ready()
    return cup


def seconds_left(cup):
    return cup.state.in_play.ends_at - cup.world.bot.chat.clock.now()


def assert_nothing_was_lost(cup):
    (table,) = cup.tables
    assert not cup.state.in_play.is_hurried and not table.now.hand.moves
    assert rounds.HAND_SECONDS - 30 <= seconds_left(cup) <= rounds.HAND_SECONDS + 1


async def test_the_round_waits_while_the_shard_is_disconnected(world, cup):
    with world.env._bot_scope():
        world.bot.dispatch("shard_disconnect", 0)
    await world.wait(LOST)
    with world.env._bot_scope():
        world.bot.dispatch("shard_resumed", 0)
    await world.wait(15)
    assert_nothing_was_lost(cup)


async def test_the_round_waits_while_the_disk_is_full(world, cup, errors, monkeypatch):
    async def refuse():
        raise StorageFailed("full")

    with monkeypatch.context() as patch:
        patch.setattr(world.bot.store.database.writer, "commit", refuse)
        await world.wait(LOST)
    errors.clear()
    (table,) = cup.tables
    assert not table.now.hand.moves
    await world.wait(60 + 15)
    assert table.now.hand.table.discards == 1 and not cup.state.in_play.is_hurried
    assert seconds_left(cup) >= rounds.HAND_SECONDS - 75


async def test_the_round_waits_while_the_bot_is_down(world, cup):
    await world.restart(after=LOST)
    assert_nothing_was_lost(cup)


@pytest.mark.parametrize(("down", "stage"), [(40 * 60, "running"), (8 * 3600, "sign-up")])
async def test_a_start_that_was_missed_by_hours_keeps_its_sign_up(world, down, stage):
    cup = Cup(world)
    await cup.create(4, starts="in 30 minutes")
    await world.restart(after=down)
    assert cup.state.stage == stage
    if stage == "sign-up":
        await world.wait(3600)
        assert "I was offline at its start time" in cup.message.content
        await world.slash(world.admin, "tournament start")
        assert len(cup.people_at(cup.tables[0])) == 4
