"""How each person wants to be called. Never cached, since a press in a direct message may reach another process."""

import json
from collections.abc import Callable, Iterable

from pydantic import TypeAdapter

from data.engine.database import Session
from data.engine.upsert import upsert
from data.store import Store
from okey.calls.limits import Choices, Listener, Way

_CHOICES = TypeAdapter(Choices)
_OF_PLAYER = "SELECT player_id, way, choices, refused, called_at FROM call_settings WHERE player_id = ?"


def _read(player: int, way: Way, choices: str, refused: int, called_at: str) -> Listener:
    return Listener(player, way, _CHOICES.validate_json(choices), bool(refused), tuple(json.loads(called_at)))


class Listeners:
    def __init__(self, store: Store) -> None:
        self._database, self._players = store.database, store.players

    async def of(self, player: int) -> Listener:
        row = await self._database.read.one(_OF_PLAYER, player)
        return _read(*row) if row else Listener(player)

    async def in_server(self, server: int) -> list[Listener]:
        """Those who have opted in."""
        rows = await self._database.read.all(
            """SELECT player_id, way, choices, refused, called_at FROM call_settings
               WHERE server_id = ? AND way != 'off' ORDER BY player_id""",
            server,
        )
        return [_read(*row) for row in rows]

    async def change(self, player: int, edit: Callable[[Listener], Listener]) -> None:
        async with self._database.transaction() as tx:
            await self.change_in(tx, [player], edit)

    async def change_in(self, tx: Session, players: Iterable[int], edit: Callable[[Listener], Listener]) -> None:
        for player in players:
            if self._players.is_forgotten(player):
                continue
            row = await tx.one(_OF_PLAYER, player)
            new = edit(_read(*row) if row else Listener(player))
            tx.queue(
                upsert("call_settings", "player_id", "server_id, way, choices, refused, called_at"),
                *(player, self._players[player].server, new.way),
                *(_CHOICES.dump_json(new.choices, exclude_defaults=True).decode(), int(new.is_refused)),
                json.dumps(new.called_at),
            )

    async def stop(self, server: int, user: int) -> None:
        """By Discord account, in whichever process's server."""
        async with self._database.transaction() as tx:
            tx.queue(
                """UPDATE call_settings SET way = 'off'
                   WHERE player_id IN (SELECT id FROM players WHERE server_id = ? AND user_id = ?)""",
                *(server, user),
            )
