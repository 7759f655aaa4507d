"""What version 3.0 stored must open, whole, in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from data.engine.location import PostgresUrl
from data.engine.postgres import schema as postgres_schema
from data.engine.sqlite import schema
from okey.proof import verify
from okey.record import Record
from tests.data.test_both_schemas import shape_of_file, shape_of_table
from tests.data.test_second_release import shape_of_new_file
from tests.harness.data.third_release import THIRD, restore


@pytest.mark.parametrize(
    ("name", "format", "commitment", "points"),
    [
        ("101", 3, "87980c64256193bbd5d776e8270e59317ea6c34108c8a17ca683e4207f785490", (-101, 181, 8)),
        ("banko", 1, "2714120b93ee8905c3ed23a6f223dab266b5fe208420672b2e5bcfd8f29045d4", (5, -50)),
    ],
)
def test_a_record_keeps_its_proof_score_and_text(name, format, commitment, points):
    text = (THIRD / f"{name}.json").read_text("utf-8")
    record = Record.parse(text)
    verify(record, commitment)
    assert (record.format, record.replay().table.points, record.to_json()) == (format, points, text)


def test_of_two_returns_the_time_outs_is_free():
    hand = Record.parse((THIRD / "101.json").read_text("utf-8")).replay()
    assert [str(move) for move in hand.moves if "return" in str(move)] == ["return", "return timeout"]
    assert [(charge.seat, charge.cause, charge.points) for charge in hand.table.charges] == [(1, "return", 101)]


async def test_the_file_fills_every_table_and_migrates_to_the_schema_of_a_new_one():
    """So this fails if a released migration is edited."""
    await restore(path := Path("old.sqlite3"))
    with closing(sqlite3.connect(path)) as old:
        assert schema.version_of(old, path) == 3
        assert [table for table in shape_of_file(old) if not old.execute(f"SELECT 1 FROM {table}").fetchall()] == []
    schema.migrate(path)
    schema.migrate(blank := Path("blank.sqlite3"))
    every_statement = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(blank)) as new:
        assert old.execute(every_statement).fetchall() == new.execute(every_statement).fetchall()


async def test_the_dump_migrates_to_the_schema_of_a_new_database(postgres_url):
    await restore(PostgresUrl(postgres_url))
    server, new = await asyncpg.connect(postgres_url), shape_of_new_file()
    try:
        assert await postgres_schema.version_of(server) == 3
        await postgres_schema.migrate(server)
        assert {table: await shape_of_table(server, table) for table in new} == new
    finally:
        await server.close()
