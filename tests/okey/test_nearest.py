"""The groups that a hint shows are those by which it counts the distance."""

import random

from okey.classic.nearest import nearest_groups
from okey.solver.distance import fitted_pieces, melds_distance
from okey.solver.pieces import encode
from okey.tiles import FULL_SET, flatten, holds, parse_tile, parse_tiles

OKEY = parse_tile("Y9")


def meant(rack, pairs=True):
    return {" ".join(map(str, group)) for group in nearest_groups(parse_tiles(rack), OKEY, pairs)}


def test_a_rack_one_tile_from_winning():
    assert meant("R1 R2 R3 B1 B2 B3 K5 K6 K8 R11 B11 K11 Y11 Y4") >= {"R1 R2 R3", "B1 B2 B3", "K5 K6 K8"}
    assert meant("R12 R13 R1 B1 B2 B3 K5 K6 K8 Y9 Y2 Y3 Y4 B13") == {
        "R12 R13 R1",
        "B1 B2 B3",
        "K5 K6 Y9 K8",
        "Y2 Y3 Y4",
    }


def test_pairs_where_they_are_nearer_and_allowed():
    rack = "R1 R1 B3 B3 K5 K5 Y2 Y2 R8 R8 B10 B10 K13 Y6"
    assert meant(rack) == {"R1 R1", "B3 B3", "K5 K5", "Y2 Y2", "R8 R8", "B10 B10"}
    assert "R1 R1" not in meant(rack, pairs=False)


def test_the_groups_are_held_and_account_for_the_distance():
    luck = random.Random(25)
    for _ in range(300):
        tiles = tuple(luck.sample(FULL_SET, 14))
        rack, okeys = encode(tiles, OKEY)
        assert holds(tiles, flatten(nearest_groups(tiles, OKEY, pairs=True)))
        pieces = fitted_pieces(rack)
        lone = 14 - okeys - melds_distance(rack, okeys) - sum(piece.size for piece in pieces)
        assert 0 <= lone <= 4 - len(pieces), "what is not in a piece is one lone tile for each free group"
