"""Trying the graphical table's port and public address, for `okey run` and `okey doctor`."""

import asyncio
import ipaddress
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.resources import files

import aiohttp
from aiohttp import web
from yarl import URL

from bot.config import host_and_port
from bot.text.i18n import for_host
from bot.web.protocol import client_messages, server_messages
from bot.web.server import limits
from bot.web.server.page import NO_PAGE, CannotServe, is_built
from bot.web.server.site import Site

PATIENCE_SECONDS = 10.0
# A hello with neither link nor session is turned away, which changes nothing, and shows that both directions work.
_HELLO = client_messages.Hello(type="hello", link=None, session=None, language="en").model_dump_json()
_BYE = server_messages.Bye(why="ended").model_dump_json()


class WrongAddress(Exception):
    """An address does not lead to this bot's table. The message names the cause and the fix."""


@asynccontextmanager
async def stand_in(url: str, listen: str) -> AsyncIterator[asyncio.Event]:
    """Serves the page as the bot would, and lets nobody in. The event is set once a socket has said hello."""
    greeted = asyncio.Event()

    async def turn_away(socket: web.WebSocketResponse, _: limits.Allowance, hello: client_messages.Hello) -> None:
        # A player's page would take a bye for the end of its session. Merely cut off, it tries again.
        if not hello.link and not hello.session:
            greeted.set()
            await socket.send_str(_BYE)

    site = Site(url, turn_away)
    try:
        await site.listen(*host_and_port(listen))
        yield greeted
    finally:
        await site.stop()


def is_loopback(url: str) -> bool:
    host = URL(url).host or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"


async def _fetch(client: aiohttp.ClientSession, url: str, listen: str) -> bytes:
    async with client.get(url, allow_redirects=False) as answer:
        if answer.status == 200:
            body = b""
            while len(body) < 100_000 and (more := await answer.content.readany()):
                body += more
            return body
        if 300 <= answer.status < 400:
            onward = ascii(answer.headers.get("Location", "")[:200])
            raise WrongAddress(
                for_host(
                    "{url} answers {status}, and sends browsers on to {onward}. Put the final address in OKEY_WEB_URL.",
                    url=url,
                    status=answer.status,
                    onward=onward,
                )
            )
        if answer.status in (502, 503, 504):
            raise WrongAddress(
                for_host(
                    "{url} answers {status}: the proxy cannot reach the bot. Point it at {listen}, or correct "
                    "OKEY_WEB_LISTEN.",
                    url=url,
                    status=answer.status,
                    listen=listen,
                )
            )
        if answer.status in (401, 403):
            raise WrongAddress(
                for_host(
                    "{url} answers {status}. Let players through the proxy without signing in.",
                    url=url,
                    status=answer.status,
                )
            )
        raise WrongAddress(
            for_host(
                "{url} answers {status}. Have the proxy pass everything under OKEY_WEB_URL to {listen}, with "
                "that part cut off.",
                url=url,
                status=answer.status,
                listen=listen,
            )
        )


async def _try_page(client: aiohttp.ClientSession, url: str, listen: str) -> None:
    """The page is known by its files' hashed names, since a proxy may add to its text."""
    static = files("bot.web") / "static"
    ours, theirs = (static / "index.html").read_bytes(), await _fetch(client, f"{url}/", listen)
    for name in sorted(file.name for file in static.iterdir() if file.name.encode() in ours):
        if name.encode() not in theirs:
            raise WrongAddress(
                for_host(
                    "{url} shows another page than this bot's. Point the proxy at {listen}, or restart the bot if it"
                    " was upgraded.",
                    url=url,
                    listen=listen,
                )
            )
        await _fetch(client, f"{url}/{name}", listen)


async def _try_socket(client: aiohttp.ClientSession, url: str) -> None:
    origin, advice = str(URL(url).origin()), for_host("Let the proxy pass WebSockets through.")
    try:
        async with asyncio.timeout(PATIENCE_SECONDS), client.ws_connect(f"{url}/socket", origin=origin) as socket:
            await socket.send_str(_HELLO)
            if (await socket.receive()).data == _BYE:
                return
    except aiohttp.WSServerHandshakeError as error:
        if error.status == 403:
            advice = for_host(
                "The bot must see the origin {origin}: have the proxy leave the Origin header alone, and restart"
                " the bot if OKEY_WEB_URL has changed.",
                origin=origin,
            )
        raise WrongAddress(
            for_host(
                "The page loads, but its socket is refused with {status}. {advice}", status=error.status, advice=advice
            )
        ) from None
    except (aiohttp.ClientError, TimeoutError):
        pass
    raise WrongAddress(for_host("The page loads, but its socket gets no answer from the bot. {advice}", advice=advice))


def _cause(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return for_host("its certificate is not trusted")
    if isinstance(error, aiohttp.ClientSSLError):
        return for_host("HTTPS does not work there")
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return for_host("the name is not known")
    if isinstance(error, OSError) and error.errno:
        return os.strerror(error.errno).lower()
    return for_host("no answer") if isinstance(error, TimeoutError) else for_host("a broken answer")


async def _is_a_table(client: aiohttp.ClientSession, listen: str) -> bool:
    host, port = host_and_port(listen)
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    try:
        words = URL.build(scheme="http", host=host, port=port, path="/words-en.json")
        async with client.get(words, allow_redirects=False) as answer:
            return answer.status == 200 and answer.content_type == "application/json"
    except (aiohttp.ClientError, TimeoutError):
        return False


async def try_address(url: str, listen: str) -> bool:
    """Goes to the table as a browser would. Returns whether the bot is running; if not, a stand-in answers for it."""
    if not is_built():
        raise CannotServe(NO_PAGE)
    async with AsyncExitStack() as stack:
        client = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS))
        await stack.enter_async_context(client)
        try:
            greeted = await stack.enter_async_context(stand_in(url, listen))
        except CannotServe:
            if not await _is_a_table(client, listen):
                raise
            greeted = None
        try:
            await _try_page(client, url, listen)
        except (aiohttp.ClientError, TimeoutError) as error:
            raise WrongAddress(
                for_host(
                    "Cannot reach {url} ({reason}). Check OKEY_WEB_URL, and the proxy.", url=url, reason=_cause(error)
                )
            ) from None
        await _try_socket(client, url)
        if greeted and not greeted.is_set():
            raise WrongAddress(
                for_host(
                    "{url} leads to another Okey bot. Point the proxy at {listen}, or correct OKEY_WEB_LISTEN.",
                    url=url,
                    listen=listen,
                )
            )
        return greeted is None
