"""Feats are earned by a person's own play, and announced once."""

import re

import pytest

from bot.text.league.feats import WORDS
from okey.table.feats import FEATS
from okey.table.waits import BREAK_SECONDS
from tests.chat.league.test_league import quick_match
from tests.harness.deals import JUNK, OPENER, PAIRS, WINNER


def announced(world):
    return re.findall(r"New feats? for (.*)", world.results()[-1].content)


async def held(world, person):
    store = world.bot.store
    return await store.league.feats(store.players.find(world.guild.id, person.id).id)


async def test_a_feat_is_announced_once_and_stays_in_the_profile(world):
    await quick_match(world)
    assert announced(world) == ["Ayşe: First win · Swift hand · First match won"]
    await world.restart()
    await quick_match(world)
    assert not announced(world)
    await quick_match(world, f"{PAIRS} Y9")
    assert announced(world) == ["Ayşe: Okey finish · Seven pairs · Pairs and okey"]
    profile = await world.slash(world.bora, "league profile", player=world.ayse)
    assert "Feats: 6 of 13\n-# First win · Okey finish" in profile.content
    every = (await world.click(world.bora, profile, "Feats")).content
    assert (every.count("✅"), every.count("▫️")) == (6, 7) and tuple(WORDS) == FEATS

    await world.bot.store.players.forget(world.guild.id, world.bot.store.players.find(world.guild.id, world.ayse.id), 0)
    assert not await world.sql("SELECT * FROM feats")
    assert "Nothing is kept" in (await world.click(world.bora, profile, "Feats")).content


@pytest.mark.parametrize(
    ("rack", "feats"),
    [
        (f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 B5 R3", ["win", "elden", "match"]),
        (
            "R10 R11 R12 R13 B10 B11 B12 B13 K10 K11 K12 K13 Y10 Y11 Y12 Y13 R1 R2 R3 R4 R5 K1",
            ["win", "elden", "big_opening", "match"],
        ),
    ],
)
async def test_feats_of_101(world, rack, feats):
    world.rig(rack)
    await world.start(1, "101_quick")
    await world.slash(world.ayse, "declare")
    assert await held(world, world.ayse) == feats


async def test_beating_hard_players_takes_three_of_them(world):
    world.rig(f"{WINNER} B13")
    for people, level in ((2, "hard"), (1, "medium"), (1, "hard")):
        assert not world.results() or "hard" not in await held(world, world.ayse)
        await world.start(people, "quick", level=level)
        await world.slash(world.ayse, "declare")
    assert announced(world) == ["Ayşe: Giant killer"]


async def test_a_void_takes_back_what_rests_on_its_hand(world):
    await world.set(match_end="hands", hands=4)
    world.rig(f"{JUNK} K1", WINNER, stock="B13")
    await world.start(2, computers=0)
    for person, move in ((world.ayse, "discard K1"), (world.bora, "draw"), (world.bora, "declare")):
        await world.move(person, move)
    world.rig(f"{WINNER} B13")
    for _ in range(3):
        await world.wait(BREAK_SECONDS)
        await world.slash(world.ayse, "declare")
    assert announced(world) == ["Ayşe: Three in a row · First match won · Comeback"]
    await world.slash(world.admin, "okey-admin void", match=1, hand=1, reason="x")
    assert not await held(world, world.bora) and await held(world, world.ayse) == ["win", "swift", "streak"]
    await world.slash(world.admin, "okey-admin void", match=1, hand=2, reason="x")
    assert await held(world, world.ayse) == ["win", "swift"]


async def test_a_voided_hand_is_no_part_of_a_later_streak(world):
    await world.set(match_end="hands", hands=3)
    world.rig(f"{WINNER} B13")
    await world.start(2)
    await world.slash(world.ayse, "declare")
    await world.slash(world.admin, "okey-admin void", match=1, hand=1, reason="x")
    for _ in range(2):
        await world.wait(BREAK_SECONDS)
        await world.slash(world.ayse, "declare")
    assert await held(world, world.ayse) == ["win", "swift"]


@pytest.mark.parametrize("absence", ["time-out", "left", "came back"])
async def test_a_computers_moves_earn_nothing(world, absence):
    world.rig(f"{WINNER} Y9")
    if absence == "came back":
        world.rig(f"{WINNER.replace('K8', 'Y4')} R9", JUNK, stock="K3 K8")
    await world.start(2, "quick", computers=0)
    table = world.table
    if absence != "time-out":
        await world.slash(world.ayse, "okey leave")
    await world.wait(61 if absence == "time-out" else 5)
    if absence == "came back":
        await table.join(table.state.seats[0].player)
        for person, move in (
            (world.bora, "draw"),
            (world.bora, "discard K3"),
            (world.ayse, "draw"),
            (world.ayse, "declare"),
        ):
            await world.move(person, move)
    assert "Ayşe wins hand 1" in world.results()[-1].content
    assert not announced(world) and not await held(world, world.ayse)
