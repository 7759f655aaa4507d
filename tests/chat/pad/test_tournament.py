"""A tournament on real tiles."""

from okey.tournament.rounds import BREAK_SECONDS
from okey.tournament.standings import standings
from tests.harness.pad import enter, hand_in, sheet, stored
from tests.harness.tournament import TournamentCrowd
from tests.harness.world import labels


async def people_on(world, id):
    by_id = {world.id_of(person): person for person in world.people}
    return [by_id[player] for player in (await stored(world, id)).people]


async def first_seat_wins(world, id):
    winner, *others = await people_on(world, id)
    await enter(world, winner, winner.name, sheet(world, id - 1))
    await hand_in(world, winner, sheet(world, id - 1))
    return others


async def points(crowd):
    return sorted((line.points for line in standings(await crowd.stored())), reverse=True)


async def test_short_tables_hand_in_their_pads_through_a_restart(world):
    crowd = TournamentCrowd(world)
    await world.set(league_real_tiles=True)
    assert "cannot be dealt alike" in (await crowd.create(real_tiles=True, duplicate=True)).content
    await crowd.start(5, real_tiles=True, rounds=2)
    three, two = await people_on(world, 1), await people_on(world, 2)
    assert all(person.mention in sheet(world, 0).content for person in three) and not crowd.tables
    assert "Enter a hand first" in (await hand_in(world, two[0], sheet(world, 1))).content

    await world.click((await first_seat_wins(world, 1))[0], sheet(world, 0), "Confirm")
    await world.restart()
    await first_seat_wins(world, 2)
    await world.click(world.admin, sheet(world, 1), "Confirm")
    assert await points(crowd) == [6, 6, 1, 1, 0]
    assert await world.standings() == {three[0].name: 4, three[1].name: -2, three[2].name: -2}

    await world.wait(BREAK_SECONDS)
    assert "Round 2, table 1" in sheet(world, 2).content
    for index in (2, 3):
        await hand_in(world, world.admin, sheet(world, index))
    assert (await crowd.stored()).stage == "finished" and await points(crowd) == [6, 6, 1, 1, 0]
    await world.slash(world.admin, "okey-admin void", match=(await stored(world, 2)).match, reason="a test")
    assert await points(crowd) == [6, 3, 3, 1, 1]


async def test_partners_sit_opposite_and_an_odd_pair_has_a_bye(world):
    crowd = TournamentCrowd(world)
    await crowd.start(7, real_tiles=True, rounds=1, preset="101_partners")
    assert "no opponent this round" in crowd.message.content
    opponent, partner, _ = await first_seat_wins(world, 1)
    await world.click(partner, sheet(world), "Confirm")
    assert labels(sheet(world)) == ["Confirm", "Reopen"]
    await world.click(opponent, sheet(world), "Confirm")
    assert await points(crowd) == [5, 3, 1, 0] and await world.sql("SELECT * FROM ledger") == []
