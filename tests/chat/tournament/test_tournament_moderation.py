"""Bans, removals and voids at each stage of a tournament."""

import pytest

from okey.moves import parse_move
from tests.harness.deals import WINNER
from tests.harness.tournament import TournamentCrowd


@pytest.fixture
def tournament(world):
    world.rig(f"{WINNER} K1")
    return TournamentCrowd(world)


async def ban(world, person, **term):
    await world.slash(world.admin, "okey-mod ban", player=person, reason="x", **term)


async def test_a_ban_keeps_its_person_from_a_sign_up_only_while_it_lasts(world, tournament):
    await tournament.create(4, starts="in 14 days")
    await ban(world, world.ayse, days=1)
    await ban(world, world.bora)
    await ban(world, world.cem, days=30)
    assert tournament.state.people == [world.id_of(world.ayse), world.id_of(world.deniz)]
    assert "banned" in (await world.slash(world.bora, "tournament join")).content
    await world.slash(world.admin, "okey-mod unban", player=world.bora)
    assert "You are in" in (await world.slash(world.bora, "tournament join")).content


@pytest.mark.parametrize("is_lifted", [False, True])
async def test_a_ban_between_rounds_keeps_the_leader_from_winning_only_while_it_lasts(world, tournament, is_lifted):
    await tournament.start(4, rounds=2)
    leader = world.person_at(0, tournament.tables[0])
    await tournament.ready()
    await tournament.declare()
    await ban(world, leader)
    assert "**6** (removed)" in tournament.message.content
    if is_lifted:
        await world.slash(world.admin, "okey-mod unban", player=leader)
        assert "removed" not in tournament.message.content
    await tournament.next_round()
    assert bool(tournament.table_of(leader)) == is_lifted
    await tournament.ready()
    await world.slash(world.admin, "okey-admin end", tournament.thread(tournament.tables[0]))
    assert (f"<@{leader.id}> wins" in world.public()[-1].content) == is_lifted


async def test_a_moderator_who_has_entered_cannot_act_on_a_rival_at_another_table(world, tournament):
    world.people[3] = rival = world.member("Rival", admin=True)
    await tournament.start(8)
    (other,) = [table for table in tournament.tables if table is not tournament.table_of(rival)]
    person, thread = tournament.people_at(other)[0], tournament.thread(other)
    await world.slash(rival, "tournament leave")
    for command, options in {
        "tournament remove": {"player": person},
        "okey-mod kick": {"player": person},
        "okey-mod ban": {"player": person, "reason": "x"},
        "okey-mod end": {},
        "okey-admin end": {},
    }.items():
        assert "You have entered **Friday**" in (await world.slash(rival, command, thread, **options)).content
    assert "direct message" in (await world.slash(world.admin, "tournament remove", player=person)).content


@pytest.mark.parametrize("is_closed", [False, True])
async def test_nobody_wins_a_tournament_in_which_no_person_moved(world, tournament, is_closed):
    await tournament.start(4, rounds=1)
    await tournament.ready()
    if is_closed:
        await world.slash(world.admin, "okey-admin end", tournament.thread(tournament.tables[0]))
    await world.wait(20 * 60)
    told = "".join(message.content for message in world.public())
    assert "Nobody made a move" in told and " wins " not in told
    assert await world.sql("SELECT * FROM tournament_wins") == []


async def test_only_an_admin_removes_a_moderator(world, tournament):
    role = world.guild.create_role("helpers")
    helper = world.guild.add_member(world.env.create_user("Helper"), roles=[role])
    await world.set(moderator_role=role.mention)
    await tournament.create()
    await world.slash(world.admin, "tournament join")
    assert "Only an admin" in (await world.slash(helper, "tournament remove", player=world.admin)).content


async def test_a_void_reaches_the_standings_and_moves_the_win(world, tournament):
    await tournament.start(8, rounds=1, final=False)
    winners = {str(world.person_at(0, table).id): table for table in tournament.tables}
    await tournament.ready()
    await tournament.declare()
    cheat, honest = [row["user_id"] for row in await tournament.export()][:2]
    reply = await world.slash(world.admin, "okey-admin void", match=winners[cheat].state.id, reason="x")
    assert "In **Friday**, that table is now scored without" in reply.content
    assert [row["points"] for row in await tournament.export()] == ["6", *"3333", *"222"]
    assert f"<@{honest}> wins" in world.public()[-1].content and "replaces" in world.public()[-1].content
    assert await world.sql("SELECT user_id FROM tournament_wins JOIN players ON id = player_id") == [(int(honest),)]
    again = await world.slash(world.admin, "okey-admin void", match=winners[cheat].state.id, reason="x")
    assert "voided already" in again.content


async def test_a_hand_that_is_voided_during_its_match_is_left_out_of_the_score(world, tournament):
    await tournament.start(4, rounds=1, hands=2)
    (table,) = tournament.tables
    await tournament.ready()
    await tournament.declare()
    await world.slash(world.admin, "okey-admin void", match=table.state.id, hand=1, reason="x")
    await world.restart()
    await tournament.next_hand()
    await tournament.declare()
    assert [row["hand_points"] for row in await tournament.export()] == ["1.5", "-0.5", "-0.5", "-0.5"]


async def test_a_duplicate_match_can_be_voided_though_it_is_a_friendly(world, tournament):
    world.rig(f"{WINNER} K1", "R4 R5 R6 R7 Y4 Y5 Y6 Y7 B4 B5 B6 K2 K3 K4")
    await tournament.start(8, rounds=1, duplicate=True, final=False)
    fast, slow = tournament.tables
    await tournament.ready()
    await tournament.declare([fast])
    starter = world.person_at(0, slow)
    with world.env._bot_scope():
        await slow.play(world.id_of(starter), [parse_move("discard K1")], slow.state.move, sure=True)
    for command in ("take", "declare"):
        await world.slash(world.person_at(1, slow), command, tournament.thread(slow))
    assert len({row["points"] for row in await tournament.export()}) > 1
    await world.slash(world.admin, "okey-admin void", match=fast.state.id, reason="x")
    assert {row["points"] for row in await tournament.export()} == {"1"}
    assert "voided match" in (await world.slash(world.admin, "okey-admin log")).content
