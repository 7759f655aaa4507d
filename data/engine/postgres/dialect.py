"""Saying to PostgreSQL what the storage classes say to SQLite.

Their SQL suits both, except for the placeholders and the three idioms below.
"""

import itertools
import re
from functools import cache

import asyncpg

_PLACEHOLDER = re.compile(r"\?(\d*)")
_IDIOMS = (
    # `+column` keeps SQLite off an index. PostgreSQL chooses by its statistics.
    (re.compile(r"(?<=[\s(])\+(?=[a-z])"), ""),
    # A list of ids, as one value.
    (re.compile(r"json_each\((\?\d*)\)"), r"(SELECT value::bigint FROM json_array_elements_text(\1::json))"),
    (re.compile(r"json_group_array\((\w+)\)"), r"coalesce(json_agg(\1), '[]')"),
)


@cache
def translated(sql: str) -> str:
    for idiom, ours in _IDIOMS:
        sql = idiom.sub(ours, sql)
    count = itertools.count(1)
    return _PLACEHOLDER.sub(lambda found: f"${found[1] or next(count)}", sql)


async def prepare(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    """Have a new connection take and give values as SQLite's does."""
    await connection.set_type_codec("numeric", schema="pg_catalog", encoder=str, decoder=_number, format="text")
    await connection.set_type_codec("bool", schema="pg_catalog", encoder=_flag, decoder=any, format="binary")
    await connection.set_type_codec("text", schema="pg_catalog", encoder=_text, decoder=bytes.decode, format="binary")


def _number(text: str) -> int | float:
    return float(text) if "." in text else int(text)


def _flag(value: int) -> bytes:
    """SQLite's are 0 and 1."""
    return b"\1" if value else b"\0"


def _text(value: str) -> bytes:
    """PostgreSQL's text cannot hold a NUL, which someone's name or reason may."""
    return value.replace("\0", "\N{REPLACEMENT CHARACTER}").encode()
