"""The last day's calls, and the messages that were sent for them."""

from typing import NamedTuple

from pydantic import TypeAdapter

from data.calls.listeners import Listeners
from data.engine.upsert import upsert
from data.store import Store
from okey.calls.call import Call

_CALL = TypeAdapter(Call)


class Sent(NamedTuple):
    player: int | None = None
    """Whose direct message it is."""
    channel: int | None = None
    message: int | None = None
    """None once it is gone, or if it was refused."""


class StoredCalls:
    def __init__(self, store: Store) -> None:
        self._database, self._players, self._listeners = store.database, store.players, Listeners(store)
        self.by_table: dict[int, Call] = {}

    async def load(self) -> None:
        rows = await self._database.read.all(
            f"SELECT table_id, state FROM calls WHERE {self._database.shard_set.sql()} ORDER BY table_id"
        )
        self.by_table = {table: _CALL.validate_json(state) for table, state in rows}

    async def save(self, call: Call) -> None:
        """It counts against the daily limit of those whom it names, so save it with them only once."""
        async with self._database.transaction() as tx:
            state = _CALL.dump_json(call).decode()
            tx.queue(upsert("calls", "table_id", "server_id, state"), call.table, call.server, state)
            await self._listeners.change_in(tx, (*call.by_mention, *call.by_dm), lambda old: old.called(call.at))
            tx.on_commit(lambda: self.by_table.update({call.table: call}))

    async def delete(self, table: int) -> None:
        async with self._database.transaction(incidental=True) as tx:
            tx.queue("DELETE FROM calls WHERE table_id = ?", table)
            tx.on_commit(lambda: self.by_table.pop(table, None))

    async def messages(self, table: int) -> dict[str, Sent]:
        rows = await self._database.read.all(
            "SELECT name, player_id, channel_id, message_id FROM call_messages WHERE table_id = ? ORDER BY name", table
        )
        return {name: Sent(*sent) for name, *sent in rows}

    async def note_message(self, table: int, name: str, sent: Sent) -> None:
        async with self._database.transaction(incidental=True) as tx:
            if sent.player is None or not self._players.is_forgotten(sent.player):
                statement = upsert("call_messages", "table_id, name", "player_id, channel_id, message_id")
                tx.queue(statement, table, name, *sent)
