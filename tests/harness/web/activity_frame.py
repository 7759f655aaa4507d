"""The real SDK in Chromium, in a cross-origin frame, behind a stand-in for Discord's proxy.

Chromium takes every name to that one loopback port, and uses no proxy of the machine's.
"""

import asyncio
import shutil
import ssl
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from urllib.parse import quote, urlencode

import aiohttp
import pytest
from aiohttp import web

from tests.harness.process.loopback import APPLICATION
from tests.harness.web.activity_discord import SECRET, ActivityDiscord
from tests.harness.web.chromium import chromium
from tests.harness.web.proxy import _relay
from tests.harness.web.table_page import DESK, BrowserGame, Seat

ORIGIN = f"https://{APPLICATION}.discordsays.com"
HOST_PAGE = Path(__file__).with_name("activity_host.html").read_text("utf-8")
needs_openssl = pytest.mark.skipif(not shutil.which("openssl"), reason="openssl, which makes a certificate, is missing")


def _certified(folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=loopback"
    subprocess.run([*making.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    return context


class Proxy:
    """It passes the frame's requests to the bot, adding a policy of its own, and gives other hosts the host page."""

    def __init__(self, client):
        self._client, self.bot, self.paths, self.sockets = client, None, [], []
        self.failing = set()
        """The beginnings of paths that get a 502."""

    async def forward(self, request):
        if f"https://{request.host}" != ORIGIN:
            return web.Response(text=HOST_PAGE, content_type="text/html")
        self.paths.append(request.path)
        if request.path.startswith(tuple(self.failing)):
            return web.Response(status=502)
        target = self.bot + request.path_qs
        if "Upgrade" in request.headers:
            async with self._client.ws_connect(target, origin=request.headers["Origin"]) as inner:
                self.sockets.append(outer := web.WebSocketResponse())
                await outer.prepare(request)
                await asyncio.gather(_relay(outer, inner), _relay(inner, outer))
                return outer
        async with self._client.request(request.method, target, data=await request.read() or None) as answer:
            kept = ("Content-Type", "Content-Security-Policy", "Referrer-Policy")
            headers = [(name, answer.headers[name]) for name in kept if name in answer.headers]
            headers.append(("Content-Security-Policy", "default-src 'self'"))
            return web.Response(status=answer.status, body=await answer.read(), headers=headers)


class Frame(Seat):
    """One person's Activity. `page` is the frame, and `host` is Discord's client around it."""

    def __init__(self, host, touch, discord, user):
        super().__init__(host, touch)
        self.host, self._discord, self._user = host, discord, user
        self.heard, self.ignored, self.refused, self.code = {}, set(), set(), None

    def reply(self, opcode, body):
        command = "READY" if opcode == 0 else body["cmd"]
        self.heard[command] = body
        if command in self.ignored:
            return None
        if command == "READY":
            config = {"api_endpoint": "//discord.com/api", "environment": "production"}
            return {"cmd": "DISPATCH", "evt": "READY", "nonce": None, "data": {"v": 1, "config": config}}
        answer = {"cmd": command, "nonce": body["nonce"], "evt": None}
        if command in self.refused:
            return {**answer, "evt": "ERROR", "data": {"code": 5000, "message": "refused"}}
        return {**answer, "data": self._data(command, body)}

    def _data(self, command, body):
        if command == "AUTHORIZE":
            return {"code": self.code or self._discord.code_for(self._user)}
        if command == "AUTHENTICATE":
            user = {"id": str(self._user), "username": "someone", "discriminator": "0", "public_flags": 0}
            application = {"id": str(APPLICATION), "name": "Okey", "description": ""}
            return {**body["args"], "scopes": ["identify"], "expires": "2100", "user": user, "application": application}
        return {"SUBSCRIBE": {"evt": body.get("evt")}, "OPEN_EXTERNAL_LINK": {"opened": True}}.get(command, {})

    async def answer_late(self, command):
        self.ignored.discard(command)
        await self.host.evaluate("tell", self.reply(1, self.heard[command]))

    async def lay_out(self, mode, size):
        event = {"cmd": "DISPATCH", "evt": "ACTIVITY_LAYOUT_MODE_UPDATE", "nonce": None, "data": {"layout_mode": mode}}
        await self.host.set_viewport_size({"width": size[0], "height": size[1]})
        await self.host.evaluate("tell", event)

    async def keep_clear(self, **insets):
        await self.page.evaluate(
            """(insets) => Object.entries(insets).forEach(([side, pixels]) =>
                 document.documentElement.style.setProperty(`--discord-safe-area-inset-${side}`, `${pixels}px`))""",
            insets,
        )


class ActivityGame(BrowserGame):
    proxy: Proxy

    async def frame(self, person, instance, size=DESK, ignored=(), refused=(), has_clock=False, **claims):
        """`claims` are more of the frame's query, which the server must not believe."""
        is_touch = size != DESK
        viewport = {"width": size[0], "height": size[1]}
        context = await self._browser.new_context(
            viewport=viewport, has_touch=is_touch, ignore_https_errors=True, reduced_motion="reduce"
        )
        if has_clock:
            await context.clock.install()
        host = await context.new_page()
        touch = await context.new_cdp_session(host) if is_touch else None
        self.seats.append(seat := Frame(host, touch, self.discord, self.crowd.users[person]))
        seat.ignored, seat.refused = set(ignored), set(refused)
        await host.expose_function("reply", seat.reply)
        query = {"frame_id": "f", "instance_id": instance, "platform": "mobile" if is_touch else "desktop", **claims}
        await host.goto(f"https://discord.com/#{quote(f'{ORIGIN}/?{urlencode(query)}')}")
        seat.page = host.frames[1]
        return seat


@asynccontextmanager
async def activity_game(folder, **settings):
    async with ActivityDiscord() as discord, aiohttp.ClientSession() as client, AsyncExitStack() as browsing:
        discord.enable_activities()
        proxy = Proxy(client)
        runner = web.ServerRunner(web.Server(proxy.forward), shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=_certified(folder)).start()
        names = ["--no-proxy-server", f"--host-resolver-rules=MAP * 127.0.0.1:{runner.addresses[0][1]}"]
        browser = await browsing.enter_async_context(chromium(*names))
        game = ActivityGame(discord, browser, folder, {"DISCORD_CLIENT_SECRET": SECRET, **settings})
        game.proxy, proxy.bot = proxy, game._settings["OKEY_WEB_URL"]
        await game.launch()
        try:
            yield game
        finally:
            await browsing.aclose()
            await game.kill()
            await runner.cleanup()
    logged = (folder / "log").read_text("utf-8")
    assert " ERROR " not in logged and SECRET not in logged, logged[-2000:]
    assert [fault for seat in game.seats for fault in seat.faults] == []
