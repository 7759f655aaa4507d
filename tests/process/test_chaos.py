"""The long runs of `benchmarks.chaos` in small. The two databases' worlds mostly wait, so they run side by side."""

import asyncio
import copy
import sqlite3
from contextlib import closing

import pytest

from tests.harness.chaos.audit import audit
from tests.harness.chaos.journal import Asked
from tests.harness.chaos.world import Plan, World
from tests.harness.data.postgres import BIN, PASSWORD

ENOUGH = (("moves acknowledged in chat", 0), ("moves acknowledged at a page", 20))
ERRANDS = (("hands acknowledged on a pad", 0), ("looks at a challenge's rack", 0))
ON_SQLITE = Plan(faults=5, until=ENOUGH + ERRANDS, tables=(("cb", "101_quick"),), clubs=(("ppppp", True),))
ON_POSTGRES = Plan(
    faults=3, until=ENOUGH, postgres=True, tables=(("cp", "101_quick"), ("pp", "101_quick")), clubs=(), errands=()
)


DAMAGE = {
    "a move was lost": "DELETE FROM moves WHERE number = 3",
    "stuck": "UPDATE tables SET live = 1",
    "a turn timed out": "UPDATE hands SET summary = json_set(summary, '$.timed_out', json('[1]'))",
    "has the winners": "INSERT OR IGNORE INTO tournament_wins SELECT players.id, 1 FROM players",
    "challenge 1 has 2 lines": "DELETE FROM coach_lines",
    "an offer outlived": "INSERT INTO call_offers SELECT id, server_id, '' FROM players",
    "a pad was not kept as one match": "UPDATE pads SET state = json_set(state, '$.match', 1)",
    "imports lack 1 and add 0": "DELETE FROM hands WHERE table_id = (SELECT min(table_id) FROM imported_results)",
    "a recount changed careers": "UPDATE careers SET best_streak = best_streak + 1",
}


async def run(folder, plan):
    folder.mkdir()
    async with World(folder, plan) as world:
        return world, await world.run()


async def check_that_the_audit_can_fail(world, folder):
    async def fails(user_error, sql="", journal=world.journal, logged=""):
        database, log = folder / "damaged.sqlite3", folder / "damaged.log"
        log.write_text(logged)
        with closing(sqlite3.connect(world.database)) as sound, closing(sqlite3.connect(database)) as damaged:
            sound.backup(damaged)
            damaged.executescript(sql)
        with pytest.raises(AssertionError, match=user_error):
            await audit(database, journal, log, world.errands)

    def journal_with(**changes):
        journal = copy.copy(world.journal)
        vars(journal).update(changes)
        return journal

    for user_error, sql in DAMAGE.items():
        await fails(user_error, sql)
    told = world.journal.acknowledged
    await fails("a move was lost", journal=journal_with(acknowledged=[*told, Asked(told[0].table, 9999, "draw")]))
    await fails("acknowledged twice", journal=journal_with(acknowledged=[*told, told[0]]))
    await fails("nobody asked", journal=journal_with(asked=set()))
    await fails("the log holds a secret", logged=PASSWORD)


async def test_a_short_chaos_run_passes_an_audit_that_can_fail(tmp_path):
    plans = [ON_SQLITE, ON_POSTGRES] if BIN else [ON_SQLITE]
    async with asyncio.TaskGroup() as group:
        runs = [group.create_task(run(tmp_path / str(number), plan)) for number, plan in enumerate(plans)]
    for _, found in (task.result() for task in runs):
        assert found["moves acknowledged in chat"] and found["moves acknowledged at a page"] > 20
        assert found["finished hands"] >= 2 and found["moves resent"]
    world, found = runs[0].result()
    assert found["kills during play"] == 5 and found["duplicate tournaments with one winner"]
    for what in ("challenges played to their result", "tables gathered by offers", "pads kept as a match"):
        assert found[what]
    assert found["sheets imported"] and found["workers killed"]
    await check_that_the_audit_can_fail(world, tmp_path)
