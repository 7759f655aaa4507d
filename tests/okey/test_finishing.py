from collections import Counter

from okey.errors import IllegalMove, Rule
from okey.games import GAMES
from okey.yuzbir.finish_bound import may_finish
from okey.yuzbir.finishing import finish_with
from okey.yuzbir.shed import best_play
from tests.harness.deals import OPENER, hand_of, play


def last_tiles(hand):
    view = hand.view(hand.table.turn)
    best, found = best_play(view), set()
    for tile in {*view.rack, view.table.okey}:
        try:
            moves = finish_with(view, tile, best)
        except IllegalMove as error:
            assert error.rule in (Rule.WRONG_LAST_TILE, Rule.NOT_ON_RACK)
        else:
            result = play(hand, *map(str, moves)).table.result
            assert (result.winner, result.last_tile) == (view.seat, tile)
            found.add(str(tile))
    return found


def test_every_last_tile_is_found():
    hand = hand_of(f"{OPENER} R3 R4 R5 R6 Y2 Y3 Y4 K5 K6", game="101")
    assert last_tiles(hand) == {"R3", "R6", "R10", "R13", "K5", "K9"}


def test_the_opening_must_still_be_enough_without_the_last_tile():
    hand = hand_of("R1 R2 R3 R4 Y1 Y2 Y3 Y4 B1 B2 B3 B4 K1 K2 K3 K4 R7 R8 R9 B13 Y13 K13", game="101")
    assert last_tiles(hand) == {"R1", "Y1", "B1", "K1", "R2", "Y2", "B2", "K2"}


def test_the_search_agrees_with_the_best_play():
    game, finishes = GAMES["101"], 0
    for seed in range(12):
        hand = hand_of(game="101", seed=seed)
        while not hand.table.result:
            view = hand.view(hand.table.turn)
            if view.must_discard and len(view.rack) < 9 and (best := best_play(view)) and best.finishes:
                # A best play that ends with another tile makes it search.
                other = best._replace(left=(view.table.indicator,))
                moves = finish_with(view, best.left[0], other)
                assert play(hand, *map(str, moves)).table.result.last_tile == best.left[0]
                finishes += 1
            hand = hand.apply(game.choose(view, "medium"))
    assert finishes >= 5


def test_the_quick_test_rules_out_most_racks_that_cannot_finish_and_none_that_can():
    game, verdicts = GAMES["101"], Counter()
    for seed in range(30):
        hand = hand_of(game="101", seed=seed)
        while not hand.table.result:
            view = hand.view(hand.table.turn)
            if view.must_discard and (best := best_play(view)):
                verdicts[may_finish(view), best.finishes] += 1
            hand = hand.apply(game.choose(view, "easy"))
    assert not verdicts[False, True] and verdicts[True, True] > 10
    assert verdicts[False, False] > 20 * verdicts[True, False]
