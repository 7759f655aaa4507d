"""The club's pages on one server's ledger of a million rows, over HTTP, and the weight of a first view."""

import asyncio
import random
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pytest
from playwright.async_api import async_playwright

from benchmarks.league import PLAYERS, match_rows, measure
from bot.chat.core import taps
from bot.chat.messages.budget import Budget
from bot.web.club import routes
from bot.web.server.limits import Rate
from data.league import ledger
from data.serialization import STATE
from tests.harness.tournament import TournamentCrowd
from tests.harness.web.browser import CHROMIUM, QUIET
from tests.harness.web.club import club_link, signed_in
from tests.harness.web.web_world import WebWorld

MATCHES = 15_625
"""Of 64 rows each."""
_WEIGHT = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


async def _fill(world: Any, state: Any) -> None:
    """Ayşe is in every match. Each has a row in `tables` too, for the lists."""
    store, server, dice = world.bot.store, world.guild.id, random.Random(1)
    others = [(await store.players.enrol(server, user, f"player{user}")).id for user in range(1, PLAYERS)]
    players = [world.id_of(world.ayse), *others]
    for first in range(100, 100 + MATCHES, 125):
        ids = range(first, first + 125)
        async with store.database.transaction() as tx:
            rows = [row._replace(server=server, season=1) for id in ids for row in match_rows(dice, id, players)]
            await ledger.post(tx, rows)
            tx.queue_many(
                """INSERT INTO tables (id, server_id, channel_id, stage, started_at, state, live)
                   VALUES (?, ?, ?, 'closed', 1, ?, 0)""",
                [(id, server, state.channel, STATE.dump_json(replace(state, id=id)).decode()) for id in ids],
            )


async def _weigh(world: Any, paths: dict[str, str]) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        for name, path in paths.items():
            page = await browser.new_page()
            await page.goto((await club_link(world, world.ayse)).replace("#", f"{path}#"), wait_until="networkidle")
            await page.wait_for_selector(".card")
            print(f"first view of {name:<24}{await page.evaluate(_WEIGHT) / 1000:6.1f} kB")
        await browser.close()


async def main(patch: pytest.MonkeyPatch) -> None:
    patch.setattr(routes, "REQUESTS", Rate(10**6, 10**6))
    patch.setattr(Budget, "burst", 10**9)  # The simulated Discord has no rate limit.
    patch.setattr(taps, "SECOND_TAP_SECONDS", 0)
    world: Any
    async with WebWorld(patch) as world:
        await world.start(2, "101_quick")
        state, _ = await world.play_match()
        await _fill(world, state)
        await TournamentCrowd(world).start(32)
        device, me = await signed_in(world, world.ayse), world.id_of(world.ayse)
        print(f"{(await world.sql('SELECT count(*) FROM ledger'))[0][0]:,} rows, {PLAYERS} players")

        async def show(path: str) -> None:
            assert await device.why(path) is None, path

        paths = {
            "home": "",
            "standings": "standings?game=classic",
            "the longest career": f"players/{me}?game=classic",
            "matches": "matches",
            "solo matches": "matches?kind=solo",
            "a match": f"matches/{state.id}",
            "a turn of a 101 replay": f"matches/{state.id}/1?turn=5",
            "tournaments": "tournaments",
            "a tournament of 32": "tournaments/1",
        }
        ratings = partial(show, f"players/{me}/ratings?game=classic")
        await measure("rating chart, first after a start", ratings, 1)
        await measure("rating chart", ratings)
        for name, path in paths.items():
            await measure(name, partial(show, path))
        await _weigh(world, {name: paths[name] for name in ("home", "standings", "a turn of a 101 replay")})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("OKEY_DATABASE", str(Path(folder) / "club.sqlite3"))
        for setting in ("DISCORD_TOKEN", "DISCORD_CLIENT_SECRET", "OKEY_WEB_TUNNEL"):
            patch.delenv(setting, raising=False)
        asyncio.run(main(patch))
