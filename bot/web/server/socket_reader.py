"""Reading one socket, within the limits."""

import asyncio

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from bot.web.protocol import client_messages, server_messages
from bot.web.server import limits
from bot.web.table.connection import PageConnection
from bot.web.table.message_handler import MessageHandler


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


async def listen(
    socket: web.WebSocketResponse, allowance: limits.Allowance, connection: PageConnection, handler: MessageHandler
) -> None:
    """Wishes are carried out in order, except that a review, which can take seconds, does not hold up a move."""
    reviewing: asyncio.Task[None] | None = None
    try:
        while message := await next_message(socket, allowance):
            if handler.is_cut_off:  # Another process may own the table by now, and the page is to find that one.
                raise ProtocolError(WSCloseCode.TRY_AGAIN_LATER, "the database is away")
            if connection.is_deaf:
                raise ProtocolError(WSCloseCode.POLICY_VIOLATION, "replies are not being read")
            if isinstance(message, client_messages.Hello):
                raise ProtocolError(WSCloseCode.POLICY_VIOLATION, "a second hello")
            if isinstance(message, client_messages.Ping):
                connection.reply(server_messages.Pong())
            elif isinstance(message, client_messages.Arrange):
                handler.arrange(message)
            elif not isinstance(message, client_messages.LookBack) or message.step is not None:
                await handler.answer(message)
            elif reviewing and not reviewing.done():
                connection.reply(
                    server_messages.Declined(
                        id=message.id, text=connection.t("The coach is still at work on your last review.")
                    )
                )
            else:
                reviewing = asyncio.create_task(handler.answer(message))
    finally:
        if reviewing:
            reviewing.cancel()
