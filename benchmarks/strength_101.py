"""`hard` in 101 against what `okey arena` has no level for. Low is good."""

import argparse
from dataclasses import replace
from pathlib import Path

from benchmarks.options import MEASURING_SEED, at_least
from benchmarks.plain_hard import plain_hard
from fitting.cores import on_every_core
from okey.arena import Arena, mean_with_margin
from okey.yuzbir.hard.player import Hard
from okey.yuzbir.hard.weights import read

SEATS = 4


def leads(arena: Arena, hands: int) -> list[float]:
    """The first player's points less the mean of the others'."""
    outcomes = on_every_core("Playing", arena.play, range(hands))
    return [first - sum(others) / len(others) for first, *others in (outcome.points for outcome in outcomes)]


def _report(what: str, values: list[float]) -> None:
    mean, margin = mean_with_margin(values, [1] * len(values), SEATS)
    print(f"{what}: {mean:+.1f} ± {margin:.1f} points a hand, in {len(values)} hands")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength_101", description=__doc__)
    trials = parser.add_subparsers(dest="trial", required=True)
    refit = trials.add_parser("refit", help="other weights against three `medium`")
    refit.add_argument("file", type=Path)
    plain = trials.add_parser("plain", help="against three of the `hard` of version 1.0")
    for trial in (refit, plain):
        trial.add_argument("--hands", type=at_least(2 * SEATS), default=4000)
        trial.add_argument("--seed", type=at_least(MEASURING_SEED), default=2101)
    options = parser.parse_args()
    arena = Arena(("hard", "medium", "medium", "medium"), options.seed, "101")
    if options.trial == "plain":
        arena = replace(arena, stand_ins=dict.fromkeys((1, 2, 3), plain_hard))
        _report("`hard` less three of version 1.0", leads(arena, options.hands))
    else:
        try:
            refitted = Hard(read(options.file.read_text("utf-8")))
        except (OSError, ValueError) as error:
            parser.error(f"cannot read {options.file}: {error}")
        _report("The refit less three `medium`", leads(replace(arena, stand_ins={0: refitted}), options.hands))


if __name__ == "__main__":
    main()
