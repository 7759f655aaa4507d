from pathlib import Path

import pytest

from bot.hall.backup.backups import Backups
from data.backup.daily_copies import copies_in, default_folder
from data.engine.sqlite.soundness import Damaged, examine
from tests.harness.bare_hall import BareHall
from tests.harness.data.damage import zero_root_of

pytestmark = pytest.mark.sqlite

DAY, FOLDER = 86400, Path("copies")


async def start(bare, kept=3):
    backups = Backups(bare.store, bare.hall.scheduler, FOLDER, kept)
    backups.start()
    await bare.wait(0)
    return backups


def days():
    return sorted(copy.name[5:15] for copy in copies_in(FOLDER))


async def test_one_copy_a_day_and_only_its_own_are_deleted(bare):
    FOLDER.mkdir()
    others = [FOLDER / name for name in ("okey-2020-01-01.sqlite3", "notes.txt", ".okey-mine.partial")]
    for other in others:
        other.write_text("mine")
    await start(bare)
    assert days() == ["2026-12-25"]
    await bare.wait(4 * DAY)
    assert days() == ["2026-12-27", "2026-12-28", "2026-12-29"]
    assert set(FOLDER.iterdir()) == {*others, *copies_in(FOLDER)}


async def test_a_restart_keeps_the_days_copy_unless_it_is_damaged(bare):
    (await start(bare)).stop()
    await bare.start()
    (await start(bare)).stop()
    (copy,) = copies_in(FOLDER)
    assert examine(copy) == {}
    zero_root_of(copy, "live_tables")
    await start(bare)
    assert examine(copy) == {"playing": 1}


async def test_a_damaged_database_costs_no_good_copy(bare, errors):
    await start(bare, kept=1)
    bare.store.database.owe_scrub()
    assert await bare.store.database.scrub_if_owed()
    zero_root_of(bare.path, "admin_log_by_server")
    await bare.wait(DAY)
    assert days() == ["2026-12-25"] and len(list(FOLDER.iterdir())) == 1
    assert errors and "is damaged" in errors[0]
    with pytest.raises(Damaged):
        await bare.store.database.until_lost()
    errors.clear()


async def test_a_good_copy_is_not_deleted_to_keep_one_that_has_rotted(bare):
    await start(bare, kept=2)
    await bare.wait(DAY)
    zero_root_of(copies_in(FOLDER)[0], "live_tables")
    await bare.wait(DAY)
    assert days() == ["2026-12-25", "2026-12-26", "2026-12-27"]
    await bare.wait(DAY)
    assert days() == ["2026-12-27", "2026-12-28"]


async def test_a_new_database_does_not_push_out_the_old_ones_copies(bare, tmp_path):
    await start(bare, kept=1)
    async with BareHall(tmp_path / "mistyped.sqlite3") as other:
        await start(other, kept=1)
        await other.wait(2 * DAY)
    assert days() == ["2026-12-25", "2026-12-27"]


@pytest.mark.parametrize(("jump", "day"), [(365, "2027-12-25"), (-365, "2025-12-25")])
async def test_copies_go_on_whatever_the_wall_clock_does(bare, jump, day):
    await start(bare, kept=2)
    bare.clock.wall += jump * DAY
    await bare.wait(3600)
    assert day in days()
    bare.clock.wall -= jump * DAY
    await bare.wait(DAY)
    assert days() == ["2026-12-25", "2026-12-26"]


async def test_a_failure_is_logged_and_tried_again(bare, errors):
    FOLDER.write_text("in the way")
    await start(bare)
    beside = default_folder(bare.path)
    assert f"Check OKEY_BACKUP_DIR. Meanwhile, today's copy is in {beside}." in errors.pop()
    assert [examine(copy) for copy in copies_in(beside)] == [{}]
    FOLDER.unlink()
    await bare.wait(3600)
    assert days() == ["2026-12-25"]
    await bare.wait(3 * DAY)
    assert len(days()) == 3 and not copies_in(beside)


async def test_a_copy_does_not_take_the_last_room_on_the_disk(bare, errors, monkeypatch):
    monkeypatch.setattr("data.backup.daily_copies.SPARE_BYTES", 2**60)
    await start(bare)
    assert "no room" in errors.pop() and not days()


@pytest.mark.parametrize(("setting", "count"), [("", 1), ("off", 0), ("OFF", 0)])
async def test_the_bot_makes_them_unless_told_not_to(make_world, monkeypatch, setting, count):
    monkeypatch.setenv("OKEY_BACKUP_DIR", setting)
    async with make_world():
        assert len(list(Path().glob("*/*.sqlite3"))) == len(copies_in(Path("backups"))) == count


async def test_the_bot_makes_them_when_told_where(make_world, monkeypatch):
    monkeypatch.setenv("OKEY_BACKUP_DIR", str(FOLDER))
    monkeypatch.setenv("OKEY_BACKUPS_KEPT", "1")
    async with make_world() as world:
        (first,) = copies_in(FOLDER)
        await world.wait(DAY)
        (second,) = copies_in(FOLDER)
    assert second > first and examine(second) == {}
