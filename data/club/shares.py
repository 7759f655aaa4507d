"""Links to single hands, which anyone may open."""

import secrets
from typing import NamedTuple

from data.engine.database import Database

_COLUMNS = "token, player_id, table_id, hand"


class Share(NamedTuple):
    token: str
    player: int
    table: int
    hand: int


class SharedHands:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, player: int, table: int, hand: int) -> None:
        """A hand that they have shared already keeps its link."""
        async with self._database.transaction() as tx:
            tx.queue(
                """INSERT INTO shared_hands SELECT ?, server_id, id, ?, ? FROM players
                   WHERE id = ? AND user_id IS NOT NULL ON CONFLICT DO NOTHING""",
                *(secrets.token_urlsafe(16), table, hand, player),
            )

    async def withdraw(self, player: int, table: int, hand: int) -> None:
        async with self._database.transaction() as tx:
            tx.queue("DELETE FROM shared_hands WHERE player_id = ? AND table_id = ? AND hand = ?", player, table, hand)

    async def withdraw_all(self, player: int) -> None:
        async with self._database.transaction() as tx:
            tx.queue("DELETE FROM shared_hands WHERE player_id = ?", player)

    async def find(self, server: int, token: str) -> Share | None:
        query = f"SELECT {_COLUMNS} FROM shared_hands WHERE token = ? AND server_id = ?"
        row = await self._database.read.one(query, token, server)
        return Share(*row) if row else None

    async def of(self, player: int) -> list[Share]:
        query = f"SELECT {_COLUMNS} FROM shared_hands WHERE player_id = ? ORDER BY table_id DESC, hand"
        return [Share(*row) for row in await self._database.read.all(query, player)]
