"""Making a PostgreSQL database ready for this version."""

from importlib.resources import files

import asyncpg

from data.engine.errors import CannotOpen
from data.engine.sqlite.schema import APPLICATION_ID, migrations_in

OLDEST_SERVER = 14
OWN_TABLES = ("okey_schema", "shards")
"""Those that SQLite does not have."""

_TABLES = """SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
             WHERE nspname = current_schema() AND relkind IN ('r', 'p')
             AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e') ORDER BY 1"""
"""Without an extension's, which a host may have put in every database."""


def migrations() -> dict[int, str]:
    """By the version that each leads to. The numbers are SQLite's, so the first is 2."""
    return migrations_in(files("data") / "migrations" / "postgres")


async def version_of(connection: "asyncpg.Connection[asyncpg.Record]") -> int:
    """0 for an empty database. Raises CannotOpen for one that this version must leave alone."""
    name, encoding = await connection.fetchrow("SELECT current_database(), getdatabaseencoding()") or ("", "")
    if (major := connection.get_server_version().major) < OLDEST_SERVER:
        raise CannotOpen(f"The server is PostgreSQL {major}, and Okey needs {OLDEST_SERVER} or later. Upgrade it.")
    if encoding != "UTF8":
        raise CannotOpen(
            f"The database {name} is in {encoding}, and players' names need UTF8. "
            "Make one with `createdb --encoding=UTF8 --template=template0`."
        )
    tables = [table for (table,) in await connection.fetch(_TABLES)]
    if not tables:
        return 0
    if "okey_schema" not in tables:
        raise CannotOpen(
            f"The database {name} holds another program's tables, such as {tables[0]}. "
            "Point OKEY_DATABASE at an empty database."
        )
    version = int(await connection.fetchval("SELECT version FROM okey_schema"))
    if version > max(migrations()):
        raise CannotOpen(f"The database {name} comes from a newer version of okey-bot. Upgrade, or restore a backup.")
    return version


async def migrate(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    """Once, however many processes start together. Raises CannotOpen for a database that must be left alone."""
    scripts = migrations()
    if await version_of(connection) == max(scripts):
        return
    # Whatever the server's default, whoever waited for the lock must see what was committed meanwhile.
    async with connection.transaction(isolation="read_committed"):
        await connection.execute("SELECT pg_advisory_xact_lock($1)", APPLICATION_ID)
        version = await version_of(connection)
        try:
            for number, script in scripts.items():
                if number > version:
                    await connection.execute(f"{script}; UPDATE okey_schema SET version = {number}")
        except (asyncpg.InsufficientPrivilegeError, asyncpg.InvalidSchemaNameError):
            raise CannotOpen(
                "The user in OKEY_DATABASE may not create or change tables there. Make it the database's owner."
            ) from None
