import pytest

from okey.classic.players.reading import Reading
from okey.classic.rules import ClassicRules
from okey.errors import IllegalMove, NotAMove, Rule
from okey.games import GAMES
from okey.match import Match
from okey.moves import Declare, Discard, Draw, Take, parse_move
from okey.tiles import parse_tile, parse_tiles
from tests.harness.deals import JUNK, PAIRS, WINNER, hand_of, play

CLASSIC = GAMES["classic"]
ONE_COLOUR = "R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 Y9"


def refused(hand, move):
    with pytest.raises(IllegalMove) as caught:
        play(hand, move)
    return caught.value.rule


@pytest.mark.parametrize(
    ("rack", "centre", "rules", "indicator", "points"),
    [
        (WINNER, "B13", {}, "Y8", (0, -2, -2, -2)),
        (WINNER, "J", {}, "Y8", (0, -2, -2, -2)),
        (WINNER, "Y9", {}, "Y8", (0, -4, -4, -4)),
        (PAIRS, "B13", {}, "Y8", (0, -4, -4, -4)),
        (PAIRS, "Y9", {}, "Y8", (0, -8, -8, -8)),
        ("R1 R1 R2 R2 R3 R3 B4 B4 B5 B5 B6 B6 B7 B7", "K1", {}, "Y8", (0, -4, -4, -4)),
        ("R1 R1 R2 R2 R3 R3 B4 B4 B5 B5 B6 B6 B7 B7", "K1", {"pairs": False}, "Y8", (0, -2, -2, -2)),
        (WINNER, "B13", {"red_black_doubles": True}, "K1", (0, -4, -4, -4)),
        (WINNER, "B13", {"red_black_doubles": True}, "Y8", (0, -2, -2, -2)),
        (ONE_COLOUR, "Y9", {"one_colour_doubles": True}, "Y8", (0, -8, -8, -8)),
        (WINNER, "B13", {"teams": True}, "Y8", (0, -2, 0, -2)),
    ],
)
def test_what_a_finish_costs(rack, centre, rules, indicator, points):
    hand = hand_of(f"{rack} {centre}", rules=rules, indicator=indicator)
    assert play(hand, f"declare {centre}").table.points == points


def test_the_order_of_a_turn():
    hand = hand_of(f"{JUNK} K1", WINNER, stock="B9")
    assert refused(hand, "draw") == refused(hand, "take") == Rule.STARTER_DOES_NOT_DRAW
    assert refused(hand, "discard R1") == Rule.NOT_ON_RACK
    assert refused(hand, "declare K1") == Rule.NOT_A_WIN
    assert refused(hand, "pass") == Rule.NOTHING_TO_PASS
    assert refused(hand, "return") == Rule.NOT_IN_THIS_GAME
    hand = play(hand, "discard K1")
    assert refused(hand, "discard R1") == refused(hand, "declare R1") == Rule.DRAW_FIRST
    assert refused(play(hand, "draw"), "take") == Rule.ALREADY_DRAWN
    assert play(hand, "take", "discard K1").table.offered == parse_tile("K1")
    assert refused(play(hand, "draw", "declare B9"), "draw") == Rule.HAND_OVER


@pytest.mark.parametrize("text", ["", "jump", "discard", "discard R14", "open |", "add R5", "add R5 x", "draw R5"])
def test_text_that_is_no_move_is_another_error(text):
    with pytest.raises(NotAMove):
        parse_move(text)


def at_the_last_tile():
    """Seat 0 has drawn the last tile, and seat 1 lacks a Y11 or a K4."""
    hand = play(hand_of(f"{JUNK} Y11", WINNER.replace("Y11", "B13")), "discard R4")
    while hand.table.stock > 1:
        hand = hand.apply(Draw())
        hand = hand.apply(Discard(hand.fresh))
    return hand.apply(Draw())


def test_the_hand_is_void_at_once_if_the_last_discard_cannot_win():
    table = play(at_the_last_tile(), "discard R7").table
    assert (table.result.kind, table.points) == ("void", (0, 0, 0, 0))


def test_the_last_discard_is_taken_to_declare_or_passed():
    hand = play(at_the_last_tile(), "discard Y11")
    assert refused(hand, "draw") == Rule.STOCK_EMPTY
    assert play(hand, "pass").table.result.kind == "void"
    assert refused(play(hand, "take"), "discard B13") == refused(play(hand, "take"), "pass") == Rule.MUST_DECLARE
    assert play(hand, "take", "declare B13").table.points == (-2, 0, -2, -2)
    assert CLASSIC.safe_move(hand.view(1)) == Take()


def test_a_hand_is_void_at_its_400th_discard():
    hand = play(hand_of(f"{JUNK} K1"), "discard K1", *["take", "discard K1"] * 398)
    assert hand.table.result is None
    assert play(hand, "take", "discard K1").table.result.kind == "void"


def test_the_indicators_twin_is_shown_once_before_any_other_move():
    rules = {"show_indicator": True, "red_black_doubles": True}
    assert refused(hand_of("Y8"), "show") == Rule.SHOW_OFF
    hand = hand_of(f"{JUNK} K1", "R6", rules=rules, indicator="R6")
    assert refused(hand, "show") == Rule.SHOW_NEEDS_TWIN
    hand = play(hand, "discard K1")
    assert play(hand, "show").table.points == (-1, 0, -1, -1)
    assert refused(play(hand, "show"), "show") == refused(play(hand, "draw"), "show") == Rule.SHOW_TOO_LATE


def test_a_safe_move_declares_a_win_and_never_discards_an_okey():
    assert CLASSIC.safe_move(hand_of(f"{WINNER} Y9").view(0)) == Declare(parse_tile("Y9"))
    near = WINNER.replace("R1 R2 R3", "R1 Y9 Y13")
    assert str(CLASSIC.safe_move(hand_of(f"{near} B7", rules={"pairs": False}).view(0))) != "discard Y9"


def won_by(match, seat, rules):
    """The match after an ordinary win by one of its seats."""
    standing = match.standing
    hand = hand_of(f"{WINNER} B13", seats=len(standing), rules=rules.changes())
    table = play(hand, "declare B13")._with(points=tuple(-2 * (other != seat) for other in standing)).table
    return match.after(table)


def test_players_drop_out_at_zero_and_rank_by_how_long_they_lasted():
    rules = ClassicRules(start_points=4)
    match = Match.begin(rules, 4, dealer=0)
    match = won_by(won_by(match, 0, rules), 3, rules)
    assert (match.points, match.standing, match.dealer, match.over) == ((2, 0, 0, 2), (0, 3), 3, False)
    match = won_by(match, 3, rules)
    assert (match.over, match.places(rules)) == (True, (2, 3, 3, 1))
    assert match.places(rules, leavers=[3]) == (1, 2, 2, 4)


def test_the_match_goes_to_the_best_total_not_to_the_last_hands_winner():
    rules = ClassicRules(match_end="hands", hands=3)
    match = Match.begin(rules, 4, dealer=0)
    for winner in (1, 1, 2):
        assert not match.over
        match = won_by(match, winner, rules)
    assert (match.over, match.places(rules)) == (True, (3, 1, 2, 3))


def test_a_void_hand_does_not_count_towards_a_matchs_length():
    rules = ClassicRules(match_end="hands")
    void = play(at_the_last_tile(), "discard R7")._with(rules=rules).table
    assert not Match.begin(rules, 4, 0).after(void).over


def test_if_a_show_leaves_nobody_standing_points_name_the_winner():
    rules = ClassicRules(start_points=1, show_indicator=True)
    hand = hand_of(f"{JUNK} Y8", WINNER, rules=rules.changes(), seats=2, stock="B9")
    match = Match.begin(rules, 2, 1).after(play(hand, "show", "discard Y8", "draw", "declare B9").table)
    assert (match.points, match.over, match.places(rules)) == ((-1, 0), True, (2, 1))


def hard_plays(hand):
    return str(CLASSIC.choose(hand.view(hand.table.turn), "hard"))


def test_hard_plays_on_for_an_okey_finish_early_in_a_hand_but_not_late():
    hand = hand_of("R2 R3 R4 B2 B3 B4 K5 K6 K7 K8 R11 B11 K11 Y9 B13")
    assert hard_plays(hand) == "discard B13"
    assert hard_plays(hand._with(discards=36, stock=20)) == "declare B13"


def test_hard_keeps_the_wait_with_more_live_tiles():
    hand = hand_of("R1 R2 R3 B1 B2 B3 Y1 Y2 Y3 Y4 Y5 R8 R9 K8 K9")
    for dead, colour in (("R7 R7 R10 R10", "R"), ("K7 K7 K10 K10", "K")):
        piles = (parse_tiles(dead), (), (), ())
        assert hard_plays(hand._with(piles=piles)).startswith(f"discard {colour}")


def test_hard_remembers_what_the_next_player_took_and_passed_over():
    hand = play(hand_of("K7 K1", stock="B1"), "discard K7")
    passed, took = (Reading(play(hand, move).view(0)).appetite(1) for move in ("draw", "take"))
    assert passed[parse_tile("K7")] < took[parse_tile("K7")] / 5
    assert took[parse_tile("K8")] > passed[parse_tile("K8")]
