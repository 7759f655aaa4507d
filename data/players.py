"""Who the players are. A player belongs to one server, and everything else names them by id alone."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from data.admin_log import Note, write_note
from data.database import Database
from data.servers import ensure_server
from data.settings import Language
from okey.layout import Sort


class Preferences(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    language: Language = "auto"
    sort: Sort = "melds"
    pictures: bool = True
    has_played: bool = False


class Player(NamedTuple):
    id: int
    user: int | None
    """Their Discord id. None, with an empty name, once they are forgotten."""
    name: str
    preferences: Preferences


class Players:
    """Everyone is kept in memory, since each answer needs its reader's language."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_id: dict[int, Player] = {}
        self._ids: dict[tuple[int, int], int] = {}

    async def load(self) -> None:
        rows = await self._database.read.all("SELECT id, server_id, user_id, name, preferences FROM players")
        known = {text: Preferences.model_validate_json(text) for text in {row[4] for row in rows}}
        self._by_id = {id: Player(id, user, name, known[text]) for id, _, user, name, text in rows}
        self._ids = {(server, user): id for id, server, user, _, _ in rows if user is not None}

    def __getitem__(self, player: int) -> Player:
        return self._by_id[player]

    def find(self, server: int, user: int) -> Player | None:
        return self._by_id.get(self._ids.get((server, user), 0))

    async def enrol(self, server: int, user: int, name: str) -> Player:
        """The player, stored under their present name."""
        if (known := self.find(server, user)) and known.name == name:
            return known
        async with self._database.transaction() as tx:
            ensure_server(tx, server)
            id, stored = await tx.one(
                """INSERT INTO players (server_id, user_id, name) VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET name = excluded.name RETURNING id, preferences""",
                server,
                user,
                name,
            )
            player = Player(id, user, name, Preferences.model_validate_json(stored))
            tx.on_commit(lambda: self._keep(server, player))
        return player

    def _keep(self, server: int, player: Player) -> None:
        if (old := self._by_id.get(player.id)) and old.user:
            del self._ids[server, old.user]
        if player.user:
            self._ids[server, player.user] = player.id
        self._by_id[player.id] = player

    async def prefer(self, player: int, **changes: object) -> None:
        async with self._database.transaction() as tx:
            preferences = Preferences(**{**self[player].preferences.model_dump(), **changes})
            stored = preferences.model_dump_json(exclude_defaults=True)
            tx.queue("UPDATE players SET preferences = ? WHERE id = ?", stored, player)
            tx.on_commit(lambda: self._by_id.update({player: self[player]._replace(preferences=preferences)}))

    def drop(self, servers: set[int]) -> None:
        """Let go of the players of servers whose data has been deleted."""
        for key in [key for key in self._ids if key[0] in servers]:
            del self._by_id[self._ids.pop(key)]

    async def forget(self, server: int, player: Player, now: float) -> None:
        """Cut the link to the person. Their rows stay, nameless, so that nobody else's points move."""
        async with self._database.transaction() as tx:
            points: Iterable[tuple[str, int]] = await tx.all(
                "SELECT game, points FROM standings WHERE player_id = ? AND season = 0", player.id
            )
            tx.queue("UPDATE players SET user_id = NULL, name = '', preferences = '{}' WHERE id = ?", player.id)
            # An admin's reason is free text, which may well name them.
            named = re.compile(rf"(?<![a-z0-9])({re.escape(player.name)}|{player.user})(?![a-z0-9])", re.IGNORECASE)
            notes = await tx.all("SELECT id, subject_id, reason FROM admin_log WHERE server_id = ?", server)
            tx.queue_many(
                "UPDATE admin_log SET reason = ? WHERE id = ?",
                [
                    ("" if subject == player.id else named.sub("…", reason), id)
                    for id, subject, reason in notes
                    if reason
                ],
            )
            write_note(tx, server, Note(now, None, "forget", json.dumps(dict(points))))
            tx.on_commit(lambda: self._keep(server, Player(player.id, None, "", Preferences())))
        await self._database.scrub()
