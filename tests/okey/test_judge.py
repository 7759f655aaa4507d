import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import okey
from okey.solver.grouping import most_in_melds, regroup
from okey.tiles import FULL_SET, okey_of, parse_tile, parse_tiles, without
from tests.harness import racks, slow
from tests.harness.limits import shared_file

seeds = st.integers(0, 10**9).map(random.Random)


def judge(rack, indicator):
    return okey.judge(map(str, rack), str(indicator))


@pytest.mark.parametrize(
    ("tiles", "is_meld"),
    [
        ("B6 R5 R5 B9", True),
        ("Y10 K10 R5", True),
        ("R4 J R6", True),
        ("K5 B5 Y5 J", True),
        ("B6 J B8", False),
        ("K12 K13 K1", True),
        ("K13 K1 K2", False),
        ("K13 R5 K2", False),
        ("K5 B5 Y5 J R5", False),
    ],
)
def test_the_melds_in_the_rules(tiles, is_meld):
    rack = parse_tiles(tiles)
    assert (most_in_melds(rack, parse_tile("R5")).worth == len(rack)) == is_meld


@pytest.mark.parametrize(
    ("tiles", "wins"),
    [
        ("R13 Y13 K13 K13 B1 B2 B3 B4 R5 R6 R7 K7 K8 K9", ()),
        ("R3 R4 R5 R6 R7 R8 R9 B6 K6 Y1 Y2 Y3 Y4 Y5", ("melds",)),
        ("B3 B4 Y9 B6 B7 R1 R2 R3 K5 K6 K7 R11 B11 K11", ("melds",)),
        ("Y9 Y9 J J R1 R2 R3 B5 B6 B7 K11 K12 K13 K1", ()),
        ("R9 R10 R11 B11 K11 Y1 Y2 Y3 K4 K5 K6 B1 B2 B3", ()),
        ("R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 R1", ("melds",)),
        ("R1 R1 B3 B3 K5 K5 Y2 Y2 R8 R8 J J K13 Y9", ("pairs",)),
        ("R1 R1 B3 B3 K5 K5 Y2 Y2 R8 R8 J J K9 B9", ()),
        ("R1 R1 R2 R2 R3 R3 B4 B4 B5 B5 B6 B6 B7 B7", ("melds", "pairs")),
    ],
)
def test_known_racks_in_any_order(tiles, wins):
    for seed in range(5):
        assert okey.judge(random.Random(seed).sample(tiles.split(), 14), "Y8").wins == wins


@pytest.mark.skipif(not shared_file("public-hands.jsonl"), reason="OKEY_TEST_DATA does not hold the public hands")
def test_the_verdicts_of_other_projects():
    hands = [json.loads(line) for line in shared_file("public-hands.jsonl").read_text("utf-8").splitlines()]
    assert [bool(okey.judge(h["tiles"], h["indicator"]).wins) for h in hands] == [h["verdict"] == "win" for h in hands]


@given(seeds, st.integers(0, 2))
@settings(max_examples=150)
def test_wins_agree_with_the_slow_judge(dice, changed):
    rack, indicator = racks.spoilt(dice, changed)
    verdict = judge(rack, indicator)
    assert verdict.wins == slow.wins(rack, indicator)
    assert sorted(sum(verdict.groups, verdict.loose)) == sorted(map(str, rack))
    assert bool(verdict.wins) != bool(verdict.loose)
    for group in verdict.groups:
        faces = slow.faces(group, indicator)
        assert slow.all_pairs(faces) if verdict.wins == ("pairs",) else slow.meld_value(faces)


@given(seeds, st.sampled_from(["near", "dealt", "crowded"]))
@settings(max_examples=24)
def test_distance_agrees_with_the_slow_judge(dice, kind):
    among = [tile for tile in FULL_SET if tile < 26 or tile == 52] if kind == "crowded" else FULL_SET
    rack, indicator = racks.spoilt(dice, 2) if kind == "near" else racks.dealt(dice, among=among)
    assert judge(rack, indicator).distance == slow.distance(rack, indicator)


@given(seeds, st.integers(0, 6))
def test_fifteen_tiles_are_judged_by_their_best_discard(dice, changed):
    rack, indicator = racks.spoilt(dice, changed)
    rack += (dice.choice(without(FULL_SET, indicator, *rack)),)
    verdict = judge(rack, indicator)
    assert verdict.distance == min(judge(without(rack, tile), indicator).distance for tile in rack)
    assert verdict.wins == judge(without(rack, parse_tile(verdict.discard)), indicator).wins


@given(seeds)
def test_a_tile_that_makes_no_better_meld_moves_no_group(dice):
    rack, indicator = racks.spoilt(dice, 3)
    new = dice.choice(without(FULL_SET, indicator, *rack))

    def solve(tiles):
        return most_in_melds(tiles, okey_of(indicator))

    before = solve(rack).groups[::-1]
    after = regroup((*rack, new), before, solve)
    assert sum(map(len, after.groups)) == solve((*rack, new)).worth
    assert after.groups == before or after.worth > solve(rack).worth


@pytest.mark.parametrize(
    ("tiles", "indicator", "cause"),
    [
        ("R1 R2 R3", "Y8", "14 or 15 tiles, not 3"),
        ("R1 R1 R1 B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11", "Y8", "only two R1"),
        ("Y8 Y8 R1 B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11", "Y8", "one is the indicator"),
        ("R1 R2 R3 B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11", "J", "cannot be the indicator"),
        ("R14 R2", "Y8", "'R14' is not a tile"),
    ],
)
def test_impossible_racks_are_named(tiles, indicator, cause):
    with pytest.raises(okey.OkeyError, match=cause):
        okey.judge(tiles.split(), indicator)
