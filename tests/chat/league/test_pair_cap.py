"""The day's limit for a pair, and the list of one-sided pairs."""

import pytest

from bot.chat.league.pairs_screen import pairs_screen
from bot.text.i18n import Translator
from data.admin_log import Note
from data.league import pair_cap
from data.league.entries import Entry
from data.league.pairs import OneSided
from data.league.ratings import rate
from tests.chat.league.test_consistency import check_a_recount_changes_nothing, history
from tests.chat.league.test_league import quick_match
from tests.harness.bare_hall import NOON, SERVER, BareHall
from tests.harness.deals import JUNK, OPENER, WINNER

HOUR = 3600


async def limit(world, hands):
    note = Note(0, None, "set")
    await world.bot.store.servers.change(world.guild.id, lambda old: old.with_option("league_pair_hands", hands), note)


async def test_a_capped_pair_moves_nothing_while_the_others_do(world):
    await quick_match(world, people=2)
    await limit(world, 1)
    await world.restart()
    end = await quick_match(world)
    result = world.results()[-1].content
    assert "League: Ayşe +4, Bora 0, Cem -2, Deniz -2" in result and "between them: Ayşe – Bora" in result
    assert "are not rated against each other" in end and end.count("· rating") == 4
    masks = await world.sql("SELECT capped_sides FROM ledger WHERE kind = 'match' AND table_id = 2 ORDER BY player_id")
    assert masks == [(0b10,), (0b01,), (0,), (0,)]
    assert await world.standings() == {"Ayşe": 6, "Bora": -2, "Cem": -2, "Deniz": -2}
    assert (await history(world)).count("not rated: a pair's daily limit") == 0
    assert "-2 · a pair's daily limit" in (await world.slash(world.cem, "league history", match=2)).content

    await quick_match(world)
    profile = (await world.slash(world.ayse, "league profile")).content
    assert "2 hands · 2 wins" in profile and "2 wins in a row" in profile and "Bora: 2–0 · 2 hands" in profile
    await check_a_recount_changes_nothing(world)
    await world.wait(24 * HOUR)
    assert "league +6 · league place 1 · rating" in await quick_match(world)


async def test_reaching_the_limit_during_a_match_escapes_no_rating(world):
    await world.set(match_end="hands", hands=2)
    await limit(world, 1)
    world.rig(f"{WINNER} B13")
    ends = []
    for _ in range(2):
        await world.start(2)
        await world.slash(world.ayse, "declare")
        await world.wait(30)
        await world.slash(world.ayse, "declare")
        ends.append(world.public()[-1].content)
    assert ends[0].count("· rating") == 2 and "limit" not in ends[0]
    assert "· rating" not in ends[1] and (await history(world)).count("not rated: a pair's daily limit") == 1
    assert await world.sql("SELECT matches FROM careers") == [(1,), (1,)]


def test_a_capped_pair_is_rated_as_if_the_other_had_not_played():
    def ratings(*capped_sides):
        places = [Entry(1, "classic", 1, n, "match", 0, 1, None, n, n + 1, c) for n, c in enumerate(capped_sides)]
        rate(places, found := {})
        return found

    with_limit = ratings(0b100, 0, 0b001)
    assert with_limit[0] == ratings(0, 0)[0] and with_limit[1] == ratings(0, 0, 0)[1]
    assert with_limit[2] == ratings(0, 0)[1] and ratings(0b10, 0b01) == {}


async def test_the_limit_spans_both_games(world):
    await limit(world, 1)
    await quick_match(world, people=2)
    world.rig(f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 B5 R3")
    await world.start(2, "101_quick")
    await world.slash(world.ayse, "declare")
    end = world.public()[-1].content
    assert end.count("no league points") == 2 and "reached the day's limit" in end
    assert await world.standings(game="101") == {}


async def test_partners_use_up_nothing_between_them(world):
    await world.set(teams="yes", match_end="hands")
    await limit(world, 1)
    world.rig(f"{WINNER} B13")
    for _ in range(2):
        await world.start(3)
        await world.slash(world.ayse, "declare")
    assert "between them: Ayşe – Bora, Bora – Cem" in world.results()[-1].content
    assert await world.sql("SELECT count(*) FROM pair_days") == [(2,)]


async def test_leaving_a_level_match_farms_no_rating(world):
    await limit(world, 1)
    world.rig(f"{JUNK} K1", "", WINNER, stock="Y13 B13")
    ends = []
    for _ in range(2):
        await world.start(2, "quick", level="easy")
        await world.slash(world.bora, "okey leave")
        await world.move(world.ayse, "discard K1")
        await world.wait(30)
        ends.append(world.public()[-1].content)
    assert "league 0 · league place 1 · rating" in ends[0] and "reached the day's limit" in ends[1]


async def test_changing_the_time_zone_brings_no_extra_days(tmp_path):
    async with BareHall(tmp_path / "league.sqlite3") as bare:
        pair, moved = tuple(await bare.people(2)), []
        await bare.set(league_pair_hands=1)
        for hour in range(48):
            # Always the zone in which it is an hour to midnight.
            await bare.set(time_zone=f"UTC{(23 - hour) % 24 - 12:+}")
            async with bare.store.database.transaction() as tx:
                moved += [] if await pair_cap.spend(tx, SERVER, [pair], NOON + hour * HOUR) else [hour]
        assert moved == [0, 1, 26]


async def test_a_day_ends_at_the_servers_midnight(tmp_path):
    async with BareHall(tmp_path / "league.sqlite3") as bare:
        pair = tuple(await bare.people(2))
        await bare.set(league_pair_hands=1, time_zone="Europe/Istanbul")
        async with bare.store.database.transaction() as tx:
            moved = [hour for hour in range(60) if not await pair_cap.spend(tx, SERVER, [pair], NOON + hour * HOUR)]
        assert moved == [0, 9, 33, 57]


@pytest.fixture
def listed(world):
    async def ask():
        reply = await world.slash(world.admin, "okey-mod pairs")
        assert reply.ephemeral
        return reply.content

    return ask


async def test_the_one_sided_pairs_of_a_season(world, listed):
    assert "for moderators" in (await world.slash(world.ayse, "okey-mod pairs")).content
    assert "Nobody is ahead" in await listed()
    for people in (2, 3, 2, 2):
        await quick_match(world, people=people)
    world.people.insert(0, world.people.pop(1))
    await quick_match(world, people=2)
    await world.slash(world.admin, "okey-admin void", match=3, reason="x")
    assert (await listed()).splitlines()[2:6] == [
        "Ayşe **+4** from Bora",
        "-# Hands: 3–1 · Matches: 1, 2, 4",
        "Ayşe **+2** from Cem",
        "-# Hands: 1–0 · Matches: 2",
    ]
    await world.slash(world.admin, "okey-admin season")
    assert "Nobody is ahead" in await listed()


async def test_a_long_list_of_pairs_fits_and_says_what_it_leaves_out(world):
    players = world.bot.store.players
    one, other = [(await players.enrol(world.guild.id, user, mark * 32)).id for user, mark in ((1, "*"), (2, "_"))]
    pairs = [OneSided(one, other, 99999, 500, 0, list(range(10**6, 10**6 + 9)))] * 20
    text = pairs_screen(Translator("en"), players, 1, {"classic": pairs, "101": pairs}).text
    shown = text.count("from") // 2
    assert len(text) <= 2000 and text.count(f"\n… and {20 - shown} more") == 2 and "1000004 … and 4 more" in text
