"""Making one statement of a transaction's plain writes, so that a move is one trip: asyncpg has no pipeline.

Committing a move takes 0.15 ms of CPU and 0.29 ms in all, and 0.39 and 0.68 ms when `fused` returns None: the
medians of seven alternating rounds of 50, on two shared cores, with PostgreSQL on loopback and fsync off.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from data.engine.database import Statement

_MOST_ROWS = 24
"""Each shape is prepared and kept, so there must not be many."""
_INSERT = re.compile(r"(INSERT INTO (\w+)(?: \([\w, ]+\))? VALUES) (\((?:\?|NULL)(?:, (?:\?|NULL))*\))")
_UPDATE = re.compile(r"UPDATE (\w+) SET (?!id )\w+ = \?(?:, (?!id )\w+ = \?)* WHERE id = \?")


class _Plain(NamedTuple):
    """A write that reads nothing that another could change."""

    table: str
    head: str
    row: str | None
    """An insert's."""


@cache
def _plain(sql: str) -> _Plain | None:
    if found := _INSERT.fullmatch(sql):
        return _Plain(found[2], found[1], found[3])
    return _Plain(found[1], sql, None) if (found := _UPDATE.fullmatch(sql)) else None


def fused(statements: Sequence[Statement], last: str) -> tuple[str, list[object]] | None:
    """The statement and its values. None if the order might matter, for the parts of one statement have none."""
    by_table: dict[str, tuple[_Plain, list[Sequence[object]]]] = {}
    for sql, rows in statements:
        if (plain := _plain(sql)) is None:
            return None
        known, gathered = by_table.setdefault(plain.table, (plain, []))
        if known != plain:
            return None
        gathered.extend(rows)
    parts = [part for _, part in sorted(by_table.items()) if part[1]]
    if not 0 < sum(len(rows) for _, rows in parts) <= _MOST_ROWS:
        return None
    if any(plain.row is None and len({row[-1] for row in rows}) < len(rows) for plain, rows in parts):
        return None
    shape = tuple((plain, len(rows)) for plain, rows in parts)
    return _text(shape, last), [value for _, rows in parts for row in rows for value in row]


@lru_cache(1024)
def _text(shape: tuple[tuple[_Plain, int], ...], last: str) -> str:
    writes: list[str] = []
    for plain, count in shape:
        writes += [f"{plain.head} {', '.join(count * [plain.row])}"] if plain.row else count * [plain.head]
    return f"WITH {', '.join(f'write{number} AS ({write})' for number, write in enumerate(writes))} {last}"
