"""Whole matches, from joining to the league's tally."""

from collections import Counter

import simcord

from bot import create_bot
from okey.moves import Add, Declare, Discard, Lay, Open, Swap
from tests.harness.world import labels, tile_buttons


async def test_four_people_play_classic_to_the_last_player_standing_by_slash_commands(world):
    await world.start()
    state, hands = await world.play_match()

    names = [world.bot.store.players[seat.player].name for seat in state.seats]
    points, league, standing = dict.fromkeys(names, 20), Counter(), names
    for hand in hands:
        for name, change in zip(standing, hand.table.points, strict=True):
            points[name] += change
            league[name] += sum(change - other for other in hand.table.points)
        standing = [name for name in standing if points[name] > 0]
    assert len(standing) == 1
    assert state.match.points == tuple(points.values())
    assert f"{standing[0]} wins the match" in world.public()[-1].content
    assert len(world.public()) == len(hands) + 2, "the start, one result a hand, and the end"
    assert world.table is None

    await world.restart()
    assert await world.standings() == dict(league)
    assert sum(league.values()) == 0


async def test_one_person_plays_a_classic_match_against_three_computers(world):
    await world.start(people=1, level="easy")
    state, hands = await world.play_match()

    mine = state.seat_of(state.people[0])
    assert len(hands) >= 3
    assert state.match.standing == (mine,) or state.match.points[mine] <= 0
    assert "league" not in world.results()[-1].content.lower()
    assert await world.standings() == {}
    won = sum(hand.winner == mine for hand in await world.bot.store.history.summaries(state.id))
    assert f"{won} won of {len(hands)}" in (await world.slash(world.ayse, "league profile")).content


async def by_buttons(world, person, move):
    """Only what the rack offers, and it has to be up to date by itself."""
    rack = world.rack(person)
    if isinstance(move, Declare):
        await world.click(person, rack, "Declare")
    elif "Finish!" in labels(rack):
        await world.click(person, rack, "Finish!")
    elif isinstance(move, Open):
        await world.click(person, rack, "Open")
    elif isinstance(move, Lay | Add | Swap):
        await world.click(person, rack, "Play")
    elif isinstance(move, Discard):
        reply = await world.tap(person, move.tile)
        if "Yes, do it" in labels(reply):
            await world.click(person, reply, "Yes, do it")
    else:
        await world.click(person, rack, move.word.title())


async def sit_down_by_buttons(world, preset):
    await world.slash(world.ayse, "okey join")
    for person in world.people[1:]:
        await world.click(person, world.board(), "Join")
    await world.pick(world.ayse, world.board(), "preset", preset)
    await world.click(world.bora, world.board(), "Start")


async def test_a_whole_hand_is_played_by_buttons_alone(world):
    await sit_down_by_buttons(world, "quick")
    state, hands = await world.play_match(lambda person, move: by_buttons(world, person, move))

    winner = world.bot.store.players[state.seats[hands[-1].table.result.winner].player].name
    assert f"{winner} wins hand" in world.results()[-1].content
    assert max(await world.standings(), key=(await world.standings()).get) == winner
    assert not [r for r in world.env.http_requests if r.path.endswith("/messages") and "<@" in str(r.json)]


async def check_101_match(world, move):
    state, hands = await world.play_match(move)
    totals = [sum(hand.table.points[seat] for hand in hands) for seat in range(4)]
    names = [world.bot.store.players[seat.player].name for seat in state.seats]
    assert sum(hand.table.result.kind != "void" for hand in hands) == 5
    assert f"{names[totals.index(min(totals))]} wins the match" in world.public()[-1].content
    assert await world.standings(game="101") == {n: sum(totals) - 4 * t for n, t in zip(names, totals, strict=True)}
    assert await world.standings(game="classic") == {}


async def test_a_whole_101_match_by_buttons(world):
    await sit_down_by_buttons(world, "101")
    await check_101_match(world, lambda person, move: by_buttons(world, person, move))


async def test_a_whole_101_match_by_slash_commands(world):
    await world.start(preset="101")
    await check_101_match(world, world.move)


async def test_create_bot_runs_on_simcord_as_it_comes(errors):
    async with simcord.run(create_bot()) as env:
        guild = env.create_guild()
        channel, ayse = guild.create_text_channel("okey"), guild.add_member(env.create_user("Ayşe"))
        await ayse.slash(channel, "okey join")
        await env.restart_bot(create_bot())
        await ayse.slash(channel, "okey start", computers=1)
        rack = (await ayse.slash(channel, "okey rack")).response
        assert rack.ephemeral
        assert len(tile_buttons(rack)) in (14, 15)
