"""Who may write to a PostgreSQL that several processes share, through every failure of it and of them."""

import asyncio
import time
import traceback
from functools import partial

import asyncpg
import pytest

from data.engine.errors import CannotOpen, OutcomeUnknown, StorageFailed, Unavailable
from data.engine.location import PostgresUrl
from data.engine.postgres import timings
from data.engine.postgres.database import PostgresDatabase
from data.engine.postgres.fusing import fused
from data.engine.shard_set import WHOLE, ShardSet
from tests.harness.bare_hall import BareHall
from tests.harness.data.postgres import PASSWORD
from tests.harness.data.wire import Wire
from tests.harness.ports import free_port
from tests.harness.waiting import eventually

LEFT, RIGHT = ShardSet(2, (0,)), ShardSet(2, (1,))


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    def shorten(**seconds):
        for name, value in seconds.items():
            monkeypatch.setattr(timings, f"{name.upper()}_SECONDS", value)

    shorten(retry=0.02, grace=0.2)
    return shorten


@pytest.fixture
async def wire(postgres_url):
    async with Wire(postgres_url) as relay:
        yield relay


@pytest.fixture
async def start(postgres_url, wire, caplog):
    """Returns once the process owns its share, or has said that it is a spare."""
    caplog.set_level("INFO")
    started = []

    async def start(shard_set=WHOLE, url=postgres_url, address=None, wait=True):
        database, said = PostgresDatabase(PostgresUrl(url), shard_set, wait), caplog.text.count("is a spare")
        database.address = address
        database.opening = asyncio.create_task(database.open())
        started.append(database)
        await until(lambda: database.opening.done() or caplog.text.count("is a spare") > said)
        if database.opening.done():
            database.opening.result()
        return database

    yield start
    for database in started:
        database.opening.cancel()
        await asyncio.gather(database.opening, return_exceptions=True)
        await database.close()
    assert PASSWORD not in caplog.text


until = partial(eventually, patience=30, pause=0.005)


async def write(database, name, memory=None, asking=False):
    async with database.transaction() as tx:
        if asking:
            await tx.all("SELECT 1")
        tx.queue("INSERT INTO facts VALUES (?, ?)", name, "")
        tx.on_commit(lambda: memory is None or memory.append(name))


async def stored(database):
    return [name for (name,) in await database.read.all("SELECT name FROM facts ORDER BY name")]


async def test_a_spare_takes_over_when_the_owner_stops(start):
    left, right = await start(LEFT, address="a:1"), await start(RIGHT, address="b:1")
    spare = await start(LEFT, address="c:1")
    assert [each.standing for each in (left, right, spare)] == ["owner", "owner", "spare"]
    assert [await right.owner_of(shard << 22) for shard in (0, 1)] == ["a:1", "b:1"]
    await left.close()
    await spare.opening
    assert (spare.standing, await right.owner_of(0)) == ("owner", "c:1")


async def test_a_spare_holds_no_part_of_an_overlapping_share(start):
    middle = await start(ShardSet(3, (1,)))
    wide = await start(ShardSet(3, (0, 1, 2)))
    first = await start(ShardSet(3, (0,)))
    assert (wide.standing, first.standing) == ("spare", "owner")
    await middle.close()
    await first.close()
    await wide.opening


async def test_other_counts_of_shards_never_run_together(start, caplog):
    right = await start(RIGHT, address="b:1")
    whole = await start(address="a:1")
    assert whole.standing == "spare" and "OKEY_SHARDS=2" in caplog.text
    await right.close()
    await whole.opening
    assert await whole.read.all("SELECT id, count, address FROM shards") == [(0, 1, "a:1")]
    assert (await start(RIGHT)).standing == "spare"


async def test_a_tool_and_a_bot_keep_each_other_out(start):
    bot = await start(RIGHT)
    with pytest.raises(CannotOpen, match="Stop all of them"):
        await start(wait=False)
    await bot.close()
    await start(wait=False)
    assert (await start(RIGHT)).standing == "spare"


async def test_an_owner_in_a_black_hole_is_replaced_in_mid_transaction(start, wire, hurry):
    hurry(lease=1, heartbeat=0.05, quiet=0.5, silence=0.8, confirm=0.1)
    old, memory = await start(url=wire.url), []
    spare = await start()
    with pytest.raises(StorageFailed, match="busy"):
        async with old.transaction() as tx:
            await tx.all("INSERT INTO facts VALUES ('held', '')")
            tx.on_commit(lambda: memory.append("held"))
            wire.passes.clear()
            await spare.opening
            assert old.standing == "cut off"
            sure = asyncio.create_task(old.until_sure())
    await write(spare, "held")
    wire.passes.set()
    assert "taken over" in await old.until_lost()
    with pytest.raises(StorageFailed):
        await write(old, "late", memory)
    assert (memory, await stored(spare), sure.done()) == ([], ["held"], False)
    sure.cancel()


async def test_an_owner_that_stops_halfway_through_a_message_is_evicted(start, hurry):
    hurry(lease=0.7, heartbeat=0.05)
    old = await start()
    async with old._lease.turn:
        # A Parse with no Sync after it, for which the server has no time-out.
        old._lease.link.connection._transport.write(b"P\0\0\0\x10\0SELECT 1\0\0\0")
        await (await start()).opening
    assert "taken over" in await old.until_lost()


async def test_a_frozen_owner_knows_at_once_and_carries_on_if_nobody_came(start, hurry):
    hurry(lease=0.4, heartbeat=0.05, quiet=0.3)
    owner, returns = await start(), []
    owner.on_return = lambda: returns.append(owner.standing)
    time.sleep(0.5)  # noqa: ASYNC251
    assert owner.standing == "cut off"
    await owner.until_sure()
    await write(owner, "after")
    assert "owner" in returns


async def test_the_owner_carries_on_after_a_crash_of_the_server(start, cluster, hurry):
    hurry(grace=3)
    owner, spare = await start(), await start()
    await write(owner, "before")
    await asyncio.to_thread(cluster.stop, "immediate")
    try:
        await until(lambda: owner.standing == "cut off")
        for attempt in (write(owner, "during"), stored(owner)):
            with pytest.raises(StorageFailed, match="busy"):
                await attempt
    finally:
        await asyncio.to_thread(cluster.start)
    await until(lambda: owner.standing == "owner")
    await write(owner, "later")
    assert (await stored(owner), spare.standing) == (["before", "later"], "spare")


async def test_an_owner_gives_up_on_a_server_that_stays_away(start, wire, hurry):
    owner = await start(url=wire.url)
    hurry(heartbeat=0.02, silence=0.1, give_up=0.1)
    wire.passes.clear()
    assert "Cut off from the database" in await owner.until_lost()


@pytest.mark.parametrize("asking", [False, True])
async def test_a_commit_whose_answer_is_lost_is_settled(start, wire, asking):
    owner, memory = await start(url=wire.url), []
    wire.cut_at(b"COMMIT" if asking else b"arrives", delivered=True)
    await write(owner, "arrives", memory, asking)
    wire.cut_at(b"COMMIT" if asking else b"vanishes", delivered=False)
    with pytest.raises(StorageFailed) as failure:
        await write(owner, "vanishes", memory, asking)
    assert not isinstance(failure.value, OutcomeUnknown)
    await write(owner, "next", memory, asking)
    assert memory == await stored(owner) == ["arrives", "next"]


@pytest.mark.parametrize("delivered", [False, True])
async def test_a_commit_that_is_settled_too_late_ends_the_owner_if_it_happened(start, wire, hurry, delivered):
    hurry(confirm=0.05)
    owner, memory = await start(url=wire.url), []
    wire.cut_at(b"doubtful", delivered, then_silent=True)
    with pytest.raises(OutcomeUnknown):
        await write(owner, "doubtful", memory)
    wire.passes.set()
    if delivered:
        assert "out of date" in await owner.until_lost()
    else:
        await until(lambda: owner.standing == "owner")
        assert memory == await stored(owner) == []


async def test_memory_agrees_wherever_a_transaction_is_cancelled(start):
    owner, memory = await start(), []
    for number in range(60):
        task = asyncio.create_task(write(owner, f"{number:02}", memory, asking=number % 2))
        for _ in range(number**2 // 12):
            await asyncio.sleep(0)
        while task.cancel():  # noqa: ASYNC110
            await asyncio.sleep(0)
        await asyncio.gather(task, return_exceptions=True)
    await write(owner, "last", memory)
    assert memory == await stored(owner)


async def test_failures_have_their_causes_and_quote_no_row(start, postgres_url, hurry):
    hurry(lock=0.05)
    owner = await start()
    await write(owner, "a rack")
    with pytest.raises(StorageFailed, match="broken") as failure:
        await write(owner, "a rack")
    assert "facts" in str(failure.value.__cause__) and "a rack" not in str(failure.value.__cause__)
    with pytest.raises(StorageFailed, match="full"):
        async with owner.transaction() as tx:
            await tx.all("DO $$ BEGIN RAISE disk_full; END $$")
    other = await asyncpg.connect(postgres_url)
    async with other.transaction():
        await other.execute("LOCK facts")
        with pytest.raises(StorageFailed, match="busy"):
            await write(owner, "blocked", asking=True)
    await other.close()
    await write(owner, "b")
    assert await stored(owner) == ["a rack", "b"]


async def test_a_job_has_one_holder_and_turns_are_spaced(start):
    left, right = await start(LEFT), await start(RIGHT)
    assert [await each.volunteer("job") for each in (left, left, right)] == [True, True, False]
    await left.step_down("job")
    assert await right.volunteer("job")
    began = time.perf_counter()
    await asyncio.gather(*(each.take_turn("bucket", 0.1) for each in (left, right, left)))
    assert time.perf_counter() - began >= 0.2


async def test_faults_at_the_start_are_named_without_the_password(postgres_url, cluster):
    may_pass = ("Cannot reach .*Connection refused", "read-only")
    for url, cause in {
        postgres_url.replace(PASSWORD, f"{PASSWORD}x"): "refused the user or the password",
        f"{postgres_url}x": "There is no database",
        postgres_url.replace(str(cluster.port), str(free_port())): "Cannot reach .*Connection refused",
        f"{postgres_url}?default_transaction_read_only=on": "read-only",
        f"{postgres_url}?sslmode={PASSWORD}": "sslmode must be one of",
    }.items():
        with pytest.raises(CannotOpen, match=cause) as fault:
            await PostgresDatabase(PostgresUrl(url), WHOLE, wait=cause not in may_pass).open()
        assert PASSWORD not in "".join(traceback.format_exception(fault.value))
        assert isinstance(fault.value, Unavailable) == (cause in may_pass)


async def test_a_move_is_one_trip(wire, hurry, errors, seeded_deals):
    hurry(heartbeat=10, quiet=15)
    async with BareHall(PostgresUrl(wire.url)) as bare:
        table = await bare.start()
        await bare.move(table)  # The first also prepares the statement.
        move, trips = table.state.move, wire.trips
        await bare.move(table)
        assert (table.state.move, wire.trips) == (move + 1, trips + 1)


def test_only_writes_whose_order_cannot_matter_become_one_statement():
    move, table = "INSERT INTO moves VALUES (?, ?)", "UPDATE tables SET state = ? WHERE id = ?"
    assert fused([(move, [(1, "a")]), (table, [("s", 1)]), (move, [(1, "b")])], "LAST") == (
        f"WITH write0 AS ({move}, (?, ?)), write1 AS ({table}) LAST",
        [1, "a", 1, "b", "s", 1],
    )
    assert fused([(table, [("s", 1)]), (table, [("t", 1)])], "LAST") is None
    assert fused([("INSERT INTO tables VALUES (?)", [(1,)]), (table, [("s", 1)])], "LAST") is None
    assert fused([("DELETE FROM moves WHERE id = ?", [(1,)])], "LAST") is None
