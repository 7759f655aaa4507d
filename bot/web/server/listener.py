"""Reading a page's messages and answering them, until its socket closes."""

import asyncio
import logging

from aiohttp import WSCloseCode, web

from bot.text.i18n import language_of, plain_translator
from bot.text.refusals import storage_fault
from bot.web.protocol import client_messages, server_messages
from bot.web.server import limits
from bot.web.server.handler import PageHandler
from bot.web.server.socket_reader import ProtocolError, next_message
from data.engine.errors import StorageFailed
from data.store import Store
from okey.plans import ConfirmReason
from okey.table.refusal import Refusal, Refused, Why

log = logging.getLogger(__name__)


async def listen(socket: web.WebSocketResponse, allowance: limits.Allowance, page: PageHandler, store: Store) -> None:
    """Messages are carried out in order, except that a review, which can take seconds, does not hold up a move."""
    connection = page.connection
    reviewing: asyncio.Task[None] | None = None
    try:
        while message := await next_message(socket, allowance):
            if store.database.standing == "cut off":  # Another process may own the server by now.
                raise ProtocolError(WSCloseCode.TRY_AGAIN_LATER, "the database is away")
            if connection.is_deaf:
                raise ProtocolError(WSCloseCode.POLICY_VIOLATION, "replies are not being read")
            if isinstance(message, client_messages.Hello):
                raise ProtocolError(WSCloseCode.POLICY_VIOLATION, "a second hello")
            if isinstance(message, client_messages.Ping):
                connection.reply(server_messages.Pong())
            elif isinstance(message, client_messages.Arrange):
                page.arrange(message)
            elif not isinstance(message, client_messages.LookBack) or message.step is not None:
                await _answer(page, message, store)
            elif reviewing and not reviewing.done():
                text = connection.t("The coach is still at work on your last review.")
                connection.reply(server_messages.Declined(id=message.id, text=text))
            else:
                reviewing = asyncio.create_task(_answer(page, message, store))
    finally:
        if reviewing:
            reviewing.cancel()


async def _answer(page: PageHandler, message: client_messages.Asking, store: Store) -> None:
    t, place, outcome = page.connection.t, page.connection.session.place, None
    try:
        if isinstance(message, client_messages.Speak):
            await _change_language(page, message, store)
        elif isinstance(message, client_messages.Prefer):
            if player := page.connection.player:
                await store.players.prefer(player, **message.settings.model_dump())
        else:
            outcome = await page.carry_out(message)
    except Refused as refused:
        outcome = refused.refusal
    except StorageFailed as failure:
        log.error("server=%d channel=%d storage failed: %s", *place[:2], failure.__cause__ or failure)
        outcome = server_messages.Declined(id=message.id, text=storage_fault(t, failure))
    except Exception:
        log.exception("server=%d channel=%d a page's message failed", *place[:2])
        text = t("Something went wrong on our side. Your game is safe: try again.")
        outcome = server_messages.Declined(id=message.id, text=text)
    if isinstance(outcome, Refusal):
        outcome = _declined(message.id, outcome, page.explain(outcome))
    page.connection.reply(
        outcome if isinstance(outcome, server_messages.ServerMessage) else server_messages.Done(id=message.id)
    )


async def _change_language(page: PageHandler, message: client_messages.Speak, store: Store) -> None:
    connection = page.connection
    if connection.player:
        await store.players.prefer(connection.player, language=message.language)
    connection.t = plain_translator(language_of(message.language, connection.t.language))
    page.redraw()


def _declined(id: int, refusal: Refusal, text: str) -> server_messages.Declined:
    if isinstance(refusal.why, ConfirmReason):
        return server_messages.Declined(id=id, text=text, kind="doubt", move=str(refusal.facts["move"]))
    return server_messages.Declined(id=id, text=text, kind="stale" if refusal.why is Why.STALE else "no")
