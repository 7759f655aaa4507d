"""Letting a guest in: by their link and a name, and afterwards by their session."""

from aiohttp import web

from bot.hall.access.guests import Guests, GuestSession
from bot.hall.runtime.clock import Clock
from bot.text import words
from bot.text.i18n import language_of, plain_translator
from bot.text.refusals import explain
from bot.web.protocol import client_messages, server_messages
from bot.web.server.connection import PageConnection
from data.access.guest_links import PREFIX
from data.access.web_tokens import WebToken
from data.spelling import likeness
from okey.table.refusal import Refusal, Why

_LONGEST_NAME = 24


def is_a_guests(hello: client_messages.Hello) -> bool:
    return (hello.link or hello.session or "").startswith(PREFIX)


async def _visit(guests: Guests, hello: client_messages.Hello) -> GuestSession | server_messages.ServerMessage:
    """A link that has been used lets its own browser back in, since a guest will simply open it again."""
    if not hello.link or not await guests.is_link(hello.link):
        if hello.session and (visit := await guests.visit(hello.session)):
            return visit
        return server_messages.Bye(why="used link" if hello.link and await guests.is_used(hello.link) else "no seat")
    if hello.name is None:
        return server_messages.NameWanted(problem=None)
    name = words.as_cut(hello.name.replace("🤖", " "))
    is_readable = likeness(name) and len(name) <= _LONGEST_NAME
    outcome = await guests.admit(hello.link, name) if is_readable else Refusal(Why.GUEST_NEEDS_A_NAME, {})
    if not isinstance(outcome, Refusal):
        return outcome
    if outcome.why in (Why.CLOSED, Why.STARTED):
        return server_messages.Bye(why="no seat")
    return server_messages.NameWanted(problem=explain(plain_translator(language_of(hello.language)), outcome))


async def let_in(
    socket: web.WebSocketResponse, hello: client_messages.Hello, guests: Guests, clock: Clock
) -> PageConnection | None:
    """None if the page has been told why not."""
    visit = await _visit(guests, hello)
    if not isinstance(visit, GuestSession):
        await socket.send_str(visit.model_dump_json())
        return None
    language = language_of(hello.language, visit.table.settings.language)
    session = WebToken("session", visit.table.state.place, visit.guest, True, clock.now())
    connection = PageConnection(socket, visit.session, session, language, hello.takes_changes)
    connection.guest_at = visit.table.feed
    await connection.send(
        server_messages.Welcome(
            session=visit.session,
            may_sit=True,
            is_guest=True,
            language=language,
            teach=True,
            is_demo=False,
            chat_url="",
        )
    )
    return connection
