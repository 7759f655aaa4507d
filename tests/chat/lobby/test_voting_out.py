"""The others at a table vote one out."""

import pytest

from okey.table.waits import BREAK_SECONDS, COMPUTER_SECONDS
from tests.harness.deals import JUNK, WINNER
from tests.harness.world import controls, labels


async def vote(world, person, seat):
    return await world.pick(person, await world.click(person, world.board(), "Options…"), "oust", str(seat))


async def test_one_person_cannot_vote_the_other_out(world):
    await world.start(2)
    panel = await world.click(world.ayse, world.board(), "Options…")
    assert "at least two other people" in panel.content
    assert not [control for control in controls(panel) if "oust" in control["custom_id"]]


async def test_it_takes_all_the_others_within_one_hand(world):
    world.rig(f"{WINNER} K1")
    await world.start(4)
    await vote(world, world.ayse, 3)
    await vote(world, world.bora, 3)
    assert "Votes to put Deniz out: 2 of 3" in world.board().content
    await vote(world, world.bora, "none")
    await vote(world, world.cem, 3)
    assert "2 of 3" in world.board().content
    await world.slash(world.ayse, "declare")
    await world.wait(BREAK_SECONDS)
    await vote(world, world.bora, 3)
    assert "1 of 3" in world.board().content and not world.table.state.barred


async def test_they_play_the_hand_out_in_short_turns_and_cannot_come_back(world):
    world.rig(f"{JUNK} K1", WINNER, stock="K2")
    await world.set(turn_seconds="1h")
    await world.start(3)
    await world.wait(600)
    await vote(world, world.bora, 0)
    await vote(world, world.cem, 0)
    assert "Ayşe is voted out" in world.board().content
    assert f"<t:{round(world.table.feed.deadline)}:R>" in world.rack(world.ayse).content
    await world.restart()
    await world.wait(14)
    assert world.on_turn is world.ayse
    await world.wait(1)
    assert world.on_turn is world.bora
    await world.wait(60)
    await world.slash(world.bora, "take")
    await world.slash(world.bora, "declare")
    assert await world.standings() == {"Bora": 4, "Ayşe": -2, "Cem": -2}
    offer = await world.slash(world.ayse, "okey join")
    assert "put out" in offer.content and labels(offer) == ["Another table, in a thread"]

    await world.slash(world.admin, "okey-admin end")
    (closing,) = world.having("rematch", world.public())
    assert "put out" in (await world.click(world.ayse, closing, "Rematch")).content
    await world.click(world.bora, closing, "Rematch")
    await world.click(world.cem, closing, "Rematch")
    assert world.table.state.stage == "playing", "the rematch does not wait for her"


@pytest.mark.parametrize("leaves", [False, True])
async def test_voting_the_leader_out_is_no_way_to_win(world, leaves):
    world.rig(f"{WINNER} K1")
    await world.start(3)
    await vote(world, world.bora, 0)
    await vote(world, world.cem, 0)
    if leaves:
        await world.slash(world.ayse, "okey leave")
        await world.wait(COMPUTER_SECONDS)
    else:
        await world.slash(world.ayse, "declare")

    world.rig(f"{JUNK} K1", WINNER)
    table = world.table
    for hand in (2, 3):
        await world.wait(BREAK_SECONDS)
        await world.wait(COMPUTER_SECONDS)
        for person in (world.bora, world.cem) * (hand == 3):
            await world.slash(person, "okey end")
        await world.slash(world.bora, "take")
        await world.slash(world.bora, "declare")
    assert "The match is over" in world.public()[-1].content and "🥇" not in world.public()[-1].content
    assert table.state.match.points == (16, 18, 14, 14)
    assert await world.sql("SELECT place FROM ledger WHERE kind = 'match' ORDER BY player_id") == [(1,), (2,), (3,)]


async def test_a_leader_who_is_voted_out_in_the_last_hand_is_not_crowned(world):
    world.rig(f"{WINNER} K1")
    await world.start(3, "quick")
    await vote(world, world.bora, 0)
    await vote(world, world.cem, 0)
    await world.slash(world.ayse, "declare")
    end = world.public()[-1].content
    assert "The match is over" in end and "(voted out)" in end and "👑" not in end and "🥇" not in end
    assert await world.sql("SELECT * FROM feats WHERE feat LIKE '%match%'") == []
    assert await world.sql("SELECT place FROM ledger WHERE kind = 'match' ORDER BY player_id") == [(1,), (2,), (2,)]
