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
from tests.harness.tournament import Cup
from tests.harness.world import labels


@pytest.fixture
def cup(world):
    world.rig(f"{WINNER} K1")
    return Cup(world)


def results(state, round=-1):
    return [[result.points for result in meeting.results] for meeting in state.played[round].meetings]


async def test_fourteen_people_play_three_rounds_and_a_final(world, cup):
    await cup.start(14)
    absent = world.people[13]
    assert sorted(len(table.state.people) for table in cup.tables) == [3, 3, 4, 4]
    assert world.public()[-1].id == cup.message.id
    assert "Round 1 of 3" in cup.message.content and "Time is up <t:" in cup.message.content
    await cup.ready(but=[absent])
    assert [table for table in cup.tables if table.state.stage == "lobby"] == [cup.table_of(absent)]
    late = cup.crowd(15)[-1]
    assert "next table" in (await world.slash(late, "tournament join")).content
    await world.wait(rounds.READY_SECONDS - 1)
    await cup.declare([table for table in cup.tables if table.state.match])
    await cup.declare()
    assert "Round 1 is over" in cup.message.content and not cup.tables

    await world.restart()
    await cup.next_round()
    assert cup.table_of(late) and not cup.table_of(absent)
    assert "Entry closed" in (await world.slash(world.member("Too late"), "tournament join")).content
    await cup.ready()
    await cup.declare(cup.tables[:1])
    await world.restart(after=3600)
    assert not any(table.state.fixture.is_hurried for table in cup.tables), "the outage is given back"
    await world.click(absent, cup.message, "Join")
    await cup.declare()

    await cup.next_round()
    await world.restart()
    assert cup.table_of(absent)
    await cup.ready()
    await cup.declare()
    before = await cup.export()
    await cup.next_round()
    (final,) = cup.tables
    assert {str(person.id) for person in cup.people_at(final)} == {row["user_id"] for row in before[:4]}
    champion = world.person_at(0, final)
    await cup.ready()
    await cup.declare()

    podium, rows, state = world.public()[-1], await cup.export(), await cup.stored()
    assert podium.content.startswith(f"### 🏆 <@{champion.id}> wins Friday") and podium.attachments
    assert [row["place"] for row in rows] == [str(place) for place in range(1, 16)]
    assert rows[0]["user_id"] == str(champion.id) and rows[4:] == before[4:]
    assert Counter(row["rounds"] for row in rows) == {"3": 13, "2": 1, "1": 1}
    met = Counter(
        pair
        for round in state.played[:3]
        for at in round.meetings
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
    assert len(world.having("cup-standings", world.public())) == 2 and labels(cup.message) == ["Standings", "Export"]


async def test_places_share_and_the_last_tie_goes_to_a_lot_that_anyone_can_check(world, cup):
    await cup.create(4, rounds=1)
    seal = re.search(r"`(\w+)`", cup.message.content)[1]
    await world.click(world.admin, cup.message, "Start")
    await cup.ready()
    await cup.declare()
    rows = await cup.export()
    assert [(row["points"], row["hand_points"]) for row in rows] == [("6", "1.5"), *[("2", "-0.5")] * 3]
    lot = re.search(r"The lot is `(\w+)`", (await world.slash(world.bora, "tournament standings")).content)[1]
    assert hashlib.sha256(lot.encode()).hexdigest().startswith(seal)
    tickets = [hashlib.sha256(f"{lot} {row['entrant']}".encode()).hexdigest() for row in rows[1:]]
    assert tickets == sorted(tickets)


async def test_a_no_show_comes_last_even_if_the_computer_wins_for_them(world, cup):
    await cup.start(4, rounds=1)
    (table,) = cup.tables
    absent = world.person_at(0, table)
    await cup.ready(but=[absent])
    await world.wait(rounds.READY_SECONDS)
    await cup.declare()
    assert results(await cup.stored()) == [[0, 4, 4, 4]]
    assert await world.sql("SELECT * FROM ledger WHERE player_id = ?", world.id_of(absent)) == []
    assert "did not come" in world.public(cup.thread(table))[-1].content


async def test_someone_who_comes_late_takes_their_seat_and_the_hand_counts_if_it_has_not_moved(world, cup):
    world.rig(f"{JUNK} K1")
    await cup.start(4, rounds=1)
    (table,) = cup.tables
    first, second, *_ = cup.people_at(table)
    await cup.ready(but=[first, second])
    await world.wait(rounds.READY_SECONDS)
    await world.wait(2)
    for person in (second, first):
        assert "sort" in str((await world.slash(person, "okey rack", cup.thread(table))).components)
    assert table.state.counted[:2] == (None, world.id_of(second))
    assert [seat.is_late for seat in table.state.seats] == [True, False, False, False]


async def test_a_slow_table_gets_a_last_hand_and_then_computers_finish_it(world, cup, monkeypatch):
    monkeypatch.setattr(rounds, "HAND_SECONDS", 20)
    monkeypatch.setattr(rounds, "OVERTIME_SECONDS", 20)
    world.rig(f"{JUNK} K1")
    await cup.start(4, rounds=1, hands=2)
    (table,) = cup.tables
    await cup.ready()
    assert "tournament decides" in (await world.slash(world.ayse, "okey end", cup.thread(table))).content
    await world.wait(39)
    assert table.window.deadline - table.state.since == 60
    await world.wait(1)
    assert "this hand is the last" in world.board(cup.thread(table)).content
    await world.wait(15)
    assert table.state.timed_out
    await world.wait(5)
    assert (table.state.ending, table.state.match.hands) == ("overtime", 1)
    stored = await cup.stored()
    assert stored.played[0].closed_at and (stored.stage, stored.cause) == ("cancelled", "no moves")


async def test_leaving_a_kick_a_deleted_thread_and_an_admins_end_stall_nothing(world, cup):
    await cup.start(16, rounds=2, final=False)
    left, kicked, deleted, ended = cup.tables
    await cup.ready(tables=[left, kicked, deleted])
    leaver, staller = world.person_at(0, left), world.person_at(0, kicked)
    await world.click(leaver, await world.click(leaver, cup.message, "Leave"), "Leave")
    await world.slash(world.admin, "okey-mod kick", cup.thread(kicked), player=staller)
    await world.slash(world.admin, "okey-admin end", cup.thread(ended))
    world.env.backend.delete_channel(deleted.state.channel)
    await world.wait(2)
    assert results(cup.state) == [[0, 4, 4, 4], [4, 0, 4, 4], [2, 2, 6, 2], [3, 3, 3, 3]]
    await cup.next_round()
    assert [person for person in world.people if not cup.table_of(person)] == [
        p for p in world.people if p in (leaver, staller)
    ]


async def test_the_removed_the_banned_and_the_forgotten_lose_their_seats_and_cannot_win(world, cup):
    world.rig(f"{JUNK} K1", WINNER)
    await cup.start(4, rounds=1)
    (table,) = cup.tables
    last, removed, banned, forgotten = cup.people_at(table)
    await cup.ready()
    assert "for moderators" in (await world.slash(last, "tournament remove", player=removed)).content
    await world.slash(world.admin, "tournament remove", player=removed)
    assert "removed you" in (await world.slash(removed, "tournament join")).content
    await world.slash(world.admin, "okey-mod ban", player=banned, reason="x")
    await world.click(forgotten, await world.slash(forgotten, "okey forget-me"), "Yes")
    assert [seat.player for seat in table.state.still_in()] == [world.id_of(last)]
    assert forgotten.name not in cup.message.content
    await cup.play_hand(table)
    assert table.state.match.points[0] < max(table.state.match.points)
    assert f"<@{last.id}> wins" in world.public()[-1].content
    assert str(forgotten.id) not in str(await cup.export())
    assert "removed" in (await world.slash(world.admin, "okey-admin log")).content


async def test_it_starts_at_its_time_in_the_servers_zone_or_waits_a_little_for_a_fourth(world, cup):
    await world.set(time_zone="Europe/Istanbul")
    assert "Istanbul" in (await cup.create(3, starts="tomorrow 21:00")).content
    due = cup.state.starts_at
    assert due % 86400 == 18 * 3600
    assert "needs 4 people" in (await world.slash(world.admin, "tournament start")).content
    await world.restart(after=due - world.bot.chat.clock.now() - 5)
    await world.wait(300)
    assert cup.state.stage == "sign-up"
    await world.slash(world.deniz, "tournament join")
    assert len(cup.tables) == 1

    await world.slash(world.admin, "tournament cancel")
    assert not cup.tables and "called it off" in cup.message.content
    await world.slash(world.admin, "tournament create", name="Again", starts="in 10 minutes")
    await world.wait(600)
    await world.wait(rounds.LATE_START_SECONDS)
    assert (await cup.stored()).cause == "too few"


async def test_create_names_what_is_wrong(world, cup):
    assert "for moderators" in (await world.slash(world.ayse, "tournament create", name="x")).content
    assert "read that time" in (await cup.create(starts="nonsense")).content
    lacking = discord.PermissionOverwrite(create_private_threads=False)
    shut = world.guild.create_text_channel("shut", overwrites={world.guild.default_role: lacking})
    assert (
        "Create Private Threads"
        in (await world.slash(world.admin, "tournament create", shut, name="x", duplicate=True)).content
    )
    assert await world.sql("SELECT * FROM tournaments") == []
    await cup.create(name="@everyone **=1**")
    assert "\\@everyone \\*\\*=1" in cup.message.content
    assert "already" in (await cup.create()).content
    world.env.backend.delete_message(world.channel.id, cup.message.id)
    await world.env.settle()
    assert "Join" in labels(cup.message)


async def test_a_night_without_threads_ends_with_the_rounds_that_it_had(world, cup):
    await cup.start(4, rounds=2)
    await cup.ready()
    await cup.declare()
    world.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    await cup.next_round()
    assert "Create Public Threads" in cup.message.content
    for _ in range(PATIENCE_SECONDS // 15):
        await world.wait(15)
    assert "wins Friday" in world.public()[-1].content and "could not make a thread" in world.public()[-1].content


async def test_nobody_wins_a_night_to_which_nobody_came(world, cup):
    await cup.start(8, rounds=2)
    await world.wait(rounds.READY_SECONDS)
    await cup.declare()
    assert "Unless more people press **Join**" in cup.message.content
    await cup.next_round()
    assert "called off" in cup.message.content and await world.sql("SELECT * FROM tournament_wins") == []


async def test_a_thread_that_is_deleted_before_the_deal_is_made_anew(world, cup):
    await cup.start(4, rounds=1)
    world.env.backend.delete_channel(cup.tables[0].state.channel)
    await world.env.settle()
    (table,) = cup.tables
    assert f"<#{table.state.channel}>" in (await world.slash(world.ayse, "okey rack")).content
    await cup.ready()
    first = world.person_at(0, table)
    await world.slash(first, "tournament leave")
    assert "Your table is" in (await world.click(first, cup.message, "Join")).content
    await cup.declare()
    assert f"<@{first.id}> wins" in world.public()[-1].content


async def test_a_pair_is_one_entrant(world, cup):
    people = cup.crowd(7)
    await cup.create(preset="partners", rounds=1)
    assert "partner is Cem" in (await world.slash(world.ayse, "tournament join", partner=world.cem)).content
    assert "cannot be your partner" in (await world.slash(world.bora, "tournament join", partner=world.cem)).content
    for person in people[1:]:
        await world.slash(person, "tournament join")
    await world.slash(world.admin, "tournament start")
    assert [len(entrant.players) for entrant in cup.state.entrants] == [2, 2, 2, 1]
    await cup.ready()
    state = cup.table_of(world.ayse).state
    assert state.seat_of(world.id_of(world.ayse)) % 2 == state.seat_of(world.id_of(world.cem)) % 2
    await cup.declare()
    assert [sorted(table) for table in results(await cup.stored())] == [[1, 5], [1, 5]]
    places = {row["name"]: row["place"] for row in await cup.export()}
    assert places["Ayşe"] == places["Cem"] and len(places) == 7
