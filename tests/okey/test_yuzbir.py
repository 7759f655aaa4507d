import random
from dataclasses import replace
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from okey.errors import IllegalMove, Rule
from okey.games import GAMES
from okey.moves import Add, Discard, Draw, Lay, Open, Swap
from okey.solver.grouping import count_pairs, most_pairs
from okey.tiles import FULL_SET, okey_of, parse_tile, parse_tiles, without
from okey.views import SeatView
from okey.yuzbir.arrange import most_valuable
from okey.yuzbir.finish_bound import may_finish
from okey.yuzbir.groups import in_order, read_group
from okey.yuzbir.hand import imagine
from okey.yuzbir.opening import best_offer
from okey.yuzbir.shed import best_play
from okey.yuzbir.table import Opening
from tests.harness import racks, slow
from tests.harness.deals import OPENER, hand_of, play
from tests.okey.test_classic import refused

GAME, OKEY = GAMES["101"], parse_tile("Y9")
OPEN = "open R10 R11 R12 R13 | B10 B11 B12 | K7 K8 K9 | R1 B1 K1"
FIVE_PAIRS = "Y1 Y1 Y2 Y2 Y3 Y3 Y4 Y4 Y5 Y5"
OPEN_PAIRS = "open Y1 Y1 | Y2 Y2 | Y3 Y3 | Y4 Y4 | Y5 Y5"
seeds = st.integers(0, 10**9).map(random.Random)


def deal(*given, **setup):
    return hand_of(*given, game="101", **setup)


@pytest.mark.parametrize(
    ("tiles", "reading"),
    [
        ("R7 R8 R9", ("run", 24)),
        ("K10 B10 Y9", ("set", 30)),
        ("Y8 J Y10", ("run", 27)),
        ("R5 Y9 Y9", ("run", 18)),
        ("Y9 R5 Y9", ("run", 15)),
        ("Y9 Y9 R5", ("set", 15)),
        ("R13 Y9 Y9", ("set", 39)),
        ("K4 Y9", ("pair", 8)),
        ("R12 R13 R1", None),
        ("R12 R13 Y9", None),
        ("R13 Y1 Y2", None),
        ("R9 R8 R7", None),
        ("R7 R7 B7", None),
    ],
)
def test_how_a_group_is_read(tiles, reading):
    group = read_group(parse_tiles(tiles), OKEY)
    assert (group and (group.kind, group.value)) == reading


def test_a_group_typed_in_any_order_is_put_right():
    assert in_order(parse_tiles("R9 Y9 R7"), OKEY) == parse_tiles("R7 Y9 R9")
    assert in_order(parse_tiles("Y9 R7 R8"), OKEY) == parse_tiles("Y9 R7 R8")


def test_what_an_opening_needs():
    hand = deal(f"{OPENER} Y1 Y1 Y2 Y2")
    assert refused(hand, "open R10 R11 R12 R13 | B10 B11 B12") == Rule.OPENING_TOO_LOW
    assert refused(hand, "open Y1 Y1 | Y2 Y2") == Rule.TOO_FEW_PAIRS
    assert refused(hand, f"{OPEN} | Y1 Y1") == Rule.MIXED_OPENING
    assert refused(hand, "open R10 R11 R13") == Rule.NOT_A_GROUP
    assert refused(hand, "lay R10 R11 R12") == Rule.OPEN_FIRST
    assert refused(play(hand, OPEN), "lay Y1 Y1") == Rule.NO_PAIRS_YET
    assert refused(play(hand, OPEN), "open Y1 Y1") == Rule.ALREADY_OPEN


def test_a_rising_opening_must_beat_the_best_of_its_kind():
    table = play(deal(OPENER, rules={"rising": True}), OPEN).table
    assert (table.needed(pairs=False), table.needed(pairs=True)) == (107, 5)
    assert play(deal(OPENER), OPEN).table.needed(pairs=False) == 101


def test_adding_and_swapping():
    hand = play(deal(f"{OPENER} Y9 Y9 B13 B9 K6 K10 Y1"), OPEN)
    assert play(hand, "add Y9 3").table.groups[2].tiles == parse_tiles("K7 K8 K9 Y9")
    assert play(hand, "add Y9 3 low").table.groups[2].tiles == parse_tiles("Y9 K7 K8 K9")
    assert play(hand, "add Y9 1").table.groups[0].tiles[0] == OKEY
    assert play(hand, "add B13 B9 2").table.groups[1].value == 55
    assert refused(play(hand, "add Y1 4"), "add Y9 4") == refused(hand, "add K6 1") == Rule.DOES_NOT_FIT
    assert refused(hand, "add K6 5") == Rule.NO_SUCH_GROUP
    assert refused(play(hand, "add Y9 3"), "swap K6 3") == Rule.NO_OKEY_FOR_TILE
    assert play(hand, "add Y9 3", "swap K10 3").racks[0].count(OKEY) == 2


def test_what_fits_each_meld_is_what_the_rules_say():
    indicator = parse_tile("Y8")
    runs = [
        [f"{colour}{n}" for n in range(low, high + 1)]
        for colour in "RY"
        for low in range(1, 12)
        for high in range(low + 2, 14)
    ]
    sets = [[f"{colour}{n}" for colour in some] for n in (1, 9, 13) for k in (3, 4) for some in combinations("RYBK", k)]
    for names in runs + sets:
        tiles = parse_tiles(" ".join(names).replace("Y9", "J"))
        fit = [tile for tile in sorted(set(FULL_SET)) if slow.meld_value(slow.faces((*tiles, tile), indicator), 13)]
        assert list(read_group(tiles, OKEY).fitting) == fit, names
    assert read_group(parse_tiles("R5 R5"), OKEY).fitting == ()


def test_who_opened_with_pairs_lays_only_pairs_and_adds_two_to_a_meld():
    hand = deal(f"{OPENER} R3 B4 B4", f"{FIVE_PAIRS} K6 K5 K4 K10")
    hand = play(hand, OPEN, "discard R3", "draw", OPEN_PAIRS)
    assert refused(hand, "lay K4 K5 K6") == Rule.PAIRS_ONLY
    assert refused(play(hand, "add K6 K5 3"), "add K10 3") == Rule.TWO_TILES_A_MELD


def test_a_taken_tile_is_used_at_once_or_returned():
    hand = play(deal("B13 R3", f"{OPENER} R4"), "discard B13", "take")
    assert refused(hand, "discard R4") == refused(hand, OPEN) == Rule.USE_TAKEN_TILE
    assert play(hand, OPEN.replace("B12", "B12 B13")).table.taken is None
    assert str(GAME.safe_move(hand.view(1))) == "return"
    returned = play(hand, "return")
    assert returned.table.offered == parse_tile("B13")
    assert refused(returned, "take") == Rule.DRAW_AFTER_RETURN
    assert refused(play(returned, "draw"), "return") == Rule.NOTHING_TO_RETURN


def test_penalties_for_discards():
    hand = deal(f"{OPENER} Y9 K6 R3", "B13")
    assert play(hand, "discard Y9").table.points == (101, 0, 0, 0)
    assert play(hand, OPEN, "discard K6").table.points == (101, 0, 0, 0)
    assert play(hand, OPEN, "discard R3", "draw", "discard B13").table.points == (0, 101, 0, 0)
    opened = play(hand, OPEN)
    assert opened.apply(GAME.safe_move(opened.view(0))).table.points == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("last", "rules", "points"),
    [
        ("R3", {}, (-202, 404, 404, 404)),
        ("K6", {}, (-202, 404, 404, 404)),
        ("Y9", {}, (-404, 808, 808, 808)),
        ("R3", {"teams": True}, (-202, 808, -202, 808)),
    ],
)
def test_finishing_in_one_turn(last, rules, points):
    hand = deal(f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 B5 {last}", rules=rules)
    hand = play(hand, OPEN, "lay Y2 Y3 Y4 Y5 | B2 B3 B4 B5")
    assert last != "K6" or refused(hand, "add K6 3") == Rule.KEEP_A_TILE
    assert play(hand, f"discard {last}").table.points == points


def test_an_ordinary_finish_scores_each_rack():
    first = f"{OPENER} B2 B3 B4 K2 K3 K4 K12 K13 R3"
    second = f"{FIVE_PAIRS} Y9 J R2 R2 R4 R4 R6 R6 B6 B6 Y13"
    hand = deal(first, second, stock="Y12 Y12 Y11 K11")
    hand = play(hand, OPEN, "lay B2 B3 B4 | K2 K3 K4", "discard R3", "draw", OPEN_PAIRS, "discard Y12")
    hand = play(hand, "draw", "discard Y12", "draw", "discard Y11", "draw")
    assert refused(hand, "lay K11 K12 K13") == Rule.KEEP_A_TILE
    hand = hand._after(Draw(), (*hand.racks[0], parse_tile("Y7")), None)
    # The pairs player holds 9 + 4 + 8 + 12 + 12 + 13 = 58, and an okey.
    assert play(hand, "lay K11 K12 K13", "discard Y7").table.points == (-101, 2 * 58 + 101, 202, 202)


def test_the_stock_running_out_ends_the_hand_with_no_finisher():
    hand = play(deal("R3 Y9 Y9"), "discard R3")
    for _ in range(20):
        hand = hand.apply(Draw())
        hand = hand.apply(Discard(hand.fresh))
    assert (hand.table.result.kind, hand.table.points) == ("exhausted", (202, 202, 202, 202))


def test_four_openings_with_pairs_void_the_hand():
    hand = deal(*(FIVE_PAIRS.replace("Y", colour) + " Y9" * (colour == "Y") for colour in "YRBK"))
    hand = play(hand, OPEN_PAIRS, "discard Y9")
    for colour in "RBK":
        hand = play(hand, "draw", OPEN_PAIRS.replace("Y", colour))
        hand = hand if hand.table.result else hand.apply(Discard(hand.fresh))
    assert (hand.table.result.kind, hand.table.points) == ("void", (0, 0, 0, 0))


def close_tiles(dice):
    """Few numbers, so that a small rack holds melds, twins and okeys."""
    low = dice.choice([1, 4, 8])
    return [tile for tile in FULL_SET if tile == 52 or (low <= tile.number < low + 6 and tile < 39)]


@given(seeds)
@settings(max_examples=120)
def test_the_best_arrangement_agrees_with_the_slow_one(dice):
    rack, indicator = racks.dealt(dice, 10, close_tiles(dice))
    okey, best = okey_of(indicator), most_valuable(rack, okey_of(indicator))
    assert best.worth == slow.best_value(slow.faces(rack, indicator))
    assert best.worth == sum(read_group(group, okey).value for group in best.groups)
    sizes = (
        len(some) // 2
        for size in range(0, 11, 2)
        for some in combinations(rack, size)
        if slow.all_pairs(slow.faces(some, indicator))
    )
    assert most_pairs(rack, okey).worth == count_pairs(rack, okey) == max(sizes)


def fewest_left(view):
    """Try every legal move, in every order."""
    okey, best, seen, stack = view.table.okey, None, set(), [view]
    while stack:
        view = stack.pop()
        table = view.table
        if (
            key := (tuple(sorted(view.rack)), frozenset(table.groups), tuple(sorted(table.added)), table.taken)
        ) in seen:
            continue
        seen.add(key)
        if table.taken is None:
            best = min(len(view.rack), best or 99)
        groups = sorted(
            {tiles for size in range(2, 6) for tiles in permutations(view.rack, size) if read_group(tiles, okey)}
        )
        moves = [Lay((group,)) for group in groups]
        if not table.openings[0]:
            moves = [Open(some) for size in (1, 2) for some in combinations(groups * size, size)]
        for number in range(1, len(table.groups) + 1):
            for tiles in {
                *permutations(view.rack, 1),
                *(permutations(view.rack, 2) if table.taken is not None else ()),
            }:
                moves += [Add(tiles, number), Add(tiles, number, low=True), Swap(tiles[0], number)]
        for move in moves:
            try:
                stack.append(imagine(view, move))
            except IllegalMove:
                continue
    return best


@given(seeds, st.sampled_from(["melds", "pairs", "closed"]), st.booleans())
@settings(max_examples=120)
def test_the_best_play_sheds_as_much_as_any(dice, opened, took):
    among = close_tiles(dice)
    laid, indicator = racks.dealt(dice, 11, among)
    okey = okey_of(indicator)
    groups = tuple(read_group(tiles, okey, 1) for tiles in most_valuable(laid, okey).groups[:3])
    rack = tuple(dice.sample(without(among, indicator, *(tile for group in groups for tile in group.tiles)), 5))
    # A low rising opening lets five tiles open.
    mine = None if opened == "closed" else Opening(opened == "pairs", 5, 0)
    openings = (mine, Opening(False, dice.randint(5, 30), 0), dice.choice([None, Opening(True, 1, 0)]), None)
    table = deal(rules={"rising": True}).table
    table = replace(table, indicator=indicator, groups=groups, openings=openings, taken=rack[-1] if took else None)
    view = SeatView(table, 0, rack)

    found = best_play(view)
    assert (found and len(found.left)) == fewest_left(view)
    assert may_finish(view) or not (found and found.finishes)
    assert found is None or sorted(imagine(view, *found.moves).rack) == sorted(found.left)


def test_a_finish_through_a_swap_is_found():
    hand = deal("R10 R11 R12 R13 B10 Y9 B12 K7 K8 K9 R1 B1 K1 R3", f"{OPENER} B11 Y2 Y4 K2 K3 K4 K6 B13", stock="R5")
    hand = play(hand, OPEN.replace("B11", "Y9"), "discard R3", "draw")
    found = best_play(hand.view(1))
    assert found.left == parse_tiles("R5")
    assert hand.view(1).table.groups[1].tiles.count(OKEY) == 1 and Swap(parse_tile("B11"), 2) in found.moves


def test_the_suggested_opening_keeps_a_tile_to_discard():
    hand = deal(f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 B5 B6")
    offer = best_offer(hand.view(0), pairs=False)
    assert most_valuable(hand.racks[0], OKEY).worth == 140
    assert offer.worth == 138 and sum(map(len, offer.groups)) < 22
