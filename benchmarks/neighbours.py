"""How long one server's heavy work holds up another's table. The target is 20 ms.

A neighbour asks for autocomplete, moves, and has a computer player move, all the time, on the real hall and a real
SQLite file, with the workers that a host gets. Each is timed in quiet, and then beside reviews, luck, searches for a
finish in 101, and a void. A click is autocomplete less its own search, or a move with its commit and its rack less
the median in quiet.
"""

import argparse
import asyncio
import gc
import random
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.league import PLAYERS, match_rows
from benchmarks.options import at_least
from benchmarks.timing import own_time, percentile, report, timed
from bot.chat.table.rack.rack import rack_screen
from bot.chat.table.scene import scene_of
from bot.cli.garbage import collect_in_steps
from bot.config import Config
from bot.hall.hall import Hall
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.search_threads import SWITCH_SECONDS
from bot.hall.table.computer import auto_moves
from bot.hall.table.live import LiveTable
from bot.text.i18n import translator
from data.admin_log import Note
from data.league import ledger
from data.players import Preferences
from data.store import Store
from okey.games import GAMES
from okey.layout import lay_out
from okey.luck.split import split
from okey.moves import Discard, Take
from okey.table.past import PastHand
from okey.table.server_rules import Place
from okey.views import SeatView
from tests.harness.deals import hand_of

_channels = count(1)
_AUTOCOMPLETE, _MOVE = "autocomplete is held up", "a move and its rack take"


async def new_table(hall: Hall, store: Store, server: int) -> LiveTable:
    place = Place(server, next(_channels))
    for user in range(1, 5):
        player = (await store.players.enrol(server, user, f"player{user}")).id
        table = await hall.join(place, player, "quick")
    await table.start(player)
    return table


async def longest_hand(hall: Hall, store: Store) -> PastHand:
    """Everyone keeps taking, until the 400th discard."""
    table = await new_table(hall, store, 2)
    while not table.now.hand.table.result:
        view = table.now.hand.view(table.now.hand.table.turn)
        move = Take() if view.must_draw else Discard(random.choice(view.rack))
        await table.play(table.timer.wait.player, [move], table.state.move, sure=True)
    return await store.history.past_hand(2, table=table.state.id)


def slowest_search() -> tuple[float, SeatView]:
    """Of the turns of some played hands, with both okeys put on the rack, the slowest."""
    game, found = GAMES["101"], []
    gc.disable()  # A collection would pass for a slow search.
    for seed in range(25):
        hand = hand_of(game="101", seed=seed)
        while not hand.table.result:
            view, okey = hand.view(hand.table.turn), hand.table.okey
            if view.must_discard and len(view.rack) > 15 and okey not in (*view.rack, *hand.table.face_up):
                wild = replace(view, rack=(okey, okey, *view.rack[2:]))
                found.append((timed(game.search, [wild])[0], wild))
            hand = hand.apply(game.choose(view, "easy"))
    gc.enable()
    return max(found, key=lambda pair: pair[0])


async def neighbour(hall: Hall, store: Store, heavy: Awaitable[object]) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = defaultdict(list)

    async def held_up(name: str, think: Callable[..., Awaitable[float]], work: Callable[[], object]) -> None:
        start = time.perf_counter()
        own = await think(own_time, work)
        seconds[name].append(time.perf_counter() - start - own)

    async def click(table: LiveTable, player: int, move: object) -> None:
        await table.play(player, [move], table.state.move, sure=True)
        view = await table.feed.rack(player)
        scene = scene_of(translator("en"), view.public, store, pictures=True)
        rack_screen(scene, view.hand, lay_out("classic", view.hand, "melds"), Preferences(), None)

    table, working = await new_table(hall, store, 3), asyncio.ensure_future(heavy)
    while not working.done():
        if table.now.hand.table.result:
            table = await new_table(hall, store, 3)
        game, hand, player = table.state.game, table.now.hand, table.timer.wait.player
        view = hand.view(hand.table.turn)
        await held_up(_AUTOCOMPLETE, hall.search_pools.now, partial(game.least_fitting, view))
        await held_up(
            "a computer is held up", hall.search_pools.in_turn, partial(auto_moves, game, hand, "easy", False, "")
        )
        move, start = game.choose(view, "easy"), time.perf_counter()
        await click(table, player, move)
        seconds[_MOVE].append(time.perf_counter() - start)
        await asyncio.sleep(0.02)
    await working
    return seconds


async def main(store: Store, rows: int) -> None:
    await store.open()
    hall, dice = Hall(store, Clock(), Background(), Config().workers), random.Random(1)
    players = [(await store.players.enrol(1, user, f"player{user}")).id for user in range(1, PLAYERS + 1)]
    first = 1_000_000
    for table in range(first, first + rows // 64, 125):
        async with store.database.transaction() as tx:
            await ledger.post(tx, [row for n in range(125) for row in match_rows(dice, table + n, players)])
    past, (search_seconds, rack) = await longest_hand(hall, store), slowest_search()
    gc.freeze()
    collect_in_steps()

    async def searches(think: Callable[..., Awaitable[object]]) -> None:
        for _ in range(15):
            await think(GAMES["101"].search, rack)

    heavy = {
        "quiet": lambda: asyncio.sleep(5),
        "two reviews of 400 discards": lambda: asyncio.gather(
            hall.reviews.story(past), *(hall.reviews.slips(past, player) for player in past.state.people[:2])
        ),
        "the luck of that hand": lambda: hall.search_pools.at_leisure(split, past.record),
        "a review again": lambda: hall.reviews.slips(past, past.state.people[0]),
        f"a person's searches of {search_seconds * 1000:.0f} ms": lambda: searches(hall.search_pools.now),
        "a computer player's": lambda: searches(hall.search_pools.in_turn),
        f"a void at {rows:,} rows": lambda: store.corrections.void(1, first, None, Note(0, None, "void")),
    }
    await neighbour(hall, store, asyncio.sleep(4))  # Starts the workers, and draws every tile once.
    usual, worst = 0.0, {}
    for name, work in heavy.items():
        start = time.perf_counter()
        seconds = await neighbour(hall, store, work())
        print(f"{name}: {time.perf_counter() - start:.2f} s")
        for what, found in seconds.items():
            report(f"  {what}", found)
        usual = usual or percentile(seconds[_MOVE], 0.5)
        worst[name] = max(*seconds[_AUTOCOMPLETE], max(seconds[_MOVE]) - usual)
    quiet, beside = worst.pop("quiet"), max(worst, key=worst.__getitem__)
    figure = f"{worst[beside] * 1000:.0f} ms, beside {beside}; {quiet * 1000:.0f} ms in quiet"
    print(f"\n| A click beside the heaviest work, held up at worst | {figure} |")
    hall.stop()
    hall.search_pools.stop()
    await store.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=at_least(10_000), default=1_000_000, help="in the ledger. Making them is slow")
    given = parser.parse_args()
    sys.setswitchinterval(SWITCH_SECONDS)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Store(Path(folder) / "neighbours.sqlite3"), given.rows))
