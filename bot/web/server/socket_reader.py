"""Reading one socket, within the limits."""

import asyncio

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from bot.web.protocol import client_messages as wishes
from bot.web.protocol import server_messages as frames
from bot.web.server import limits
from bot.web.table.connection import Visitor
from bot.web.table.message_handler import Granting


class Rude(Exception):
    """The page broke a limit, and its socket is closed with this code and reason."""

    def __init__(self, code: WSCloseCode, reason: str) -> None:
        super().__init__(reason)
        self.code, self.reason = code, reason


def parse(text: str) -> wishes.Wish:
    try:
        return wishes.WISH.validate_json(text)
    except ValidationError:
        raise Rude(WSCloseCode.INVALID_TEXT, "malformed message") from None


async def next_wish(socket: web.WebSocketResponse, allowance: limits.Allowance) -> wishes.Wish | None:
    """None once the socket has closed, as aiohttp closes it for a message that is too large."""
    while (message := await socket.receive()).type in (WSMsgType.TEXT, WSMsgType.PING, WSMsgType.PONG):
        if not allowance.spend(asyncio.get_running_loop().time()):
            raise Rude(WSCloseCode.POLICY_VIOLATION, "too many messages")
        if message.type is WSMsgType.TEXT:
            return parse(message.data)
        if message.type is WSMsgType.PING:
            async with asyncio.timeout(limits.SEND_SECONDS):
                await socket.pong(message.data)
    if message.type is WSMsgType.BINARY:
        raise Rude(WSCloseCode.UNSUPPORTED_DATA, "messages are text")
    return None


async def listen(
    socket: web.WebSocketResponse, allowance: limits.Allowance, visitor: Visitor, granting: Granting
) -> None:
    """Wishes are carried out in order, except that a review, which can take seconds, does not hold up a move."""
    reviewing: asyncio.Task[None] | None = None
    try:
        while wish := await next_wish(socket, allowance):
            if granting.is_cut_off:  # Another process may own the table by now, and the page is to find that one.
                raise Rude(WSCloseCode.TRY_AGAIN_LATER, "the database is away")
            if visitor.is_deaf:
                raise Rude(WSCloseCode.POLICY_VIOLATION, "replies are not being read")
            if isinstance(wish, wishes.Hello):
                raise Rude(WSCloseCode.POLICY_VIOLATION, "a second hello")
            if isinstance(wish, wishes.Ping):
                visitor.reply(frames.Pong())
            elif isinstance(wish, wishes.Arrange):
                granting.arrange(wish)
            elif not isinstance(wish, wishes.LookBack) or wish.step is not None:
                await granting.answer(wish)
            elif reviewing and not reviewing.done():
                visitor.reply(
                    frames.Declined(id=wish.id, text=visitor.t("The coach is still at work on your last review."))
                )
            else:
                reviewing = asyncio.create_task(granting.answer(wish))
    finally:
        if reviewing:
            reviewing.cancel()
