"""A WebSocket that gives up on a page that has stopped reading."""

import asyncio
from typing import Any

from aiohttp import web

from bot.web.server import limits


class TimedSocket(web.WebSocketResponse):
    def __init__(self, transport: asyncio.Transport, **options: Any) -> None:
        super().__init__(**options)
        self._transport = transport

    async def send_str(self, data: str, compress: int | None = None) -> None:
        """Raises TimeoutError. A short message to an empty buffer never waits, so it is spared the timer."""
        if len(data) < limits.MESSAGE_BYTES and not self._transport.get_write_buffer_size():
            return await super().send_str(data, compress)
        async with asyncio.timeout(limits.SEND_SECONDS):
            return await super().send_str(data, compress)
