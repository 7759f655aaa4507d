"""`hard` under banko and under each house rule of 101, in one process. Low is good in both games."""

import argparse
from statistics import fmean
from typing import Any

from benchmarks.options import MEASURING_SEED, at_least
from okey.arena import Arena, mean_with_margin
from okey.classic.players.hard import Hard
from okey.yuzbir.rules import YuzbirRules

_HOUSE_RULES: dict[str, dict[str, Any]] = {
    "opening=51": {"opening": 51},
    "opening=81": {"opening": 81},
    "opening=121": {"opening": 121},
    "unopened_score=404": {"unopened_score": 404},
    "doubling=once": {"doubling": "once"},
    "doubling=never": {"doubling": "never"},
    "wait_after_opening": {"wait_after_opening": True},
    "return_penalty": {"return_penalty": True},
}


def _leads(arena: Arena, deals: int) -> list[float]:
    """Two players of each kind sit alternately, and each deal is played twice, with the kinds swapped."""
    hands = (arena.play(4 * deal + shift).points for deal in range(deals) for shift in (0, 1))
    return [fmean(points[::2]) - fmean(points[1::2]) for points in hands]


def _report(what: str, leads: list[float]) -> None:
    lead, margin = mean_with_margin(leads, [1] * len(leads), 2)
    print(f"{what}: {lead:+.1f} ± {margin:.1f} points a hand, in {len(leads)} hands", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength_rules", description=__doc__)
    parser.add_argument("rules", nargs="+", choices=["banko", "101", *_HOUSE_RULES], help="101 is all its house rules")
    parser.add_argument("--deals", type=at_least(2), default=300)
    parser.add_argument("--seed", type=at_least(MEASURING_SEED), default=2101)
    options = parser.parse_args()
    if "banko" in options.rules:
        arena = Arena(("hard",) * 4, options.seed, "banko", stand_ins=dict.fromkeys((1, 3), Hard().move))
        _report("banko, `hard` less `hard` playing as in classic", _leads(arena, options.deals))
    together: list[float] = []
    for seed, (name, changes) in enumerate(_HOUSE_RULES.items(), options.seed):  # Each has deals of its own.
        if name in options.rules or "101" in options.rules:
            leads = _leads(Arena(("hard", "medium") * 2, seed, "101", rules=YuzbirRules(**changes)), options.deals)
            _report(f"{name}, `hard` less `medium`", leads)
            together += leads
    if "101" in options.rules:
        _report("all of them together", together)


if __name__ == "__main__":
    main()
