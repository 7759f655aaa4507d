"""The real process under load, in chat and on sockets, against a Discord on loopback that enforces the rate limits.

Four people at each table make a turn of two moves every 6 seconds, and Discord takes 50 ms to reply. Each size is
measured for 20 seconds, once every table has its first message. Chat is within the limits if clicks are answered in
250 ms at p99 and none in over 3 s, in 400 MB, with no error. Sockets are, if the last of the other three has a move
in 100 ms at p99, with none lost. Either way, 80% of the moves that were due must have been made. The bot that only
answers is measured in the same seconds.
"""

import argparse
import asyncio
import gc
from collections.abc import Sequence

from benchmarks import clicks, sockets
from benchmarks.clicks import Played
from benchmarks.rig import add_postgres_option, postgres_server
from benchmarks.sockets import Moved
from benchmarks.timing import percentile
from bot.web.server.capacity import claim_capacity


def _most(steps: Sequence[Played | Moved]) -> dict[str, str]:
    passed = next((at for at, step in enumerate(steps) if not step.is_within_limits), len(steps))
    last, beyond = steps[max(passed - 1, 0)], f", not {steps[passed].tables}" if steps[passed:] else " or more"
    return {
        "most tables within the limits": f"{last.tables}{beyond}" if passed else f"under {last.tables}",
        "the bot's CPU for a turn, there": f"{last.cpu_for_a_turn * 1000:.1f} ms",
        "CPU of bot and generator, at the last size": f"{steps[-1].spent.cpu:.0%}, {steps[-1].spent.own_cpu:.0%}",
    }


def _at_first(played: Played) -> dict[str, str]:
    figures = {"the bot's CPU for a turn": f"{played.cpu_for_a_turn * 1000:.1f} ms"}
    if peer := played.peer_cpu_for_a_turn:
        figures["as a multiple of a bot that only answers"] = f"{played.cpu_for_a_turn / peer:.1f}"
    if played.ages and played.waits:
        figures["the public table's age, p99"] = f"{percentile(played.ages, 0.99):.1f} s"
        figures["a move's wait to be shown there, p99"] = f"{percentile(played.waits, 0.99):.1f} s"
    return figures


async def _column(preset: str, options: argparse.Namespace) -> dict[str, str]:
    parts, how = {}, (options.seconds, options.postgres)
    if options.tables:
        steps = clicks.climb(sorted(options.tables), preset, options.people, *how, not options.no_peer)
        played = [step async for step in steps]
        parts |= {f"{played[0].tables} chat tables": _at_first(played[0]), "Chat": _most(played)}
        gc.collect()
    if options.sockets:
        parts["Sockets"] = _most([step async for step in sockets.climb(sorted(options.sockets), preset, *how)])
        gc.collect()
    return {f"{part}: {name}": figure for part, figures in parts.items() for name, figure in figures.items()}


async def run(options: argparse.Namespace) -> None:
    columns = {preset: await _column(preset, options) for preset in options.preset}
    print(f"\n| {'On PostgreSQL' if options.postgres else 'On SQLite'} | {' | '.join(columns)} |")
    print("| --- " * (1 + len(columns)) + "|")
    for row in dict.fromkeys(row for column in columns.values() for row in column):
        print(f"| {row} | {' | '.join(column.get(row, '') for column in columns.values())} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=[300, 450, 600, 1000], help="the sizes to try in chat")
    parser.add_argument(
        "--sockets", type=int, nargs="*", default=[300, 450, 600, 1000, 2000], help="and on sockets, if any"
    )
    parser.add_argument("--preset", nargs="+", default=["classic", "101"])
    parser.add_argument("--people", type=int, default=4, help="in chat, `hard` computer players take the other seats")
    parser.add_argument("--seconds", type=int, default=20, help="for which each size is measured")
    add_postgres_option(parser)
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--no-chat", action="store_true")
    options = parser.parse_args()
    if options.no_chat:
        options.tables = []
    claim_capacity()  # The other ends of the sockets are files too.
    gc.disable()  # The generator's own pauses would be counted against the bot.
    with postgres_server(options):
        asyncio.run(run(options))


if __name__ == "__main__":
    main()
