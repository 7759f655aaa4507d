"""The one sweep over every tile that could come, against a new search for each."""

import random

import pytest

from okey.solver.grouping import count
from okey.solver.pieces import encode
from okey.tiles import FACES, FULL_SET, parse_tile, parse_tiles, tile_for
from okey.yuzbir.arrange import most_valuable
from okey.yuzbir.groups import read_group
from okey.yuzbir.hard.uses import A_TILE, towards_finishing, towards_opening

OKEY = parse_tile("Y9")
NO_SLACK = 10**6


def racks(seed, size):
    dice = random.Random(seed)
    for highest in (5, 8, 13, 13):
        yield tuple(dice.sample([tile for tile in FULL_SET if tile.number <= highest or tile == OKEY], size))


def could_come(rack):
    return [(face, tile) for face in FACES if rack.count(tile := tile_for(face, OKEY)) < 2]


@pytest.mark.parametrize("seed", range(4))
def test_the_points_after_each_draw_are_those_of_the_opening_solver(seed):
    for rack in racks(seed, 16):
        lookahead = towards_opening(*encode(rack, OKEY), hoping=True)
        assert lookahead.worth(count(rack, OKEY)) == most_valuable(rack, OKEY).worth
        after = lookahead.with_each(count(rack, OKEY), NO_SLACK)
        for face, tile in could_come(rack):
            assert after[face] == most_valuable((*rack, tile), OKEY).worth, (rack, tile)


def shedding(rack, groups, melds=True, pairs=False):
    return towards_finishing(*encode(rack, OKEY), groups, melds, pairs, hoping=True)


def table_of(*groups):
    return tuple(read_group(parse_tiles(group), OKEY) for group in groups)


@pytest.mark.parametrize(("melds", "pairs"), [(True, False), (True, True), (False, True)])
def test_what_can_be_shed_after_each_draw_is_what_a_new_search_finds(melds, pairs):
    groups = table_of("R3 R4 R5", "K6 K7 K8 K9", "R2 B2 K2")
    for rack in racks(f"{melds} {pairs}", 9):
        after = shedding(rack, groups, melds, pairs).with_each(count(rack, OKEY), NO_SLACK)
        for face, tile in could_come(rack):
            longer = (*rack, tile)
            assert after[face] == shedding(longer, groups, melds, pairs).worth(count(longer, OKEY)), (rack, tile)


def test_one_end_of_a_run_takes_one_of_two_twins_and_the_tile_beyond():
    rack = parse_tiles("R6 R6 R7 B1 B2 B3 K13")
    assert divmod(shedding(rack, table_of("R3 R4 R5")).worth(count(rack, OKEY)), A_TILE) == (5, 6 + 7 + 1 + 2 + 3)
