"""The port: it serves the page, and lets sockets in as far as their hello."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET

from aiohttp import WSCloseCode, web
from pydantic import ValidationError
from yarl import URL

from bot.web.activity.sign_in import Claim, SignIn
from bot.web.protocol import client_messages
from bot.web.server import limits
from bot.web.server.capacity import claim_capacity
from bot.web.server.connection_limiter import ConnectionLimiter
from bot.web.server.page import CannotServe, Page
from bot.web.server.socket_reader import ProtocolError, next_message
from data.engine.errors import StorageFailed

log = logging.getLogger(__name__)

Host = Callable[[web.WebSocketResponse, limits.Allowance, client_messages.Hello], Awaitable[None]]

_CLOSE_SECONDS = 1.0
_UNKEPT = {"Cache-Control": "no-store"}
# What aiohttp would log is a stranger's malformed request, which is theirs to mend and could be sent without end.
_UNHEARD = logging.Logger("strangers", logging.CRITICAL)


class Site:
    def __init__(self, url: str, host: Host, sign_in: SignIn | None = None) -> None:
        self._host, self._sign_in = host, sign_in
        self._origins = {str(URL(url).origin()), *([sign_in.origin] if sign_in else [])}
        self._connections: set[asyncio.Task[object]] = set()
        self._capacity = claim_capacity()
        self._limiter = ConnectionLimiter(self._capacity.strangers)
        app = web.Application(client_max_size=limits.MESSAGE_BYTES)
        app.on_response_prepare.append(self._answering)
        app.router.add_get("/socket", self._socket)
        if sign_in:
            app.router.add_get("/activity", self._application)
            app.router.add_post("/activity", self._claim)
        app.router.add_get("/{name:[^/]*}", Page(url, sign_in.origin if sign_in else None).serve)
        self._runner = web.AppRunner(app, access_log=None, logger=_UNHEARD, shutdown_timeout=_CLOSE_SECONDS)

    @property
    def sockets(self) -> int:
        return len(self._connections)

    async def listen(self, host: str, port: int) -> None:
        await self._runner.setup()
        assert self._runner.server
        try:
            # In a context of its own: a simulated Discord would otherwise wait for every open socket to finish.
            await contextvars.Context().run(asyncio.create_task, self._limiter.open(self._runner.server, host, port))
        except OSError as error:
            raise CannotServe(f"Cannot listen on {host}:{port}: {error.strerror}. Check OKEY_WEB_LISTEN.") from None

    async def stop(self) -> None:
        self._limiter.close()
        for connection in self._connections:
            connection.cancel()
        if self._runner.server:
            await self._runner.cleanup()
        if self._sign_in:
            await self._sign_in.close()

    async def _answering(self, request: web.Request, _: web.StreamResponse) -> None:
        self._limiter.renew(request.transport)

    async def _application(self, _: web.Request) -> web.Response:
        assert self._sign_in
        return web.json_response({"application": str(self._sign_in.application)}, headers=_UNKEPT)

    async def _claim(self, request: web.Request) -> web.Response:
        assert self._sign_in
        try:
            claim = Claim.model_validate_json(await request.read())
        except ValidationError:
            raise web.HTTPBadRequest(text="A sign-in is JSON with a code, an instance and a language.") from None
        self._limiter.renew(request.transport)
        # A refusal is a 200 too: a proxy may put a page of its own in the place of an error's words.
        return web.json_response((await self._sign_in.answer(claim)).model_dump(), headers=_UNKEPT)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Origin") not in self._origins:
            raise web.HTTPForbidden(text="This socket is for the page at OKEY_WEB_URL.")
        if len(self._connections) >= self._capacity.sockets:
            raise web.HTTPServiceUnavailable(text="Too many connections.")
        socket = web.WebSocketResponse(
            timeout=_CLOSE_SECONDS,
            heartbeat=limits.HEARTBEAT_SECONDS,
            autoping=False,  # aiohttp would answer any number of them.
            compress=False,
            writer_limit=limits.UNSENT_BYTES,
            max_msg_size=limits.MESSAGE_BYTES + 1,
        )
        # aiohttp would log the protocols that were asked for, in the stranger's own words.
        if (transport := request.transport) is None or "Sec-WebSocket-Protocol" in request.headers:
            raise web.HTTPBadRequest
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
            self._limiter.stop_watching(transport)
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
