"""Faults during play. It fails on a lost or doubled move, a stuck table, a time-out, or a recount that differs.

Four tables and two tournaments are played in chat and on sockets, and 4% of requests fail. Meanwhile others play
challenges, gather by calls and offers, keep score pads and import sheets, and each of those is audited too. Some starts
have workers, which are killed first, and must be replaced and not outlive the bot.

The seed fixes the faults, but not the deals or the scheduling. Without `--real-timings`, the lease and the turns are
short, so it needs cores to spare.
"""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
import traceback
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.harness.chaos.world import Plan, World

TAKEOVER_SECONDS = 30
Outcome = tuple[Counter[str], dict[str, list[float]], str | None]


def run_world(folder: Path, plan: Plan) -> Outcome:
    """Its counts, its recoveries' times, and why it failed."""

    async def run() -> Outcome:
        async with World(folder, plan) as world:
            try:
                return await world.run(), world.recoveries, None
            except Exception:
                return world.counts, world.recoveries, traceback.format_exc()

    folder.mkdir()
    return asyncio.run(run())


def plans() -> list[Plan]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", "--kills", type=int, default=200, help="in all; on SQLite each is a kill")
    parser.add_argument("--seed", type=int, default=1, help="of the first world; the others count on from it")
    parser.add_argument("--jobs", type=int, default=1, help="independent worlds, side by side")
    parser.add_argument("--postgres", action="store_true", help="also freeze, cut off, and restart the database")
    parser.add_argument("--shards", type=int, choices=(1, 2), help="with --postgres: each has a process and a spare")
    parser.add_argument("--real-timings", action="store_true", help="cold starts, and a failover's own waits")
    options = parser.parse_args()
    if not 1 <= options.jobs <= options.faults:
        parser.error("--jobs must be at least 1, and no more than --faults")
    if options.shards == 2 and not options.postgres:
        parser.error("--shards 2 needs --postgres")
    shards = options.shards or (2 if options.postgres else 1)
    shares = [len(range(job, options.faults, options.jobs)) for job in range(options.jobs)]
    return [
        Plan(share, options.seed + job, options.postgres, shards, options.real_timings)
        for job, share in enumerate(shares)
    ]


def main() -> None:
    worlds, began, folder = plans(), time.monotonic(), Path(tempfile.mkdtemp(prefix="okey-chaos-"))
    print(f"Each world's log, and its SQLite file, are in {folder}", flush=True)
    counts: Counter[str] = Counter()
    recoveries, failures = defaultdict(list), []
    with ProcessPoolExecutor(len(worlds)) as pool:
        outcomes = pool.map(run_world, [folder / f"seed-{plan.seed}" for plan in worlds], worlds)
        for plan, (found, times, failure) in zip(worlds, outcomes, strict=True):
            counts += found
            failures += [f"seed {plan.seed}: {failure}"] if failure else []
            for kind, seconds in times.items():
                recoveries[kind] += seconds
    for name, value in sorted(counts.items()):
        print(f"{name}: {value}")
    for kind, seconds in sorted(recoveries.items()):
        median, most = statistics.median(seconds), max(seconds)
        print(f"{kind}: {len(seconds)}, with play again after {median:.1f} s at the median and {most:.1f} s at most")
        if most > TAKEOVER_SECONDS and not kind.startswith("brief"):
            failures.append(f"{kind}: play stood still for over {TAKEOVER_SECONDS} s")
    print(f"{time.monotonic() - began:.0f} s in all")
    if failures:
        sys.exit("\n".join(["FAILED", *failures]))
    print("The audit passed.")


if __name__ == "__main__":
    main()
