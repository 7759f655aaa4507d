"""Bringing a demo's database to its channel and threads."""

from pathlib import Path
from typing import NamedTuple

from data.engine.database import Session
from data.engine.sqlite.database import SqliteDatabase


class KeptThread(NamedTuple):
    id: int
    name: str
    private: bool
    users: list[int]
    """Those who sit at its table."""


async def _kept_threads(tx: Session) -> list[KeptThread]:
    rows = await tx.all(
        """SELECT id, name, private FROM threads
           WHERE NOT archived OR id IN (SELECT channel_id FROM tables WHERE live) ORDER BY id"""
    )
    seated = await tx.all(
        """SELECT channel_id, user_id FROM tables, json_each(iif(json_valid(state), state, '{}'), '$.seats') AS seat
           JOIN players ON players.id = json_extract(seat.value, '$.player') WHERE live AND user_id"""
    )
    return [
        KeptThread(id, name, bool(private), [user for at, user in seated if at == id]) for id, name, private in rows
    ]


def _migrate(tx: Session, channel: int) -> None:
    """Run once for a database, whose tables and settings may name channels that the demo no longer has."""
    tx.queue(
        """UPDATE tables SET channel_id = ?, state = json_set(state, '$.channel', ?)
           WHERE id = (SELECT max(id) FROM tables) AND stage IN ('lobby', 'playing') AND json_valid(state)
           AND channel_id NOT IN (SELECT id FROM threads)
           AND NOT EXISTS (SELECT 1 FROM tables WHERE channel_id = ? AND live)""",
        channel,
        channel,
        channel,
    )
    # A table that was loaded without its channel would be played out by computers, and booked.
    tx.queue(
        """UPDATE tables SET live = 0, stage = iif(stage = 'closed', stage, 'set_aside')
           WHERE live AND channel_id != ? AND channel_id NOT IN (SELECT id FROM threads)""",
        channel,
    )
    for option in ("$.channels", "$.league_channels"):
        tx.queue(
            """UPDATE servers SET settings = json_set(settings, ?, json_array(?))
               WHERE json_array_length(settings, ?)""",
            option,
            channel,
            option,
        )


async def move_in(path: Path, channel: int) -> list[KeptThread]:
    """Returns the threads that the simulated Discord has to have again."""
    database = SqliteDatabase(path)
    await database.open()
    try:
        async with database.transaction() as tx:
            if await tx.one("INSERT INTO facts VALUES ('demo migrated', '') ON CONFLICT DO NOTHING RETURNING name"):
                _migrate(tx, channel)
            return await _kept_threads(tx)
    finally:
        await database.close()
