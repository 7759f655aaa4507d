"""The graphical front end: it lets a page in by its link or session, and seats it in its channel's room."""

import asyncio
import logging
from contextlib import suppress
from typing import NamedTuple

from aiohttp import web

from bot.hall.access.checks import LOOK_SECONDS, Visit
from bot.hall.hall import Hall
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.hall.table.live import LiveTable
from bot.hall.table.routes import Reach
from bot.text.i18n import language_of
from bot.web.daily.pages import DailyPages
from bot.web.protocol import client_messages, server_messages
from bot.web.server import limits
from bot.web.server.relay import Relay
from bot.web.server.site import Site
from bot.web.table import guest_sign_in
from bot.web.table.connection import PageConnection
from bot.web.table.listener import listen
from bot.web.table.message_handler import Beside, MessageHandler, Tour
from bot.web.table.room import Room
from data.access.web_tokens import WebToken
from data.engine.errors import StorageFailed
from data.store import Store
from okey.table import guests

log = logging.getLogger(__name__)


class Demo(NamedTuple):
    chat_url: str
    link: str
    """The token of its own link, which deals whoever opens it into a hand."""
    tour: Tour


class _WebRoute(NamedTuple):
    rooms: dict[int, Room]
    channel: int

    def reach(self, player: int) -> Reach:
        room = self.rooms.get(self.channel)
        return Reach.PRESENT if room and room.is_present(player) else Reach.NONE

    async def probe(self, player: int) -> None:
        """Every socket has a heartbeat already."""


class Web:
    daily: DailyPages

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
        self._beside = beside
        self._hall, self._store, self._clock, self._background = hall, store, clock, background
        self._url, self.site = url, Site(url, self._host)
        self.demo: Demo | None = None
        self._rooms: dict[int, Room] = {}
        hall.on_table(self._follow)
        hall.on_web_tokens_ended(lambda server: background.start(self._check_sessions(server)))
        self._access_job, self._is_checking_access = hall.scheduler.add("access", self._check_access), False

    async def stop(self) -> None:
        await self.site.stop()
        await self.relay.close()

    def _follow(self, table: LiveTable) -> None:
        channel = table.state.channel
        table.feed.add_route(_WebRoute(self._rooms, channel))
        if room := self._rooms.get(channel):
            room.follow(table.feed)

    async def _check_access(self) -> float | None:
        """It rests while no page is open."""
        sessions = [connection.session for room in self._rooms.values() for connection in room.connections]
        visits = [Visit(session.player, session.place) for session in sessions]
        await self._hall.access.confirm_all([*visits, *self.daily.open()])
        self._is_checking_access = bool(self.site.sockets)
        return self._clock.now() + LOOK_SECONDS if self._is_checking_access else None

    async def _belongs(self, session: WebToken, is_daily: bool) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.ACCESS_SECONDS):
                return await self._hall.access.confirm(Visit(session.player, session.place, is_daily))
        return True

    async def _check_sessions(self, server: int) -> None:
        rooms = [room for room in self._rooms.values() if room.place.server == server]
        connections = [connection for room in rooms for connection in room.connections]
        for room in rooms:
            room.refresh()  # Nothing else takes a forgotten name off a table that has closed.
        for connection in connections:
            await self._check_session(connection)

    async def _check_session(self, connection: PageConnection) -> None:
        """A guest's page stays open after the match, for its result."""
        if table := connection.guest_at:
            if connection.player not in guests.seated(table.state) or (table.state.stage, table.state.match) == (
                "closed",
                None,
            ):
                connection.reply(server_messages.Bye(why="no seat"))
            return
        try:
            session = await self._store.web_tokens.session(connection.token, self._clock.now())
        except StorageFailed:  # Else the page would stay in a room that its player has left.
            self._clock.call_later(1, lambda: self._background.start(self._check_session(connection)))
            return
        if session is None:
            connection.reply(server_messages.Bye(why="ended"))
        elif session.place.channel != connection.session.place.channel:
            connection.reply(server_messages.Moved(session=connection.token))

    async def _admit(self, hello: client_messages.Hello) -> tuple[str, WebToken] | None:
        web_tokens, now = self._store.web_tokens, self._clock.now()
        if hello.link:
            return await web_tokens.exchange(hello.link, now)
        session = await web_tokens.session(hello.session, now) if hello.session else None
        return (hello.session, session) if hello.session and session else None

    async def _host(
        self, socket: web.WebSocketResponse, allowance: limits.Allowance, hello: client_messages.Hello
    ) -> None:
        if (server := await self.relay.elsewhere(hello)) is not None:
            await self.relay.carry(server, socket, allowance, hello)
            return
        if guest_sign_in.is_a_guests(hello):
            if guest := await guest_sign_in.let_in(socket, hello, self._hall.guests, self._clock):
                await self._seat(guest, socket, allowance)
            return
        admitted = await self._admit(hello)
        if admitted and not await self._belongs(admitted[1], hello.daily and admitted[1].may_sit):
            admitted = None
        if admitted and self.demo and hello.link == self.demo.link and not hello.daily:
            await self.demo.tour(admitted[1], None)
        if admitted is None or self._store.players.is_forgotten(admitted[1].player):
            await socket.send_str(server_messages.Bye(why="dead link" if hello.link else "ended").model_dump_json())
            return
        if not self._is_checking_access:
            self._access_job.wake()
        token, session = admitted
        place, preferences = session.place, self._store.players[session.player].preferences
        own_language = preferences.language if session.may_sit else "auto"
        language = language_of(own_language, hello.language, self._store.servers.settings(place.server).language)
        connection = PageConnection(socket, token, session, language)
        welcome = server_messages.Welcome(
            session=token if hello.link else None,
            may_sit=session.may_sit,
            language=language,
            teach=session.may_sit and not preferences.has_played,
            is_demo=self.demo is not None,
            chat_url=self.demo.chat_url
            if self.demo
            else f"https://discord.com/channels/{place.server}/{place.channel}",
        )
        # The welcome comes before any refusal, since a link is spent by now and its session must not be lost.
        await connection.send(welcome)
        if hello.daily and session.may_sit:
            await self.daily.entertain(connection, socket, allowance)
            return
        await self._seat(connection, socket, allowance)

    async def _seat(
        self, connection: PageConnection, socket: web.WebSocketResponse, allowance: limits.Allowance
    ) -> None:
        session = connection.session
        room = self._rooms.get(session.place.channel) or Room(session.place, self._hall, self._store)
        alike = [other for other in room.connections if other.session[2:4] == (session.player, session.may_sit)]
        if len(alike) >= limits.TABS:
            await connection.send(server_messages.Bye(why="too many tabs"))
            return
        await self._entertain(connection, room, socket, allowance)

    async def _entertain(
        self, connection: PageConnection, room: Room, socket: web.WebSocketResponse, allowance: limits.Allowance
    ) -> None:
        handler = MessageHandler(
            connection, room, self._hall, self._store, self.demo.tour if self.demo else None, self._beside, self._url
        )
        self._rooms[room.place.channel] = room
        room.enter(connection)
        self._background.start(self._check_session(connection))  # It may have been ended or moved on the way in.
        self._route_changed(room, connection)
        seconds = connection.session.seconds_left(self._clock.now())
        lapse = self._clock.call_later(seconds, lambda: connection.reply(server_messages.Bye(why="ended")))
        halves = [
            asyncio.create_task(listen(socket, allowance, connection, handler)),
            asyncio.create_task(connection.write(room.draw)),
        ]
        try:
            ended, _ = await asyncio.wait(halves, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            lapse.cancel()
            room.connections.discard(connection)
            self._route_changed(room, connection)
            if not room.connections:
                room.follow(None)
                del self._rooms[room.place.channel]
            for half in halves:
                half.cancel()
            await asyncio.gather(*halves, return_exceptions=True)

    def _route_changed(self, room: Room, connection: PageConnection) -> None:
        async def report(table: LiveTable) -> None:
            with suppress(StorageFailed):  # The next change of any route tries again.
                await table.feed.route_changed()
            table.feed.refresh()

        if connection.player and (table := self._hall.at(room.place.channel)):
            self._background.start(report(table))
