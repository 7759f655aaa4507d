"""The league's truth about those who join a match late, or are put out of it."""

from data.admin_log import Note
from okey.table.refusal import Refusal
from okey.table.waits import BREAK_SECONDS
from tests.chat.league.test_consistency import check_a_recount_changes_nothing, history
from tests.chat.league.test_league import quick_match
from tests.chat.league.test_pair_cap import limit
from tests.harness.deals import JUNK, WINNER


async def ask(world, call, *arguments):
    with world.env._bot_scope():
        assert not isinstance(await call(*arguments), Refusal)
    await world.env.settle()


async def id_of(world, person):
    return (await world.bot.store.players.enrol(world.guild.id, person.id, person.name)).id


async def rated(world, match):
    sql = "SELECT name, place FROM ledger JOIN players ON players.id = player_id WHERE kind = 'match' AND table_id = ?"
    return dict(await world.sql(sql, match))


async def test_a_latecomer_has_points_but_no_rating_and_no_earlier_hand(world):
    await world.set(match_end="hands", hands=2)
    world.rig(f"{JUNK} K1", "", WINNER, stock="Y13 B13")
    await world.start(2, computers=1)
    await ask(world, world.table.take_over, await id_of(world, world.cem))
    for person, move in ((world.ayse, "discard K1"), (world.bora, "draw"), (world.bora, "discard Y13")):
        await world.move(person, move)
    await world.wait(5)
    world.rig(f"{WINNER} B13")
    await world.wait(BREAK_SECONDS)
    await world.slash(world.ayse, "declare")

    end = world.public()[-1].content
    assert "Cem **18** (joined late)\n-# league -2 · league place 2\n" in end and "joined late is not rated" in end
    assert await rated(world, 1) == {"Ayşe": 1, "Bora": 3} and "A tie" not in end
    assert await world.standings() == {"Ayşe": 4, "Bora": -2, "Cem": -2}
    hands = (await world.slash(world.cem, "league history", match=1)).content
    assert "Hand 1 · 🏆 🤖Tarçın" in hands and "③ 🤖Tarçın, then Cem from hand 2" in hands and "(joined late)" in hands
    assert "🤖Tarçın wins hand 1" in world.results()[0].content
    record = await world.click(world.cem, world.results()[0], "Record")
    assert b"Cem" not in await record.attachments[0].read()
    await check_a_recount_changes_nothing(world)


async def test_a_capped_friend_who_joins_late_spoils_no_rating(world):
    for _ in range(2):
        await quick_match(world, people=2)
    await limit(world, 2)
    await world.set(match_end="hands", hands=2)
    world.people[1] = world.deniz
    await world.start(2)
    await ask(world, world.table.take_over, await id_of(world, world.bora))
    await world.slash(world.ayse, "declare")
    await world.wait(BREAK_SECONDS)
    await world.slash(world.ayse, "declare")
    assert "between them: Ayşe – Bora" in world.results()[-1].content
    assert await rated(world, 3) == {"Ayşe": 1, "Deniz": 2}


async def test_a_latecomer_gives_a_lone_player_no_rating(world):
    await world.set(match_end="hands", hands=2)
    world.rig(f"{WINNER} B13")
    await world.start(1)
    await ask(world, world.table.take_over, await id_of(world, world.bora))
    await world.slash(world.ayse, "declare")
    await world.wait(BREAK_SECONDS)
    await world.slash(world.ayse, "declare")
    end = world.public()[-1].content
    assert not await rated(world, 1) and "voided" not in end and not await world.standings()
    assert "began with too few people" in world.results()[-1].content


async def test_the_voted_out_keep_their_place_and_the_put_out_rank_last(world):
    await world.set(match_end="hands", hands=2)
    world.rig(f"{WINNER} B13")
    await world.start()
    table = world.table
    await ask(world, table.put_out, await id_of(world, world.deniz), Note(0, None, "end"))
    for person in (world.bora, world.cem):
        await ask(world, table.vote_out, await id_of(world, person), 0)
    await world.slash(world.ayse, "declare")
    await world.wait(BREAK_SECONDS + 10)

    end = world.public()[-1].content
    for text in (end, await history(world)):
        assert "`1` Ayşe **20** (voted out)" in text and "`4` Deniz **16** (put out)" in text and "left" not in text
    assert "voted out keeps the place" in end and "a moderator put out ranks last" in end
    assert await rated(world, 1) == {"Ayşe": 1, "Bora": 2, "Cem": 2, "Deniz": 4}
    assert "New feats for Ayşe" in world.results()[0].content and "New feat" not in world.results()[1].content
