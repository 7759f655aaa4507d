"""What is the same for everyone: the document that every address under `/club/` loads, and its words."""

from functools import cache
from importlib.resources import files

from aiohttp import web

from bot.text.i18n import language_of, plain_translator
from bot.web.protocol.club_words import CLUB_WORDS

_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@cache
def _template() -> str:
    return (files("bot.web") / "static" / "club.html").read_text("utf-8")


async def _document(request: web.Request) -> web.Response:
    """Its base is relative, since the host's proxy may serve the site under a path."""
    base = "../" * (request.rel_url.raw_path.count("/") - 1)
    text = _template().replace('<base href="./"', f'<base href="{base}"')
    return web.Response(text=text, content_type="text/html", headers=_HEADERS)


async def _words(request: web.Request) -> web.Response:
    t = plain_translator(language_of(request.match_info["language"]))
    return web.json_response({key: t.template(message) for key, message in CLUB_WORDS.items()}, headers=_HEADERS)


async def _add_slash(_: web.Request) -> web.Response:
    raise web.HTTPFound("club/")


def add_shell(app: web.Application) -> None:
    app.router.add_get("/club", _add_slash)
    app.router.add_get("/club/", _document)
    app.router.add_get("/club/words/{language}", _words)
    app.router.add_get("/club/{server:[0-9]+}{page:(/.*)?}", _document)
