"""The ritual of the deal: lots, dice, stacks, indicator."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from okey.chain import Luck
from okey.game import Game
from okey.hand import Setup
from okey.quarters import QUARTERS
from okey.seats import HandSeat, TableSeat
from okey.tiles import FALSE_JOKER, FULL_SET, Tiles


def draw_seats(luck: Luck, players: int, sides: Sequence[int] | None = None) -> list[int]:
    """Who sits where, by lot. With `sides`, partners sit opposite."""
    order = luck.order("seat", players)
    if sides is None:
        return order
    ours = [player for player in order if sides[player] == sides[order[0]]]
    theirs = [player for player in order if player not in ours]
    return [ours[0], theirs[0], ours[1], theirs[1]]


def roll_for_dealer(luck: Luck, seats: int) -> tuple[TableSeat, tuple[tuple[int, ...], ...]]:
    """The first dealer, and each round's dice by seat, with 0 for a seat that no longer rolls."""
    rolling: Sequence[int] = range(seats)
    rounds: list[tuple[int, ...]] = []
    while len(rolling) > 1:
        dice = [luck.die(f"dealer {len(rounds)} {seat}") if seat in rolling else 0 for seat in range(seats)]
        rounds.append(tuple(dice))
        rolling = [seat for seat in rolling if dice[seat] == max(dice)]
    return TableSeat(rolling[0]), tuple(rounds)


def can_quarter(game: Game[Any], seats: int) -> bool:
    return game.has_quarters and seats == QUARTERS


def deal(
    game: Game[Any], luck: Luck, seats: int, starter: HandSeat, *, duplicate: bool = False
) -> tuple[Setup, tuple[int, ...]]:
    """A hand's setup, with the dice: the stack's, then each one rolled for the indicator.

    A `duplicate` deal of classic for four has its stock in quarters. Any other is the ordinary deal.
    """
    quarters = duplicate and can_quarter(game, seats)
    # A shuffle of its own, so that the proof also covers how the stock was drawn.
    label = "quartered tile" if quarters else "tile"
    *tiles, spare = (FULL_SET[index] for index in luck.order(label, len(FULL_SET)))
    stacks = [tiles[at : at + game.stack_height] for at in range(0, len(tiles), game.stack_height)]
    dice = [luck.die("stack")]
    chosen = [*stacks[dice[0] - 1], spare]
    for roll in count():
        dice.append(luck.die(f"indicator {roll}"))
        if chosen[dice[-1] - 1] != FALSE_JOKER:
            break
    indicator = chosen.pop(dice[-1] - 1)
    following = [*stacks[dice[0] :], *stacks[: dice[0] - 1], chosen]
    wall = tuple(tile for stack in following for tile in reversed(stack))
    racks: list[Tiles] = [()] * seats
    for place in range(seats):
        size = game.rack_size + (place == 0)
        racks[(starter + place) % seats], wall = wall[:size], wall[size:]
    return Setup(starter, indicator, tuple(racks), wall, quarters), tuple(dice)
