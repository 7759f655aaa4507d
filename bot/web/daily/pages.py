"""The pages that are open at a daily rack. They are in no room, so no table takes their player for present."""

import asyncio

from aiohttp import WSCloseCode, web

from bot.hall.access.checks import Visit
from bot.hall.daily.daily import Daily
from bot.hall.hall import Hall
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.web.daily.message_handler import DailyMessageHandler, Share
from bot.web.protocol import client_messages, server_messages
from bot.web.server import limits
from bot.web.server.socket_reader import ProtocolError, next_message
from bot.web.table.connection import PageConnection
from data.daily.attempts import Key
from data.store import Store


class DailyPages:
    def __init__(self, hall: Hall, store: Store, clock: Clock, background: Background, share: Share) -> None:
        self._daily, self._store, self._clock, self._share = hall.services[Daily], store, clock, share
        self._visits: dict[int, set[DailyMessageHandler]] = {}
        """By server."""
        hall.services[Daily].on_change(self._changed)
        hall.on_web_tokens_ended(lambda server: background.start(self._check_sessions(server)))

    def open(self) -> list[Visit]:
        return [Visit(visit.player, visit.place, is_alone=True) for visits in self._visits.values() for visit in visits]

    def _changed(self, key: Key, has_ended: bool) -> None:
        for visit in self._visits.get(key.server, ()):
            if visit.player == key.player or (has_ended and visit.daily_state and visit.daily_state.afterwards):
                visit.connection.refresh()

    async def _check_sessions(self, server: int) -> None:
        for connection in [visit.connection for visit in self._visits.get(server, ())]:
            if await self._store.web_tokens.session(connection.token, self._clock.now()) is None:
                connection.reply(server_messages.Bye(why="ended"))
            connection.refresh()  # A name may have left the results.

    async def entertain(
        self, connection: PageConnection, socket: web.WebSocketResponse, allowance: limits.Allowance
    ) -> None:
        """For a session that may sit, until its socket closes."""
        visit = DailyMessageHandler(connection, self._daily, self._store, self._share)
        visits = self._visits.setdefault(visit.place.server, set())
        if sum(other.player == visit.player for other in visits) >= limits.TABS:
            await connection.send(server_messages.Bye(why="too many tabs"))
            return
        visits.add(visit)
        seconds = connection.session.seconds_left(self._clock.now())
        lapse = self._clock.call_later(seconds, lambda: connection.reply(server_messages.Bye(why="ended")))
        halves = [
            asyncio.create_task(_listen(socket, allowance, visit)),
            asyncio.create_task(connection.write(visit.draw)),
        ]
        try:
            ended, _ = await asyncio.wait(halves, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            lapse.cancel()
            visits.discard(visit)
            if not visits:
                del self._visits[visit.place.server]
            for half in halves:
                half.cancel()
            await asyncio.gather(*halves, return_exceptions=True)


async def _listen(socket: web.WebSocketResponse, allowance: limits.Allowance, visit: DailyMessageHandler) -> None:
    while message := await next_message(socket, allowance):
        if visit.connection.is_deaf:
            raise ProtocolError(WSCloseCode.POLICY_VIOLATION, "replies are not being read")
        if isinstance(message, client_messages.Hello):
            raise ProtocolError(WSCloseCode.POLICY_VIOLATION, "a second hello")
        if isinstance(message, client_messages.Arrange):
            visit.arrange(message)
        else:
            visit.connection.reply(
                server_messages.Pong() if isinstance(message, client_messages.Ping) else await visit.answer(message)
            )
