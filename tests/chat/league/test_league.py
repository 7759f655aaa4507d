import csv
import io
import re
from datetime import UTC, datetime

import pytest
from simcord.backend.serializers import guild_create_payload

from tests.harness.deals import PAIRS, WINNER
from tests.harness.world import alt, labels


async def quick_match(world, rack=f"{WINNER} B13", people=4):
    """The first of the people wins it."""
    world.rig(rack)
    await world.start(people, "quick")
    await world.slash(world.people[0], "declare")
    return world.public()[-1].content


async def test_a_result_shows_how_points_places_and_ratings_moved(world):
    assert re.search(r"league \+6 · league place 1 · rating 1\d\d\d\? \(\+\d+\)", await quick_match(world))
    world.people.reverse()
    end = await quick_match(world, f"{PAIRS} Y9")
    assert "league +24 · league place 2 → 1" in end and "league -8 · league place 1 → 2" in end
    assert await world.standings() == {"Deniz": 22, "Ayşe": -2, "Bora": -10, "Cem": -10}
    for _ in range(3):
        end = await quick_match(world)
    assert re.search(r"rating 1\d\d\d \(", end), "no longer provisional"


async def test_partners_are_rated_as_a_team(world):
    world.rig(f"{WINNER} B13")
    await world.set(teams="yes", match_end="hands")
    await world.start(3)
    await world.slash(world.ayse, "declare")
    assert "Ayşe and Cem win the match" in world.public()[-1].content
    state = await world.bot.store.history.state(world.guild.id, 1)
    ayse, bora, cem = sorted(state.movements, key=lambda moved: moved.player)
    assert ayse.rating == cem.rating > 1000 > bora.rating
    assert ayse.rating_change == -bora.rating_change


async def test_a_profile(world):
    await quick_match(world, f"{PAIRS} Y9")
    await quick_match(world)
    await quick_match(world, people=1)
    world.people.reverse()
    await quick_match(world)
    profile = await world.slash(world.bora, "league profile", player=world.ayse)
    for fact in (
        "**+28**",
        "3 hands · 2 wins",
        "Win rate: 67%",
        "Okey finishes: 1 · pairs finishes: 1",
        "2 wins in a row",
        "Deniz: 2–1",
        "Bora: 2–0",
        "1 won of 1",
    ):
        assert fact in profile.content
    assert "highest 30, now 28" in alt(profile)


async def test_standings_come_in_pages_with_the_callers_own_place(world):
    for number in range(12):
        await world.slash(
            world.admin, "okey-admin adjust", player=world.member(f"P{number}"), points=50 - number, reason="prize"
        )
    await world.slash(world.admin, "okey-admin adjust", player=world.ayse, points=-3, reason="late")
    first = await world.slash(world.ayse, "league standings")
    assert "P9 " in first.content and "P10" not in first.content and "`13` Ayşe **-3**" in first.content
    second = await world.click(world.bora, first, "Next")
    assert second.ephemeral and "P10" in second.content and "P9 " in first.content and "Next" not in labels(second)
    assert "no such season" in (await world.slash(world.ayse, "league standings", season="7")).content


async def test_history_leads_to_a_hand(world):
    await quick_match(world)
    history = await world.slash(world.admin, "league history")
    assert "Match 1 · Classic Okey" in history.content and "🥇 Ayşe **20** · 🥈 Bora **18**" in history.content
    await world.pick(world.admin, history, "hands", "1")
    assert "Hand 1 · 🏆 Ayşe · ① 0 ② -2" in history.content
    assert "Review of hand 1" in (await world.pick(world.admin, history, "review", "1")).content


async def test_a_match_belongs_to_the_season_that_it_began_in(world):
    await quick_match(world)
    await world.start(preset="quick")
    closed = await world.slash(world.admin, "okey-admin season")
    assert not closed.ephemeral and "1 match is still running" in closed.content and "Season 2 begins" in closed.content
    assert "🥇" not in closed.content
    await world.restart()
    await world.slash(world.ayse, "declare")
    end, podium = world.public()[-2:]
    assert "wins the match" in end.content and "Season 1 is over\n**Classic Okey**\n🥇 Ayşe **+12**" in podium.content
    await world.restart()
    assert sum("Season 1 is over" in message.content for message in world.public()) == 1
    assert await world.standings() == {}
    assert (await world.standings(season="1"))["Ayşe"] == (await world.standings(season="all"))["Ayşe"] == 12


@pytest.mark.parametrize(
    ("length", "zone", "turns_at"),
    [
        ("weekly", "Europe/Istanbul", datetime(2026, 1, 4, 21, tzinfo=UTC)),
        ("month", "asia/tokyo", datetime(2026, 1, 31, 15, tzinfo=UTC)),
    ],
)
async def test_seasons_turn_by_the_servers_calendar(world, length, zone, turns_at):
    await quick_match(world)
    await world.set(season_length=length, time_zone=zone)
    await world.restart()
    await world.wait((turns_at - world.env.now()).total_seconds() - 1)
    assert "Season 1 is over" not in world.public()[-1].content
    await world.wait(2)
    assert "Season 1 is over" in world.public()[-1].content and "🥇 Ayşe" in world.public()[-1].content


async def test_void_and_adjust_correct_standings_and_ratings(world):
    await quick_match(world)
    before = (await world.slash(world.admin, "league standings")).content
    world.people.reverse()
    await quick_match(world)
    await world.slash(world.admin, "okey-admin void", match=2, reason="**cheating**")
    assert (await world.slash(world.admin, "league standings")).content == before
    assert "no league points" in (await world.slash(world.admin, "okey-admin void", match=2, reason="again")).content
    assert "voided" in (await world.slash(world.admin, "league history", match=2)).content
    await world.slash(world.admin, "okey-admin adjust", player=world.cem, points=9, reason="prize")
    assert (await world.standings())["Cem"] == 7
    log = (await world.slash(world.admin, "okey-admin log")).content
    assert r"Admin voided match 2 — \*\*cheating\*\*" in log and "Admin adjusted Cem by +9 (classic) — prize" in log


@pytest.mark.parametrize(("separator", "mark"), [("comma", ","), ("semicolon", ";")])
async def test_the_export_opens_properly_in_a_spreadsheet(world, separator, mark):
    world.ayse, *_ = world.people = [world.member(name) for name in ("=1+1", 'Şükrü; "Ğ", ı', "さくら", "-2")]
    await quick_match(world)
    (file,) = (await world.slash(world.admin, "league export", separator=separator)).attachments
    raw = world.env.backend.cdn.get(file.url)
    assert raw.startswith(b"\xef\xbb\xbf") and f"{mark}-2{mark}".encode() in raw
    rows = list(csv.DictReader(io.StringIO(raw.decode("utf-8-sig")), delimiter=mark))
    assert [(row["name"], row["points"], row["hands"], row["wins"]) for row in rows] == [
        ("'=1+1", "6", "1", "1"),
        ('Şükrü; "Ğ", ı', "-2", "1", "0"),
        ("さくら", "-2", "1", "0"),
        ("'-2", "-2", "1", "0"),
    ]
    assert (rows[0]["user_id"], rows[0]["user_id_text"]) == (str(world.ayse.id), f"id:{world.ayse.id}")


@pytest.mark.sqlite
async def test_forget_me_leaves_no_trace_and_moves_nobody_elses_points(world, tmp_path):
    await quick_match(world)
    await world.slash(world.admin, "okey-admin adjust", player=world.bora, points=1, reason="Ayşe said so")
    await world.start()
    await world.click(world.ayse, await world.slash(world.ayse, "okey forget-me"), "No")
    assert "Ayşe" in await world.standings()
    await world.click(world.ayse, await world.slash(world.ayse, "okey forget-me"), "Yes")

    assert await world.standings() == {"Bora": -1, "Cem": -2, "Deniz": -2}
    log = (await world.slash(world.admin, "okey-admin log")).content
    assert "Points that went: +6 (Classic Okey)" in log and "— … said so" in log
    assert "Former player" in world.board().content
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("okey.sqlite3*"))
    assert b"Bora" in stored and world.bora.id.to_bytes(8) in stored
    assert not any(
        trace in stored for trace in ("Ayşe".encode(), world.ayse.id.to_bytes(8), str(world.ayse.id).encode())
    )
    await world.restart()
    await world.wait(2)
    assert "Former player wins" in world.results()[-1].content


@pytest.mark.parametrize("comes_back", [False, True])
async def test_a_servers_data_is_kept_for_30_days_after_the_bot_leaves(world, comes_back):
    await quick_match(world)
    guild = world.env.backend.get_guild(world.guild.id)
    world.env.backend.remove_guild(guild.id)
    await world.wait(29 * 86400)
    assert await world.sql("SELECT count(*) FROM players") == [(4,)]
    if comes_back:
        guild.channel_ids.clear()
        world.env.backend.guilds[guild.id] = guild
        world.env.backend.emit("GUILD_CREATE", guild_create_payload(world.env.backend, guild))
    await world.wait(2 * 86400)
    for table in ("players", "ledger", "tables", "moves", "standings"):
        assert bool(await world.sql(f"SELECT * FROM {table}")) == comes_back
    assert bool(world.bot.store.players.find(guild.id, world.ayse.id)) == comes_back
