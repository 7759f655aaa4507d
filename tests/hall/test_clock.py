"""No wait is longer than its rule allows, whatever the wall's clock does."""

import pytest

from bot.hall.daily.daily import Daily
from tests.harness.bare_hall import HERE, NOON, SERVER

DAY = 86400
MONDAY = NOON + 2.5 * DAY


@pytest.mark.parametrize("jump", [-2 * DAY, 2 * DAY])
@pytest.mark.parametrize("restart", [False, True])
async def test_a_turn_lasts_its_minute(bare, jump, restart):
    await bare.start()
    bare.clock.wall += jump
    await (bare.restart() if restart else bare.table.vote(bare.table.state.people[0]))
    assert bare.table.feed.deadline == NOON + jump + 60
    await bare.wait(59)
    assert not bare.table.now.hand.moves
    await bare.wait(1)
    assert bare.table.now.hand.table.discards == 1


async def test_a_lobby_closes_after_its_quarter_of_an_hour(bare):
    await bare.hall.join(HERE, *await bare.people(1))
    bare.clock.wall -= 2 * DAY
    await bare.restart()
    await bare.wait(15 * 60)
    assert bare.table is None


@pytest.mark.parametrize("restart", [False, True])
async def test_a_weekly_season_is_due_on_the_next_monday_once_a_jump_ahead_is_corrected(bare, restart):
    await bare.set(season_length="week")
    bare.clock.wall += 40 * DAY
    await bare.wait(3600)
    assert (await bare.store.seasons.current(SERVER)).due_at > NOON + 40 * DAY
    bare.clock.wall -= 40 * DAY
    await (bare.restart() if restart else bare.wait(3600))
    assert await bare.store.seasons.current(SERVER) == (2, MONDAY)


async def test_a_small_step_back_does_not_turn_a_season_twice(bare):
    await bare.set(season_length="week")
    await bare.wait(MONDAY - NOON + 1)
    bare.clock.wall -= 5
    await bare.restart()
    await bare.wait(7200)
    assert bare.seasons_ended == [1] and await bare.store.seasons.current(SERVER) == (2, MONDAY + 7 * DAY)


async def test_a_server_that_was_left_while_the_clock_was_ahead_is_still_deleted_after_30_days(bare):
    await bare.store.players.enrol(2, 5, "Ece")
    await bare.store.servers.mark(2, left_at=NOON + 400 * DAY)
    await bare.restart()
    bare.clock.wall += 30 * DAY
    await bare.wait(3600)
    assert bare.store.players.find(2, 5) is None


async def test_a_restart_gives_back_only_the_downtime_and_a_short_grace(bare):
    await bare.start(turn_seconds=DAY)
    await bare.wait(DAY - 6400)
    await bare.restart(after=5 * 3600)
    # 20 s had passed since the used time was last stored, and the grace is 60.
    assert bare.table.feed.deadline - bare.clock.now() == 6400 + 20 + 60
    await bare.wait(6000)
    await bare.restart(after=10)
    await bare.wait(480 + 60 - 1)
    assert not bare.table.now.hand.moves
    await bare.wait(1)
    assert bare.table.now.hand.table.discards == 1


async def test_the_time_that_one_turn_used_is_not_charged_to_the_next(bare):
    table = await bare.start(turn_seconds=3600)
    await bare.wait(3000)
    await bare.move(table)
    await bare.restart()
    assert bare.table.feed.deadline - bare.clock.now() == 3600


async def test_a_restart_does_not_refill_a_lobbys_wait(bare):
    await bare.hall.join(HERE, *await bare.people(1))
    await bare.wait(14 * 60)
    await bare.restart()
    await bare.wait(2 * 60)
    assert bare.table is None


@pytest.mark.parametrize(("down", "idle", "step"), [(3 * DAY, 0, 1), (0, 3 * DAY, 2), (3 * DAY, 2 * DAY, 2)])
async def test_days_on_which_the_bot_was_down_break_no_streak(bare, down, idle, step):
    (player,) = await bare.people(1)
    before = await bare.hall.services[Daily].open(player, "en")
    await bare.restart(after=down)
    await bare.wait(idle)
    assert (await bare.hall.services[Daily].open(player, "en")).day.number == before.day.number + step
