"""Whether the answers of drills are beyond doubt.

Drills come from the hands of `medium`, of `easy`, and of a careless `medium` that makes one choice in eight at random.
Each is played out from the mistake and from the coach's move, over the same fresh shuffles of all the tiles that the
player could not see. The others play as `medium` and the player as `hard`. Only the final scores count, so the
position value has no say. Shuffles are added until the difference is three standard errors, or up to `--most`.
"""

import argparse
import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from multiprocessing import Pool
from statistics import fmean, stdev
from typing import Any, NamedTuple

from benchmarks.options import MEASURING_SEED, at_least
from okey.arena import Arena, play_out
from okey.game import Game
from okey.games import PRESETS
from okey.hand import Hand
from okey.luck.errors import Mistake, mistakes
from okey.moves import Discard, Draw, Move, Take
from okey.record import Record
from okey.tiles import flatten
from okey.views import SeatView

_CARELESS, _BATCH = 1 / 8, 25


class Drill(NamedTuple):
    deal: int
    by: str
    hand: Hand[Any]
    mistake: Mistake


def _careless(game: Game[Any], dice: random.Random, view: SeatView[Any]) -> Move:
    move = game.choose(view, "medium")
    if dice.random() >= _CARELESS or not view.table.stock:
        return move
    return Discard(dice.choice(view.rack)) if isinstance(move, Discard) else Draw() if move == Take() else move


def drills_of(preset: str, seed: int) -> Iterator[Drill]:
    game, names = PRESETS[preset], ("medium", "easy", "careless", "medium")
    arena = Arena(("medium", "easy", "medium", "medium"), seed, preset, True)
    for deal in count():
        careless = partial(_careless, game, random.Random(deal))
        states = list(Record.parse(replace(arena, stand_ins={2: careless}).play(4 * deal).record).states())
        yield from (Drill(deal, names[it.seat], states[it.step], it) for it in mistakes(game, states) if it.is_clear)


def _reshuffled(hand: Hand[Any], dice: random.Random) -> Hand[Any]:
    seat = hand.table.turn
    hidden = [*hand.stock, *flatten(rack for at, rack in enumerate(hand.racks) if at != seat)]
    dice.shuffle(hidden)
    racks = tuple(rack if at == seat else tuple(hidden.pop() for _ in rack) for at, rack in enumerate(hand.racks))
    return replace(hand, racks=racks, setup=replace(hand.setup, stock=tuple(hidden)))


def gain_of_coach(preset: str, most: int, drill: Drill) -> tuple[float, float]:
    """In the player's lead over the others, with its standard error."""
    game, seat, dice = PRESETS[preset], drill.mistake.seat, random.Random(bytes(drill.hand.stock))
    players = ["hard" if at == seat else "medium" for at in range(drill.hand.table.seats)]

    def lead(hand: Hand[Any], move: Move) -> float:
        table = play_out(game, hand.apply(move), players).table
        return table.rules.gain * (table.points[seat] - fmean(table.points[:seat] + table.points[seat + 1 :]))

    gains: list[float] = []
    while True:
        shuffles = [_reshuffled(drill.hand, dice) for _ in range(_BATCH)]
        gains += [lead(hand, drill.mistake.better) - lead(hand, drill.mistake.made) for hand in shuffles]
        mean, error = fmean(gains), stdev(gains) / len(gains) ** 0.5
        if abs(mean) > 3 * error or len(gains) >= most:
            return mean, error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=["classic", "101"])
    parser.add_argument("--drills", type=at_least(1), default=100)
    parser.add_argument("--most", type=at_least(_BATCH), default=300, help="shuffles for one drill")
    parser.add_argument("--seed", type=int, default=MEASURING_SEED + 31)
    parser.add_argument("--jobs", type=at_least(1))
    parser.add_argument("--each", action="store_true", help="print every drill")
    given = parser.parse_args()
    for preset in given.presets:
        drills = [drill for _, drill in zip(range(given.drills), drills_of(preset, given.seed), strict=False)]
        with Pool(given.jobs) as pool:
            gains = pool.map(partial(gain_of_coach, preset, given.most), drills, 1)
        for (_, by, _, mistake), (mean, error) in zip(drills, gains, strict=True) if given.each else ():
            print(f"{mistake.loss:7.2f} {mean:7.2f} ± {error:5.2f} {by}: {mistake.made}, not {mistake.better}")
        print(f"{preset}: the coach's move does better in {sum(mean > 0 for mean, _ in gains)} of {len(drills)} drills")
        print(f"  they came from {drills[-1].deal + 1} deals")
        for name in sorted({drill.by for drill in drills}):
            own = [mean for drill, (mean, _) in zip(drills, gains, strict=True) if drill.by == name]
            print(f"  {name}: {sum(mean > 0 for mean in own)} of {len(own)}, by {fmean(own):.2f} points on average")


if __name__ == "__main__":
    main()
