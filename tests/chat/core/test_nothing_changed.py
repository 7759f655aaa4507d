"""When the bot says that nothing was changed, nothing was."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from data.engine.errors import StorageFailed
from tests.chat.core.test_faults import at_once
from tests.harness.deals import JUNK
from tests.harness.world import signs


async def refuse(world, event):
    writer = world.bot.store.database.writer
    if writer.dialect == "postgres":
        await writer.all("CREATE FUNCTION no() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no''; END'")
        await writer.all(f"CREATE TRIGGER no BEFORE {event} FOR EACH ROW EXECUTE FUNCTION no()")
    else:
        await writer.all(f"CREATE TRIGGER no BEFORE {event} BEGIN SELECT RAISE(ABORT, 'no'); END")


def stored(tmp_path):
    return b"".join(path.read_bytes() for path in tmp_path.glob("okey.sqlite3*"))


@pytest.mark.parametrize("command", ["okey-admin end", "okey forget-me"])
async def test_a_table_stays_as_it_was_if_the_log_cannot_be_written(world, errors, command):
    await world.start()
    before, person = world.table.now, world.admin if "admin" in command else world.ayse
    await refuse(world, "INSERT ON admin_log")
    reply = await world.slash(person, command)
    reply = reply if "admin" in command else await world.click(person, reply, "Yes")
    assert "nothing was changed" in reply.content and "storage failed" in errors.pop()
    assert world.table.now is before and world.bot.store.players.find(world.guild.id, world.ayse.id)


async def test_a_failure_after_a_commit_is_not_called_nothing(world, errors):
    await world.bot.store.database.writer.all("ALTER TABLE careers RENAME TO lost")
    assert "at least part of this was stored" in (await world.slash(world.admin, "okey-admin season")).content
    assert (await world.bot.store.seasons.current(world.guild.id)).number == 2 and errors.pop()


@pytest.mark.sqlite
async def test_forgetting_is_done_even_if_the_seat_and_the_journal_have_to_wait(world, tmp_path, monkeypatch):
    await world.start()
    writer = world.bot.store.database.writer
    await refuse(world, "UPDATE ON tables")
    one = writer.one

    async def on_a_full_disk(sql, *values):
        if "wal_checkpoint" in sql:
            raise StorageFailed("full")
        return await one(sql, *values)

    monkeypatch.setattr(writer, "one", on_a_full_disk)
    seat = world.table.state.seat_of(1)
    reply = await world.click(world.ayse, await world.slash(world.ayse, "okey forget-me"), "Yes")
    assert reply.content.startswith("Done.") and "every minute" in reply.content
    await writer.all("DROP TRIGGER no")
    monkeypatch.setattr(writer, "one", one)
    await world.wait(60)
    assert world.table.state.seat(seat).status == "left" and "Ayşe".encode() not in stored(tmp_path)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.sqlite
async def test_a_name_leaves_the_journal_once_another_program_stops_reading(world, tmp_path, restart):
    await world.slash(world.ayse, "okey language", language="en")
    with closing(sqlite3.connect(tmp_path / "okey.sqlite3", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM players").fetchall()
        reply = await world.click(world.ayse, await world.slash(world.ayse, "okey forget-me"), "Yes")
        assert "could not be wiped just now" in reply.content and "Ayşe".encode() in stored(tmp_path)
        reader.execute("COMMIT")
        await (world.restart() if restart else world.wait(60))
        assert "Ayşe".encode() not in stored(tmp_path)


@pytest.mark.parametrize("has_table", [False, True])
@pytest.mark.parametrize("head_start", [-3, -1, 0, 1, 3])
async def test_forgetting_at_the_instant_of_joining_seats_no_former_player(world, has_table, head_start):
    await world.slash(world.bora, "okey join" if has_table else "okey help")
    await world.slash(world.ayse, "okey language", language="en")
    question = await world.slash(world.ayse, "okey forget-me")
    acts = [world.ayse.click(question, custom_id="forget"), world.ayse.slash(world.channel, "okey join")]
    first, second = acts if head_start >= 0 else reversed(acts)
    async with at_once(world):
        results = [await first]
        for _ in range(abs(head_start)):
            await asyncio.sleep(0)
        results.append(await second)
    players = world.bot.store.players
    assert all(result.acknowledged for result in results) and players.is_forgotten(1 + has_table)
    assert not any(players.is_forgotten(player) for table in world.bot.hall for player in table.state.people)


async def test_a_former_player_whom_version_1_seated_is_gone_after_a_start(world):
    for person in (world.ayse, world.bora):
        await world.slash(person, "okey join")
    await world.bot.store.database.writer.all("UPDATE players SET user_id = NULL, name = '' WHERE id = 1")
    await world.restart()
    assert world.table.state.people == [2] and "Former" not in world.board().content


@pytest.mark.parametrize("slow", [False, True])
async def test_a_tap_on_a_rack_that_has_just_been_replaced_is_answered(world, monkeypatch, slow):
    world.rig(f"{JUNK} K1")
    await world.start()
    old, save = world.rack(world.ayse), world.bot.store.tables.save

    async def after_the_deletion(*arguments):
        await asyncio.sleep(2 if slow else 0)
        world.env.backend.delete_message(world.channel.id, old.id)
        await save(*arguments)

    monkeypatch.setattr(world.bot.store.tables, "save", after_the_deletion)
    tap = await world.ayse.click(old, custom_id="move:1:1:discard K1:0")
    await world.wait(2)
    (rack,) = world.having("sort", world.private(world.ayse))
    assert tap.acknowledged and len(world.hand.moves) == 1 and len(signs(rack).split()) == 14 and rack.id != old.id
