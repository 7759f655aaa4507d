"""Seating a tournament's rounds: the time for each, and the repeat meetings that are left."""

import random
import time
from itertools import combinations

from benchmarks.timing import report
from okey.tournament.seating import seat_round

ROUNDS = 9


def live_tournament(dice: random.Random, entrants: int, per_table: int) -> tuple[list[float], list[int]]:
    """Each round's seconds and repeats, when the places at every table fall by chance."""
    points = dict.fromkeys(range(entrants), 0)
    past: list[list[tuple[int, ...]]] = []
    met: set[frozenset[int]] = set()
    seconds, repeats = [], []
    for _ in range(ROUNDS):
        ranked = sorted(points, key=lambda entrant: (-points[entrant], dice.random()))
        start = time.perf_counter()
        past.append(seat_round(ranked, past, per_table))
        seconds.append(time.perf_counter() - start)
        pairs = {frozenset(pair) for table in past[-1] for pair in combinations(table, 2)}
        repeats.append(len(pairs & met))
        met |= pairs
        for table in past[-1]:
            for entrant, won in zip(table, dice.sample((6, 4, 2, 0), 4), strict=False):
                points[entrant] += won
    return seconds, repeats


def main() -> None:
    dice = random.Random(2026)
    for entrants in (14, 16, 20, 32, 64):
        live_tournaments = [live_tournament(dice, entrants, 4) for _ in range(10)]
        most = [max(repeats[at] for _, repeats in live_tournaments) for at in range(ROUNDS)]
        report(
            f"{entrants} people", [each for seconds, _ in live_tournaments for each in seconds], f"most repeats: {most}"
        )
    for name, per_table in (("people", 4), ("pairs", 2)):
        report(f"2 to 64 {name}", [each for size in range(2, 65) for each in live_tournament(dice, size, per_table)[0]])


if __name__ == "__main__":
    main()
