"""The messages whose standings keep themselves up to date. Triggers count the changes that each has yet to show."""

from typing import NamedTuple

from data.admin_log import Note, write_note
from data.engine.database import Database
from data.engine.upsert import upsert

_COLUMNS = "server_id, game, channel_id, message_id, locale, digest, changes"
_THIS = "server_id = ? AND game = ? AND message_id = ?"


class Board(NamedTuple):
    server: int
    game: str
    channel: int
    message: int
    locale: str
    digest: str
    changes: int


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put_up(self, board: Board, note: Note) -> Board | None:
        """Returns the board that it replaces."""
        async with self._database.transaction() as tx:
            old = await tx.one(f"SELECT {_COLUMNS} FROM boards WHERE server_id = ? AND game = ?", *board[:2])
            tx.queue(upsert("boards", "server_id, game", "channel_id, message_id, locale, digest, changes"), *board)
            write_note(tx, board.server, note)
        return Board(*old) if old else None

    async def exist(self) -> bool:
        return bool(
            await self._database.read.one(f"SELECT 1 FROM boards WHERE {self._database.shard_set.sql()} LIMIT 1")
        )

    async def confirm_all(self) -> None:
        """After a start: a recount, or a new version's words, leave no mark."""
        async with self._database.transaction(incidental=True) as tx:
            tx.queue(f"UPDATE boards SET changes = changes + 1 WHERE {self._database.shard_set.sql()}")

    async def behind(self) -> list[Board]:
        rows = await self._database.read.all(
            f"""SELECT {_COLUMNS} FROM boards CROSS JOIN servers
                WHERE id = server_id AND changes > 0 AND left_at IS NULL AND {self._database.shard_set.sql()}
                ORDER BY server_id, game"""
        )
        return [Board(*row) for row in rows]

    async def confirm_text(self, board: Board) -> None:
        """Before an edit: if its answer is lost, nobody knows what the message shows."""
        async with self._database.transaction(incidental=True) as tx:
            tx.queue(f"UPDATE boards SET digest = '' WHERE {_THIS}", board.server, board.game, board.message)

    async def caught_up(self, boards: list[Board]) -> None:
        """Changes that came after these were read still count."""
        async with self._database.transaction(incidental=True) as tx:
            tx.queue_many(
                """UPDATE boards SET digest = ?1, changes = CASE WHEN changes > ?2 THEN changes - ?2 ELSE 0 END
                   WHERE server_id = ?3 AND game = ?4 AND message_id = ?5""",
                ((board.digest, board.changes, board.server, board.game, board.message) for board in boards),
            )

    async def end(self, board: Board) -> None:
        async with self._database.transaction(incidental=True) as tx:
            tx.queue(f"DELETE FROM boards WHERE {_THIS}", board.server, board.game, board.message)
