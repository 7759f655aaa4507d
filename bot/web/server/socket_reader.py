"""Reading one socket, within the limits."""

import asyncio

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from bot.web.protocol import client_messages
from bot.web.server import limits


class ProtocolError(Exception):
    """The page broke a limit, and its socket is closed with this code and reason."""

    def __init__(self, code: WSCloseCode, reason: str) -> None:
        super().__init__(reason)
        self.code, self.reason = code, reason


def parse(text: str) -> client_messages.ClientMessage:
    try:
        return client_messages.CLIENT_MESSAGE.validate_json(text)
    except ValidationError:
        raise ProtocolError(WSCloseCode.INVALID_TEXT, "malformed message") from None


async def next_message(
    socket: web.WebSocketResponse, allowance: limits.Allowance
) -> client_messages.ClientMessage | None:
    """None once the socket has closed, as aiohttp closes it for a message that is too large."""
    while (message := await socket.receive()).type in (WSMsgType.TEXT, WSMsgType.PING, WSMsgType.PONG):
        if not allowance.spend(asyncio.get_running_loop().time()):
            raise ProtocolError(WSCloseCode.POLICY_VIOLATION, "too many messages")
        if message.type is WSMsgType.TEXT:
            return parse(message.data)
        if message.type is WSMsgType.PING:
            async with asyncio.timeout(limits.SEND_SECONDS):
                await socket.pong(message.data)
    if message.type is WSMsgType.BINARY:
        raise ProtocolError(WSCloseCode.UNSUPPORTED_DATA, "messages are text")
    return None
