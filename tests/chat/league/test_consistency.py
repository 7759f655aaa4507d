"""The league agrees with itself, and with all that is said about it."""

import random
import re
from collections import Counter

import pytest

from data.league.replay import rebuild
from okey.table.waits import BREAK_SECONDS
from tests.chat.league.test_league import quick_match
from tests.harness.deals import JUNK, OPENER, WINNER
from tests.harness.world import labels

SUMS = ("standings", "careers", "rivalries", "days")


async def check_a_recount_changes_nothing(world):
    before = [await world.sql(f"SELECT * FROM {sums} ORDER BY 1, 2, 3") for sums in SUMS]
    async with world.bot.store.database.transaction() as tx:
        await rebuild(tx)
    assert [await world.sql(f"SELECT * FROM {sums} ORDER BY 1, 2, 3") for sums in SUMS] == before


async def history(world):
    return (await world.slash(world.admin, "league history")).content


async def test_a_void_in_a_running_match_is_in_its_closing_figures(world):
    world.rig(f"{WINNER} B13")
    await world.set(match_end="hands", hands=2)
    await world.start()
    await world.slash(world.ayse, "declare")
    await world.slash(world.admin, "okey-admin void", match=1, hand=1, reason="slip")
    await world.wait(BREAK_SECONDS)
    await world.slash(world.ayse, "declare")
    end = world.public()[-1].content
    assert "league +6 · league place 1\n" in end and "voided hand is not rated" in end and "rating 1" not in end
    assert (await world.standings())["Ayşe"] == 6 and "rating" not in world.public()[-1].content
    assert "1 hand voided" in await history(world) and "League: Ayşe +6, Bora -2" in await history(world)
    await check_a_recount_changes_nothing(world)


async def ledger_points(world, where, *values):
    sql = f"SELECT name, sum(points) FROM ledger JOIN players ON players.id = player_id WHERE {where} GROUP BY 1"
    return dict(await world.sql(sql, *values))


async def check_announcement(world, text, match, ratings_before):
    """Returns which kind it was."""
    store = world.bot.store
    if found := re.search(r"wins hand (\d+).*League: (.*?)\n", text, re.S):
        said = {name: int(points) for name, points in map(str.split, found[2].split(", "))}
        assert said == await ledger_points(world, "table_id = ? AND hand = ? AND kind = 'hand'", match, int(found[1]))
        return "result"
    moved = re.findall(
        r"(\w+) \*\*.*\n-# league (\S+) · league place (?:\d → )?(\d)(?: · rating (\d+)\?? \((\S+)\))?", text
    )
    for name, points, place, rating, change in moved:
        season = (await store.history.state(world.guild.id, match)).season
        rows = await store.league.standings(world.guild.id, "classic", season)
        (row,) = [row for row in rows if store.players[row.player].name == name]
        assert int(points) == (await ledger_points(world, "table_id = ?", match))[name] and int(place) == row.place
        now = row.rating.shown if row.rating else 1000
        assert (int(rating or now), int(change or 0)) == (now, now - ratings_before.get(name, 1000))
    if found := re.search(r"Season (\d+) is over", text):
        said = {name: int(points) for name, points in re.findall(r"^\S+ (\w+) \*\*(\S+)\*\*", text, re.M)}
        truth = await ledger_points(world, "season = ?", int(found[1]))
        assert said.items() <= truth.items() and not await store.seasons.running(world.guild.id, int(found[1]))
        return "podium"
    return "end" if moved else None


@pytest.mark.parametrize("seed", range(4))
async def test_after_any_mix_a_recount_changes_nothing_and_every_figure_is_the_ledgers(world, seed):
    dice, store, match, checked = random.Random(seed), world.bot.store, 0, Counter()
    world.rig(f"{WINNER} B13")
    await world.set(match_end="hands", hands=3)
    for _ in range(90):
        known = {message.id for message in world.public()}
        rows = await store.league.standings(world.guild.id, "classic", 0)
        ratings = {store.players[row.player].name: row.rating.shown for row in rows if row.rating}
        action = dice.choice(["play"] * 9 + ["void", "void", "leave", "adjust", "season", "end"])
        if world.table is None and action == "play":
            dice.shuffle(world.people)
            world.ayse = world.people[0]
            await world.start(dice.randint(2, 4), level="easy")
            match = world.table.state.id
        elif action == "play":
            await (world.slash(world.on_turn, "declare") if world.on_turn else world.wait(BREAK_SECONDS))
        elif action == "void" and match:
            hand = dice.choice([{}, {"hand": 1}, {"hand": 2}])
            await world.slash(
                world.admin, "okey-admin void", match=max(1, match - dice.randrange(2)), reason="x", **hand
            )
        elif action == "leave":
            await world.slash(dice.choice(world.people), "okey leave")
        elif action == "adjust":
            await world.slash(world.admin, "okey-admin adjust", player=dice.choice(world.people), points=3, reason="x")
        elif action in ("season", "end"):
            await world.slash(world.admin, f"okey-admin {action}")
        for message in world.public():
            if message.id not in known:
                checked[await check_announcement(world, message.content, match, ratings)] += 1
        await check_a_recount_changes_nothing(world)
    assert min(checked[kind] for kind in ("result", "end", "podium")) > 0


async def test_nobody_gets_a_medal_for_leaving_or_for_a_match_without_a_hand(world):
    await world.start(2, computers=0)
    for person in (world.ayse, world.bora):
        await world.slash(person, "okey leave")
    await world.wait(1)
    await world.start()
    await world.slash(world.admin, "okey-admin end")
    text = await history(world)
    assert "🥇" not in text + str([message.content for message in world.public()])
    assert text.count("(left)") == 2 and "0 hands · closed by an admin" in text


async def test_history_marks_a_voided_match(world):
    await quick_match(world)
    assert "League: Ayşe +6, Bora -2, Cem -2, Deniz -2" in await history(world)
    await world.slash(world.admin, "okey-admin void", match=1, reason="x")
    assert "1 hand · voided" in await history(world) and "League:" not in await history(world)
    assert "voided already" in (await world.slash(world.admin, "okey-admin void", match=1, reason="x")).content


async def test_a_tie_that_moves_ratings_says_why(world):
    assert "A tie" not in await quick_match(world, people=2)
    await world.set(match_end="hands", hands=2)
    await world.start(2, computers=0)
    await world.slash(world.ayse, "declare")
    world.rig(f"{JUNK} K1", WINNER, stock="B13")
    await world.wait(BREAK_SECONDS)
    for person, move in ((world.ayse, "discard K1"), (world.bora, "draw"), (world.bora, "declare")):
        await world.move(person, move)
    end = world.public()[-1].content
    assert end.count("**18**") == 2 and "(-" in end and "A tie moves ratings towards each other" in end


async def test_adjust_credits_the_league_that_the_standings_show(world):
    await world.slash(world.admin, "okey-admin preset", name="classic")
    world.rig(f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 B5 R3")
    await world.start(2, "101_quick")
    await world.slash(world.ayse, "declare")
    await quick_match(world, people=1)
    reply = await world.slash(world.admin, "okey-admin adjust", player=world.cem, points=5, reason="prize")
    assert "Okey 101 league" in reply.content and await world.standings() == {"Ayşe": 606, "Cem": 5, "Bora": -606}


async def test_only_private_standings_say_you(world):
    await quick_match(world)
    public = await world.slash(world.admin, "league standings")
    assert "You have no place" not in public.content
    assert "You have no place" in (await world.click(world.admin, public, "All time")).content


async def test_an_idle_server_is_not_sent_empty_podiums(world):
    await quick_match(world)
    await world.set(season_length="week")
    await world.wait(15 * 86400)
    assert (await world.bot.store.seasons.current(world.guild.id)).number == 3
    assert [m.content[:20] for m in world.public() if "Season" in m.content] == ["### Season 1 is over"]


async def test_a_podium_that_discord_drops_is_posted_later(world):
    await quick_match(world)
    await world.set(season_length="week")
    world.env.inject_error("POST", "/channels/*", status=503, times=2)
    await world.wait(7 * 86400)
    assert "🥇 Ayşe **+6**" in world.public()[-1].content


async def test_closing_a_season_can_be_undone_until_the_next_has_play(world):
    await quick_match(world)
    closed = await world.slash(world.admin, "okey-admin season")
    await world.restart()
    assert "Manage Server" in (await world.click(world.ayse, closed, "Undo")).content
    await world.click(world.admin, closed, "Undo")
    assert closed.content == "Season 1 is open again, with all its points." and not labels(closed)
    assert (await world.standings())["Ayşe"] == 6
    assert "Admin reopened season 1" in (await world.slash(world.admin, "okey-admin log")).content

    first = await world.slash(world.admin, "okey-admin season")
    await world.slash(world.admin, "okey-admin adjust", player=world.bora, points=1, reason="x")
    second = await world.slash(world.admin, "okey-admin season")
    assert "not the last one closed" in (await world.click(world.admin, first, "Undo")).content
    await world.start()
    assert "too late" in (await world.click(world.admin, second, "Undo")).content
    await world.slash(world.ayse, "declare")
    await world.slash(world.admin, "okey-admin end")
    assert "too late" in (await world.click(world.admin, second, "Undo")).content


async def test_an_undone_season_owes_no_podium(world):
    world.rig(f"{WINNER} B13")
    await world.start(4, "quick")
    await world.click(world.admin, await world.slash(world.admin, "okey-admin season"), "Undo")
    assert "open again" in world.public()[-1].content
    await world.slash(world.ayse, "declare")
    assert "wins the match" in world.public()[-1].content and (await world.standings())["Ayşe"] == 6


async def test_a_podium_and_a_profile_say_how_many_they_leave_out(world):
    for number in range(3):
        world.people[1:] = [world.member(f"P{number}{letter}") for letter in "abc"]
        await quick_match(world)
    assert "… and 3 more" in (await world.slash(world.ayse, "league profile")).content
    assert "… and 5 more" in (await world.slash(world.admin, "okey-admin season")).content


async def test_a_leaver_is_told_that_the_hand_counts_only_while_it_is_in_play(world):
    world.rig(f"{WINNER} K1")
    await world.start(4)
    assert "this hand still counts" in (await world.slash(world.bora, "okey leave")).content
    await world.slash(world.ayse, "declare")
    assert "plays your seat, and you rank last" in (await world.slash(world.cem, "okey leave")).content
