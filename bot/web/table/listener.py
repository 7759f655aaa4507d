"""Reading a page's messages at a table, until its socket closes."""

import asyncio

from aiohttp import WSCloseCode, web

from bot.web.protocol import client_messages, server_messages
from bot.web.server import limits
from bot.web.server.socket_reader import ProtocolError, next_message
from bot.web.table.connection import PageConnection
from bot.web.table.message_handler import MessageHandler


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
