"""Saying to PostgreSQL what the storage classes say to SQLite."""

import itertools
import re
from functools import cache

import asyncpg

_PLACEHOLDER = re.compile(r"\?(\d*)")


@cache
def translated(sql: str) -> str:
    count = itertools.count(1)
    return _PLACEHOLDER.sub(lambda found: f"${found[1] or next(count)}", sql)


async def prepare(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    """Have a new connection take and give values as SQLite's does."""
    await connection.set_type_codec("numeric", schema="pg_catalog", encoder=str, decoder=_number, format="text")


def _number(text: str) -> int | float:
    return float(text) if "." in text else int(text)
