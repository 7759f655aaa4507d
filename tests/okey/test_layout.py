from okey.layout import as_arranged, lay_out
from okey.tiles import parse_tile, parse_tiles, spell
from okey.views import SeatView
from tests.harness.deals import hand_of


def starts(game, rack):
    layout = lay_out(game, SeatView(hand_of(game=game).table, 0, parse_tiles(rack)), "melds")
    return [spell(start) for start in layout.starts], spell(layout.spare)


def test_sorting_by_melds_keeps_near_melds_together_the_likeliest_first():
    assert starts("classic", "R10 B1 Y3 K10 Y5 K4 K5 K6") == (["R10 K10", "Y3 Y5"], "B1")


def test_13_and_1_are_a_near_meld_only_in_classic():
    assert starts("classic", "B1 B13") == (["B13 B1"], "")
    assert starts("101", "B1 B13") == ([], "B1 B13")


def test_a_players_own_order_drops_what_has_gone_and_ends_with_what_has_come():
    r1, r2, k5, b7 = map(parse_tile, ("R1", "R2", "K5", "B7"))
    layout = as_arranged((r1, r2, k5, r1), ((r2, r1, None, b7), (k5, None, None, None)))
    assert (layout.groups, layout.loose) == (((r2, r1), (k5,)), (r1,))
