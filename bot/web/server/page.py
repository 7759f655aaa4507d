"""The built page, served from memory.

Its content security policy allows only its own files and socket, and Discord's avatars. It may be framed only with
Discord's `frame_id`, and then takes up no link or stored session.
"""

import gzip
import json
from importlib.resources import files
from typing import NamedTuple

from aiohttp import web
from yarl import URL

from bot.text.i18n import LANGUAGES, plain_translator
from bot.web.protocol.page_words import PAGE_WORDS

_TYPES = {
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "json": "application/json",
    "png": "image/png",
    "svg": "image/svg+xml",
    "txt": "text/plain; charset=utf-8",
    "woff2": "font/woff2",
}
AVATARS = "https://cdn.discordapp.com/avatars/"
"""An Activity may load no other picture of a person, so neither a server's own nor a default one is shown."""
_UNHASHED = ("html", "json", "txt")
NO_PAGE = (
    "OKEY_WEB_URL is set, but this installation has no page, because it could not be built. "
    "Install again where npm's packages can be fetched, or take OKEY_WEB_URL away to play in chat alone."
)


class CannotServe(Exception):
    """The graphical table cannot be served. The message names the cause and the fix."""


class _File(NamedTuple):
    content: bytes
    zipped: bytes | None


def is_built() -> bool:
    return (files("bot.web") / "static" / "index.html").is_file()


def _words(language: str) -> bytes:
    t = plain_translator(language)
    return json.dumps({key: t.template(message) for key, message in PAGE_WORDS.items()}, ensure_ascii=False).encode()


def _policy(url: str) -> str:
    # Some browsers do not take 'self' to cover sockets.
    socket = str(URL(url).origin()).replace("http", "ws", 1)
    return (
        f"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' {AVATARS}; font-src 'self'; "
        f"manifest-src 'self'; connect-src 'self' {socket}; base-uri 'none'; form-action 'none'"
    )


class Page:
    def __init__(self, url: str, activity_origin: str | None) -> None:
        if not is_built():
            raise CannotServe(NO_PAGE)
        contents = {file.name: file.read_bytes() for file in (files("bot.web") / "static").iterdir()}
        contents |= {f"words-{language}.json": _words(language) for language in LANGUAGES}
        self._files = {
            name: _File(content, None if name.endswith(("png", "woff2")) else gzip.compress(content))
            for name, content in contents.items()
        }
        self._policy = f"{_policy(url)}; frame-ancestors 'none'"
        # Discord's phone apps frame it from no origin that could be listed. Framed, it holds no link or stored session.
        self._framed_policy = _policy(activity_origin or url)
        self._headers = {
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Vary": "Accept-Encoding",
        }

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in self._files:
            raise web.HTTPNotFound
        kind, (content, zipped) = name.rpartition(".")[2], self._files[name]
        caching = "no-cache" if kind in _UNHASHED else "public, max-age=31536000, immutable"
        headers = {
            **self._headers,
            "Content-Security-Policy": self._framed_policy if "frame_id" in request.query else self._policy,
            "Content-Type": _TYPES.get(kind, "application/octet-stream"),
            "Cache-Control": caching,
        }
        if zipped and "gzip" in request.headers.get("Accept-Encoding", ""):
            content, headers["Content-Encoding"] = zipped, "gzip"
        return web.Response(body=content, headers=headers)
