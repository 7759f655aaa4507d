"""The matches, tournaments and daily rack that were running under version 2.0 play on to their ends."""

from datetime import date

import pytest

from okey.proof import verify
from tests.harness import daily
from tests.harness.data import second_release
from tests.harness.data.postgres import on_both
from tests.harness.data.second_release import SERVER
from tests.harness.tournament import TournamentCrowd
from tests.harness.upgrading import upgraded
from tests.harness.world import tile_buttons


@pytest.fixture
async def world(make_world, database, monkeypatch):
    role = second_release.CHAMPION_ROLE, "Champion"
    async with upgraded(second_release, role, make_world, database, monkeypatch) as world:
        yield world


async def finish(world, table):
    """Returns the hand's points by name, once its record is seen to keep the commitment that was stored."""
    state = table.state
    await TournamentCrowd(world).play_hand(table)
    record = (await world.bot.store.history.past_hand(SERVER, table=state.id)).record
    verify(record, state.commitment)
    seated = [seat.player and world.bot.store.players[seat.player].name for seat in state.seats]
    return dict(zip(seated, record.replay().table.points, strict=True))


async def the_matches_end(world):
    assert len(tile_buttons(await world.slash(world.cem, "okey rack"))) == 14
    assert list(await finish(world, world.table)) == [None, "Ayşe", "Anne", "Cem"]
    assert len(world.results()) == 1 and world.table is None

    world.channel = world.channels["101"]
    await world.move(world.on_turn, world.table.state.game.choose(world.view, "easy"))
    assert world.table.state.move == 72
    points = await finish(world, world.table)
    assert await world.standings(game="101") == {name: sum(points.values()) - 3 * points[name] for name in points}


async def the_duplicate_tournament_ends(world, tournament):
    world.channel = world.channels["duplicate"]
    assert "stays secret" in (await world.slash(world.ayse, "okey record", match=8)).content
    (slow,) = [table for table in tournament.tables if table.state.id == 9]
    await finish(world, slow)
    record = (await world.bot.store.history.past_hand(SERVER, table=8)).record
    verify(record, slow.state.commitment)
    assert (record.format, record.replay().table.points) == (2, (0, -2, -2, -2))
    assert "wins Same deals" in world.public()[-1].content
    rows = await tournament.export()
    assert (len(rows), sum(int(row["points"]) for row in rows)) == (8, 8)


async def the_ordinary_tournament_ends(world, tournament):
    world.channel = world.channels["cup"]
    await finish(world, *tournament.tables)
    await tournament.next_round()
    await tournament.ready()
    (table,) = tournament.tables
    assert table.state.id == 10
    assert sorted(await finish(world, table)) == ["P4", "P5", "P6", "P7"]
    assert "wins Friday" in world.public()[-1].content
    assert [row["rounds"] for row in await tournament.export()] == ["2"] * 4


async def the_daily_rack_is_won(world):
    store, day = world.bot.store, date(2026, 1, 2)
    await daily.play(world, world.bora, (await store.daily_racks.latest(SERVER, day)).coach[3:])
    assert await store.daily_attempts.results(SERVER, day) == [(world.id_of(p), 7) for p in (world.ayse, world.bora)]


@on_both
async def test_all_that_was_running_plays_on(world):
    tournament = TournamentCrowd(world)
    await the_matches_end(world)
    await the_duplicate_tournament_ends(world, tournament)
    await the_ordinary_tournament_ends(world, tournament)
    await the_daily_rack_is_won(world)
    world.channel = world.channels["pairs"]
    await world.slash(world.deniz, "tournament join")
    assert [len(entrant.players) for entrant in tournament.state.entrants] == [2, 1]
