"""A whole match and whole tournaments on PostgreSQL, with the checks that they get on SQLite."""

from collections import Counter

import pytest

from tests.chat.tournament import test_tournament
from tests.harness.deals import WINNER
from tests.harness.tournament import TournamentCrowd

pytestmark = pytest.mark.parametrize("database", ["postgres"], indirect=True)


async def test_a_match_with_a_restart_in_it(world):
    await world.start(preset="quick")
    for _ in range(5):
        await world.move(world.on_turn, world.table.state.game.choose(world.view, "easy"))
    before = world.hand
    await world.restart()
    assert world.bot.store.database.read.dialect == "postgres"
    assert (world.hand.racks, world.hand.table) == (before.racks, before.table)
    state, hands = await world.play_match()

    league = Counter()
    for hand in hands:
        for seat, change in zip(state.seats, hand.table.points, strict=True):
            league[world.bot.store.players[seat.player].name] += 4 * change - sum(hand.table.points)
    await world.restart()
    await world.wait(86400)
    assert await world.standings() == dict(league) and any(league.values())


async def test_a_tournament(world):
    world.rig(f"{WINNER} K1")
    await test_tournament.test_fourteen_people_play_three_rounds_and_a_final(world, TournamentCrowd(world))
