"""The graphical front end: it lets a page in by its link or session, and hands it to `Pages`."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from aiohttp import web

from bot.hall.access.checks import Visit
from bot.hall.hall import Hall
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.text.i18n import language_of
from bot.web.protocol import client_messages, server_messages
from bot.web.protocol.settings import settings_of
from bot.web.server import limits
from bot.web.server.connection import PageConnection
from bot.web.server.pages import PageKind, Pages
from bot.web.server.relay import Relay
from bot.web.server.site import Site
from bot.web.table import guest_sign_in
from bot.web.table.message_handler import Beside, Tour
from bot.web.table.pages import TablePages
from data.access.web_tokens import WebToken
from data.store import Store
from okey.table.server_rules import Place


class Demo(NamedTuple):
    chat_url: str
    setup_url: str
    link: str
    """The token of its own link, which deals whoever opens it into a hand."""
    tour: Tour


def _chat_url(place: Place) -> str:
    return f"https://discord.com/channels/{place.server or '@me'}" + ("" if place.is_private else f"/{place.channel}")


class Web:
    def __init__(
        self,
        url: str,
        hall: Hall,
        store: Store,
        clock: Clock,
        background: Background,
        beside: Beside,
    ) -> None:
        self.relay = Relay(url, store)
        self._hall, self._store, self._clock = hall, store, clock
        self.site = Site(url, self._serve)
        self.demo: Demo | None = None
        self.tables = TablePages(url, hall, store, background, beside)
        self._table = PageKind(
            lambda page: self.tables.open(page, self.demo.tour if self.demo else None), shows_channel=True
        )
        self.pages = Pages(hall, store, clock, background)

    def move_to(self, url: str) -> None:
        """Take another public address. Links and sessions name none, so they stay good."""
        self.site.move_to(url)
        self.tables.url = url

    async def stop(self) -> None:
        await self.site.stop()
        await self.relay.close()

    def _kind(self, hello: client_messages.Hello, session: WebToken) -> PageKind:
        """A watcher's link may be shared, so it opens only the table."""
        return self.pages.kinds.get(hello.page, self._table) if session.may_sit else self._table

    async def _has_access(self, visit: Visit) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.ACCESS_SECONDS):
                return await self._hall.access.confirm(visit)
        return True

    async def _admit(self, hello: client_messages.Hello) -> tuple[str, WebToken] | None:
        web_tokens, now = self._store.web_tokens, self._clock.now()
        if hello.link:
            return await web_tokens.exchange(hello.link, now)
        session = await web_tokens.session(hello.session, now) if hello.session else None
        return (hello.session, session) if hello.session and session else None

    async def _serve(
        self, socket: web.WebSocketResponse, allowance: limits.Allowance, hello: client_messages.Hello
    ) -> None:
        if (server := await self.relay.elsewhere(hello)) is not None:
            await self.relay.carry(server, socket, allowance, hello)
            return
        if guest_sign_in.is_a_guests(hello):
            if guest := await guest_sign_in.let_in(socket, hello, self._hall.guests, self._clock):
                await self.pages.serve(self._table, guest, socket, allowance)
            return
        admitted = await self._admit(hello)
        kind = self._kind(hello, admitted[1]) if admitted else self._table
        if admitted and not await self._has_access(kind.visit(admitted[1])):
            admitted = None
        if admitted and self.demo and hello.link == self.demo.link and kind is self._table:
            await self.demo.tour(admitted[1], None)
        if admitted is None or self._store.players.is_forgotten(admitted[1].player):
            await socket.send_str(server_messages.Bye(why="dead link" if hello.link else "ended").model_dump_json())
            return
        token, session = admitted
        place, preferences = session.place, self._store.players[session.player].preferences
        own_language = preferences.language if session.may_sit else "auto"
        language = language_of(own_language, hello.language, self._store.servers.settings(place.server).language)
        connection = PageConnection(socket, token, session, language, hello.takes_changes)
        welcome = server_messages.Welcome(
            session=token if hello.link else None,
            may_sit=session.may_sit,
            language=language,
            teach=session.may_sit and not preferences.has_played,
            settings=settings_of(preferences) if session.may_sit else None,
            is_demo=self.demo is not None,
            setup_url=self.demo.setup_url if self.demo else None,
            chat_url=self.demo.chat_url if self.demo else _chat_url(place),
        )
        # The welcome comes before any refusal, since a link is spent by now and its session must not be lost.
        await connection.send(welcome)
        await self.pages.serve(kind, connection, socket, allowance)
