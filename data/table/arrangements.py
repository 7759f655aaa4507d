"""How players have arranged their racks, for as long as their table is open."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from data.engine.database import Database
from okey.layout import Slots
from okey.tiles import Tile


class Arrangement(NamedTuple):
    hand: int
    slots: Slots


def read_slots(stored: str) -> Slots:
    return tuple(tuple(None if tile is None else Tile(tile) for tile in row) for row in json.loads(stored))


class StoredArrangements:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table: int | None = None) -> dict[int, dict[int, Arrangement]]:
        """Of one table, or else of those that are live. By table, then by player."""
        read, found = self._database.read, dict[int, dict[int, Arrangement]]()
        if table:
            rows = await read.all("SELECT table_id, player_id, hand, slots FROM arrangements WHERE table_id = ?", table)
        else:
            rows = await read.all(
                f"""SELECT table_id, player_id, hand, slots FROM tables CROSS JOIN arrangements
                    WHERE live AND id = table_id AND {self._database.shard_set.sql()}"""
            )
        for id, player, hand, stored in rows:
            found.setdefault(id, {})[player] = Arrangement(hand, read_slots(stored))
        return found

    async def save(self, arrangements: Mapping[tuple[int, int], Arrangement]) -> None:
        """By table and player. One whose table has closed meanwhile, or whose player is forgotten, is left out."""
        async with self._database.transaction(incidental=True) as tx:
            tx.queue_many(
                """INSERT INTO arrangements SELECT tables.id, players.id, ?, ? FROM tables, players
                   WHERE tables.id = ? AND stage = 'playing' AND players.id = ? AND user_id IS NOT NULL
                   ON CONFLICT (table_id, player_id) DO UPDATE SET hand = excluded.hand, slots = excluded.slots""",
                ((hand, json.dumps(slots), *key) for key, (hand, slots) in arrangements.items()),
            )
