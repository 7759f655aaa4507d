"""Hands dealt to order."""

import random

from okey.games import GAMES
from okey.hand import Setup
from okey.moves import parse_move
from okey.tiles import FULL_SET, parse_tile, parse_tiles, without

# With the indicator Y8, so Y9 is wild.
WINNER = "R1 R2 R3 B1 B2 B3 K5 K6 K7 K8 R11 B11 K11 Y11"
PAIRS = "R1 R1 B3 B3 K5 K5 Y2 Y2 R8 R8 B10 B10 K13 K13"
JUNK = "R4 R7 R10 R13 Y1 Y5 Y12 B4 B7 B13 K2 K9 K12 Y3"
OPENER = "R10 R11 R12 R13 B10 B11 B12 K7 K8 K9 R1 B1 K1"
"""Worth 106 in 101."""
CROWDED = [
    f"{OPENER} Y9 Y3 Y6 Y12 K2 K6 B4 B7 Y1",
    "Y10 Y11 Y12 K10 K11 K12 R3 R4 R5 B3 B4 B5 Y4 Y5 Y6 K3 K4 K5 R1 Y1 B13",
    "R13 B13 K13 R7 R8 R9 B7 B8 B9 R6 B6 K6 R2 B2 K2 Y7 Y7 K8 K9 Y4 R8",
    "R10 B10 K10 R11 B11 Y11 R12 B12 K12 R3 R4 R5 K3 K4 K5 B1 B2 B3 K1 B9 R9",
]
"""All four can open in 101. With `CROWDED_STOCK`, three computers lay sixteen groups in the first round."""
CROWDED_STOCK = "B8 Y5 Y2 R7"


def setup_of(*racks, game="classic", seats=4, stock="", indicator="Y8", seed=0):
    """Seat 0 starts. Racks and the stock begin as given, and are filled up at random, with the okeys last."""
    turned, top = parse_tile(indicator), parse_tiles(stock)
    given = [parse_tiles(rack) for rack in racks] + [()] * (seats - len(racks))
    rest = list(without(FULL_SET, turned, *top, *(tile for rack in given for tile in rack)))
    random.Random(seed).shuffle(rest)
    rest.sort(key=lambda tile: tile == turned + 1)
    filled = []
    for seat, rack in enumerate(given):
        lacking = GAMES[game].rack_size + (seat == 0) - len(rack)
        filled.append(rack + tuple(rest[:lacking]))
        del rest[:lacking]
    return Setup(0, turned, tuple(filled), top + tuple(rest))


def hand_of(*racks, game="classic", rules=None, **setup):
    return GAMES[game].begin(GAMES[game].rules(**rules or {}), setup_of(*racks, game=game, **setup))


def play(hand, *moves):
    for move in moves:
        hand = hand.apply(parse_move(move))
    return hand
