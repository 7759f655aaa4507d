"""Choosing the kind of database."""

from pathlib import Path

from data.database import Database
from data.location import Location
from data.share import WHOLE, Share
from data.sqlite import SqliteDatabase


def database_at(location: Location, share: Share = WHOLE) -> Database:
    if isinstance(location, Path):
        return SqliteDatabase(location)
    from data.postgres.database import PostgresDatabase  # Its driver is not loaded for a bot on SQLite.

    return PostgresDatabase(location, share)
