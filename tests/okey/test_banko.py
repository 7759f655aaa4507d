"""Banko, with cases worked by hand. Y9 is the okey and the factor is 2, unless a case turns up another indicator."""

import random
from dataclasses import replace
from itertools import combinations

import pytest
from pydantic import ValidationError

from okey.classic.banko import leftover
from okey.classic.players.hard import Hard
from okey.classic.rules import ClassicRules
from okey.games import GAMES, preset_rules
from okey.layout import shown_groups
from okey.match import Match
from okey.moves import parse_move
from okey.reasons import Measure
from okey.tiles import FULL_SET, face_of, parse_tile, parse_tiles, spell, without
from tests.harness.deals import PAIRS, WINNER, hand_of, play

GAME, OKEY = GAMES["classic"], parse_tile("Y9")
BANKO = {"banko": True}
LEAVES_17 = "Y4 Y5 Y6 Y7 B4 B5 B6 B7 R10 R11 R12 R13 K8 K9"


@pytest.mark.parametrize(("indicator", "factor"), [("Y12", 2), ("B8", 3), ("R8", 4), ("K11", 5)])
def test_the_indicators_colour_is_the_factor(indicator, factor):
    hand = play(hand_of(f"{WINNER} B13", LEAVES_17, seats=2, rules=BANKO, indicator=indicator), "declare B13")
    assert hand.table.points == (-10 * factor, 17 * factor)
    assert spell(shown_groups("classic", hand.view(1))[-1]) == "K8 K9"


@pytest.mark.parametrize(
    ("rack", "centre", "points"), [(WINNER, "Y9", (-40, 68)), (PAIRS, "B13", (-40, 68)), (PAIRS, "Y9", (-80, 136))]
)
def test_an_okey_in_the_centre_and_seven_pairs_each_double(rack, centre, points):
    hand = hand_of(f"{rack} {centre}", LEAVES_17, seats=2, rules=BANKO)
    assert play(hand, f"declare {centre}").table.points == points


@pytest.mark.parametrize(
    ("rack", "pairs", "cost"),
    [
        ("R1 R1 B3 B3 K5 K5 Y2 Y2 R8 R8 B10 B10 K13 R4", True, 2 * (13 + 4)),
        ("R1 R1 B3 B3 K5 K5 Y2 Y2 R8 R8 B10 B10 K13 R4", False, 75),
        ("R1 R1 B3 B3 K5 K5 Y2 Y2 R8 R8 J R4 K6 Y9", True, 2 * (4 + 6)),  # The okey pairs with J, which is a 9.
        ("R1 R2 R3 R4 B2 B3 B4 K2 K3 K4 B12 B13 Y6 Y9", False, 6),  # The okey goes where it saves the most.
        ("R1 B1 K1 Y1 R3 B3 K3 Y3 R5 B5 K5 Y5 J R13", False, 9 + 13),
        ("R4 B4 K4 Y4 R7 B7 K7 Y7 R10 B10 K10 Y10 Y9 R13", False, 4 + 13),  # The okey frees a 4, not itself.
        ("R12 R13 R1 B1 B2 B3 K5 K6 K7 Y5 Y6 Y7 R2 B8", True, 2 + 8),
    ],
)
def test_a_loser_pays_for_the_cheapest_arrangement(rack, pairs, cost):
    assert leftover(parse_tiles(rack), OKEY, pairs).cost == cost


def test_an_okey_that_is_left_over_counts_as_its_printed_number():
    rack = parse_tiles("R4 B4 K4 Y4 R7 B7 K7 Y7 R10 B10 K10 Y10 Y2 R13")
    assert leftover(rack, parse_tile("Y2"), pairs=True).cost == 2 + 13


def is_meld(tiles):
    faces = [face_of(tile, OKEY) for tile in tiles if tile != OKEY]
    if len(set(faces)) < len(faces):
        return False
    if len({face.number for face in faces}) == 1 and len(tiles) <= 4:
        return True
    runs = ({(low + step) % 13 + 1 for step in range(len(tiles))} for low in range(15 - len(tiles)))
    return len({face.colour for face in faces}) == 1 and any({face.number for face in faces} <= run for run in runs)


def least_by_trying_everything(tiles):
    if not tiles:
        return 0
    first, rest = tiles[0], tiles[1:]
    melds = (others for size in (2, 3, 4) for others in combinations(rest, size) if is_meld((first, *others)))
    costs = [least_by_trying_everything(without(rest, *others)) for others in melds]
    return min([face_of(first, OKEY).number + least_by_trying_everything(rest), *costs])


def test_the_arrangement_is_the_cheapest_there_is():
    dice = random.Random(5)
    crowded = [tile for tile in FULL_SET if face_of(tile, OKEY).number in (1, 9, 10, 11, 12, 13)]
    for _ in range(40):
        tiles = tuple(dice.sample(crowded, 11))
        assert leftover(tiles, OKEY, pairs=False).cost == least_by_trying_everything(tiles)


def test_a_show_rewards_the_player_alone_and_is_never_doubled():
    rules = {**BANKO, "show_indicator": True}
    hand = play(hand_of(f"{WINNER} Y8", LEAVES_17, seats=2, rules=rules, stock="B5 Y9"), "show")
    assert hand.table.points == (-20, 0)
    assert play(hand, "discard Y8", "draw", "discard B5", "draw", "declare Y9").table.points == (-20 - 40, 68)


def test_a_void_hand_scores_only_its_shows():
    hand = play(hand_of("Y8", rules={**BANKO, "show_indicator": True}), "show")
    while not hand.table.result:
        hand = play(hand, f"discard {hand.racks[hand.table.turn][-1]}" if hand.table.has_drawn else "draw")
    assert (hand.table.result.kind, hand.table.points) == ("void", (-20, 0, 0, 0))


def test_partners_add_their_scores_and_the_winners_partner_scores_nothing():
    leaves_3 = "Y4 Y5 Y6 Y7 B4 B5 B6 B7 K9 K10 K11 K12 R2 K1"
    hand = hand_of(f"{WINNER} B13", LEAVES_17, "", leaves_3, rules={**BANKO, "teams": True})
    assert play(hand, "declare B13").table.points == (-20, 34 + 6, -20, 34 + 6)


def test_everyone_starts_at_nought_and_the_lowest_total_wins():
    rules = preset_rules("banko")
    table = play(hand_of(f"{WINNER} B13", LEAVES_17, seats=2, rules=rules.changes()), "declare B13").table
    match = Match.begin(rules, 2, 0)
    for _ in range(5):
        assert not match.over
        match = match.after(table)
    assert (match.over, match.points, match.places(rules)) == (True, (-100, 170), (1, 2))


@pytest.mark.parametrize(
    "clash", [{"red_black_doubles": True}, {"one_colour_doubles": True}, {"match_end": "first_out"}]
)
def test_what_banko_cannot_be_combined_with(clash):
    with pytest.raises(ValidationError, match=f"{next(iter(clash))} cannot be combined with banko"):
        ClassicRules(**BANKO, **clash)


def test_turning_banko_on_fixes_the_number_of_hands():
    assert ClassicRules().with_option("banko", True) == preset_rules("banko")
    assert preset_rules("quick").with_option("banko", True).hands == 1


def test_fifteen_tiles_cost_what_their_best_discard_leaves():
    view = hand_of(f"{LEAVES_17} K1", rules=BANKO).view(0)
    assert view.table.cost_of(view.rack) == 2 * (8 + 1)


def test_every_level_keeps_the_cheaper_tiles_and_the_coach_says_why():
    view = hand_of("R4 R5 R6 R7 B4 B5 B6 B7 K5 K6 K7 Y1 Y2 R2 K13", rules=BANKO).view(0)
    assert {str(GAME.choose(view, level)) for level in ("easy", "medium", "hard")} == {"discard K13"}
    reason = GAME.reason(view, parse_move("discard R2"), parse_move("discard K13"))
    assert reason[1:] == (Measure.COST, 2 * 16, 2 * 5)


def test_late_in_a_hand_hard_gives_up_a_better_start_of_a_meld_for_a_cheaper_one():
    view = hand_of("R4 R5 R6 R7 B4 B5 B6 B7 K5 K6 K7 K11 K12 Y1 Y3", rules=BANKO).view(0)
    view = replace(view, table=replace(view.table, discards=40, stock=12))
    assert str(Hard().move(view)) in ("discard Y1", "discard Y3")
    assert str(GAME.choose(view, "hard")) in ("discard K11", "discard K12")
