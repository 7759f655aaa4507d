"""Tournaments, their winners, and how far their channels have been told."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from pydantic.dataclasses import dataclass

from data.admin_log import Note, write_note
from data.engine.database import Database, Session
from data.serialization import summaries
from data.servers import ensure_server
from okey.chain import LINKS
from okey.table.past import Summary
from okey.table.state import CHECKED
from okey.tournament.standings import winners
from okey.tournament.state import Tournament

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class PostedMessages:
    message: int | None = None
    posts: int = 0
    round: int = 0
    """The latest that was open when the message was posted."""


class Stored(NamedTuple):
    state: Tournament
    secret: str
    told: PostedMessages


Also = Callable[[Session, int], None]
"""More to write in the transaction that makes a tournament, given its id."""

_STATE, _TOLD = TypeAdapter(Tournament), TypeAdapter(PostedMessages)


def _write(tx: Session, tournament: Tournament, note: Note | None) -> None:
    tx.queue("UPDATE tournaments SET state = ? WHERE id = ?", _STATE.dump_json(tournament).decode(), tournament.id)
    if tournament.duplicate:
        revealed = tournament.in_play.revealed if tournament.in_play else LINKS
        tx.queue("DELETE FROM sealed_hands WHERE tournament_id = ? AND number <= ?", tournament.id, revealed)
    for player in winners(tournament):
        tx.queue("INSERT INTO tournament_wins VALUES (?, ?) ON CONFLICT DO NOTHING", player, tournament.id)
    if note:
        write_note(tx, tournament.server, note)


class Tournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(
        self,
        tournament: Tournament,
        secret: str,
        note: Note | None,
        keep: Callable[[Stored], object],
        also: Also | None = None,
    ) -> None:
        async with self._database.transaction() as tx:
            ensure_server(tx, tournament.server)
            query = "INSERT INTO tournaments (server_id, channel_id, state, secret) VALUES (?, ?, '', ?) RETURNING id"
            (id,) = await tx.one(query, tournament.server, tournament.channel, secret)
            stored = Stored(replace(tournament, id=id), secret, PostedMessages())
            _write(tx, stored.state, note and note._replace(detail=str(id)))
            if also:
                also(tx, id)
            tx.on_commit(lambda: keep(stored))

    async def save(self, tournament: Tournament, note: Note | None, keep: Callable[[Tournament], object]) -> None:
        async with self._database.transaction() as tx:
            _write(tx, tournament, note)
            tx.on_commit(lambda: keep(tournament))

    async def correct(self, id: int, step: Callable[[Tournament], Tournament], note: Note | None) -> Tournament:
        """Change one that is over. Its win goes to whoever is first afterwards."""
        async with self._database.transaction() as tx:
            before = _STATE.validate_json((await tx.one("SELECT state FROM tournaments WHERE id = ?", id))[0])
            if (after := step(before)) != before:
                tx.queue("DELETE FROM tournament_wins WHERE tournament_id = ?", id)
                _write(tx, after, note)
        return after

    async def save_told(self, id: int, told: PostedMessages, live: bool = True) -> None:
        async with self._database.transaction(incidental=True) as tx:
            tx.queue(
                "UPDATE tournaments SET shown = ?, live = ? WHERE id = ?", _TOLD.dump_json(told).decode(), live, id
            )

    async def load_live(self) -> list[Stored]:
        """One that cannot be read is left as it is, and tried again at the next start."""
        loaded = []
        for id, state, secret, told in await self._database.read.all(
            f"SELECT id, state, secret, shown FROM tournaments "
            f"WHERE live AND {self._database.shard_set.sql()} ORDER BY id"
        ):
            try:
                loaded.append(Stored(_STATE.validate_json(state), secret, _TOLD.validate_json(told)))
            except ValidationError:
                log.error("tournament=%d is unreadable: set aside", id)
        return loaded

    async def get(self, server: int, id: int) -> Tournament | None:
        row = await self._database.read.one("SELECT state FROM tournaments WHERE server_id = ? AND id = ?", server, id)
        return _STATE.validate_json(row[0]) if row else None

    async def latest(self, server: int, channel: int) -> Tournament | None:
        """Of a channel, or else of its server."""
        query = "SELECT state FROM tournaments WHERE server_id = ? ORDER BY channel_id = ? DESC, id DESC LIMIT 1"
        row = await self._database.read.one(query, server, channel)
        return _STATE.validate_json(row[0]) if row else None

    async def wins(self, player: int) -> list[str]:
        """The names of the tournaments that a player has won, the latest first."""
        rows = await self._database.read.all(
            """SELECT state FROM tournament_wins JOIN tournaments ON id = tournament_id
               WHERE player_id = ? ORDER BY id DESC""",
            player,
        )
        return [_STATE.validate_json(state).name for (state,) in rows]

    async def deals(self, table: int) -> list[Summary]:
        """Each finished hand, sealed or not."""
        return await summaries(self._database.read, table)
