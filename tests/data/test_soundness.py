import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from data.backup.backup import back_up
from data.engine.errors import CannotOpen, StorageFailed
from data.engine.sqlite.database import SqliteDatabase
from data.engine.sqlite.opening import prepare
from data.engine.sqlite.soundness import Damaged, examine
from tests.harness.data.damage import PAGE, run_sql, zero_page, zero_root_of

RELEASED = Path(__file__).parents[1] / "fixtures" / "1" / "okey.sqlite3"


@pytest.fixture
def path(tmp_path):
    path = Path(shutil.copy(RELEASED, tmp_path / "okey.sqlite3"))
    prepare(path)
    return path


def refused_by_all(path, cause):
    before = path.read_bytes()
    for use in (examine, prepare, lambda path: back_up(path, Path("copy"))):
        with pytest.raises(CannotOpen, match=cause):
            use(path)
    assert path.read_bytes() == before
    assert not Path("copy").exists() and not list(Path().glob(".okey-*"))


def test_any_zeroed_page_is_found(path):
    run_sql(path, f"INSERT INTO facts VALUES ('long', '{'x' * 3 * PAGE}'); VACUUM")
    whole = path.read_bytes()
    for number in range(1, len(whole) // PAGE + 1):
        path.write_bytes(whole)
        zero_page(path, number)
        refused_by_all(path, "is damaged.*Restore a backup")


def test_an_index_that_disagrees_with_its_table_is_found(path):
    run_sql(path, "INSERT INTO facts VALUES ('needle', '')")
    path.write_bytes(path.read_bytes().replace(b"needle", b"noodle", 1))
    refused_by_all(path, "is damaged")


@pytest.mark.parametrize(("size", "cause"), [(0, "is empty"), (1, "is empty"), (3 * PAGE, "is damaged")])
def test_a_file_that_was_cut_short(path, size, cause):
    path.write_bytes(path.read_bytes()[:size])
    refused_by_all(path, cause)


async def test_the_log_of_an_emptied_file_is_left_for_rescue(path):
    path.write_bytes(b"")
    log = path.with_name(f"{path.name}-wal")
    log.write_bytes(b"recent moves")
    with pytest.raises(CannotOpen, match="is empty"):
        await SqliteDatabase(path).open()
    assert log.read_bytes() == b"recent moves"


def test_a_new_database_is_private_and_owes_nothing_to_a_deleted_one(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("UPDATE tables SET shown = '{ }'")
        old_log = Path(f"{path}-wal").read_bytes()
    path.unlink()
    Path(f"{path}-wal").write_bytes(old_log)
    prepare(path)
    assert examine(path) == {} and path.stat().st_mode & 0o777 == 0o600


def test_a_large_database_is_checked_before_any_play(path):
    run_sql(path, "INSERT INTO facts VALUES ('ballast', hex(zeroblob(9000000)))")
    zero_root_of(path, "admin_log_by_server")
    refused_by_all(path, "is damaged")


async def test_a_large_database_that_passed_its_last_check_is_checked_beside_the_start_and_then_before_it(path):
    run_sql(path, "INSERT INTO facts VALUES ('ballast', hex(zeroblob(9000000)))")
    first, second, third = (SqliteDatabase(path) for _ in range(3))
    await first.open()
    await first.close()
    zero_root_of(path, "admin_log_by_server")
    await second.open()
    with pytest.raises(Damaged):
        await second.until_lost()
    await second.close()
    with pytest.raises(Damaged):
        await third.open()


async def test_damage_that_is_met_during_play_stops_all_writing_and_the_process(path):
    database = SqliteDatabase(path)
    await database.open()
    zero_root_of(path, "facts")
    with pytest.raises(StorageFailed):
        await database.read.all("SELECT * FROM facts")
    with pytest.raises(StorageFailed):
        async with database.transaction() as tx:
            tx.queue("UPDATE tables SET shown = '{ }'")
    with pytest.raises(Damaged, match="okey restore"):
        await database.until_lost()
    await database.close()


def test_a_backup_touches_no_other_file(path):
    Path("copy.partial").write_text("mine")
    Path("link").symlink_to("nowhere")
    back_up(path, Path("copy"))
    back_up(path, Path("x" * 255))
    for name in ("copy.partial", "link", f"{path.name}-journal"):
        with pytest.raises(CannotOpen, match="Choose"):
            back_up(path, Path(name))
    assert examine(Path("copy")) == examine(path) != {}
    assert Path("copy.partial").read_text() == "mine" and Path("link").is_symlink()
