"""Choosing the kind of database."""

from pathlib import Path

from data.engine.database import Database
from data.engine.location import Location
from data.engine.shard_set import WHOLE, ShardSet
from data.engine.sqlite.database import SqliteDatabase


def database_at(location: Location, shard_set: ShardSet = WHOLE) -> Database:
    if isinstance(location, Path):
        return SqliteDatabase(location)
    from data.engine.postgres.database import PostgresDatabase

    return PostgresDatabase(location, shard_set)
