"""Standings and profiles on one server's ledger of 100,000 rows, and of a million."""

import asyncio
import random
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from benchmarks.timing import report
from data.admin_log import Note
from data.league import ledger
from data.league.entries import Entry
from data.store import Store

PLAYERS = 500


def match_rows(dice: random.Random, table: int, players: list[int]) -> list[Entry]:
    """Fifteen hands and the places. One player is in every match, and has the longest possible career."""
    seated, rows = [players[0], *dice.sample(players[1:], 3)], []
    about, at = (1, "classic", 1 + table // 1000), 1e9 + table * 7200
    for hand in range(1, 16):
        winner = dice.choice(seated)
        rows += [
            Entry(
                *about,
                player,
                "hand",
                at,
                table,
                hand,
                side,
                None,
                0,
                6 if player == winner else -2,
                1,
                player == winner,
            )
            for side, player in enumerate(seated)
        ]
    places = dice.sample(range(1, 5), 4)
    return rows + [
        Entry(*about, player, "match", at, table, None, side, places[side]) for side, player in enumerate(seated)
    ]


async def measure(name: str, query: Callable[[], Awaitable[object]], times: int = 50) -> None:
    seconds = []
    for _ in range(times):
        start = time.perf_counter()
        await query()
        seconds.append(time.perf_counter() - start)
    report(name, seconds)


async def main(store: Store) -> None:
    await store.open()
    dice, table, read = random.Random(1), 0, store.database.read
    players = [(await store.players.enrol(1, user, f"player{user}")).id for user in range(1, PLAYERS + 1)]
    for size in (100_000, 1_000_000):
        while table * 64 < size:
            async with store.database.transaction() as tx:
                await ledger.post(tx, [row for n in range(125) for row in match_rows(dice, table + n + 1, players)])
            table += 125
        print(f"{(await read.one('SELECT count(*) FROM ledger'))[0]:,} rows, {PLAYERS} players")
        await measure("standings of a season", lambda: store.league.standings(1, "classic", 1))
        await measure("standings of all time", lambda: store.league.standings(1, "classic", 0))
        await measure("profile, the longest career", lambda: store.league.profile(1, "classic", players[0]))
        await measure(
            "summing the ledger instead", lambda: read.all("SELECT sum(points) FROM ledger GROUP BY player_id"), 3
        )
        await measure(
            "voiding a match", lambda last=table: store.corrections.void(1, last, None, Note(0, None, "void")), 1
        )
    await store.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Store(Path(folder) / "league.sqlite3")))
