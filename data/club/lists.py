"""Lists that only the club's pages show."""

from data.engine.database import Session
from data.serialization import STATE
from okey.solo.tables import private_channel
from okey.table.state import TableState


async def solo_matches(session: Session, server: int, player: int, skip: int, most: int) -> list[TableState]:
    """A player's own, with their deals of challenges. The newest first."""
    rows = await session.all(
        """SELECT state FROM tables WHERE +server_id = ? AND channel_id < 0 AND channel_id <= ? AND channel_id > ?
           AND started_at IS NOT NULL AND stage != 'set_aside' ORDER BY +id DESC LIMIT ? OFFSET ?""",
        *(server, private_channel(player), private_channel(player + 1), most, skip),
    )
    return [STATE.validate_json(state) for (state,) in rows]


async def has_solo_table(session: Session, player: int) -> bool:
    query = "SELECT 1 FROM tables WHERE channel_id = ? AND stage IN ('lobby', 'playing')"
    return await session.one(query, private_channel(player)) is not None


async def tournament_ids(session: Session, server: int, skip: int, most: int) -> list[int]:
    """The newest first."""
    query = "SELECT id FROM tournaments WHERE server_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return [id for (id,) in await session.all(query, server, most, skip)]
