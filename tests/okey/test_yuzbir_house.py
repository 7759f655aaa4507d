"""101 for two or three, and its café penalties. Y9 is the okey."""

import random

import pytest

from okey.arena import Arena, play_out
from okey.chain import Luck
from okey.deal import deal as deal_from
from okey.games import GAMES
from okey.moves import Discard, Draw, parse_move
from okey.plans import ConfirmReason, Plan
from okey.record import Record
from okey.yuzbir.risks import okey_risk
from okey.yuzbir.rules import YuzbirRules
from tests.harness.deals import OPENER, play
from tests.okey.test_yuzbir import FIVE_PAIRS, OKEY, OPEN, OPEN_PAIRS, deal

GAME = GAMES["101"]
BOTH = {"feeding_penalty": True, "okey_taken_penalty": True}
WILD_OPENER, WILD_OPEN = OPENER.replace("B11", "Y9"), OPEN.replace("B11", "Y9")
SECOND, OPEN_SECOND = "Y11 Y12 Y13 K11 K12 K13 R10 B10 K10", "open Y11 Y12 Y13 | K11 K12 K13 | R10 B10 K10"


def confirm_reason(hand, move):
    view = hand.view(hand.table.turn)
    return GAME.confirm_reason(view, parse_move(move), GAME.search(view))


@pytest.mark.parametrize(("seats", "stock"), [(2, 62), (3, 41), (4, 20)])
def test_fewer_seats_leave_a_longer_stock(seats, stock):
    setup, _ = deal_from(GAME, Luck("ab" * 32, (), 1), seats, 1)
    assert ([len(rack) for rack in setup.racks], len(setup.stock)) == ([21, 22, 21, 21][:seats], stock)
    assert (YuzbirRules().seats, YuzbirRules(teams=True).seats) == (range(2, 5), range(4, 5))


@pytest.mark.parametrize("seats", [2, 3])
def test_elden_and_the_void_hand_count_the_seats_that_there_are(seats):
    hand = deal(f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 B5 R3", seats=seats)
    assert play(hand, f"{OPEN} | Y2 Y3 Y4 Y5 | B2 B3 B4 B5", "discard R3").table.points == (-202, 404, 404)[:seats]

    hand = deal(*(FIVE_PAIRS.replace("Y", colour) for colour in "YRB"[:seats]), seats=seats, stock="K1 K2")
    hand = play(hand, OPEN_PAIRS)
    for colour in "RB"[: seats - 1]:
        assert hand.table.result is None
        hand = play(hand, f"discard {hand.racks[hand.table.turn][0]}", "draw", OPEN_PAIRS.replace("Y", colour))
    assert (hand.table.result.kind, hand.table.points) == ("void", (0,) * seats)


@pytest.mark.parametrize("seats", [2, 3])
def test_the_first_seat_returns_a_tile_to_the_last(seats):
    hand = play(deal("R3", seats=seats), "discard R3")
    for _ in range(seats - 1):
        hand = hand.apply(Draw())
        hand = hand.apply(Discard(hand.fresh))
    assert play(hand, "take", "return").table.piles == hand.table.piles


@pytest.mark.parametrize(
    ("tile", "rack", "opening", "paid"),
    [
        ("B13", OPENER, OPEN.replace("B12", "B12 B13"), 130),
        ("R6", f"{FIVE_PAIRS} R6", f"{OPEN_PAIRS} | R6 R6", 120),
        ("J", f"{OPENER} Y10 Y11", f"{OPEN} | J Y10 Y11", 90),
        ("Y9", OPENER, OPEN.replace("B12", "B12 Y9"), 101 + 90),
    ],
)
def test_feeding_an_opening(tile, rack, opening, paid):
    moves = (f"discard {tile}", "take", opening)
    assert play(deal(tile, rack, rules=BOTH), *moves).table.points == (paid, 0, 0, 0)
    assert play(deal(tile, rack, rules={"okey_taken_penalty": True}), *moves).table.points[0] == 101 * (tile == "Y9")


def test_a_tile_that_is_returned_or_taken_after_opening_feeds_nothing():
    hand = deal("B13", f"{OPENER} B13 Y3 Y4 K2", rules=BOTH, seats=2, stock="R5 Y5")
    hand = play(hand, "discard B13", "take", "return", "draw", OPEN.replace("B12", "B12 B13"), "discard K2")
    assert play(hand, "draw", "discard Y5", "take", "lay Y3 Y4 Y5").table.points == (0, 0)


def test_a_void_hand_cancels_the_penalty_for_feeding_it():
    hand = deal(f"{FIVE_PAIRS} R5", "R1 R1 R2 R2 R3 R3 R4 R4 R5", rules=BOTH, seats=2)
    table = play(hand, OPEN_PAIRS, "discard R5", "take", OPEN_PAIRS.replace("Y", "R")).table
    assert (table.result.kind, table.points, table.charges) == ("void", (0, 0), ())


def test_feeding_is_never_multiplied():
    hand = deal("B5", f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 Y9", rules=BOTH, seats=3)
    hand = play(hand, "discard B5", "take", f"{OPEN} | Y2 Y3 Y4 Y5 | B2 B3 B4 B5", "discard Y9")
    assert hand.table.points == (808 + 50, -404, 808)


def test_the_finishers_partner_pays_for_feeding():
    finisher = f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 B5"
    hand = deal("K13", SECOND.replace("K13", "R3"), finisher, rules={**BOTH, "teams": True}, stock="R5")
    hand = play(hand, "discard K13", "take", OPEN_SECOND, "discard R3", "draw")
    table = play(hand, f"{OPEN} | Y2 Y3 Y4 Y5 | B2 B3 B4 B5", "discard R5").table
    assert (table.scores[0].total, table.points[0]) == (130, 130 - 101)


def test_a_taken_okey_costs_whoever_laid_it_last():
    hand = deal(f"{WILD_OPENER} R3 K6", f"{SECOND} B11 R4", rules=BOTH, seats=2, stock="Y2 Y3")
    hand = play(hand, WILD_OPEN, "discard R3", "draw", OPEN_SECOND, "swap B11 2")
    assert hand.table.points == (101, 0)
    hand = play(hand, "add Y9 3 low", "discard R4", "draw", "swap K6 3")
    assert hand.table.points == (101, 101)


@pytest.mark.parametrize(("tile", "points"), [("B9", (0, 101)), ("B11", (0, 0))])
def test_two_okeys_in_one_group_each_have_their_layer(tile, points):
    hand = deal(f"{WILD_OPENER} R3 B9 B11", f"{SECOND} Y9 R4", rules=BOTH, seats=2, stock="Y2 Y3")
    hand = play(hand, WILD_OPEN, "discard R3", "draw", OPEN_SECOND, "add Y9 2 low", "discard R4", "draw")
    assert play(hand, f"swap {tile} 2").table.points == points


@pytest.mark.parametrize(("rules", "paid"), [(BOTH, 101), ({**BOTH, "teams": True}, 0), ({"feeding_penalty": True}, 0)])
def test_only_an_opponents_swap_costs(rules, paid):
    hand = deal(f"{WILD_OPENER} R3", "R4", f"{SECOND} B11", rules=rules)
    hand = play(hand, WILD_OPEN, "discard R3", "draw", "discard R4", "draw", OPEN_SECOND, "swap B11 2")
    assert hand.table.points == (paid, 0, 0, 0)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_computer_holds_a_high_tile_back_from_a_player_who_has_not_opened(level):
    def discard(rules):
        hand = deal(f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 Y12 K2", rules=rules)
        return str(GAME.choose(play(hand, f"{OPEN} | Y2 Y3 Y4 Y5 | B2 B3 B4").view(0), level))

    assert (discard({}), discard(BOTH)) == ("discard Y12", "discard K2")


@pytest.mark.parametrize(("level", "keeps"), [("easy", False), ("medium", True), ("hard", True)])
def test_a_computer_keeps_an_okey_out_of_reach(level, keeps):
    hand = deal(f"{OPENER} Y2 Y4 Y7 B3 B6 K3 K5 R5 Y9", rules=BOTH)
    if level == "hard":  # It would wait to open.
        hand = play(hand, OPEN)
    while hand.table.turn == 0:
        hand = hand.apply(GAME.choose(hand.view(0), level))
    assert hand.table.openings[0] and (OKEY in hand.racks[0]) == keeps


def test_an_okey_with_a_safe_place_is_asked_about_and_played_there():
    rack, opening = f"{OPENER} Y1 Y1 Y4 Y7 B3 B6 K3 R5 Y9", OPEN
    hand = play(deal(rack, rules=BOTH), opening)
    assert (confirm_reason(hand, "add Y9 3"), confirm_reason(hand, "add Y9 4")) == (ConfirmReason.OKEY_EXPOSED, None)
    assert confirm_reason(play(deal(rack), opening), "add Y9 3") is None
    hand = play(deal(f"{OPENER} Y13 Y13 B13 K13 R13 B3 B6 R5 Y9", rules=BOTH), f"{OPEN} | B13 K13 R13")
    view = hand.view(0)
    after = play(hand, *map(str, GAME.plan(view, Plan.ALL, GAME.search(view))))
    assert OKEY not in after.racks[0] and okey_risk(after.view(0)) < 65


def test_only_a_needlessly_high_discard_is_asked_about():
    rack = "R1 R4 R7 R10 R13 Y2 Y5 Y11 B3 B6 B9 K12 K2 K5 K8 Y6 Y7 B1 R2 R3 B4 K6"
    hand = deal(rack, rules=BOTH)
    assert [confirm_reason(hand, f"discard {tile}") for tile in ("K12", "K8", "B1")] == [
        ConfirmReason.MAY_FEED,
        None,
        None,
    ]
    assert confirm_reason(deal(rack), "discard K12") is None


@pytest.mark.parametrize("seed", range(9))
def test_hands_add_up_and_replay(seed):
    dice, seats = random.Random(seed), 2 + seed % 3
    rules = YuzbirRules(**BOTH, teams=seed == 8)
    hand = GAME.begin(rules, deal_from(GAME, Luck(dice.randbytes(32).hex(), (), 1), seats, 0)[0])
    hand = play_out(GAME, hand, ["hard", "medium", "easy", "medium"])
    assert all(score.penalties >= fell for score, fell in zip(hand.table.scores, hand.table.penalties, strict=True))
    assert Record.parse(Record.of(GAME, hand).to_json()).replay() == hand


def test_the_new_options_stay_out_of_a_record_that_does_not_use_them():
    assert '"rules": {},' in Arena(("easy", "easy"), 1, "101", keep_records=True).play(0).record
