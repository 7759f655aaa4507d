"""People who wander off."""

from okey.tiles import parse_tile
from tests.harness.deals import JUNK, OPENER, WINNER
from tests.harness.world import labels


def pings(world):
    return [
        r.json["content"]
        for r in world.env.http_requests
        if "<@" in ((isinstance(r.json, dict) and r.json.get("content")) or "")
    ]


async def test_a_player_is_called_once_reminded_once_and_then_moved_for(world):
    world.rig(f"{JUNK} Y9")
    await world.start()
    assert f"<t:{round(world.env.now().timestamp()) + 60}:R>" in world.board().content
    await world.wait(19)
    assert not world.calls()
    await world.wait(2)
    (call,) = world.calls()
    assert call._message.ping_user_ids == [world.ayse.id] and labels(call) == ["My rack"]
    await world.wait(38)
    assert len(pings(world)) == 2 and len(world.calls()) == 1 and not world.hand.moves
    await world.wait(2)
    assert world.on_turn is world.bora and parse_tile("Y9") in world.hand.racks[0] and not world.calls()


async def test_a_player_whose_rack_can_no_longer_be_updated_is_called_at_once(world):
    world.rig(f"{JUNK} K1")
    await world.set(turn_seconds="2h")
    await world.start()
    await world.wait(3700)
    await world.move(world.ayse, "discard K1")
    (call,) = world.calls()
    assert world.bora.mention in call.content and "Bora** to play" in world.board().content
    await world.click(world.bora, await world.click(world.bora, call, "My rack"), "Draw")
    assert world.view.must_discard


async def test_a_winning_rack_is_declared_on_time_out(world):
    world.rig(f"{WINNER} B13")
    await world.start()
    await world.wait(60)
    assert "Ayşe wins" in world.results()[0].content


async def test_a_time_out_in_101_returns_an_unused_take(world):
    world.rig("B13", OPENER)
    await world.start(preset="101")
    await world.move(world.ayse, "discard B13")
    await world.move(world.bora, "take")
    await world.wait(60)
    assert [move.word for move in world.hand.moves[2:]] == ["return", "draw", "discard"]
    assert world.hand.table.points == (0, 0, 0, 0)


async def test_after_two_misses_the_computer_holds_the_seat_until_its_owner_is_back(world):
    world.rig(f"{JUNK} K1")
    await world.start(2, computers=0)

    async def bora_plays():
        await world.move(world.bora, "draw")
        await world.move(world.bora, f"discard {world.hand.fresh}")

    for _ in range(2):
        await world.wait(60)
        await bora_plays()
    assert "(away)" in world.board().content and "I'm back" in labels(world.rack(world.ayse))
    await world.wait(2)
    assert world.on_turn is world.bora
    await bora_plays()
    await world.slash(world.ayse, "draw")
    await world.wait(30)
    assert world.on_turn is world.ayse and world.view.must_discard and "away" not in world.board().content


async def test_a_move_between_two_misses_keeps_the_seat(world):
    world.rig(f"{JUNK} K1")
    await world.start(1, computers=1, level="easy")
    await world.wait(62)
    await world.move(world.ayse, "draw")
    await world.wait(60)
    assert world.table.state.seats[0].status == "here"


async def test_when_all_are_away_the_table_pauses_then_plays_out_and_closes(world):
    await world.start(2, computers=0)
    table = world.table
    await world.wait(4 * 60)
    assert "Paused" in world.board().content
    moves = table.state.move
    await world.wait(29 * 60)
    assert table.state.move == moves
    await world.wait(61)
    assert world.table is None and len(world.results()) == 1
    assert sum("No person was left" in message.content for message in world.public()) == 1
    assert sorted((await world.standings()).values()) == [-2, 2]


async def test_a_pause_lasts_three_turns_if_that_is_longer_and_ends_with_a_click(world):
    await world.set(turn_seconds="1h")
    await world.start(1, computers=1)
    await world.wait(2 * 3600 + 10 + 2.9 * 3600)
    await world.click(world.ayse, world.board(), "My rack")
    assert world.table.state.paused is None


async def test_a_quiet_lobby_closes_with_one_notice(world):
    await world.slash(world.ayse, "okey join")
    await world.wait(14 * 60)
    await world.slash(world.bora, "okey join")
    await world.wait(14 * 60)
    assert world.table
    await world.wait(61)
    assert world.table is None and ["15 quiet minutes" in m.content for m in world.public()] == [True]


async def test_the_opener_leaves_on_turn_the_hand_counts_for_them_and_they_rank_last(world):
    world.rig(f"{WINNER} B13")
    await world.start(3)
    await world.click(world.ayse, await world.click(world.ayse, world.board(), "Leave"), "Leave")
    assert "You left" in (await world.slash(world.ayse, "okey rack")).content
    await world.wait(2)
    assert await world.standings() == {"Ayşe": 4, "Bora": -2, "Cem": -2}
    await world.wait(12)
    assert await world.standings() == {"Ayşe": 4, "Bora": -2, "Cem": -2}, "later hands are the computer's own"
    await world.slash(world.bora, "okey end")
    await world.slash(world.cem, "okey end")
    assert "`4` Ayşe **20** (left)" in world.public()[-1].content


async def test_when_the_last_person_leaves_the_hand_is_played_out_at_once(world):
    await world.start(2)
    await world.slash(world.ayse, "okey leave")
    await world.slash(world.bora, "okey leave")
    await world.wait(0.01)
    assert world.table is None and len(world.results()) == 1
    assert set(await world.standings()) == {"Ayşe", "Bora"}


async def test_a_vote_needs_a_majority_and_waits_for_the_hand(world):
    await world.start()
    for person in (world.ayse, world.ayse, world.bora):
        await world.slash(person, "okey end")
    assert "2 of 3" in world.board().content
    await world.slash(world.cem, "okey end")
    assert "after this hand" in world.board().content
    await world.play_hand()
    assert world.table is None and "voted to end" in world.public()[-1].content


async def test_computer_players_move_at_a_pace_that_a_person_can_follow(world):
    world.rig(f"{JUNK} K1")
    await world.start(2)
    await world.move(world.ayse, "discard K1")
    await world.move(world.bora, "draw")
    await world.move(world.bora, world.table.state.game.choose(world.view, "easy"))
    turns = []
    for _ in range(4):
        await world.wait(1)
        turns.append(world.hand.table.turn)
    assert turns == [2, 3, 3, 0]


async def test_a_computer_player_that_fails_makes_a_safe_move_and_is_logged(world, monkeypatch, errors):
    world.rig(f"{JUNK} K1")
    await world.start(1)
    monkeypatch.setattr(type(world.table.state.game), "choose", lambda *_: 1 / 0)
    await world.move(world.ayse, "discard K1")
    await world.wait(6)
    assert world.on_turn is world.ayse
    assert errors and all("table=1" in error and "ZeroDivisionError" in error for error in errors)
    errors.clear()
