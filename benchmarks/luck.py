"""Whether luck and errors mean what they say.

Each deal is played once, by `hard`, `medium`, `easy` and one more of the three, in turning seats. Luck is worked out
for every hand, and errors for the first of them. A trial draws 5 or 20 of each level's hands, with replacement, and
passes if their mean errors put the three in order.
"""

import argparse
import random
import time
from functools import partial
from multiprocessing import Pool
from statistics import fmean, linear_regression, pvariance
from typing import NamedTuple

from benchmarks.options import MEASURING_SEED, add_kernel_option, at_least
from benchmarks.timing import report
from okey.arena import Arena, mean_with_margin
from okey.game import LEVELS
from okey.luck.split import Split, split
from okey.record import Record

TRIALS = 20_000
_TARGET_SECONDS = 2


class Played(NamedTuple):
    levels: tuple[str, ...]
    seats: tuple[Split, ...]
    seconds: float


def play(preset: str, seed: int, judged: int, deal: int) -> Played:
    arena = Arena((*LEVELS, LEVELS[deal % 3]), seed, preset, keep_records=True)
    record = Record.parse(arena.play(4 * deal + deal % 4).record)
    began = time.process_time()
    seats = split(record, () if deal < judged else range(len(record.moves)))
    return Played(record.players, seats, time.process_time() - began)


def _of_level(hand: Played, level: str) -> list[Split]:
    return [seat for seat, its in zip(hand.seats, hand.levels, strict=True) if its == level]


def _luck(hands: list[Played]) -> None:
    for level in LEVELS:
        own = [_of_level(hand, level) for hand in hands]
        mean, margin = mean_with_margin([sum(it.luck for it in seats) for seats in own], [*map(len, own)], 1)
        print(f"  mean luck of {level} over {sum(map(len, own))} hands: {mean:+.3f} ± {margin:.3f}")
    seats = [seat for hand in hands for seat in hand.seats]
    lucks, results = [it.luck for it in seats], [it.luck - it.errors + it.rest for it in seats]
    left = pvariance([result - luck for result, luck in zip(results, lucks, strict=True)]) / pvariance(results)
    print(f"  variance of a result that is left once luck is taken out: {left:.1%}")
    print(f"  a point of luck goes with {linear_regression(lucks, results).slope:.2f} of result")


def _errors(hands: list[Played]) -> None:
    errors = {level: [it.errors for hand in hands for it in _of_level(hand, level)] for level in LEVELS}
    print("  mean errors:", ", ".join(f"{level} {fmean(its):.3f} over {len(its)}" for level, its in errors.items()))
    dice = random.Random(1)
    for size in (5, 20):
        trials = ([sum(dice.choices(errors[level], k=size)) for level in LEVELS] for _ in range(TRIALS))
        print(f"  in order from {size} hands each: {fmean(easy > medium > hard for easy, medium, hard in trials):.1%}")
    seconds = [hand.seconds for hand in hands]
    report("  CPU for a hand, all seats", seconds, f"{fmean(it > _TARGET_SECONDS for it in seconds):.1%} over 2 s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=["classic", "101"])
    parser.add_argument("--hands", type=at_least(4), default=10_000, help="for each level")
    parser.add_argument("--judged", type=at_least(4), default=1000, help="of those, the hands whose errors are counted")
    parser.add_argument("--seed", type=at_least(MEASURING_SEED), default=2030)
    parser.add_argument("--jobs", type=at_least(1))
    add_kernel_option(parser)
    given = parser.parse_args()
    deals, judged = (-(-3 * hands // 4) for hands in (given.hands, given.judged))
    for preset in given.presets:
        with Pool(given.jobs, given.set_kernel) as pool:
            hands = pool.map(partial(play, preset, given.seed, judged), range(deals), 10)
        print(preset)
        _luck(hands)
        _errors(hands[:judged])


if __name__ == "__main__":
    main()
