"""Every open page, of whatever kind: serving it, and ending it when its session ends."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple

from aiohttp import web

from bot.hall.access.checks import LOOK_SECONDS, Visit
from bot.hall.hall import Hall
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.web.protocol import server_messages
from bot.web.server import limits
from bot.web.server.connection import PageConnection
from bot.web.server.handler import PageHandler
from bot.web.server.listener import listen
from data.access.web_tokens import WebToken
from data.engine.errors import StorageFailed
from data.store import Store
from okey.table import guests


class PageKind(NamedTuple):
    """A feature puts one in `Pages.kinds`, under the name that its page gives in `Hello.page`."""

    open: Callable[[PageConnection], AbstractContextManager[PageHandler]]
    """Entered for as long as the page is open."""
    shows_channel: bool = False
    """If so, it needs the right to see the channel, and follows its player to a thread."""

    def visit(self, session: WebToken) -> Visit:
        return Visit(session.player, session.place, is_alone=not self.shows_channel)

    def tab_key(self, session: WebToken) -> object:
        """Pages with the same key share one limit of tabs."""
        return self, session.player, session.may_sit, self.shows_channel and session.place.channel


class Pages:
    def __init__(self, hall: Hall, store: Store, clock: Clock, background: Background) -> None:
        self._hall, self._store, self._clock, self._background = hall, store, clock, background
        self.kinds: dict[str, PageKind] = {}
        self._open: dict[int, dict[PageHandler, PageKind]] = {}
        """By server."""
        hall.on_web_tokens_ended(lambda server: background.start(self._check_sessions(server)))
        self._access_job, self._is_checking_access = hall.scheduler.add("access", self._check_access), False

    async def serve(
        self, kind: PageKind, connection: PageConnection, socket: web.WebSocketResponse, allowance: limits.Allowance
    ) -> None:
        """Until the socket closes."""
        session, server = connection.session, connection.session.place.server
        tabs = [other.tab_key(page.connection.session) for page, other in self._open.get(server, {}).items()]
        if tabs.count(kind.tab_key(session)) >= limits.TABS:
            await connection.send(server_messages.Bye(why="too many tabs"))
            return
        if not self._is_checking_access:
            self._access_job.wake()
        tasks: list[asyncio.Task[None]] = []
        seconds = session.seconds_left(self._clock.now())
        expiry = self._clock.call_later(seconds, lambda: connection.reply(server_messages.Bye(why="ended")))
        try:
            with kind.open(connection) as page:
                self._open.setdefault(server, {})[page] = kind
                self._background.start(self._check_session(connection, kind))  # It may have ended on the way in.
                tasks.append(asyncio.create_task(listen(socket, allowance, page, self._store)))
                tasks.append(asyncio.create_task(connection.write(page.draw)))
                try:
                    ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                    ended.pop().result()
                finally:
                    del self._open[server][page]
                    if not self._open[server]:
                        del self._open[server]
        finally:
            expiry.cancel()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _check_access(self) -> float | None:
        """It rests while no page is open."""
        visits = [kind.visit(page.connection.session) for pages in self._open.values() for page, kind in pages.items()]
        await self._hall.access.confirm_all(visits)
        self._is_checking_access = bool(self._open)
        return self._clock.now() + LOOK_SECONDS if self._is_checking_access else None

    async def _check_sessions(self, server: int) -> None:
        pages = dict(self._open.get(server, {}))
        for page in pages:
            page.redraw()  # It may show the name of someone who has just been forgotten.
        for page, kind in pages.items():
            await self._check_session(page.connection, kind)

    async def _check_session(self, connection: PageConnection, kind: PageKind) -> None:
        if table := connection.guest_at:
            # A guest's page stays open after the match, for its result.
            never_started = table.state.stage == "closed" and table.state.match is None
            if never_started or connection.player not in guests.seated(table.state):
                connection.reply(server_messages.Bye(why="no seat"))
            return
        try:
            session = await self._store.web_tokens.session(connection.token, self._clock.now())
        except StorageFailed:  # Try again, or the page would stay in a channel that its player has left.
            self._clock.call_later(1, lambda: self._background.start(self._check_session(connection, kind)))
            return
        if session is None:
            connection.reply(server_messages.Bye(why="ended"))
        elif kind.shows_channel and session.place.channel != connection.session.place.channel:
            connection.reply(server_messages.Moved(session=connection.token))
