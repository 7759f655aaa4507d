"""The state of a PostgreSQL database, found without changing it. Bots may be running on it."""

from typing import NamedTuple

from data.engine.location import PostgresUrl
from data.engine.postgres import schema
from data.engine.postgres.connection import Connection
from data.engine.postgres.locks import COUNT, HELD, OWNER, SHARD
from data.engine.postgres.tool_connection import visiting
from data.engine.shard_set import ShardSet

_MAY_CREATE = "SELECT has_schema_privilege(current_schema(), 'CREATE')"
# A row of `shards` outlives its process. Only a lock shows that the owner is there now.
_LOCKS = f"""SELECT classid::int, objid::int, starts_with(application_name, '{OWNER}')
    FROM (SELECT classid, objid, pid FROM {HELD}) held LEFT JOIN pg_stat_activity USING (pid)"""


class Survey(NamedTuple):
    server: str
    version: int
    """Of the schema, and 0 while there is none."""
    may_create: bool
    stages: dict[str, int]
    """How many tables are at each."""
    owned: ShardSet | None
    """The shards that have an owner, of as many as their owners count."""
    is_held_by_a_tool: bool


async def survey(url: PostgresUrl) -> Survey:
    """Raises CannotOpen for a database on which a bot would not start."""
    async with visiting(url) as link:
        connection = link.connection
        await connection.execute("BEGIN READ ONLY; SET LOCAL statement_timeout = '30s'")
        version = await schema.version_of(connection)
        counted = (
            await connection.fetch("SELECT stage, count(*) FROM tables WHERE channel_id != 0 GROUP BY stage")
            if version
            else []
        )
        return Survey(
            (await connection.fetchval("SHOW server_version")).split()[0],
            version,
            bool(await connection.fetchval(_MAY_CREATE)),
            {row["stage"]: row["count"] for row in counted},
            *await _owners(connection),
        )


async def _owners(connection: Connection) -> tuple[ShardSet | None, bool]:
    locks = await connection.fetch(_LOCKS)
    counts = [number for kind, number, is_bot in locks if kind == COUNT and is_bot]
    ids = sorted(number for kind, number, is_bot in locks if kind == SHARD and is_bot)
    return (ShardSet(counts[0], tuple(ids)), False) if counts else (None, bool(locks))
