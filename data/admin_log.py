"""The log of who changed what in a server."""

from collections.abc import Sequence
from typing import NamedTuple

from data.engine.database import Database, Session


class Note(NamedTuple):
    at: float
    actor: int | None
    """A player's id. None for the bot itself, and for a person who asked to be forgotten."""
    action: str
    detail: str = ""
    subject: int | None = None
    reason: str = ""


def set_detail(key: str, typed: str) -> str:
    """The detail of a note that an option was set."""
    return f"`{key}` → {typed}"


def option_set_by(detail: str) -> tuple[str, str]:
    """The key and the value in such a detail."""
    key, _, typed = detail.partition(" → ")
    return key.strip("`"), typed


def write_note(tx: Session, server: int, note: Note) -> None:
    tx.queue(
        """INSERT INTO admin_log (server_id, at, actor_id, action, detail, subject_id, reason)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        server,
        *note,
    )


class AdminLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, server: int, skip: int, most: int) -> list[Note]:
        """The newest first."""
        rows = await self._database.read.all(
            """SELECT at, actor_id, action, detail, subject_id, reason FROM admin_log
               WHERE server_id = ? ORDER BY id DESC LIMIT ? OFFSET ?""",
            server,
            most,
            skip,
        )
        return [Note(*row) for row in rows]

    async def last_about(self, server: int, subject: int, actions: Sequence[str]) -> Note | None:
        row = await self._database.read.one(
            f"""SELECT at, actor_id, action, detail, subject_id, reason FROM admin_log
                WHERE server_id = ? AND subject_id = ? AND action IN ({", ".join("?" * len(actions))})
                ORDER BY id DESC LIMIT 1""",
            server,
            subject,
            *actions,
        )
        return Note(*row) if row else None
