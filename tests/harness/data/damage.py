"""What a failing disk does to a database."""

import sqlite3
from contextlib import closing

PAGE = 4096


def zero_page(path, number, size=PAGE):
    with path.open("r+b") as file:
        file.seek((number - 1) * size)
        file.write(bytes(size))


def zero_root_of(path, name):
    with closing(sqlite3.connect(path)) as db:
        (root,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,)).fetchone()
        (size,) = db.execute("PRAGMA page_size").fetchone()
    zero_page(path, root, size)


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
