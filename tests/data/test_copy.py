"""`okey copy`, and what it refuses."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from data.copying import file_end, server_end
from data.copying.copy import Unequal, copy_database
from data.copying.shapes import shapes
from data.engine.errors import CannotOpen
from data.engine.location import PostgresUrl
from data.engine.sqlite.opening import prepare
from data.engine.sqlite.schema import migrate
from data.store import Store
from tests.data.test_released_formats import FIRST, SERVER
from tests.harness.command_line import command_line  # noqa: F401
from tests.harness.data import third_release
from tests.harness.data.damage import zero_root_of
from tests.harness.data.postgres import PASSWORD, on_both


def copied(origin, destination, report=lambda *_: None):
    return copy_database(origin, destination, report)


def change(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        tables = [*(shape.table for shape in shapes()), "sqlite_sequence"]
        found = {table: sorted(map(repr, connection.execute(f"SELECT * FROM {table}"))) for table in tables}
        return found | {"schema": sorted(map(repr, connection.execute("SELECT name, sql FROM sqlite_master")))}


async def ask(url, query):
    connection = await asyncpg.connect(url)
    try:
        return await connection.fetchval(query)
    finally:
        await connection.close()


def files():
    return {name for name in os.listdir() if not name.endswith((".lock", "-wal", "-shm"))}


@pytest.fixture
def league(tmp_path, monkeypatch):
    """The first release's, brought up to date, and read in pages so small that most tables have several."""
    for end in (file_end, server_end):
        monkeypatch.setattr(end, "PAGE", 20)
    migrate(path := Path(shutil.copyfile(FIRST / "okey.sqlite3", tmp_path / "league.sqlite3")))
    return path


def test_there_and_back_changes_no_row_counter_or_trigger(okey, league, postgres_url):
    change(
        league,
        f"""INSERT INTO boards VALUES ({SERVER}, 'classic', 1, 2, 'tr', '', 0);
            INSERT INTO facts VALUES ('a', '🀄 ''\\N"'), ('B', ''), ('ç', char(9, 10, 13)), ('_', 'İ');
            UPDATE servers SET left_at = 0.1 + 0.2;
            UPDATE sqlite_sequence SET seq = 900 WHERE name = 'tables';""",
    )
    status, out, err = okey(f"copy {league} {postgres_url}")
    assert (status, err) == (0, "") and "and checked each" in out and PASSWORD not in out
    assert okey(f"copy {postgres_url} back.sqlite3")[0] == 0
    assert contents("back.sqlite3") == contents(league)
    assert Path("back.sqlite3").stat().st_mode & 0o077 == 0, "it holds live racks"

    table = f"INSERT INTO tables (server_id, channel_id, stage, state) VALUES ({SERVER}, 1, 'closed', '') RETURNING id"
    assert asyncio.run(ask(postgres_url, table)) == 901
    note = (
        f"INSERT INTO admin_log (server_id, at, action, detail, reason) VALUES ({SERVER}, 0, '', '', '') RETURNING id"
    )
    assert asyncio.run(ask(postgres_url, note)) == len(contents(league)["admin_log"]) + 1
    assert asyncio.run(ask(postgres_url, "SELECT changes FROM boards")) == 1, "the triggers are on again"


async def test_every_table_of_the_third_release_goes_both_ways(postgres_url):
    await third_release.restore(file := Path("third.sqlite3"))
    migrate(file)
    await copied(file, PostgresUrl(postgres_url))
    await copied(PostgresUrl(postgres_url), back := Path("back.sqlite3"))
    assert contents(back) == contents(file)


async def test_a_target_with_data_is_refused_and_an_empty_file_is_not(league, postgres_url):
    prepare(empty := Path("empty.sqlite3"))
    for target in (empty, PostgresUrl(postgres_url)):
        await copied(league, target)
        with pytest.raises(CannotOpen, match="already has data"):
            await copied(league, target)
    assert contents(empty) == contents(league)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("lost.sqlite3 new.sqlite3", "There is no database at lost.sqlite3"),
        ("notes.txt new.sqlite3", "is damaged, or is no database"),
        ("league.sqlite3 notes.txt", "is damaged, or is no database"),
        ("league.sqlite3 ./league.sqlite3", "FROM and TO are both"),
        ("league.sqlite3 league.sqlite3-wal", "needs the name"),
        ("league.sqlite3 .", "is a folder"),
        ("league.sqlite3 nowhere/new.sqlite3", "Cannot write nowhere/new.sqlite3"),
        ("sqlite:///league.sqlite3 new.sqlite3", "plain path"),
    ],
)
def test_a_wrong_file_is_named_and_nothing_is_made(okey, league, arguments, said):
    Path("notes.txt").write_text("Buy tea. " * 50)
    status, out, err = okey(f"copy {arguments}")
    assert (status, out) == (2, "") and said in err and "OKEY_DATABASE" not in err
    assert files() == {"league.sqlite3", "notes.txt"} and Path("notes.txt").read_text() == "Buy tea. " * 50


async def test_a_damaged_or_unused_source_is_refused_and_left_alone(league, postgres_url):
    with pytest.raises(CannotOpen, match="is empty"):
        await copied(PostgresUrl(postgres_url), Path("new.sqlite3"))
    change(league, "ALTER TABLE players ADD COLUMN mine TEXT")
    with pytest.raises(CannotOpen, match=r"players has other columns than Okey's \(mine\)"):
        await copied(league, PostgresUrl(postgres_url))
    zero_root_of(league, "moves")
    with pytest.raises(CannotOpen, match="is damaged"):
        await copied(league, PostgresUrl(postgres_url))
    assert await ask(postgres_url, "SELECT to_regclass('servers')") is None and files() == {league.name}


async def test_a_nul_in_someones_text_does_not_stop_the_copy(league, postgres_url):
    change(league, "UPDATE players SET name = 'a' || char(0) || 'b'")
    await copied(league, PostgresUrl(postgres_url))
    assert await ask(postgres_url, "SELECT name FROM players") == "a\N{REPLACEMENT CHARACTER}b"


@on_both
async def test_neither_end_may_have_a_bot_on_it(league, database):
    store = Store(database)
    await store.open()
    try:
        for ends in ((database, Path("new.sqlite3")), (league, database)):
            with pytest.raises(CannotOpen, match="Stop"):
                await copied(*ends)
    finally:
        await store.close()
    assert await copied(league, database)


@on_both
async def test_an_interrupted_copy_leaves_nothing_and_can_be_made_again(league, database):
    for stage in ("Copying", "Checking"):

        def interrupt(now, done, total, stage=stage):
            if now == stage and done > total / 2:
                asyncio.current_task().cancel()

        with pytest.raises(asyncio.CancelledError):
            await asyncio.create_task(copied(league, database, interrupt))
        assert files() == {league.name}
    assert await copied(league, database)


async def test_a_value_that_postgresql_refuses_or_changes_fails_the_whole_copy(league, postgres_url):
    for script, failure, said in (
        ("UPDATE players SET name = x'ff'", CannotOpen, "players has a value"),
        ("UPDATE players SET name = 'a'; UPDATE days SET points = 'many'", CannotOpen, "days has a value"),
        ("UPDATE days SET points = 1.5", Unequal, "Row 1 of days came out differently"),
        ("UPDATE days SET points = 1; DELETE FROM hands", CannotOpen, "Cannot write moves.*foreign key"),
    ):
        change(league, script)
        with pytest.raises(failure, match=said):
            await copied(league, PostgresUrl(postgres_url))
        assert await ask(postgres_url, "SELECT count(*) FROM servers") == 0
