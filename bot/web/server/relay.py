"""Passing a page on to the process that owns its table, so that the host's proxy may send it to any of them."""

import asyncio
import logging
import socket
from typing import Any

import aiohttp
from aiohttp import WSCloseCode, WSMsgType, web
from yarl import URL

from bot.networks import is_public_address
from bot.web.protocol import client_messages
from bot.web.server import limits
from bot.web.server.socket_reader import ProtocolError, next_message
from data.store import Store

log = logging.getLogger(__name__)

_CONNECT_SECONDS = 3.0
_FAULTS = (aiohttp.ClientError, OSError, TimeoutError, ValueError)


class NoOwner(Exception):
    """The process that owns a server cannot be reached just now, as during a takeover."""


class _Public(OSError):
    """Sessions are passed on unencrypted, and so never to an address on the internet."""


def _private_socket(found: aiohttp.AddrInfoType) -> socket.socket:
    """It is given the address that a name has led to, before anything is sent there."""
    family, kind, protocol, _, address = found
    if is_public_address(str(address[0])):
        raise _Public
    return socket.socket(family, kind, protocol)


class Relay:
    def __init__(self, url: str, store: Store) -> None:
        self._origin, self._store = str(URL(url).origin()), store
        self._http: aiohttp.ClientSession | None = None
        self._unreachable: set[str] = set()

    async def close(self) -> None:
        if self._http:
            await self._http.close()

    @property
    def _client(self) -> aiohttp.ClientSession:
        self._http = self._http or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, socket_factory=_private_socket)
        )
        return self._http

    def is_ours(self, server: int) -> bool:
        return self._store.database.shard_set.owns(server)

    async def elsewhere(self, hello: client_messages.Hello) -> int | None:
        """The server of a page that is another process's."""
        if self._store.database.shard_set.is_whole:
            return None
        for token in filter(None, (hello.link, hello.session)):
            if (server := await self._store.server_of(token)) is not None:
                return None if self.is_ours(server) else server
        return None

    async def _address(self, server: int, was_relayed: bool) -> str:
        """Nothing is passed on twice, so an address that is out of date makes no circle."""
        if was_relayed or (address := await self._store.database.owner_of(server)) is None:
            raise NoOwner
        return address

    def _failed(self, address: str, fault: Exception) -> NoOwner:
        if address not in self._unreachable:
            self._unreachable.add(address)
            is_public = isinstance(fault.__cause__, _Public)
            why = "it is not on a private network" if is_public else type(fault).__name__
            log.warning("the process at %s cannot be reached (%s). Check its OKEY_WEB_PEER", address, why)
        return NoOwner()

    async def post(self, server: int, path: str, body: dict[str, Any]) -> Any:
        address = await self._address(server, body["relayed"])
        try:
            async with self._client.post(f"http://{address}{path}", json=body | {"relayed": True}) as answer:
                answer.raise_for_status()
                return await answer.json()
        except _FAULTS as fault:
            raise self._failed(address, fault) from None

    async def _connect(self, server: int, hello: client_messages.Hello) -> aiohttp.ClientWebSocketResponse:
        address = await self._address(server, hello.relayed)
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                owner = await self._client.ws_connect(
                    f"http://{address}/socket",
                    origin=self._origin,
                    timeout=aiohttp.ClientWSTimeout(ws_close=1),
                    heartbeat=limits.HEARTBEAT_SECONDS,
                )
                await owner.send_str(hello.model_copy(update={"relayed": True}).model_dump_json())
        except _FAULTS as fault:
            raise self._failed(address, fault) from None
        self._unreachable.discard(address)
        return owner

    async def carry(
        self, server: int, page: web.WebSocketResponse, allowance: limits.Allowance, hello: client_messages.Hello
    ) -> None:
        """Until either end closes. The page then comes back by itself, as after any lost connection."""
        try:
            owner = await self._connect(server, hello)
        except NoOwner:
            raise ProtocolError(WSCloseCode.TRY_AGAIN_LATER, "the table is changing hands") from None

        async def upwards() -> None:
            while first := await next_message(page, allowance):
                async with asyncio.timeout(limits.SEND_SECONDS):
                    await owner.send_str(first.model_dump_json())

        async def downwards() -> None:
            while (message := await owner.receive()).type is WSMsgType.TEXT:
                await page.send_str(message.data)

        halves = [asyncio.create_task(upwards()), asyncio.create_task(downwards())]
        try:
            ended, _ = await asyncio.wait(halves, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            for half in halves:
                half.cancel()
            await asyncio.gather(*halves, return_exceptions=True)
            await owner.close()
