"""The options of 101 that change its figures and its turns, with cases worked by hand. Y9 is the okey."""

import json

import pytest

from okey.errors import BadRecord, IllegalMove, Rule
from okey.games import GAMES
from okey.plans import ConfirmReason, Plan
from okey.record import Record
from okey.tiles import parse_tile
from okey.yuzbir.finishing import finish_with
from tests.harness.deals import OPENER, hand_of, play

GAME = GAMES["101"]
OPEN = "open R10 R11 R12 R13 | B10 B11 B12 | K7 K8 K9 | R1 B1 K1"
REST, LAY_REST = "Y2 Y3 Y4 Y5 B2 B3 B4 B5", "Y2 Y3 Y4 Y5 | B2 B3 B4 B5"


def deal(*racks, stock="", **rules):
    return hand_of(*racks, game="101", rules=rules, stock=stock)


def refusal(hand, move):
    with pytest.raises(IllegalMove) as caught:
        play(hand, move)
    return caught.value


@pytest.mark.parametrize(
    ("needed", "short", "enough"),
    [
        (51, "R11 R12 R13 | Y2 Y3 Y4 Y5", "R11 R12 R13 | B4 B5 B6"),
        (81, "R11 R12 R13 | B9 B10 B11 | Y2 Y3 Y4 Y5", "R11 R12 R13 | B9 B10 B11 | B4 B5 B6"),
        (
            121,
            "R10 R11 R12 R13 | B10 B11 B12 B13 | K5 K6 K7 K8",
            "R10 R11 R12 R13 | B10 B11 B12 B13 | Y2 Y3 Y4 Y5 | B4 B5 B6",
        ),
    ],
)
def test_the_sum_needed_to_open(needed, short, enough):
    assert refusal(deal(short.replace("|", ""), opening=needed), f"open {short}").facts["needed"] == needed
    assert play(deal(enough.replace("|", ""), opening=needed), f"open {enough}").table.openings[0].worth == needed


def test_a_lower_opening_leaves_pairs_scores_and_penalties_as_they_are():
    hand = deal(f"{OPENER} {REST} Y9", opening=51)
    assert hand.table.needed(pairs=True) == 5
    assert play(hand, "discard Y9").table.points == (101, 0, 0, 0)
    assert play(hand, f"{OPEN} | {LAY_REST}", "discard Y9").table.points == (-404, 808, 808, 808)


@pytest.mark.parametrize(
    ("rules", "last", "points"),
    [
        ({"unopened_score": 404}, "R3", (-202, 808)),
        ({"doubling": "once"}, "R3", (-202, 404)),
        ({"doubling": "once"}, "Y9", (-202, 404)),
        ({"doubling": "never"}, "Y9", (-101, 202)),
        ({"doubling": "never", "unopened_score": 404}, "Y9", (-101, 404)),
    ],
)
def test_what_an_elden_finish_scores(rules, last, points):
    hand = play(deal(f"{OPENER} {REST} {last}", **rules), f"{OPEN} | {LAY_REST}", f"discard {last}")
    assert hand.table.points[:2] == points


def test_a_pairs_openers_rack_counts_twice_even_if_nothing_doubles():
    pairs = "Y6 Y6 | Y7 Y7 | Y10 Y10 | Y11 Y11 | Y12 Y12"
    left = "R2 R2 R4 R4 R5 R5 K2 K2 K3 K3"
    hand = deal(f"{pairs.replace('|', '')} {left} K4 K13", f"{OPENER} {REST}", stock="Y9", doubling="never")
    hand = play(hand, f"open {pairs}", "discard K13", "draw", f"{OPEN} | {LAY_REST}", "discard Y9")
    assert hand.table.points == (2 * 36, -101, 202, 202)


def test_whoever_must_wait_plays_nothing_more_until_their_next_turn():
    rack = f"{OPENER.replace('B11', 'Y9')} B11 R9 Y2 Y3 Y4 K13"
    hand = play(deal(rack, stock="K2 K3 K4 K5", wait_after_opening=True), OPEN.replace("B11", "Y9"))
    moves = ("lay Y2 Y3 Y4", "add R9 1", "swap B11 2")
    assert {refusal(hand, move).rule for move in moves} == {Rule.WAIT_AFTER_OPENING}
    assert GAME.search(hand.view(0)).moves == ()
    hand = play(hand, "discard K13", "draw", "discard K2", "draw", "discard K3", "draw", "discard K4", "draw", *moves)
    assert len(hand.table.groups) == 5


def test_an_elden_finish_then_lays_everything_in_the_opening():

    hand = deal(f"{OPENER} {REST} Y9", wait_after_opening=True)
    view = hand.view(0)
    best = GAME.search(view)
    opening, discard = GAME.plan(view, Plan.DECLARE, best)
    assert hand.apply(opening).apply(discard).table.points == (-404, 808, 808, 808)
    opening, discard = finish_with(view, parse_tile("R1"), best)
    assert hand.apply(opening).apply(discard).table.points == (-202, 404, 404, 404)


def test_returning_a_tile_costs_101_unless_a_time_out_does_it():
    offered = play(deal("K13", return_penalty=True), "discard K13")
    hand = play(offered, "take")
    assert GAME.confirm_reason(offered.view(1), hand.moves[-1], None) is ConfirmReason.TAKE_COSTS
    assert play(hand, "return").table.points == (0, 101, 0, 0)
    assert play(deal("K13"), "discard K13", "take", "return").table.points == (0, 0, 0, 0)

    timed_out = hand.apply(GAME.safe_move(hand.view(1)))
    assert (timed_out.table.points, timed_out.table.returned) == ((0, 0, 0, 0), True)
    written = json.loads(Record.of(GAME, timed_out).to_json())
    assert (written["format"], written["moves"][-1]) == (3, "return timeout")
    assert Record.parse(json.dumps(written)).replay() == timed_out
    with pytest.raises(BadRecord, match="needs format 3"):
        Record.parse(json.dumps({**written, "format": 1}))


def test_the_finishers_partner_pays_for_a_return_and_it_is_not_doubled():
    hand = deal("K13", "", "", f"{OPENER} {REST}", stock="K2 K3 K5", return_penalty=True, teams=True)
    hand = play(hand, "discard K13", "take", "return", "draw", "discard K2", "draw", "discard K3", "draw")
    assert play(hand, f"{OPEN} | {LAY_REST}", "discard K5").table.points == (808, -202 + 101, 808, -202 + 101)
