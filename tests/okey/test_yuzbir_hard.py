"""What `hard` does in 101, where a good player's choice is plain. Y9 is the okey."""

from dataclasses import replace

import pytest

from okey.games import GAMES
from okey.moves import Discard, Draw, Open, Take
from okey.tiles import parse_tile
from okey.yuzbir.hard.player import Hard
from tests.harness.deals import OPENER, play
from tests.okey.test_yuzbir import OPEN, deal

GAME = GAMES["101"]
NEARLY = f"{OPENER} Y2 Y3 Y4 B3 B4 K3 K4 R5 Y12"
"""It can open, and a draw or two could finish it."""
NEARLY_OUT = "Y11 Y12 Y13 K11 K12 K13 R7 R8 R9 B5 B6 B7 Y5 Y6 Y7 R2 B2 K2 Y1 K5 R4"
NEARLY_ALL = "open Y11 Y12 Y13 | K11 K12 K13 | R7 R8 R9 | B5 B6 B7 | Y5 Y6 Y7 | R2 B2 K2"


def after_its_turn(hand):
    seat = hand.table.turn
    while hand.table.turn == seat and not hand.table.result:
        hand = hand.apply(GAME.choose(hand.view(seat), "hard"))
    return hand


def with_stock(view, stock):
    return replace(view, table=replace(view.table, stock=stock))


def test_it_waits_to_open_while_nobody_is_near_the_end_where_medium_opens():
    view = deal(NEARLY).view(0)
    assert [type(GAME.choose(view, level)) for level in ("medium", "hard")] == [Open, Discard]


@pytest.mark.parametrize("stock", range(4))
def test_it_opens_in_its_last_turn(stock):
    assert isinstance(GAME.choose(with_stock(deal(NEARLY).view(0), stock), "hard"), Open)


def test_it_opens_when_an_opponent_is_nearly_out():
    hand = deal(NEARLY, NEARLY_OUT, seats=2, stock="B13 Y10")
    hand = play(hand, "discard Y12", "draw", NEARLY_ALL, "discard K5")
    assert after_its_turn(hand).table.openings[0]


@pytest.mark.parametrize(("last", "points"), [("R3", -202), ("Y9", -404)])
def test_it_finishes_for_the_most_points(last, points):
    assert after_its_turn(deal(f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 B5 {last}")).table.points[0] == points


def test_it_takes_a_tile_that_finishes_and_draws_past_one_that_it_cannot_use():
    rack = f"{OPENER} Y2 Y3 Y4 Y5 B3 B4 B5 Y13"
    useless, finishing = (play(deal(tile, rack), f"discard {tile}") for tile in ("R7", "B6"))
    assert GAME.choose(useless.view(1), "hard") == Draw()
    assert GAME.choose(finishing.view(1), "hard") == Take()
    assert after_its_turn(finishing).table.result.winner == 1


def test_it_pays_no_penalty_while_it_has_a_free_discard():
    junk = "B9 B13 K6 K10 Y1 Y1 Y4 Y7 R2 R5 R8 B3 B6 K3 K13 Y12 R3 B4 Y6 K2 Y9"
    hand = play(deal(f"{OPENER} R3", junk, stock="R9"), OPEN, "discard R3", "draw")
    assert after_its_turn(hand).table.penalties[1] == 0


def test_a_tile_that_the_next_player_threw_away_is_thought_safer_than_its_like():
    def feeds(thrown):
        hand = deal("R1 B11 K11", thrown, seats=2, stock="Y2 Y3")
        view = play(hand, "discard R1", "draw", f"discard {thrown}", "draw").view(0)
        return [Hard().after(view, Discard(parse_tile(tile))).feeds for tile in ("B11", "K11")]

    (thrown_blue, black), (blue, thrown_black) = feeds("B11"), feeds("K11")
    assert thrown_blue < blue / 2 and thrown_black < black / 2
