"""Reading past matches and their finished hands. No secret and no live rack comes out of here."""

from data.engine.database import Database
from data.league import feats
from data.serialization import MOVES, STATE, SUMMARY, record_of, summaries
from okey.solo.tables import OWNER_SHIFT
from okey.table.past import PastHand, Summary
from okey.table.state import TableState

_HAND_IS_SEALED = "EXISTS (SELECT 1 FROM sealed_hands AS s WHERE s.table_id = id AND s.number = hands.number)"
_MATCH_IS_SEALED = "EXISTS (SELECT 1 FROM sealed_hands WHERE table_id = id)"
_IS_FOR = f"(channel_id >= 0 OR (-channel_id >> {OWNER_SHIFT}) = ?)"
"""A solo table is found only by its own person."""


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def state(self, server: int, table: int, viewer: int = 0) -> TableState | None:
        row = await self._database.read.one(
            f"SELECT state FROM tables WHERE server_id = ? AND id = ? AND stage != 'set_aside' AND {_IS_FOR}",
            server,
            table,
            viewer,
        )
        return STATE.validate_json(row[0]) if row else None

    async def past_hand(
        self,
        server: int,
        *,
        channel: int | None = None,
        table: int | None = None,
        number: int | None = None,
        viewer: int = 0,
    ) -> PastHand | None:
        """The latest finished hand that matches. A deal that is live, here or at another table, is never found."""
        where, value = ("id", table) if table is not None else ("channel_id", channel)
        row = await self._database.read.one(
            f"""SELECT state, number, deal, {MOVES}, summary FROM tables JOIN hands ON table_id = id
                WHERE server_id = ? AND {where} = ? AND number = coalesce(?, number)
                AND NOT {_HAND_IS_SEALED} AND {_IS_FOR}
                AND deal != '' AND summary IS NOT NULL AND stage != 'set_aside'
                ORDER BY id DESC, number DESC LIMIT 1""",
            server,
            value,
            number,
            viewer,
        )
        if row is None:
            return None
        stored, found, deal, moves, summary = row
        state = STATE.validate_json(stored)
        new = await feats.new_in(self._database.read, state.id, found)
        return PastHand(state, found, record_of(deal, moves), SUMMARY.validate_json(summary), new)

    async def matches(self, server: int, skip: int, most: int) -> list[TableState]:
        """The newest first."""
        rows = await self._database.read.all(
            f"""SELECT state FROM tables WHERE server_id = ? AND started_at IS NOT NULL AND stage != 'set_aside'
               AND channel_id >= 0 AND NOT {_MATCH_IS_SEALED} ORDER BY id DESC LIMIT ? OFFSET ?""",
            server,
            most,
            skip,
        )
        return [STATE.validate_json(state) for (state,) in rows]

    async def last_table_in(self, server: int, channel: int) -> TableState | None:
        row = await self._database.read.one(
            """SELECT state FROM tables WHERE server_id = ? AND channel_id = ? AND stage = 'closed'
               ORDER BY id DESC LIMIT 1""",
            server,
            channel,
        )
        return STATE.validate_json(row[0]) if row else None

    async def first_table_in(self, server: int, channel: int) -> TableState | None:
        query = "SELECT min(id) FROM tables WHERE server_id = ? AND channel_id = ?"
        (id,) = await self._database.read.one(query, server, channel)
        return await self.state(server, id) if id else None

    async def has_successor(self, state: TableState) -> bool:
        """Whether another table has been opened in its channel since."""
        query = "SELECT 1 FROM tables WHERE server_id = ? AND id > ? AND channel_id = ?"
        return await self._database.read.one(query, state.server, state.id, state.channel) is not None

    async def summaries(self, table: int) -> list[Summary]:
        found = await summaries(self._database.read, table)
        (sealed,) = await self._database.read.one("SELECT min(number) FROM sealed_hands WHERE table_id = ?", table)
        return found if sealed is None else found[: sealed - 1]
