"""Bringing a demo's database to its one channel. Earlier demos gave the channel a new id at every start."""

from pathlib import Path

from data.database import Database


async def move_in(path: Path, channel: int) -> None:
    database = Database(path)
    await database.open()
    try:
        async with database.transaction() as tx:
            tx.queue(
                """UPDATE tables SET channel_id = ?, state = json_set(state, '$.channel', ?)
                   WHERE id = (SELECT max(id) FROM tables) AND stage IN ('lobby', 'playing') AND json_valid(state)
                   AND NOT EXISTS (SELECT 1 FROM tables WHERE channel_id = ? AND live)""",
                channel,
                channel,
                channel,
            )
            # A table that was loaded without its channel would be played out by computers, and booked.
            tx.queue(
                """UPDATE tables SET live = 0, stage = iif(stage = 'closed', stage, 'set_aside')
                   WHERE live AND channel_id != ?""",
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
    finally:
        await database.close()
