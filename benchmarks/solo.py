"""Solo tables, challenges and the weekly: a round's delay, a challenge's length, a start, and what a weekly can tell.

A round is timed on the real hall and a real SQLite file, from a person's discard until it is their turn again, against
three `hard` players. The person plays as `medium`, and their turns give a challenge's length at six seconds each.

For the weekly, `hard` and `medium` each play a pool of deals in the person's seat. The coach is `hard`, so it ties with
`hard` on every deal. A trial draws four weeks of eight deals from the pool, with replacement, and sums their scores.
"""

import argparse
import asyncio
import hashlib
import random
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import fmean, stdev

from benchmarks.timing import percentile, report
from bot.hall.hall import Hall
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from data.settings.settings import ServerSettings
from data.store import Store
from okey.challenge.scoring import Outcome, scores
from okey.challenge.terms import COACH, USUAL_DEALS, WEEKLY_DEALS, Terms, one_hand
from okey.game import Level
from okey.games import GAMES
from okey.nearness import nearness
from okey.solo.tables import OWNER_SHIFT, deal, private_channel
from okey.table.server_rules import Place
from okey.table.state import Solo

STORED, TRIALS, TURN_SECONDS = 100_000, 2000, 6
HARD, MEDIUM = 1, 2


async def started(path: Path) -> tuple[Hall, Store, float]:
    began, store = time.perf_counter(), Store(path)
    await store.open()
    hall = Hall(store, Clock(time.time), Background())
    await hall.load()
    return hall, store, time.perf_counter() - began


async def stop(hall: Hall, store: Store) -> None:
    hall.stop()
    hall.search_pools.stop()
    await store.close()


async def rounds(path: Path, hands: int) -> None:
    hall, store, _ = await started(path)
    player = (await store.players.enrol(1, 1, "Ayşe")).id
    for name, game in GAMES.items():
        rules, delays, turns = game.rules(**one_hand(game.rules())), [], []
        for _ in range(hands):
            live, before = await hall.solo.begin(Place(1, 1), player, name, rules, "hard"), len(delays)
            await live.skip_to(player)
            while live.now.on_turn is not None:
                move, began = game.choose(live.feed.glance(player).hand, "medium"), time.perf_counter()
                await live.play(player, [move], live.state.move, sure=True)
                await live.skip_to(player)
                if move.word == "discard":
                    delays.append(time.perf_counter() - began)
            turns.append(len(delays) - before + 1)
            await live.wind_up("admin")
        report(f"{name}: a discard to the next turn", delays, f"{len(delays)} rounds")
        usual, long = (USUAL_DEALS * TURN_SECONDS * count / 60 for count in (fmean(turns), percentile(turns, 1)))
        print(f"  five hands take {usual:.1f} minutes, or {long:.1f} if each is as long as the longest")
    await hall.solo.begin(Place(1, 1), player, "101", GAMES["101"].rules(), "hard")
    await stop(hall, store)


async def start_time(path: Path) -> None:
    hall, store, before = await started(path)
    await stop(hall, store)
    with closing(sqlite3.connect(path)) as connection, connection:
        (last,) = connection.execute("SELECT max(id) FROM tables").fetchone()
        connection.execute(
            f"""WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i <= {STORED})
                INSERT INTO tables (server_id, channel_id, stage, started_at, state, secret, live)
                SELECT 1, -(i << {OWNER_SHIFT}), stage, started_at, state, secret, live
                FROM n, tables WHERE id = {last}"""
        )
    await stop(*(await started(path))[:2])  # The first start of a large file checks it all before it goes on.
    hall, store, after = await started(path)
    began = time.perf_counter()
    await hall.solo.find(private_channel(1))
    print(f"loading one: {time.perf_counter() - began:.3f} s")
    print(f"start: {before:.2f} s, and {after:.2f} s with {STORED:,} solo tables")
    await stop(hall, store)


def outcome(secret: str, level: Level) -> Outcome:
    game = GAMES["101"]
    table = deal(
        Place(1, private_channel(1)), "101", game.rules(), "hard", Solo(challenge=1), ServerSettings(), secret, 0
    )
    hand, seat = table.hand, table.rack_view(1).hand.seat
    while not hand.table.result:
        hand = hand.apply(game.choose(hand.view(hand.table.turn), level if hand.table.turn == seat else "hard"))
    return Outcome(hand.table.points[seat], nearness(game, hand)[seat], hand.table.result.winner == seat)


def weeklies(count: int, seed: int) -> None:
    pool, dice = [], random.Random(seed)
    for number in range(count):
        secret = hashlib.sha256(f"{seed} {number}".encode()).hexdigest()
        hard = outcome(secret, "hard")
        pool.append({HARD: hard, COACH: hard, MEDIUM: outcome(secret, "medium")})
    terms = Terms(kind="weekly", game_name="101", options={}, deals=WEEKLY_DEALS, locale="en", commitments=())

    def hard_leads() -> bool:
        weeks = [scores(terms, [HARD, MEDIUM], dice.choices(pool, k=WEEKLY_DEALS)) for _ in range(4)]
        return sum(week[HARD] - week[MEDIUM] for week in weeks) > 0

    won = [scores(terms, [HARD, MEDIUM], [outcomes] * WEEKLY_DEALS) for outcomes in pool]
    share = [(deal[HARD] > deal[MEDIUM]) + (deal[HARD] == deal[MEDIUM]) / 2 for deal in won]
    margin = 1.96 * stdev(share) / count**0.5
    print(
        f"`hard` does better than `medium` in {fmean(share):.1%} ± {margin:.1%} of {count} deals, a tie counting half"
    )
    print(
        f"`hard` ranks above `medium` after four weeklies in {fmean(hard_leads() for _ in range(TRIALS)):.0%} of trials"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=40, help="that are timed, in each game")
    parser.add_argument("--deals", type=int, default=200, help="in the weekly's pool")
    parser.add_argument("--seed", type=int, default=2026)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(rounds(Path(folder, "okey.sqlite3"), given.hands))
        asyncio.run(start_time(Path(folder, "okey.sqlite3")))
    weeklies(given.deals, given.seed)


if __name__ == "__main__":
    main()
