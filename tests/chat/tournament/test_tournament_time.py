"""A tournament's times count only while people can play."""

import pytest

from data.engine.errors import StorageFailed
from okey.tournament import rounds
from tests.harness.tournament import TournamentCrowd

LOST = 36 * 60


@pytest.fixture
async def tournament(world):
    tournament = TournamentCrowd(world)
    await tournament.start(4, rounds=1)
    await tournament.ready()
    return tournament


def seconds_left(tournament):
    return tournament.state.in_play.ends_at - tournament.world.bot.chat.clock.now()


def assert_nothing_was_lost(tournament):
    (table,) = tournament.tables
    assert not tournament.state.in_play.is_hurried and not table.now.hand.moves
    assert rounds.HAND_SECONDS - 30 <= seconds_left(tournament) <= rounds.HAND_SECONDS + 1


async def test_the_round_waits_while_the_shard_is_disconnected(world, tournament):
    with world.env._bot_scope():
        world.bot.dispatch("shard_disconnect", 0)
    await world.wait(LOST)
    with world.env._bot_scope():
        world.bot.dispatch("shard_resumed", 0)
    await world.wait(15)
    assert_nothing_was_lost(tournament)


async def test_the_round_waits_while_the_disk_is_full(world, tournament, errors, monkeypatch):
    async def refuse():
        raise StorageFailed("full")

    with monkeypatch.context() as patch:
        patch.setattr(world.bot.store.database.writer, "commit", refuse)
        await world.wait(LOST)
    errors.clear()
    (table,) = tournament.tables
    assert not table.now.hand.moves
    await world.wait(60 + 15)
    assert table.now.hand.table.discards == 1 and not tournament.state.in_play.is_hurried
    assert seconds_left(tournament) >= rounds.HAND_SECONDS - 75


async def test_the_round_waits_while_the_bot_is_down(world, tournament):
    await world.restart(after=LOST)
    assert_nothing_was_lost(tournament)


@pytest.mark.parametrize(("down", "stage"), [(40 * 60, "running"), (8 * 3600, "sign-up")])
async def test_a_start_that_was_missed_by_hours_keeps_its_sign_up(world, down, stage):
    tournament = TournamentCrowd(world)
    await tournament.create(4, starts="in 30 minutes")
    await world.restart(after=down)
    assert tournament.state.stage == stage
    if stage == "sign-up":
        await world.wait(3600)
        assert "I was offline at its start time" in tournament.message.content
        await world.slash(world.admin, "tournament start")
        assert len(tournament.people_at(tournament.tables[0])) == 4
