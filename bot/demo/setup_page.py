"""**Put this in my server**: `okey setup` as a page of the demo.

It listens on loopback alone, under a path that cannot be guessed, so no other machine or site reaches it.
"""

import asyncio
import contextvars
import re
import secrets
from collections.abc import Callable
from html import escape

import segno
from aiohttp import web

from bot.config import BadConfig
from bot.setup import steps, user_unit
from bot.setup.application import Application, PortalFault
from bot.text.i18n import for_host, system_language

_STYLE = """body{font:18px/1.5 system-ui,sans-serif;background:#14452f;color:#fdf6e3;
max-width:34em;margin:auto;padding:1em}
a{color:#ffd873;overflow-wrap:anywhere}label{display:block;margin:1em 0}
.fault{background:#7a1f1f;padding:.6em;border-radius:6px}
input[type=password]{font:inherit;width:100%;box-sizing:border-box;padding:.5em}svg{max-width:100%;height:auto}
button{font:inherit;font-weight:700;background:#ffd873;border:0;border-radius:8px;padding:.6em 1.4em}"""
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; "
    "frame-ancestors 'none'",
}


def _html(words: str) -> str:
    return re.sub("`([^`]+)`", r"<code>\1</code>", escape(words))


def _text(words: str, kind: str = "") -> str:
    linked = re.sub(r"https://\S+", r'<a href="\g<0>" target="_blank">\g<0></a>', _html(words))
    return f'<p class="{kind}">{linked}</p>'


def _tick(name: str, value: str, label: str, is_on: bool = False) -> str:
    return f'<label><input type="checkbox" name="{name}" value="{value}" {"checked" * is_on}> {_html(label)}</label>'


def _form(fields: str) -> str:
    return f'<form method="post">{fields}<p><button>{escape(for_host("Next"))}</button></form>'


def _page(body: str, refreshes: bool = False) -> web.Response:
    title = escape(for_host("Put this in my server"))
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{title}</title>'
    head += f"<style>{_STYLE}</style>" + '<meta http-equiv="refresh" content="3">' * refreshes
    page = f'<!doctype html><html lang="{system_language()}">{head}<h1>{title}</h1>{body}'
    return web.Response(text=page, content_type="text/html", headers=_HEADERS)


class SetupPage:
    def __init__(self, run_the_bot: Callable[[], None]) -> None:
        """`run_the_bot` ends the demo, for the real bot to take its place."""
        self._run_the_bot, self._path = run_the_bot, f"/{secrets.token_urlsafe(24)}"
        self._application: Application | None = None
        self._said: list[str] | None = None
        """Set once the settings are saved."""
        self._wants_service, self._last_words = False, ""
        app = web.Application(client_max_size=4096)
        app.router.add_get(self._path, self._answer)
        app.router.add_post(self._path, self._answer)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def open(self) -> str:
        await self._runner.setup()
        # In a context of its own, or the simulated Discord would wait for its connections to end.
        await contextvars.Context().run(asyncio.create_task, web.TCPSite(self._runner, "127.0.0.1", 0).start())
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}{self._path}"

    async def close(self) -> None:
        await self._runner.cleanup()

    async def _answer(self, request: web.Request) -> web.Response:
        try:
            if request.method == "POST":
                form = await request.post()
                await self._take({name: str(form[name]) for name in form})
                raise web.HTTPSeeOther(self._path)
            return await self._step()
        except (BadConfig, PortalFault) as fault:
            return _page(_text(str(fault), "fault") + (_form("") if self._application else self._token_form()))

    async def _take(self, form: dict[str, str]) -> None:
        if (application := self._application) is None:
            self._application = await steps.sign_in(form.get("token", ""))
        elif self._said is None and "choices" in form:
            offers = steps.tunnels_on_offer(steps.present_settings())
            if "portal" in form and (changes := application.changes()):
                await application.apply(changes)
            self._said = steps.save(application.token, form["tunnel"] if form.get("tunnel") in offers else None)
            self._wants_service = "service" in form

    def _token_form(self) -> str:
        box = '<input type="password" name="token" autocomplete="off" required>'
        field = f"<label>{escape(for_host('Token'))}{box}</label>"
        return _text(steps.where_to_find_the_token()) + _form(field)

    def _choices(self, application: Application) -> str:
        config, fields = steps.present_settings(), '<input type="hidden" name="choices">'
        if changes := application.changes():
            fields += _text(for_host("I would change this about {name} in Discord:", name=application.name))
            fields += f"<ul>{''.join(f'<li>{_html(change.text)}' for change in changes)}</ul>"
            fields += _tick("portal", "yes", for_host("Make these changes?"), True)
        offers = steps.tunnels_on_offer(config)
        fields += "".join(_tick("tunnel", program, question) for program, question in offers.items())
        fields += "" if offers or config.serves_pages else _text(steps.without_a_tunnel())
        fields += _tick("service", "yes", steps.keep_running_question()) if user_unit.may_install() else ""
        return _form(fields)

    async def _step(self) -> web.Response:
        if (application := self._application) is None:
            return _page(self._token_form())
        if self._said is None:
            return _page(self._choices(application))
        if not self._last_words and (servers := await application.servers()):
            self._finish(servers)
        if self._last_words:
            return _page(self._last_words)
        if application.by_hand():
            await application.read()
        code = segno.make(application.invite_link, error="l").svg_inline(
            scale=5, light="white", border=3, omitsize=True
        )
        invite = for_host("Open this link, or scan it with your phone, and choose your server:")
        body = "".join(map(_text, self._said)) + "".join(_text(step, "fault") for step in application.by_hand())
        return _page(
            body
            + _text(f"{invite} {application.invite_link}")
            + code
            + _text(for_host("Waiting for the bot to join…")),
            True,
        )

    def _finish(self, servers: list[str]) -> None:
        said = steps.start_service() if self._wants_service else None
        if said is None:
            said = [for_host("The demo ends now, and the bot runs in its window for as long as that is open.")]
            self._run_the_bot()
        joined = for_host("The bot is in {server}.", server=", ".join(servers))
        self._last_words = "".join(map(_text, [joined, *said, steps.first_game()]))
