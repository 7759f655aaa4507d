"""`okey restore`, and the commands that a host runs beside the manual's systemd unit."""

import os
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock

from bot.cli import service
from data.backup.backup import back_up
from data.engine.sqlite.opening import prepare
from data.engine.sqlite.soundness import examine
from tests.harness.command_line import command_line  # noqa: F401
from tests.harness.data.damage import run_sql, zero_root_of

ROOT, DATABASE = Path(__file__).parents[2], Path("okey.sqlite3")


def note_in(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT value FROM facts WHERE name = 'note'").fetchone()[0]


def copy_of(day, folder="backups", mark="0123abcd"):
    prepare(DATABASE)
    run_sql(DATABASE, f"REPLACE INTO facts VALUES ('note', 'day {day}')")
    Path(folder).mkdir(exist_ok=True)
    back_up(DATABASE, copy := Path(folder, f"okey-2026-12-{day}-{mark}.sqlite3"))
    return copy


def kept_by(out):
    return Path(re.search(r"kept as (\S+)\. ", out)[1])


def test_the_newest_sound_copy_replaces_a_damaged_database_which_is_kept(okey):
    *_, newest = (copy_of(day) for day in (23, 24, 25))
    for path in (newest, DATABASE):
        zero_root_of(path, "live_tables")
    damaged = DATABASE.read_bytes()
    status, out, _ = okey("restore")
    assert status == 0 and f"{newest}, which is damaged" in out
    assert note_in(DATABASE) == "day 24" and examine(DATABASE) == {} and DATABASE.stat().st_mode & 0o777 == 0o600
    assert kept_by(out).read_bytes() == damaged
    assert kept_by(okey("restore")[1]) != kept_by(out) and not list(Path().glob(".okey-*"))


def test_the_log_of_a_killed_bot_stays_with_its_own_database(okey):
    copy = copy_of(24)
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as db:
        db.execute("UPDATE facts SET value = 'last move' WHERE name = 'note'")
        left = {path: path.read_bytes() for path in (DATABASE, Path(f"{DATABASE}-wal"))}
    for path, content in left.items():
        path.write_bytes(content)
    out = okey(f"restore {copy}")[1]
    assert (note_in(DATABASE), note_in(kept_by(out))) == ("day 24", "last move")


def test_a_lost_database_comes_back_from_either_folder(okey, monkeypatch):
    monkeypatch.setenv("OKEY_BACKUP_DIR", "other")
    copy_of(24, "other"), copy_of(25)
    DATABASE.unlink()
    status, out, _ = okey("restore")
    assert (status, note_in(DATABASE)) == (0, "day 25") and "kept" not in out


def test_a_backup_of_an_earlier_release_is_restored_and_upgraded(okey):
    released = Path(shutil.copy(ROOT / "tests/fixtures/1/okey.sqlite3", "old.sqlite3"))
    assert okey(f"restore {released}")[0] == 0
    prepare(DATABASE)
    assert examine(DATABASE) == examine(released) != {}


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("missing.sqlite3", "There is no database at missing.sqlite3. Nothing was changed"),
        ("notes.txt", "is no database"),
        ("backups", "is not a file"),
        ("okey.sqlite3", "the database itself"),
        ("", "several databases"),
    ],
)
def test_what_is_refused_changes_nothing(okey, file, cause):
    copy_of(24), copy_of(25, mark="ffffffff")
    Path("notes.txt").write_text("not a database, " * 100)
    before = DATABASE.read_bytes()
    status, _, err = okey(f"restore {file}")
    assert status == 2 and cause in err
    assert DATABASE.read_bytes() == before and not list(Path().glob("*before-restore*"))


def test_it_needs_a_copy_a_stopped_bot_and_sqlite(okey, monkeypatch):
    assert "no sound daily copy" in okey("restore")[2]
    copy_of(25)
    with FileLock(f"{DATABASE}.lock"):
        assert "Stop it first" in okey("restore")[2]
    monkeypatch.setenv("OKEY_DATABASE", "postgresql://127.0.0.1:1/okey")
    assert "pg_restore" in okey("restore")[2]


def test_the_commands_see_the_settings_of_the_manuals_unit(okey, monkeypatch):
    unit = (ROOT / "docs/hosting.md").read_text("utf-8")
    assert f"EnvironmentFile={service.SETTINGS}\nEnvironment=OKEY_DATABASE={service.DATABASE}\n" in unit
    monkeypatch.setattr(service, "SETTINGS", Path("okey.env"))
    monkeypatch.setattr(service, "DATABASE", DATABASE)
    service.SETTINGS.write_text("OKEY_SHARDS=3\nOKEY_BACKUP_DIR=other\n")
    copy = copy_of(25, "other")
    assert "shards auto." in okey("doctor")[1]
    monkeypatch.delenv("OKEY_DATABASE")
    out = okey("doctor")[1]
    assert "shards 3. Read from okey.env" in out and f"{DATABASE} is sound" in out and f"{copy}, is sound" in out
    assert [okey(command)[0] for command in ("backup new.sqlite3", "restore", "recount")] == [0, 0, 0]
    assert not os.path.exists(os.environ["XDG_DATA_HOME"])
