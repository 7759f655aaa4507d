"""`okey doctor`, `okey recount` and `okey backup`, with a URL as the database."""

import asyncio
import logging
import os
import shlex
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from bot.hall.backup.backups import NOT_FOR_POSTGRES
from data.engine.location import PostgresUrl
from data.engine.postgres.database import PostgresDatabase
from data.engine.postgres.schema import migrations
from data.engine.shard_set import ShardSet
from tests.data.test_copy import ask
from tests.data.test_released_formats import FIRST
from tests.harness.command_line import command_line  # noqa: F401
from tests.harness.data.postgres import BIN, PASSWORD


@pytest.fixture
def url(postgres_url, monkeypatch):
    monkeypatch.setenv("OKEY_DATABASE", postgres_url)
    return postgres_url


@pytest.fixture
def league(okey, url):
    assert okey(f"copy {shutil.copyfile(FIRST / 'okey.sqlite3', 'old.sqlite3')} {url}")[0] == 0
    return url


@contextmanager
def owning(url, shard_set):
    database = PostgresDatabase(PostgresUrl(url), shard_set)
    with asyncio.Runner() as runner:
        runner.run(database.open())
        try:
            yield
        finally:
            runner.run(database.close())


def test_an_empty_database_stays_empty(okey, url):
    out = okey("doctor")[1]
    assert f"ok   database: {PostgresUrl(url)} is on PostgreSQL 1" in out and "and empty" in out
    assert "note shards: No shard has an owner" in out and "note backups" in out and "pg_dump" in out
    assert "is empty" in okey("recount")[2]
    assert asyncio.run(ask(url, "SELECT to_regclass('servers')")) is None


def test_the_doctor_sees_who_owns_what_and_a_recount_waits_for_them_to_stop(okey, league, monkeypatch):
    monkeypatch.setenv("OKEY_SHARDS", "6")
    total = "SELECT sum(abs(points)) FROM standings"
    before = asyncio.run(ask(league, total))
    asyncio.run(ask(league, "UPDATE standings SET points = 0"))
    with owning(league, ShardSet(6, (0, 1, 2, 4))):
        out = okey("doctor")[1]
        assert f"with schema {max(migrations())}: 2 matches in play, 0 set aside" in out
        assert "note shards: Of 6, with an owner: 0-2,4. With none, so that their servers get no answer: 3,5." in out
        with owning(league, ShardSet(6, (3, 5))):
            assert "ok   shards: Of 6, with an owner: 0-5.\n" in okey("doctor")[1]
        monkeypatch.setenv("OKEY_SHARDS", "4")
        assert "FAIL shards" in okey("doctor")[1]
        status, _, err = okey("recount")
        assert status == 2 and "Stop" in err
    assert "No shard has an owner" in okey("doctor")[1]
    assert okey("recount")[0] == 0 and asyncio.run(ask(league, total)) == before > 0


def test_backup_names_a_command_that_works(okey, league):
    status, _, err = okey("backup okey.dump")
    assert status == 2 and PASSWORD not in err and not Path("okey.dump").exists()
    program, *arguments = shlex.split(err.splitlines()[-1])
    subprocess.run([BIN / program, *arguments], env={**os.environ, "PGPASSWORD": PASSWORD}, check=True)
    assert Path("okey.dump").read_bytes().startswith(b"PGDMP")


async def test_a_folder_for_backups_is_explained(okey, url, make_world, monkeypatch, caplog):
    monkeypatch.setenv("OKEY_BACKUP_DIR", "copies")
    assert f"FAIL backups: {NOT_FOR_POSTGRES}" in (await asyncio.to_thread(okey, "doctor"))[1]
    async with make_world():
        assert ("bot.hall.backup.backups", logging.WARNING, NOT_FOR_POSTGRES) in caplog.record_tuples


def test_a_server_that_says_no_is_explained_without_the_password(okey, url, cluster, monkeypatch):
    for wrong, said in (
        (url.replace(PASSWORD, f"{PASSWORD}%40"), "refused the user or the password"),
        (f"{url}-not", "There is no database"),
        (f"{url}?sslmode={PASSWORD}", "options"),
    ):
        monkeypatch.setenv("OKEY_DATABASE", wrong)
        for command in ("doctor", "recount", f"copy {wrong} new.sqlite3"):
            status, out, err = okey(command)
            assert status and said in out + err and PASSWORD not in out + err
