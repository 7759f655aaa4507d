"""The luck of the deal and of each draw.

Each is the value of what came, less the mean value of what could have come. So its own mean is zero, however well or
badly anyone plays, and whatever the value gets wrong. Everyone's tiles are luck for everyone.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from okey.game import Game
from okey.hand import Hand
from okey.moves import Draw
from okey.review import own_turn
from okey.seats import HandSeat, hand_seats
from okey.tiles import Tile, Tiles, flatten
from okey.value import Expected
from okey.views import SeatView

_SHUFFLES = 8
"""How often the tiles are cut into other racks, whose mean stands for a usual one. The deal seeds that."""


class DrawLuck(NamedTuple):
    seat: HandSeat
    turn: int
    """Among the player's own, counted from 1."""
    tile: Tile
    by_seat: Expected
    """In the game's points, so less is better in 101."""


def deal_luck(game: Game[Any], hand: Hand[Any]) -> Expected:
    """By seat, for a hand as dealt. The starter's extra tile counts as a draw."""
    table, size, seats = hand.table, game.rack_size, hand_seats(hand.table.seats)

    def value(seat: HandSeat, rack: Tiles) -> Expected:
        return game.value.dealt(SeatView(replace(table, turn=seat, has_drawn=False), seat, rack))

    tiles = [*flatten(hand.racks), *hand.stock]
    dice, others = random.Random(bytes(tiles)), []
    for _ in range(_SHUFFLES):
        dice.shuffle(tiles)
        others += [value(seats[0], tuple(tiles[at : at + size])) for at in range(0, len(tiles) - size + 1, size)]
    # Over all the racks, each seat stands once in each place, so every seat has the same usual sum.
    usual = fmean(map(sum, others))
    dealt = [value(seat, hand.racks[seat][:size]) for seat in seats]
    return tuple(sum(values[seat] for values in dealt) - usual for seat in seats)


def _luck_of_draw(game: Game[Any], after: Hand[Any]) -> DrawLuck:
    """`after` is the hand once the player on turn has the tile, which is last on the rack."""
    table, seat = after.table, after.table.turn
    rack, drawn = after.racks[seat][:-1], after.racks[seat][-1]
    possible = Counter((drawn, *after.stock))
    luck = [0.0] * table.seats
    groups = game.value.alike(SeatView(table, seat, rack), sorted(possible))
    for tiles in groups if len(groups) > 1 else ():
        surprise = (drawn in tiles) - sum([possible[tile] for tile in tiles]) / possible.total()
        for other, points in enumerate(game.value.drawn(SeatView(table, seat, (*rack, tiles[0]), tiles[0]))):
            luck[other] += surprise * points
    return DrawLuck(seat, own_turn(table), drawn, tuple(luck))


def draw_luck(game: Game[Any], states: Sequence[Hand[Any]]) -> Iterator[DrawLuck]:
    yield _luck_of_draw(game, states[0])
    for event, after in zip(states[-1].table.events, states[1:], strict=True):
        if isinstance(event.move, Draw):
            yield _luck_of_draw(game, after)
