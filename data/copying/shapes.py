"""The tables that are copied, as this version's migrations make them."""

import sqlite3
from contextlib import closing
from graphlib import TopologicalSorter
from typing import NamedTuple

from data.engine.sqlite.schema import migrations
from data.engine.sqlite.soundness import quoted


class Shape(NamedTuple):
    table: str
    columns: tuple[str, ...]
    key: tuple[str, ...]
    texts: frozenset[str]

    def select(self, by_bytes: str) -> str:
        """Every row, in one order in either database. `by_bytes` is its collation that knows no language."""
        order = (f"{quoted(name)} COLLATE {by_bytes}" if name in self.texts else quoted(name) for name in self.key)
        return f"SELECT {', '.join(map(quoted, self.columns))} FROM {quoted(self.table)} ORDER BY {', '.join(order)}"


def shapes() -> list[Shape]:
    """Each comes after those that it refers to."""
    with closing(sqlite3.connect(":memory:")) as model:
        for script in migrations():
            model.executescript(script)
        listed = model.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
        parents = {table: _parents(model, table) for (table,) in listed.fetchall()}
        return [_shape(model, table) for table in TopologicalSorter(parents).static_order()]


def _parents(model: sqlite3.Connection, table: str) -> list[str]:
    found = model.execute('SELECT "table" FROM pragma_foreign_key_list(?)', (table,))
    return [parent for (parent,) in found if parent != table]


def _shape(model: sqlite3.Connection, table: str) -> Shape:
    found = model.execute("SELECT name, type, pk FROM pragma_table_info(?)", (table,)).fetchall()
    columns = tuple(name for name, _, _ in found)
    key = tuple(name for name, _, place in sorted(found, key=lambda column: column[2]) if place)
    return Shape(table, columns, key or columns, frozenset(name for name, kind, _ in found if kind == "TEXT"))
