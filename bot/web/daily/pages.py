"""The pages that are open at a daily rack. They are in no room, so no table takes their player for present."""

import asyncio

from aiohttp import WSCloseCode, web

from bot.hall.access.checks import Visit
from bot.hall.hall import Hall
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.web.daily.message_handler import DailyVisit, Share
from bot.web.protocol import client_messages as wishes
from bot.web.protocol import server_messages as frames
from bot.web.server import limits
from bot.web.server.socket_reader import Rude, next_wish
from bot.web.table.connection import Visitor
from data.daily.attempts import Key
from data.store import Store


class DailyPages:
    def __init__(self, hall: Hall, store: Store, clock: Clock, background: Background, share: Share) -> None:
        self._daily, self._store, self._clock, self._share = hall.daily, store, clock, share
        self._visits: dict[int, set[DailyVisit]] = {}
        """By server."""
        hall.daily.on_change(self._changed)
        hall.on_passes_ended(lambda server: background.start(self._check_sessions(server)))

    def open(self) -> list[Visit]:
        return [Visit(visit.player, visit.place, is_alone=True) for visits in self._visits.values() for visit in visits]

    def _changed(self, key: Key, has_ended: bool) -> None:
        for visit in self._visits.get(key.server, ()):
            if visit.player == key.player or (has_ended and visit.sitting and visit.sitting.afterwards):
                visit.visitor.refresh()

    async def _check_sessions(self, server: int) -> None:
        for visitor in [visit.visitor for visit in self._visits.get(server, ())]:
            if await self._store.passes.session(visitor.token, self._clock.now()) is None:
                visitor.reply(frames.Bye(why="ended"))
            visitor.refresh()  # A name may have left the results.

    async def entertain(self, visitor: Visitor, socket: web.WebSocketResponse, allowance: limits.Allowance) -> None:
        """For a session that may sit, until its socket closes."""
        visit = DailyVisit(visitor, self._daily, self._store, self._share)
        visits = self._visits.setdefault(visit.place.server, set())
        if sum(other.player == visit.player for other in visits) >= limits.TABS:
            await visitor.send(frames.Bye(why="too many tabs"))
            return
        visits.add(visit)
        seconds = visitor.session.seconds_left(self._clock.now())
        lapse = self._clock.call_later(seconds, lambda: visitor.reply(frames.Bye(why="ended")))
        halves = [
            asyncio.create_task(_listen(socket, allowance, visit)),
            asyncio.create_task(visitor.write(visit.draw)),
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


async def _listen(socket: web.WebSocketResponse, allowance: limits.Allowance, visit: DailyVisit) -> None:
    while wish := await next_wish(socket, allowance):
        if visit.visitor.is_deaf:
            raise Rude(WSCloseCode.POLICY_VIOLATION, "replies are not being read")
        if isinstance(wish, wishes.Hello):
            raise Rude(WSCloseCode.POLICY_VIOLATION, "a second hello")
        if isinstance(wish, wishes.Arrange):
            visit.arrange(wish)
        else:
            visit.visitor.reply(frames.Pong() if isinstance(wish, wishes.Ping) else await visit.answer(wish))
