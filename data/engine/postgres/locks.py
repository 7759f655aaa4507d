"""The advisory locks by which a connection owns shards, and the epochs that show whether anyone else has.

A shard's epoch rises by at least two when it is taken. The first of a share also rises by one with each commit, which
settles a commit whose answer was lost. `pg_xact_status` cannot: after a crash, the id of a transaction that never
reached the disk is given to another.
"""

import zlib

from data.engine.postgres import timings
from data.engine.postgres.connection import Link
from data.engine.shard_set import ShardSet

Epochs = dict[int, int]

_GATE, SHARD, COUNT, _JOB = range(0x6F6B7301, 0x6F6B7305)
"""The first halves of the locks' keys. An owner shares the lock of its count of shards with those that agree."""
HELD = f"""pg_locks WHERE locktype = 'advisory' AND granted AND objsubid = 2 AND classid IN ({SHARD}, {COUNT})
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""
OWNER = "okey owner "


def _ids(shard_set: ShardSet) -> str:
    return f"ARRAY[{', '.join(map(str, shard_set.ids))}]"


def _rivals(shard_set: ShardSet) -> str:
    return f"""{HELD} AND pid <> pg_backend_pid() AND CASE classid WHEN {SHARD} THEN objid::int = ANY({_ids(shard_set)})
        ELSE objid::int <> {shard_set.shards} END"""


async def take(link: Link, shard_set: ShardSet) -> int | None:
    """Take all of a share's locks or none, so that overlapping shares cannot hold each other up.

    Returns None if they were taken, and otherwise the count of shards that their holders go by.
    """
    await link.run(
        f"""DO $$ BEGIN
            PERFORM pg_advisory_xact_lock({_GATE}, 0);
            IF NOT EXISTS (SELECT FROM {_rivals(shard_set)}) THEN
                PERFORM pg_advisory_lock_shared({COUNT}, {shard_set.shards});
                PERFORM pg_advisory_lock({SHARD}, id) FROM unnest({_ids(shard_set)}) id;
            END IF;
        END $$"""
    )
    counts = await link.all(f"SELECT pid = pg_backend_pid(), objid::int FROM {HELD} AND classid = {COUNT}")
    if any(is_own for is_own, _ in counts):
        return None
    return int(counts[0][1]) if counts else shard_set.shards


async def sign(link: Link, name: str) -> None:
    """Mark a connection as one that keeps a lease, and that `evict` may end."""
    await link.all("SELECT set_config('application_name', $1, false)", OWNER + name)


async def evict(link: Link, shard_set: ShardSet, name: str) -> None:
    """End this process's earlier connection, and that of an owner whose lease is over.

    The server's own time-outs miss a client that falls silent halfway through sending or receiving.
    """
    await link.all(
        f"""SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE pid IN (SELECT pid FROM {_rivals(shard_set)}) AND usename = current_user
            AND (application_name = $1 OR starts_with(application_name, '{OWNER}')
                 AND state_change < clock_timestamp() - make_interval(secs => $2))""",
        OWNER + name,
        timings.LEASE_SECONDS + timings.HEARTBEAT_SECONDS,
    )


async def raise_epochs(link: Link, shard_set: ShardSet, address: str | None) -> Epochs:
    rows = await link.all(
        """WITH outdated AS (DELETE FROM shards WHERE id IN (
               SELECT id FROM shards WHERE count <> $1 AND id <> ALL($2::int[]) FOR UPDATE SKIP LOCKED))
           INSERT INTO shards (id, count, epoch, address)
           SELECT unnest($2::int[]), $1, (SELECT coalesce(max(epoch), 0) + 2 FROM shards), $3
           ON CONFLICT (id) DO UPDATE SET count = $1, epoch = excluded.epoch, address = $3 RETURNING id, epoch""",
        shard_set.shards,
        shard_set.ids,
        address,
    )
    return dict(rows)


async def epochs(link: Link, shard_set: ShardSet) -> Epochs:
    return dict(await link.all(f"SELECT id, epoch FROM shards WHERE id = ANY({_ids(shard_set)})"))


def counting_a_commit(shard_set: ShardSet) -> str:
    return f"UPDATE shards SET epoch = epoch + 1 WHERE id = {shard_set.ids[0]}"


def of_job(job: str) -> str:
    return f"{_JOB}, {zlib.crc32(job.encode()) >> 1}"
