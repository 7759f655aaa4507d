"""PostgreSQL's schema is SQLite's, and every statement suits both."""

import asyncio
import re
import sqlite3
from contextlib import closing

import asyncpg
import pytest

from data.engine.errors import CannotOpen
from data.engine.location import PostgresUrl
from data.engine.postgres import schema
from data.engine.postgres.dialect import translated
from data.engine.shard_set import ShardSet
from data.engine.sqlite import schema as sqlite_schema
from data.store import Store
from tests.harness.data.statements import statements

KINDS = {"bigint": "INTEGER", "boolean": "INTEGER", "double precision": "REAL", "text": "TEXT"}


@pytest.fixture
def file(tmp_path):
    sqlite_schema.migrate(tmp_path / "okey.sqlite3")
    with closing(sqlite3.connect(tmp_path / "okey.sqlite3")) as connection:
        yield connection


@pytest.fixture
async def empty(postgres_url):
    connection = await asyncpg.connect(postgres_url)
    yield connection
    await connection.close()


@pytest.fixture
async def server(empty):
    await schema.migrate(empty)
    return empty


def plain(default):
    text = default and default.lower().removesuffix("::text")
    return {"true": "1", "false": "0"}.get(text, text)


def shape_of_file(file):
    tables = [name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    shape = {}
    for table in set(tables) - {"sqlite_sequence"}:
        columns = file.execute(f"PRAGMA table_info({table})").fetchall()
        indexes = {(True, False, tuple(row[1] for row in sorted(columns, key=lambda row: row[5]) if row[5]))}
        for _, name, unique, _, partial in file.execute(f"PRAGMA index_list({table})").fetchall():
            indexes.add(
                (bool(unique), bool(partial), tuple(row[2] for row in file.execute(f"PRAGMA index_info({name})")))
            )
        (sql,) = file.execute("SELECT sql FROM sqlite_master WHERE name = ?", [table]).fetchone()
        triggers = file.execute("SELECT name FROM sqlite_master WHERE type = 'trigger' AND tbl_name = ?", [table])
        shape[table] = {
            "columns": [
                (name, kind, bool(must or key), plain(default)) for _, name, kind, must, default, key in columns
            ],
            "indexes": indexes,
            "parents": {
                (row[3], row[2], row[6] == "CASCADE") for row in file.execute(f"PRAGMA foreign_key_list({table})")
            },
            "choices": re.findall(r"'(.*?)'", " ".join(re.findall("CHECK.*", sql))),
            "triggers": {name for (name,) in triggers},
        }
    return shape


async def shape_of_table(server, table):
    columns = await server.fetch(
        """SELECT column_name, data_type, is_nullable = 'NO', column_default FROM information_schema.columns
           WHERE table_schema = 'public' AND table_name = $1 ORDER BY ordinal_position""",
        table,
    )
    names, its = [None, *(row[0] for row in columns)], f"'{table}'::regclass"
    indexes = await server.fetch(
        f"SELECT indisunique, indpred IS NOT NULL, indkey::text FROM pg_index WHERE indrelid = {its}"
    )
    parents = await server.fetch(
        f"""SELECT unnest(conkey), confrelid::regclass::text, confdeltype = 'c' FROM pg_constraint
            WHERE conrelid = {its} AND contype = 'f'"""
    )
    checks = await server.fetch(
        f"SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid = {its} AND contype = 'c'"
    )
    triggers = await server.fetch(f"SELECT tgname FROM pg_trigger WHERE tgrelid = {its} AND NOT tgisinternal")

    def keyed(key):
        found = tuple(names[int(at)] for at in key.split())
        # Each index of SQLite's ends in the row's id without saying so. The ledger is read in pages by that.
        return found[:-1] if table == "ledger" and found[1:][-1:] == ("id",) else found

    return {
        "columns": [(name, KINDS[kind], must, plain(default)) for name, kind, must, default in columns],
        "indexes": {(unique, partial, keyed(key)) for unique, partial, key in indexes},
        "parents": {(names[at], parent, cascades) for at, parent, cascades in parents},
        "choices": re.findall(r"'(.*?)'", " ".join(check for (check,) in checks)),
        "triggers": {name for (name,) in triggers},
    }


def test_every_migration_is_written_for_both():
    assert list(schema.migrations()) == list(range(2, len(sqlite_schema.migrations()) + 1))


async def test_the_two_schemas_are_alike(file, server):
    tables = {name for (name,) in await server.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")}
    shape = {table: await shape_of_table(server, table) for table in tables - {*schema.OWN_TABLES}}
    assert shape == shape_of_file(file)


async def test_both_accept_every_statement(file, server, postgres_url):
    found = list(statements(Store(PostgresUrl(postgres_url), ShardSet(4, (1, 2)))))
    assert len(found) > 150
    refused = []
    for where, sql in found:
        try:
            prepared = await server.prepare(translated(sql))
            file.execute(f"EXPLAIN {sql}", [None] * len(prepared.get_parameters()))
        except (asyncpg.PostgresError, sqlite3.Error) as error:
            refused.append(f"{where}: {error}")
        else:
            # A parameter that is taken for a small integer would refuse a Discord id.
            refused += [f"{where}: {kind}" for kind in prepared.get_parameters() if kind.name in ("int2", "int4")]
    assert not refused


async def test_processes_that_start_together_migrate_once(postgres_url):
    connections = [await asyncpg.connect(postgres_url) for _ in range(4)]
    await asyncio.gather(*map(schema.migrate, connections))
    assert await connections[0].fetch("SELECT * FROM okey_schema") == [(max(schema.migrations()),)]
    for connection in connections:
        await connection.close()


async def test_a_migration_that_fails_changes_nothing(server, monkeypatch):
    released = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: released | {99: "CREATE TABLE half (x int); SELECT nonsense"})
    with pytest.raises(asyncpg.UndefinedColumnError):
        await schema.migrate(server)
    assert await schema.version_of(server) == max(released)
    assert await server.fetchval("SELECT to_regclass('half')") is None


async def test_a_newer_versions_database_is_left_alone(server, postgres_url):
    await server.execute("UPDATE okey_schema SET version = version + 1")
    with pytest.raises(CannotOpen, match="newer version"):
        await Store(PostgresUrl(postgres_url)).open()


async def test_another_programs_database_is_left_alone(empty, postgres_url):
    await empty.execute("CREATE TABLE recipes (x int)")
    with pytest.raises(CannotOpen, match="another program's tables, such as recipes"):
        await Store(PostgresUrl(postgres_url)).open()
    assert await empty.fetchval("SELECT to_regclass('servers')") is None


async def test_a_user_who_may_not_make_tables_is_told_so(empty):
    await empty.execute("CREATE ROLE visitor; REVOKE CREATE ON SCHEMA public FROM PUBLIC; SET ROLE visitor")
    with pytest.raises(CannotOpen, match="database's owner"):
        await schema.migrate(empty)


async def test_a_database_that_cannot_hold_every_name_is_refused(empty, postgres_url):
    await empty.execute("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    with pytest.raises(CannotOpen, match="need UTF8"):
        await Store(PostgresUrl(f"{postgres_url.rpartition('/')[0]}/latin")).open()
