"""Reading either database with its driver, and not through the bot."""

import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg


async def rows(database, sql):
    if isinstance(database, Path):
        with closing(sqlite3.connect(database)) as db, db:
            return db.execute(sql).fetchall()
    connection = await asyncpg.connect(database)
    try:
        return [tuple(row) for row in await connection.fetch(sql)]
    finally:
        await connection.close()
