"""Forget-me lifts no restriction, and leaves the name nowhere."""

import threading

import pytest

from data import spelling
from data.forgetting.traces import REMATCH_SECONDS
from tests.chat.league.test_league import quick_match
from tests.chat.league.test_pair_cap import limit
from tests.chat.lobby.test_voting_out import vote
from tests.harness.deals import WINNER
from tests.harness.tournament import TournamentCrowd


async def forget(world, person):
    return (await world.click(person, await world.slash(person, "okey forget-me"), "Yes")).content


async def test_someone_under_no_restriction_leaves_no_hash(world):
    await quick_match(world)
    assert "no longer knows you" in await forget(world, world.ayse)
    assert await world.sql("SELECT * FROM traces") == []


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_kick_outlasts_it_however_often(world, restarts):
    for person in (world.ayse, world.bora):
        await world.slash(person, "okey join")
    await world.slash(world.admin, "okey-mod kick", player=world.bora)
    for _ in range(2):
        assert "A restriction stays" in await forget(world, world.bora)
        assert str(world.bora.id) not in str(await world.sql("SELECT * FROM traces, players"))
        assert "A restriction stays" in (await world.slash(world.bora, "okey forget-me")).content
        if restarts:
            await world.restart()
        assert "put out of this table" in (await world.click(world.bora, world.board(), "Join")).content
        assert await world.sql("SELECT * FROM traces") == []


async def test_a_vote_outlasts_it_into_the_rematch_and_its_hash_goes_a_day_later(world):
    world.rig(f"{WINNER} K1")
    await world.start(4, "quick")
    for person in (world.ayse, world.bora, world.cem):
        await vote(world, person, 3)
    await forget(world, world.deniz)
    await world.slash(world.ayse, "declare")
    closing = world.public()[-1]
    await world.wait(3600)
    await world.click(world.ayse, closing, "Rematch")
    assert "put out of this table" in (await world.click(world.deniz, closing, "Rematch")).content
    await forget(world, world.deniz)
    await world.wait(3600)
    assert len(await world.sql("SELECT * FROM traces")) == 1
    await world.wait(REMATCH_SECONDS + 3600)
    assert await world.sql("SELECT * FROM traces") == []


async def test_a_removal_from_a_tournament_outlasts_it(world):
    tournament = TournamentCrowd(world)
    await tournament.create(2)
    await world.slash(world.admin, "tournament remove", player=world.bora)
    await forget(world, world.bora)
    await world.wait(3 * 86400)
    assert "removed you" in (await world.slash(world.bora, "tournament join")).content
    await forget(world, world.bora)
    await world.slash(world.admin, "tournament cancel")
    await world.wait(3600)
    assert await world.sql("SELECT * FROM traces") == []


async def test_a_kick_elsewhere_is_no_removal_from_a_tournament(world):
    tournament = TournamentCrowd(world)
    for person in (world.ayse, world.bora):
        await world.slash(person, "okey join")
    await world.slash(world.admin, "okey-mod kick", player=world.bora)
    await world.slash(world.ayse, "okey leave")
    await tournament.start(4)
    assert "A restriction stays" in await forget(world, world.bora)
    assert "You are in" in (await world.slash(world.bora, "tournament join")).content


async def test_a_pairs_day_outlasts_it_even_if_both_use_it(world):
    await limit(world, 1)
    await quick_match(world, people=2)
    for person in (world.ayse, world.bora):
        await forget(world, person)
    assert "reached the day's limit" in await quick_match(world, people=2)
    assert await world.standings() == {}


async def test_a_hand_that_is_left_by_it_counts_towards_the_pairs_day(world):
    await limit(world, 1)
    world.rig(f"{WINNER} K1")
    for _ in range(2):
        await world.start(2, "quick")
        await forget(world, world.bora)
        await world.slash(world.ayse, "declare")
    assert await world.standings() == {"Ayşe": 2}


@pytest.mark.parametrize("is_over", [False, True])
async def test_the_name_goes_from_a_tournaments_title(world, is_over):
    world.rig(f"{WINNER} K1")
    tournament, host = TournamentCrowd(world), world.member("Gülay")
    await world.slash(host, "okey language", language="en")
    await tournament.start(4, name="gülay's birthday", rounds=1)
    await tournament.ready()
    if is_over:
        await tournament.declare()
    await forget(world, host)
    if not is_over:
        assert "…'s birthday" in tournament.message.content
        await tournament.declare()
        assert "wins …'s birthday" in world.public()[-1].content
    assert "…'s birthday" in (await world.slash(world.ayse, "tournament standings")).content
    for table in ("tournaments", "tables", "threads"):
        assert "lay's" not in str(await world.sql(f"SELECT * FROM {table}"))


async def test_ten_notes_among_a_thousand_players_are_searched_off_the_event_loop(world, monkeypatch):
    await quick_match(world)
    async with world.bot.store.database.transaction() as tx:
        rows = [(world.guild.id, number, f"Ayşe {number}") for number in range(1, 1001)]
        tx.queue_many("INSERT INTO players (server_id, user_id, name) VALUES (?, ?, ?)", rows)
    for _ in range(10):
        await world.slash(world.admin, "okey-admin adjust", player=world.bora, points=1, reason="AYSE, not Ayşe 7")
    await world.slash(world.admin, "okey-mod ban", player=world.cem, reason="rude to ayşe")
    threads, letters = set(), spelling._letters
    monkeypatch.setattr(spelling, "_letters", lambda text: threads.add(threading.current_thread()) or letters(text))
    await forget(world, world.ayse)
    reasons = await world.sql("SELECT reason FROM admin_log WHERE reason != '' ORDER BY id")
    assert reasons == [("…, not Ayşe 7",)] * 10 + [("rude to …",)]
    assert await world.sql("SELECT reason FROM bans") == [("rude to …",)]
    assert threads and threading.current_thread() not in threads


def test_the_work_on_a_note_does_not_grow_with_the_other_players():
    def lookups(others):
        erase = spelling.Eraser(["Ali"], 1, [f"Ali {number}" for number in range(others)])
        before = sum(spelling._plain.cache_info()[:2])
        assert erase("Ali was late, not Ali 7") == "… was late, not Ali 7"
        return sum(spelling._plain.cache_info()[:2]) - before

    assert lookups(1000) == lookups(10)
