"""What version 3.0 stored reads as it did, and what was running under it goes on."""

import pytest

from bot.hall.calls.offers import Offers
from bot.hall.tournament.regular_nights import RegularNights
from data.club.sessions import ClubSessions
from data.club.shares import SharedHands
from okey.proof import verify
from tests.chat.imports.test_import import SHEET, link, offer
from tests.harness import daily_101, pad, solo
from tests.harness.data import third_release
from tests.harness.data.postgres import on_both
from tests.harness.data.third_release import (
    AYSES_CLUB_SESSION,
    CHANNELS,
    OWN_ROLE,
    SAVED_AT,
    SERVER,
    SHARED_HAND,
    THIRD,
)
from tests.harness.tournament import TournamentCrowd
from tests.harness.upgrading import upgraded
from tests.harness.world import labels, signs

CHALLENGES_COMMITMENT = "86dab1735b8d0bb3e2c8490ae2676acaadbe54f2c676f1858f33371340760772"


@pytest.fixture
async def world(make_world, database, monkeypatch):
    role = third_release.OWN_ROLE, "Okey champion"
    async with upgraded(third_release, role, make_world, database, monkeypatch) as world:
        yield world


async def the_settings_league_and_club_are_whole(world):
    store, ayse = world.bot.store, world.id_of(world.ayse)
    settings = store.servers.settings(SERVER)
    assert settings.rules_of("101").changes() == {"hands": 1, "return_penalty": True}
    assert (settings.league_real_tiles, settings.club_public, settings.table_talk) == (True, True, False)
    assert (settings.weekly_channel, settings.weekly_preset) == (CHANNELS["okey"], "classic")
    assert settings.champion_role == OWN_ROLE
    all_time = await world.standings(game="101", season="all")
    assert all_time == {"Ayşe": 379, "Cem": 64, "Dursun": 42, "Işık": -30, "Bora": -455}
    record = (await store.history.past_hand(SERVER, table=2)).record
    assert record.with_players(("Ayşe", "Bora", "Cem")).to_json() == (THIRD / "101.json").read_text("utf-8")
    assert await ClubSessions(store.database).player_of(SERVER, AYSES_CLUB_SESSION, SAVED_AT) == ayse
    share = await SharedHands(store.database).find(SERVER, SHARED_HAND)
    assert (share.player, share.table, share.hand) == (ayse, 1, 1)


async def luck_drills_and_lessons_go_on(world):
    review = await world.slash(world.ayse, "okey review", match=1)
    assert "The tiles cost you 1.5 points. Your choices cost 1.6." in review.content
    assert "Share" not in labels(review), "it has been shared"
    drill = await world.click(world.ayse, await world.slash(world.ayse, "learn"), "Drills (3)")
    assert signs(drill) and "Hint" not in labels(drill)
    assert "🟩⬜" in (await world.slash(world.deniz, "learn")).content


async def drills_that_another_coach_would_not_set_are_dropped(world):
    """Bora played as `easy` does, and so does the coach from here on."""
    solo.quick_computers(world.monkeypatch)
    menu = await world.click(world.bora, await world.slash(world.bora, "learn"), "Drills (")
    assert "Lessons" in menu.content
    assert await world.sql("SELECT * FROM drills WHERE player_id = ?", world.id_of(world.bora)) == []


async def the_daily_101_is_solved(world):
    rest = ("K10 K11 K12 K13", "R11 Y11 B11", "R12 Y12 B12")
    result = (await daily_101.hand_in(world, world.bora, *rest)).content
    assert "Points: 124" in result and "**solved**" in result and "Ayşe" in result
    forgotten = world.people[13]
    assert "ranked from tomorrow" in (await world.slash(forgotten, "daily")).content


async def the_pad_and_the_import_go_on(world):
    assert (await pad.stored(world, 1)).match == 6 and await pad.totals(world, 2) == (-202, 70, 80, 404)
    await pad.enter(world, world.bora, "Bora", await world.slash(world.bora, "yazboz hand"), seat0="10")
    assert await pad.totals(world, 2) == (-192, -31, 282, 606)
    await link(world, "Dursun", world.deniz)
    assert (await world.standings(game="101", season="all"))["Deniz"] == 42
    await world.click(world.admin, await offer(world, SHEET), "Undo import")
    assert await world.standings(game="101", season="all") == {"Ayşe": 391, "Cem": 64, "Bora": -455}


async def the_private_tables_end(world):
    rack = await world.slash(world.deniz, "solo")
    live = solo.table_of(world, rack)
    assert (live.state.id, live.state.move) == (10, 15)
    await solo.play_out(world, world.deniz, rack)
    assert live.state.stage == "closed"

    rack = await world.slash(world.bora, "challenge play")
    assert solo.table_of(world, rack).state.id == 8
    assert "Ayşe: " in (await solo.play_out(world, world.bora, rack)).content
    assert len(world.having("challenge-again", world.public())) == 1
    for table, person in ((7, world.ayse), (8, world.bora)):
        past = await world.bot.store.history.past_hand(SERVER, table=table, viewer=world.id_of(person))
        verify(past.record, CHALLENGES_COMMITMENT)

    await world.click(world.cem, await world.slash(world.cem, "weekly"), "Play")
    deals = await world.sql("SELECT deal FROM challenge_lines WHERE challenge_id = 2 ORDER BY table_id")
    assert deals[0] == (4,) and len(set(deals)) == 2


async def the_shared_tables_go_on(world):
    crowd, banko = TournamentCrowd(world), world.table
    assert (banko.state.id, banko.state.hand, banko.state.move) == (11, 2, 48)
    await crowd.play_hand(banko)
    second = (await world.bot.store.history.past_hand(SERVER, table=11, number=2)).record
    verify(second, banko.state.commitment)
    assert second.rules["banko"] and second.replay().table.result

    world.channel = world.channels["duplicate"]
    assert "stays secret" in (await world.slash(world.ayse, "okey record", match=12)).content
    await crowd.play_hand(*[table for table in crowd.tables if table.state.id == 13])
    assert "wins Same deals" in world.public()[-1].content


async def the_call_the_offer_and_the_night_stand(world):
    (free,) = world.bot.hall.services[Offers].free(SERVER)
    assert (free.player, free.game, free.until) == (world.id_of(world.people[12]), "classic", 1767241987.0)
    world.channel = world.channels["lobby"]
    assert "already" in (await world.click(world.cem, world.board(), "Call for players")).content
    await world.slash(world.deniz, "okey join")
    assert world.table.state.id == 14 and len(world.table.state.people) == 2

    world.channel = world.channels["night"]
    await world.slash(world.bora, "tournament join")
    night = world.bot.hall.services[RegularNights].next_night(SERVER).tournament
    assert (night.name, night.starts_at, len(night.entrants)) == ("Friday", 1767832201.0, 2)


@on_both
async def test_all_is_there_and_goes_on(world):
    await the_settings_league_and_club_are_whole(world)
    await luck_drills_and_lessons_go_on(world)
    await drills_that_another_coach_would_not_set_are_dropped(world)
    await the_daily_101_is_solved(world)
    await the_pad_and_the_import_go_on(world)
    await the_private_tables_end(world)
    await the_shared_tables_go_on(world)
    await the_call_the_offer_and_the_night_stand(world)
