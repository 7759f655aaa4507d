"""Tournaments that repeat, and which nights belong to each."""

from pydantic import TypeAdapter

from data.engine.database import Database, Session
from data.engine.upsert import upsert
from data.forgetting.stored import tournaments_in
from okey.tournament.series import Series
from okey.tournament.state import Tournament

_SERIES = TypeAdapter(Series)


def write_series(tx: Session, series: Series) -> None:
    state = _SERIES.dump_json(series).decode()
    tx.queue(upsert("series", "id", "server_id, state"), series.id, series.place.server, state)
    tx.queue("INSERT INTO series_nights VALUES (?, ?) ON CONFLICT DO NOTHING", series.night, series.id)


class StoredSeries:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self) -> list[Series]:
        rows = await self._database.read.all(
            f"SELECT state FROM series WHERE {self._database.shard_set.sql()} ORDER BY id"
        )
        return [_SERIES.validate_json(state) for (state,) in rows]

    async def nights_with(self, server: int, tournament: int) -> list[Tournament]:
        """All the nights of a tournament's series, in order."""
        rows = await self._database.read.all(
            """SELECT state FROM series_nights JOIN tournaments ON id = tournament_id WHERE server_id = ?
               AND series_id = (SELECT series_id FROM series_nights WHERE tournament_id = ?) ORDER BY id""",
            *(server, tournament),
        )
        return tournaments_in(rows)
