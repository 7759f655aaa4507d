"""The luck and errors that have been worked out, and which cards have been shared."""

from pydantic import TypeAdapter

from data.engine.database import Database, Session
from okey.table.luck import HandLuck, Moment, Scoring

_MOMENTS: TypeAdapter[tuple[Moment | None, Moment | None]] = TypeAdapter(tuple[Moment | None, Moment | None])


class StoredLuck:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, tx: Session, player: int, table: int, hand: int, found: HandLuck) -> None:
        tx.queue(
            "INSERT INTO hand_luck VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(player, table, hand, found.scoring, found.luck, found.errors, found.is_unaided),
            _MOMENTS.dump_json((found.luckiest, found.costliest)).decode(),
        )

    async def of_match(self, player: int, table: int) -> list[HandLuck]:
        rows = await self._database.read.all(
            """SELECT scoring, luck, errors, is_unaided, moments FROM hand_luck
               WHERE player_id = ? AND table_id = ? ORDER BY hand""",
            player,
            table,
        )
        return [
            HandLuck(scoring, luck, errors, bool(is_unaided), *_MOMENTS.validate_json(moments))
            for scoring, luck, errors, is_unaided, moments in rows
        ]

    async def of_player(self, player: int, scoring: Scoring, most: int) -> list[HandLuck]:
        """Their latest hands that are not voided, the oldest first."""
        rows = await self._database.read.all(
            """SELECT luck, errors, is_unaided FROM hand_luck AS h WHERE player_id = ? AND scoring = ? AND NOT EXISTS
                   (SELECT 1 FROM ledger AS l WHERE l.table_id = h.table_id AND l.hand = h.hand AND +kind = 'void')
               ORDER BY table_id DESC, hand DESC LIMIT ?""",
            *(player, scoring, most),
        )
        return [HandLuck(scoring, luck, errors, bool(is_unaided)) for luck, errors, is_unaided in reversed(rows)]

    async def is_shared(self, player: int, table: int, hands: int) -> bool:
        sql = "SELECT 1 FROM shared_luck WHERE player_id = ? AND table_id = ? AND hands = ?"
        return await self._database.read.one(sql, player, table, hands) is not None

    async def set_shared(self, player: int, table: int, hands: int, is_shared: bool) -> bool:
        """False if that changed nothing, as when its player has just been forgotten."""
        async with self._database.transaction(incidental=True) as tx:
            if not await tx.one("SELECT 1 FROM hand_luck WHERE player_id = ? AND table_id = ? LIMIT 1", player, table):
                return False
            sql = "DELETE FROM shared_luck WHERE player_id = ? AND table_id = ? AND hands = ? RETURNING hands"
            if is_shared:
                sql = """INSERT INTO shared_luck VALUES (?, ?, ?)
                         ON CONFLICT (player_id, table_id, hands) DO NOTHING RETURNING hands"""
            return await tx.one(sql, player, table, hands) is not None
