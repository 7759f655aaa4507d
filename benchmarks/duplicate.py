"""How much of the luck duplicate deals remove: each deal is played at two tables, and each rack's points compared.

Identical players would play a deal identically and seem to leave no luck at all. So these are `medium`, each with
its own noise on the score of every discard.

The luck removed is the share by which holding the same rack cuts the variance of the difference between two players'
points. Intervals are of 95%, from 1,000 resamplings of whole deals. People differ more than these players do, so
their figures may be lower.
"""

import argparse
import hashlib
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean, quantiles
from typing import Any, NamedTuple

from okey.chain import Luck
from okey.classic.hand import ClassicView
from okey.classic.players.medium import Medium, distance_of, useful_tiles
from okey.deal import deal
from okey.game import Game
from okey.games import GAMES
from okey.hand import Setup
from okey.moves import Discard, Move
from okey.nearness import Nearness, nearness
from okey.seats import HandSeat
from okey.tiles import Tile, without
from okey.yuzbir import players
from okey.yuzbir.table import YuzbirView

SEATS = 4
STYLE = 2.0
"""The deviation of the noise: in classic, unseen tiles that would help; in 101, points of a tile's worth."""
RESAMPLES = 1000

Player = Callable[[Any], Move]


class StyledClassic(Medium):
    """It never gives up distance, but does not always keep the most tiles that would help."""

    def __init__(self, dice: random.Random) -> None:
        self._dice = dice

    def discard(self, view: ClassicView) -> Tile:
        table, unseen = view.table, +view.unseen()
        nearest, hopeful = distance_of(view.rack, table), useful_tiles(view.rack, table, unseen)

        def fit(tile: Tile) -> tuple[bool, int, float]:
            kept = without(view.rack, tile)
            left = distance_of(kept, table)
            helping = useful_tiles(kept, table, hopeful) if left == nearest else ()
            return tile == table.okey, left, self._dice.gauss(0, STYLE) - sum(unseen[useful] for useful in helping)

        return min(dict.fromkeys(view.rack), key=fit)

    __call__ = Medium.move


class StyledYuzbir:
    def __init__(self, dice: random.Random) -> None:
        self._dice = dice

    def __call__(self, view: YuzbirView) -> Move:
        move = players.choose(view, "medium")
        if not isinstance(move, Discard):
            return move
        worth = players.worth_keeping(view, "medium")
        return Discard(min(worth, key=lambda tile: worth[tile] + self._dice.gauss(0, STYLE)))


STYLED: dict[str, Callable[[random.Random], Player]] = {"classic": StyledClassic, "101": StyledYuzbir}


class Played(NamedTuple):
    """One deal at two tables, as means over its racks."""

    points: float
    square: float
    squared_gap: float
    tied: float


def points_at_a_table(game: Game[Any], setup: Setup, seed: str) -> tuple[tuple[int, ...], tuple[Nearness, ...]]:
    hand, player = game.begin(game.rules(), setup), STYLED[game.name](random.Random(seed))
    while not hand.table.result:
        hand = hand.apply(player(hand.view(hand.table.turn)))
    return hand.table.points, nearness(game, hand)


def play_twice(game: Game[Any], setup: Setup, seed: str) -> Played:
    (here, near_here), (there, near_there) = (
        points_at_a_table(game, setup, f"{seed} table {table}") for table in range(2)
    )
    gaps = [ours - theirs for ours, theirs in zip(here, there, strict=True)]
    ties = sum(not gap and ours == theirs for gap, ours, theirs in zip(gaps, near_here, near_there, strict=True))
    both = here + there
    return Played(fmean(both), fmean(p * p for p in both), fmean(gap * gap for gap in gaps), ties / SEATS)


def removed(deals: Sequence[Played]) -> float:
    """On separate deals, the gap between two players would have twice the variance of one's points."""
    points, square, squared_gap, _ = map(fmean, zip(*deals, strict=True))
    return 1 - squared_gap / (2 * (square - points**2))


def tied(deals: Sequence[Played]) -> float:
    return fmean(played.tied for played in deals)


def with_interval(measure: Callable[[Sequence[Any]], float], deals: Sequence[Any], seed: int) -> str:
    """A deal's racks are not independent, so whole deals are resampled."""
    dice = random.Random(seed)
    low, *_, high = quantiles((measure(dice.choices(deals, k=len(deals))) for _ in range(RESAMPLES)), n=40)
    return f"{measure(deals):.1%} ({low:.1%} to {high:.1%})"


def gain(pairs: Sequence[tuple[Played, Played]]) -> float:
    shared, quarters = zip(*pairs, strict=True)
    return removed(quarters) - removed(shared)


def measure(game: Game[Any], count: int, seed: int) -> None:
    start = time.process_time()
    shared: list[Played] = []
    quarters: list[Played] = []
    for number in range(count):
        name = f"{seed} {game.name} {number}"
        luck = Luck(hashlib.sha256(name.encode()).hexdigest(), (), 1)
        setup, _ = deal(game, luck, SEATS, HandSeat(0), duplicate=True)
        shared.append(play_twice(game, replace(setup, quarters=False), name))
        if setup.quarters:
            quarters.append(play_twice(game, setup, name))
    print(f"{game.name}: {count} deals, seed {seed}, {time.process_time() - start:.0f} s of one core; 95% intervals")
    for stock, deals in (("one stock", shared), ("quarters", quarters)):
        if deals:
            print(f"  {stock}: removes {with_interval(removed, deals, seed)}, ties {with_interval(tied, deals, seed)}")
    if quarters:
        print(f"  quarters less one stock: {with_interval(gain, list(zip(shared, quarters, strict=True)), seed)}")


def _deals(text: str) -> int:
    if not text.isdecimal() or int(text) < 20:
        raise argparse.ArgumentTypeError("must be a whole number, 20 or more")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classic", type=_deals, default=350, metavar="DEALS")
    parser.add_argument("--101", type=_deals, default=500, metavar="DEALS")
    parser.add_argument("--seed", type=int, default=2026)
    given = vars(parser.parse_args())
    for name, game in GAMES.items():
        measure(game, given[name], given["seed"])


if __name__ == "__main__":
    main()
