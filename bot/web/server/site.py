"""The port: it serves the page, and lets sockets in as far as their hello."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET

from aiohttp import WSCloseCode, web
from yarl import URL

from bot.web.protocol import client_messages
from bot.web.server import limits
from bot.web.server.capacity import claim_capacity
from bot.web.server.connection_limiter import ConnectionLimiter
from bot.web.server.page import CannotServe, Page
from bot.web.server.socket_reader import ProtocolError, next_message
from bot.web.server.timed_socket import TimedSocket
from data.engine.errors import StorageFailed

log = logging.getLogger(__name__)

Host = Callable[[web.WebSocketResponse, limits.Allowance, client_messages.Hello], Awaitable[None]]

_CLOSE_SECONDS = 1.0
# What aiohttp would log is a stranger's malformed request, which is theirs to mend and could be sent without end.
_UNHEARD = logging.Logger("strangers", logging.CRITICAL)


class Site:
    def __init__(self, url: str, host: Host) -> None:
        self._url, self._host = url, host
        self._connections: set[asyncio.Task[object]] = set()
        self._capacity = claim_capacity()
        self.limiter = ConnectionLimiter(self._capacity.strangers)
        self.app = web.Application(client_max_size=limits.MESSAGE_BYTES)
        """A feature adds its routes here, before the site listens."""
        self.frame_origin: str | None = None
        """The one other origin that may show the page."""
        self.app.on_response_prepare.append(self._answering)
        self.app.router.add_get("/socket", self._socket)
        self._runner = web.AppRunner(self.app, access_log=None, logger=_UNHEARD, shutdown_timeout=_CLOSE_SECONDS)

    @property
    def sockets(self) -> int:
        return len(self._connections)

    async def listen(self, host: str, port: int) -> None:
        self.move_to(self._url)
        self.app.router.add_get("/{name:[^/]*}", self._serve_page)
        await self._runner.setup()
        assert self._runner.server
        try:
            # In a context of its own: a simulated Discord would otherwise wait for every open socket to finish.
            await contextvars.Context().run(asyncio.create_task, self.limiter.open(self._runner.server, host, port))
        except OSError as error:
            raise CannotServe(f"Cannot listen on {host}:{port}: {error.strerror}. Check OKEY_WEB_LISTEN.") from None

    def move_to(self, url: str) -> None:
        self._url, self._page = url, Page(url, self.frame_origin)

    async def _serve_page(self, request: web.Request) -> web.StreamResponse:
        return await self._page.serve(request)

    async def stop(self) -> None:
        self.limiter.close()
        for connection in self._connections:
            connection.cancel()
        if self._runner.server:
            await self._runner.cleanup()

    async def _answering(self, request: web.Request, _: web.StreamResponse) -> None:
        self.limiter.renew(request.transport)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Origin", "") not in (str(URL(self._url).origin()), self.frame_origin):
            raise web.HTTPForbidden(text="This socket is for the page at OKEY_WEB_URL.")
        if len(self._connections) >= self._capacity.sockets:
            raise web.HTTPServiceUnavailable(text="Too many connections.")
        # aiohttp would log the protocols that were asked for, in the stranger's own words.
        if (transport := request.transport) is None or "Sec-WebSocket-Protocol" in request.headers:
            raise web.HTTPBadRequest
        socket = TimedSocket(
            transport,
            timeout=_CLOSE_SECONDS,
            heartbeat=limits.HEARTBEAT_SECONDS,
            autoping=False,  # aiohttp would answer any number of them.
            compress=False,
            writer_limit=limits.UNSENT_BYTES,
            max_msg_size=limits.MESSAGE_BYTES + 1,
        )
        transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, limits.UNSENT_BYTES)
        await socket.prepare(request)
        connection: asyncio.Task[object] = asyncio.create_task(self._converse(socket, transport))
        self._connections.add(connection)
        try:
            await asyncio.wait([connection])
        finally:
            connection.cancel()
            self._connections.discard(connection)
            if not socket.closed or transport.get_write_buffer_size():
                transport.abort()
        return socket

    async def _converse(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        code, reason = WSCloseCode.OK, ""
        try:
            allowance = limits.Allowance(asyncio.get_running_loop().time())
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = await next_message(socket, allowance)
            if not isinstance(hello, client_messages.Hello):
                raise ProtocolError(WSCloseCode.POLICY_VIOLATION, "say hello first")
            self.limiter.stop_watching(transport)
            await self._host(socket, allowance, hello)
        except ProtocolError as error:
            code, reason = error.code, error.reason
        except (TimeoutError, ConnectionError):
            code, reason = WSCloseCode.POLICY_VIOLATION, "too slow"
        except StorageFailed as failure:
            log.error("a page could not be served: storage is %s", failure.cause)
            code = WSCloseCode.TRY_AGAIN_LATER
        except Exception:
            log.exception("a page could not be served")
            code = WSCloseCode.INTERNAL_ERROR
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSE_SECONDS):
                await socket.close(code=code, message=reason.encode())
