"""Making a PostgreSQL database ready for this version."""

import asyncpg


async def migrate(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    """Once, however many processes start together. Raises CannotOpen for a database that must be left alone."""
