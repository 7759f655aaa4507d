"""Kill the real process again and again while people play through faults, then audit its database."""

import asyncio
import json
import random
import sqlite3
import time
from collections import Counter
from contextlib import closing

from okey.proof import verify
from okey.record import Record
from tests.harness.crowd import Crowd
from tests.harness.loopback import TOKEN, Loopback

TABLES = [(4, "quick"), (2, "short"), (3, "partners"), (4, "101_quick"), (2, "101_quick"), (2, "quick")]
_NOT_MADE = ("out of date", "⚠️", "not your turn", "has closed", "nothing was changed", "You are out")


class Reckless(Crowd):
    """Clicks at once, sometimes twice, and notes each move that the bot acknowledged."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.acknowledged, self.doubled, self.open_new = [], 0, True

    async def play(self):
        tried = None
        while True:
            await self.discord.ready.wait()
            click = self.next_click()
            if click is None or (click[0], click[2].split(":")[1:3]) == tried:
                tried = None
                await self._look_again()
                continue
            user, message, id, values = click
            times = 1 + (self.dice.random() < 0.25)
            self.doubled += times - 1
            clicks = [await self.discord.click(self.server, user, message, id, values) for _ in range(times)]
            texts = [await self.answer(interaction, 0.5) for interaction in clicks]
            made = [text for text in texts if text and not any(mark in text for mark in _NOT_MADE)]
            assert len(made) < 2, f"both clicks of {id} were taken as moves"
            if made:
                _, table, number, what, *_ = id.split(":")
                self.acknowledged.append(
                    (int(table), int(number), values[0] if values else what, id.startswith("plan"))
                )
            elif not any("⚠️" in text for text in texts if text):
                tried = user, id.split(":")[1:3]
            await asyncio.sleep(0.02)

    async def _look_again(self):
        await self.changed(0.15)
        for user in self.users:
            text = await self.answer(await self.discord.slash(self.server, user, "okey rack"), 0.3) or ""
            if self.open_new and any(mark in text for mark in ("no table", "not started", "not seated")):
                await self.sit_down(0.3)


def _audit(database, crowds):
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        timeline, league = {}, Counter()
        for table, number, deal, summary in db.execute("SELECT * FROM hands ORDER BY table_id, number").fetchall():
            rows = db.execute("SELECT move FROM moves WHERE table_id = ? AND hand = ? ORDER BY number", (table, number))
            moves = [move for (move,) in rows]
            record = Record.parse(json.dumps({**json.loads(deal), "moves": moves}))
            verify(record)
            hand = record.replay()
            assert bool(hand.table.result) == bool(summary)
            timeline.setdefault(table, []).extend(["deal", *moves])
            if summary:
                assert tuple(json.loads(summary)["change"]) == hand.table.points
                league.update({int(player): points for player, points in json.loads(summary)["league"].items()})
        for table, state in db.execute("SELECT id, state FROM tables"):
            assert json.loads(state)["move"] == len(timeline.get(table, ()))

        acknowledged = [move for crowd in crowds for move in crowd.acknowledged]
        assert len({move[:2] for move in acknowledged}) == len(acknowledged), "a move number was used twice"
        for table, number, what, is_plan in acknowledged:
            assert number < len(timeline[table]) and (is_plan or timeline[table][number] == what), "a move was lost"

        assert not db.execute("SELECT 1 FROM ledger GROUP BY table_id, hand HAVING sum(points)").fetchall()
        totals = dict(db.execute("SELECT player_id, sum(points) FROM standings WHERE season = 0 GROUP BY 1"))
        assert totals == dict(league) and sum(totals.values()) == 0
        (hands,) = db.execute("SELECT count(summary) FROM hands").fetchone()
        return {"acknowledged moves": len(acknowledged), "finished hands": hands, "league sum": sum(totals.values())}


def _unfinished(database):
    with closing(sqlite3.connect(database)) as db:
        return db.execute("SELECT id, stage FROM tables WHERE live OR stage != 'closed'").fetchall()


async def run_chaos(folder, kills, seed):
    database, dice = folder / "chaos.sqlite3", random.Random(seed)
    with (folder / "chaos.log").open("wb") as log:
        async with Loopback(len(TABLES), seed=seed) as discord:
            crowds = [Reckless(discord, n, *table, level="medium", seed=seed) for n, table in enumerate(TABLES)]
            playing = [asyncio.create_task(crowd.play()) for crowd in crowds]
            discord.fault_rate = 0.04
            try:
                for kill in range(kills + 1):
                    process = await discord.launch(database, log=log, TEST_PACE="0.05")
                    if kill % 10 == 9:
                        await asyncio.sleep(dice.uniform(0.3, 1.5))  # Some kills come while it is starting.
                    else:
                        await asyncio.wait_for(discord.ready.wait(), 60)
                        await asyncio.sleep(dice.uniform(0.2, 1.6))
                    if kill < kills:
                        process.kill()
                        await process.wait()
                    for task in playing:
                        assert not task.done(), task.exception()

                # No table is stuck if each can still be played to the end of a hand, and closed by a vote.
                discord.fault_rate, give_up = 0, time.monotonic() + 120
                for crowd in crowds:
                    crowd.open_new = False
                while stuck := _unfinished(database):
                    assert time.monotonic() < give_up, f"stuck: {stuck}"
                    for crowd in crowds:
                        for user in crowd.users:
                            for command in ("okey start", "okey end"):
                                await discord.slash(crowd.server, user, command)
                    await asyncio.sleep(1)
            finally:
                for task in playing:
                    task.cancel()
                if process.returncode is None:
                    process.terminate()
                    await process.wait()
    logged = (folder / "chaos.log").read_text("utf-8")
    assert " ERROR " not in logged and TOKEN not in logged and "secret1" not in logged, logged[-3000:]
    facts = {
        "kills": kills,
        "injected faults": discord.counts["faults"],
        "doubled clicks": sum(c.doubled for c in crowds),
    }
    return facts | _audit(database, crowds)
