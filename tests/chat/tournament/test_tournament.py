"""A night that runs by itself, and that nothing stalls."""

import hashlib
import itertools
import re
from collections import Counter

import discord
import pytest

from bot.hall.tournament.opener import PATIENCE_SECONDS
from okey.tournament import rounds
from tests.harness.deals import JUNK, WINNER
from tests.harness.tournament import TournamentCrowd
from tests.harness.world import labels


@pytest.fixture
def tournament(world):
    world.rig(f"{WINNER} K1")
    return TournamentCrowd(world)


def results(state, round=-1):
    return [[result.points for result in pairing.results] for pairing in state.played[round].pairings]


async def test_fourteen_people_play_three_rounds_and_a_final(world, tournament):
    await tournament.start(14)
    absent = world.people[13]
    assert sorted(len(table.state.people) for table in tournament.tables) == [3, 3, 4, 4]
    assert world.public()[-1].id == tournament.message.id
    assert "Round 1 of 3" in tournament.message.content and "Time is up <t:" in tournament.message.content
    await tournament.ready(but=[absent])
    assert [table for table in tournament.tables if table.state.stage == "lobby"] == [tournament.table_of(absent)]
    late = tournament.crowd(15)[-1]
    assert "next table" in (await world.slash(late, "tournament join")).content
    await world.wait(rounds.READY_SECONDS - 1)
    await tournament.declare([table for table in tournament.tables if table.state.match])
    await tournament.declare()
    assert "Round 1 is over" in tournament.message.content and not tournament.tables

    await world.restart()
    await tournament.next_round()
    assert tournament.table_of(late) and not tournament.table_of(absent)
    assert "Entry closed" in (await world.slash(world.member("Too late"), "tournament join")).content
    await tournament.ready()
    await tournament.declare(tournament.tables[:1])
    await world.restart(after=3600)
    assert not any(table.state.fixture.is_hurried for table in tournament.tables), "the outage is given back"
    await world.click(absent, tournament.message, "Join")
    await tournament.declare()

    await tournament.next_round()
    await world.restart()
    assert tournament.table_of(absent)
    await tournament.ready()
    await tournament.declare()
    before = await tournament.export()
    await tournament.next_round()
    (final,) = tournament.tables
    assert {str(person.id) for person in tournament.people_at(final)} == {row["user_id"] for row in before[:4]}
    champion = world.person_at(0, final)
    await tournament.ready()
    await tournament.declare()

    podium, rows, state = world.public()[-1], await tournament.export(), await tournament.stored()
    assert podium.content.startswith(f"### 🏆 <@{champion.id}> wins Friday") and podium.attachments
    assert [row["place"] for row in rows] == [str(place) for place in range(1, 16)]
    assert rows[0]["user_id"] == str(champion.id) and rows[4:] == before[4:]
    assert Counter(row["rounds"] for row in rows) == {"3": 13, "2": 1, "1": 1}
    met = Counter(
        pair
        for round in state.played[:3]
        for at in round.pairings
        for pair in itertools.combinations(sorted(at.entrants), 2)
    )
    assert max(met.values()) == 1
    assert "1 tournament won: Friday" in (await world.slash(champion, "league profile")).content
    booked = await world.sql("SELECT count(DISTINCT table_id), sum(points) FROM ledger WHERE kind = 'hand'")
    assert booked == [(13, 0)]
    assert await world.sql(
        "SELECT count(*) FROM ledger WHERE player_id = ? AND kind = 'hand'", world.id_of(absent)
    ) == [(1,)]
    await world.restart()
    assert len(world.having("cup-standings", world.public())) == 2 and labels(tournament.message) == [
        "Standings",
        "Export",
    ]


async def test_places_share_and_the_last_tie_goes_to_a_lot_that_anyone_can_check(world, tournament):
    await tournament.create(4, rounds=1)
    seal = re.search(r"`(\w+)`", tournament.message.content)[1]
    await world.click(world.admin, tournament.message, "Start")
    await tournament.ready()
    await tournament.declare()
    rows = await tournament.export()
    assert [(row["points"], row["hand_points"]) for row in rows] == [("6", "1.5"), *[("2", "-0.5")] * 3]
    lot = re.search(r"The lot is `(\w+)`", (await world.slash(world.bora, "tournament standings")).content)[1]
    assert hashlib.sha256(lot.encode()).hexdigest().startswith(seal)
    tickets = [hashlib.sha256(f"{lot} {row['entrant']}".encode()).hexdigest() for row in rows[1:]]
    assert tickets == sorted(tickets)


async def test_a_no_show_comes_last_even_if_the_computer_wins_for_them(world, tournament):
    await tournament.start(4, rounds=1)
    (table,) = tournament.tables
    absent = world.person_at(0, table)
    await tournament.ready(but=[absent])
    await world.wait(rounds.READY_SECONDS)
    await tournament.declare()
    assert results(await tournament.stored()) == [[0, 4, 4, 4]]
    assert await world.sql("SELECT * FROM ledger WHERE player_id = ?", world.id_of(absent)) == []
    assert "did not come" in world.public(tournament.thread(table))[-1].content


async def test_someone_who_comes_late_takes_their_seat_and_the_hand_counts_if_it_has_not_moved(world, tournament):
    world.rig(f"{JUNK} K1")
    await tournament.start(4, rounds=1)
    (table,) = tournament.tables
    first, second, *_ = tournament.people_at(table)
    await tournament.ready(but=[first, second])
    await world.wait(rounds.READY_SECONDS)
    await world.wait(2)
    for person in (second, first):
        assert "sort" in str((await world.slash(person, "okey rack", tournament.thread(table))).components)
    assert table.state.counted[:2] == (None, world.id_of(second))
    assert [seat.is_late for seat in table.state.seats] == [True, False, False, False]


async def test_a_slow_table_gets_a_last_hand_and_then_computers_finish_it(world, tournament, monkeypatch):
    monkeypatch.setattr(rounds, "HAND_SECONDS", 20)
    monkeypatch.setattr(rounds, "OVERTIME_SECONDS", 20)
    world.rig(f"{JUNK} K1")
    await tournament.start(4, rounds=1, hands=2)
    (table,) = tournament.tables
    await tournament.ready()
    assert "tournament decides" in (await world.slash(world.ayse, "okey end", tournament.thread(table))).content
    await world.wait(39)
    assert table.feed.deadline - table.state.since == 60
    await world.wait(1)
    assert "this hand is the last" in world.board(tournament.thread(table)).content
    await world.wait(15)
    assert table.state.timed_out
    await world.wait(5)
    assert (table.state.ending, table.state.match.hands) == ("overtime", 1)
    stored = await tournament.stored()
    assert stored.played[0].closed_at and (stored.stage, stored.cause) == ("cancelled", "no moves")


async def test_leaving_a_kick_a_deleted_thread_and_an_admins_end_stall_nothing(world, tournament):
    await tournament.start(16, rounds=2, final=False)
    left, kicked, deleted, ended = tournament.tables
    await tournament.ready(tables=[left, kicked, deleted])
    leaver, staller = world.person_at(0, left), world.person_at(0, kicked)
    await world.click(leaver, await world.click(leaver, tournament.message, "Leave"), "Leave")
    await world.slash(world.admin, "okey-mod kick", tournament.thread(kicked), player=staller)
    await world.slash(world.admin, "okey-admin end", tournament.thread(ended))
    world.env.backend.delete_channel(deleted.state.channel)
    await world.wait(2)
    assert results(tournament.state) == [[0, 4, 4, 4], [4, 0, 4, 4], [2, 2, 6, 2], [3, 3, 3, 3]]
    await tournament.next_round()
    assert [person for person in world.people if not tournament.table_of(person)] == [
        p for p in world.people if p in (leaver, staller)
    ]


async def test_the_removed_the_banned_and_the_forgotten_lose_their_seats_and_cannot_win(world, tournament):
    world.rig(f"{JUNK} K1", WINNER)
    await tournament.start(4, rounds=1)
    (table,) = tournament.tables
    last, removed, banned, forgotten = tournament.people_at(table)
    await tournament.ready()
    assert "for moderators" in (await world.slash(last, "tournament remove", player=removed)).content
    await world.slash(world.admin, "tournament remove", player=removed)
    assert "removed you" in (await world.slash(removed, "tournament join")).content
    await world.slash(world.admin, "okey-mod ban", player=banned, reason="x")
    await world.click(forgotten, await world.slash(forgotten, "okey forget-me"), "Yes")
    assert [seat.player for seat in table.state.still_in()] == [world.id_of(last)]
    assert forgotten.name not in tournament.message.content
    await tournament.play_hand(table)
    assert table.state.match.points[0] < max(table.state.match.points)
    assert f"<@{last.id}> wins" in world.public()[-1].content
    assert str(forgotten.id) not in str(await tournament.export())
    assert "removed" in (await world.slash(world.admin, "okey-admin log")).content


async def test_it_starts_at_its_time_in_the_servers_zone_or_waits_a_little_for_a_fourth(world, tournament):
    await world.set(time_zone="Europe/Istanbul")
    assert "Istanbul" in (await tournament.create(3, starts="tomorrow 21:00")).content
    due = tournament.state.starts_at
    assert due % 86400 == 18 * 3600
    assert "needs 4 people" in (await world.slash(world.admin, "tournament start")).content
    await world.restart(after=due - world.bot.chat.clock.now() - 5)
    await world.wait(300)
    assert tournament.state.stage == "sign-up"
    await world.slash(world.deniz, "tournament join")
    assert len(tournament.tables) == 1

    await world.slash(world.admin, "tournament cancel")
    assert not tournament.tables and "called it off" in tournament.message.content
    await world.slash(world.admin, "tournament create", name="Again", starts="in 10 minutes")
    await world.wait(600)
    await world.wait(rounds.LATE_START_SECONDS)
    assert (await tournament.stored()).cause == "too few"


async def test_create_names_what_is_wrong(world, tournament):
    assert "for moderators" in (await world.slash(world.ayse, "tournament create", name="x")).content
    assert "read that time" in (await tournament.create(starts="nonsense")).content
    lacking = discord.PermissionOverwrite(create_private_threads=False)
    shut = world.guild.create_text_channel("shut", overwrites={world.guild.default_role: lacking})
    assert (
        "Create Private Threads"
        in (await world.slash(world.admin, "tournament create", shut, name="x", duplicate=True)).content
    )
    assert await world.sql("SELECT * FROM tournaments") == []
    await tournament.create(name="@everyone **=1**")
    assert "\\@everyone \\*\\*=1" in tournament.message.content
    assert "already" in (await tournament.create()).content
    world.env.backend.delete_message(world.channel.id, tournament.message.id)
    await world.env.settle()
    assert "Join" in labels(tournament.message)


async def test_a_tournament_without_threads_ends_with_the_rounds_that_it_had(world, tournament):
    await tournament.start(4, rounds=2)
    await tournament.ready()
    await tournament.declare()
    world.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    await tournament.next_round()
    assert "Create Public Threads" in tournament.message.content
    for _ in range(PATIENCE_SECONDS // 15):
        await world.wait(15)
    assert "wins Friday" in world.public()[-1].content and "could not make a thread" in world.public()[-1].content


async def test_nobody_wins_a_tournament_to_which_nobody_came(world, tournament):
    await tournament.start(8, rounds=2)
    await world.wait(rounds.READY_SECONDS)
    await tournament.declare()
    assert "Unless more people press **Join**" in tournament.message.content
    await tournament.next_round()
    assert "called off" in tournament.message.content and await world.sql("SELECT * FROM tournament_wins") == []


async def test_a_thread_that_is_deleted_before_the_deal_is_made_anew(world, tournament):
    await tournament.start(4, rounds=1)
    world.env.backend.delete_channel(tournament.tables[0].state.channel)
    await world.env.settle()
    (table,) = tournament.tables
    assert f"<#{table.state.channel}>" in (await world.slash(world.ayse, "okey rack")).content
    await tournament.ready()
    first = world.person_at(0, table)
    await world.slash(first, "tournament leave")
    assert "Your table is" in (await world.click(first, tournament.message, "Join")).content
    await tournament.declare()
    assert f"<@{first.id}> wins" in world.public()[-1].content


async def test_a_pair_is_one_entrant(world, tournament):
    people = tournament.crowd(7)
    await tournament.create(preset="partners", rounds=1)
    assert "partner is Cem" in (await world.slash(world.ayse, "tournament join", partner=world.cem)).content
    assert "cannot be your partner" in (await world.slash(world.bora, "tournament join", partner=world.cem)).content
    for person in people[1:]:
        await world.slash(person, "tournament join")
    await world.slash(world.admin, "tournament start")
    assert [len(entrant.players) for entrant in tournament.state.entrants] == [2, 2, 2, 1]
    await tournament.ready()
    state = tournament.table_of(world.ayse).state
    assert state.seat_of(world.id_of(world.ayse)) % 2 == state.seat_of(world.id_of(world.cem)) % 2
    await tournament.declare()
    assert [sorted(table) for table in results(await tournament.stored())] == [[1, 5], [1, 5]]
    places = {row["name"]: row["place"] for row in await tournament.export()}
    assert places["Ayşe"] == places["Cem"] and len(places) == 7
