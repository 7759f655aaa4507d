"""The port's connections. Until one has shown a link or a session, it is a stranger, and cannot stay for long."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from bot.web.server import limits

_ACCEPTED_AT_ONCE = 32
"""Each takes a file some rounds of the event loop before the oldest stranger can be made to give one up."""
_WAITING_OUTSIDE = 1024


class ConnectionLimiter:
    def __init__(self, most_strangers: int) -> None:
        self._most_strangers = most_strangers
        self._strangers: dict[asyncio.Transport, asyncio.TimerHandle] = {}
        """The one that has been silent for longest comes first."""
        self._server: asyncio.Server | None = None

    async def open(self, handler: Callable[[], asyncio.Protocol], host: str, port: int) -> None:
        self._server = await asyncio.get_running_loop().create_server(
            lambda: _Watched(self, handler()), host, port, backlog=_ACCEPTED_AT_ONCE
        )
        # asyncio takes one number for both. Every page comes back at once after a restart, so the queue is long.
        for listener in self._server.sockets:
            with suppress(OSError), listener.dup() as same:
                same.listen(_WAITING_OUTSIDE)

    def close(self) -> None:
        if self._server:
            self._server.close()
        for transport in list(self._strangers):
            self._throw_out(transport)

    def arrived(self, transport: asyncio.Transport) -> None:
        loop = asyncio.get_running_loop()
        self._strangers[transport] = loop.call_later(limits.REQUEST_SECONDS, self._throw_out, transport)
        if len(self._strangers) > self._most_strangers:
            self._throw_out(next(iter(self._strangers)))

    def renew(self, transport: asyncio.Transport | None) -> None:
        """A stranger that has made a whole request has its time afresh."""
        if transport and transport in self._strangers:
            self.stop_watching(transport)
            self.arrived(transport)

    def stop_watching(self, transport: asyncio.Transport | None) -> None:
        if transport and (deadline := self._strangers.pop(transport, None)):
            deadline.cancel()

    def _throw_out(self, transport: asyncio.Transport) -> None:
        self.stop_watching(transport)
        transport.abort()


class _Watched(asyncio.Protocol):
    """aiohttp's handler, which by itself tells nobody of a connection before its first whole request."""

    def __init__(self, limiter: ConnectionLimiter, handler: asyncio.Protocol) -> None:
        self._limiter, self._handler = limiter, handler
        self._transport: asyncio.Transport | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport = cast(asyncio.Transport, transport)  # uvloop's is one in all but its class.
        self._handler.connection_made(transport)
        self._limiter.arrived(transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._limiter.stop_watching(self._transport)
        self._handler.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        self._handler.data_received(data)

    def eof_received(self) -> bool | None:
        return self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()
