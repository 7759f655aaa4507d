"""Comparing those who held the same rack, worked by hand."""

from okey.challenge.scoring import Outcome, ladder, matchpoints, scores
from okey.challenge.terms import COACH, Terms
from okey.games import GAMES
from okey.moves import parse_move
from okey.nearness import Nearness, nearness
from tests.harness.deals import setup_of


def lost(distance, turn):
    return Outcome(-2, Nearness(distance, turn), False)


def won(turn):
    return Outcome(0, Nearness(0, turn), True)


def terms(kind, deals):
    return Terms(kind=kind, game_name="classic", options={}, deals=deals, locale="en", commitments=())


def test_points_come_first_then_how_near_then_how_soon():
    field = {1: won(9), 2: won(7), 3: lost(1, 8), 4: lost(2, 0), 5: lost(1, 3), 6: lost(1, 3)}
    assert matchpoints(field, gain=1) == {2: 10, 1: 8, 5: 5, 6: 5, 3: 2, 4: 0}
    low_wins = {1: Outcome(202, Nearness(1, 1), False), 2: Outcome(40, Nearness(6, 5), False)}
    assert matchpoints(low_wins, gain=-1) == {1: 0, 2: 2}


def test_a_challenge_leaves_the_coach_out_and_a_played_deal_beats_an_unplayed():
    deals = [{1: lost(3, 1), 2: lost(2, 1), COACH: won(5)}, {1: lost(5, 9)}, {}]
    assert scores(terms("open", 3), [1, 2], deals) == {1: 2, 2: 2}


def test_the_weekly_has_the_coach_in_its_field():
    deals = [{1: won(6), 2: lost(1, 1), COACH: won(8)}, {1: lost(2, 2), COACH: lost(2, 2)}]
    assert scores(terms("weekly", 2), [1, 2], deals) == {1: 75, 2: 0, COACH: 50}


def test_the_ladder_sums_the_best_six():
    assert ladder({1: [10, 90, 50, 50, 50, 50, 50, 20], 2: [100]}) == [(1, 1, 340), (2, 2, 100)]


def test_nearness_counts_a_seats_own_turns():
    game = GAMES["classic"]
    racks = "R1 R2 R3 B1 B2 B3 K1 K2 K3 Y1 Y2 Y3 Y4 Y5 K13", "R7 R8 R9 B7 B8 B9 K7 K8 K9 Y7 Y8 Y9 Y10 B13"
    hand = game.begin(game.rules(), setup_of(*racks, game="classic", seats=2)).apply(parse_move("declare K13"))
    assert nearness(game, hand) == ((0, 1), (1, 0))
