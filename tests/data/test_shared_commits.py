"""Writes that wait at the same time share a commit, and are still each made wholly or not at all."""

import asyncio

import pytest

from data.engine.errors import OutcomeUnknown, StorageFailed
from data.engine.sqlite.database import SqliteDatabase


class Notes:
    def __init__(self, database):
        self.database, self.kept, self.statements = database, [], []

    async def write(self, number):
        def write(tx):
            tx.queue("INSERT INTO notes VALUES (?)", number)
            tx.on_commit(lambda: self.kept.append(number))

        await self.database.commit_together(write)
        assert number in self.kept and self.database.has_changed()

    async def queued(self, *numbers):
        """Behind another transaction, which ends as this returns."""
        async with self.database.transaction():
            tasks = [asyncio.create_task(self.write(number)) for number in numbers]
            await asyncio.sleep(0)
        self.statements.clear()
        return tasks

    async def stored(self):
        stored = [number for (number,) in await self.database.read.all("SELECT number FROM notes ORDER BY 1")]
        assert stored == sorted(self.kept)
        return stored


@pytest.fixture
async def notes(tmp_path):
    database = SqliteDatabase(tmp_path / "okey.sqlite3")
    await database.open()
    await database.writer.all("CREATE TABLE notes (number INTEGER PRIMARY KEY CHECK (number > 0))")
    notes = Notes(database)
    await database.writer._connection.set_trace_callback(notes.statements.append)
    yield notes
    await database.close()


async def test_writes_that_wait_together_take_one_commit(notes):
    await asyncio.gather(*await notes.queued(1, 2, 3))
    assert await notes.stored() == [1, 2, 3] and notes.statements.count("COMMIT") == 1


async def test_with_spacing_writes_that_come_soon_after_a_commit_share_the_next(notes, monkeypatch):
    is_time, sleep, pauses = asyncio.Event(), asyncio.sleep, []
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: pauses.append(seconds) or is_time.wait())
    notes.database.commit_spacing = 3600
    await notes.write(1)
    assert not pauses
    tasks = []
    for number in (2, 3):
        tasks.append(asyncio.create_task(notes.write(number)))
        await sleep(0)
    assert await notes.stored() == [1] and pauses == [pytest.approx(3600, abs=60)]
    is_time.set()
    await asyncio.gather(*tasks)
    assert await notes.stored() == [1, 2, 3] and notes.statements.count("COMMIT") == 2


@pytest.mark.parametrize("numbers", [(-1, 2, 3), (2, -1, 3)])
async def test_a_write_that_fails_takes_no_other_with_it(notes, numbers):
    outcomes = await asyncio.gather(*await notes.queued(*numbers), return_exceptions=True)
    assert [isinstance(outcome, StorageFailed) for outcome in outcomes] == [number < 0 for number in numbers]
    assert await notes.stored() == [2, 3]


async def test_a_commit_whose_outcome_is_unknown_is_so_for_all_and_not_tried_again(notes, monkeypatch):
    async def lose():
        monkeypatch.undo()
        raise OutcomeUnknown

    tasks = await notes.queued(1, 2)
    monkeypatch.setattr(notes.database.writer, "commit", lose)
    outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    assert list(map(type, outcomes)) == [OutcomeUnknown] * 2 and await notes.stored() == []


@pytest.mark.parametrize("cancelled", [0, 1])
async def test_a_write_that_is_cancelled_while_it_waits_is_not_made_and_the_others_are(notes, cancelled):
    async with notes.database.transaction():
        tasks = [asyncio.create_task(notes.write(number)) for number in (1, 2, 3)]
        await asyncio.sleep(0)
        tasks.pop(cancelled).cancel()
    await asyncio.gather(*tasks)
    assert await notes.stored() == [2 - cancelled, 3]


@pytest.mark.parametrize("cancelled", [0, 1])
async def test_a_write_that_is_cancelled_during_the_commit_returns_only_once_it_is_made(notes, cancelled):
    tasks = await notes.queued(1, 2)
    await asyncio.sleep(0)
    tasks[cancelled].cancel()
    await asyncio.wait([tasks[cancelled]])
    was_kept = cancelled + 1 in notes.kept
    await tasks[1 - cancelled]
    assert tasks[cancelled].cancelled() and (cancelled + 1 in await notes.stored()) == was_kept
    assert 2 - cancelled in notes.kept
