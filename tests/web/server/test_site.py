"""The port: what it serves, and to whom it gives a socket."""

import asyncio
import logging
import re

import aiohttp
import pytest

from bot.web.server.page import CannotServe
from bot.web.server.site import Site
from tests.harness.web.tabs import PATIENCE


async def test_only_the_pages_own_origin_gets_a_socket(web):
    others = [None, "null", "http://127.0.0.1", f"https://127.0.0.1:{web.port}", f"{web.url}0", f"{web.url}.invalid"]
    for origin in others:
        with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
            await web.connect(origin=origin)
        assert refusal.value.status == 403
    assert (await web.http.get("/socket", headers={"Origin": web.url})).status == 400


async def test_the_page_and_all_that_it_loads_come_under_a_strict_policy(web):
    html = await (await web.http.get("/")).text()
    assert not re.search(r"<style|<script(?![^>]* src=)|\sstyle=|\son\w+=", html)
    names = re.findall(r'(?:src|href)="([^"]+)"', html)
    assert any(name.endswith(".js") for name in names)
    for name in ("", "words-tr.json", *names):
        response = await web.http.get(f"/{name}")
        assert response.status == 200
        assert response.headers["Content-Security-Policy"] == (
            "default-src 'none'; script-src 'self'; style-src 'self'; "
            "img-src 'self' https://cdn.discordapp.com/avatars/; font-src 'self'; manifest-src 'self'; "
            f"connect-src 'self' ws://127.0.0.1:{web.port}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert response.headers["Referrer-Policy"] == "no-referrer"
    for path in ("/site.py", "/..%2Fsite.py", "/static/index.html"):
        assert (await web.http.get(path)).status == 404
    assert (await web.http.post("/", data=b"x")).status == 405


async def test_a_strangers_bad_request_is_refused_and_writes_nothing_to_the_log(web, caplog):
    caplog.set_level(logging.WARNING)
    caplog.clear()
    for request in (b"\x16\x03\x01 junk\r\n\r\n", b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n"):
        reader, writer = await asyncio.open_connection("127.0.0.1", web.port)
        writer.write(request)
        assert b" 400 " in await asyncio.wait_for(reader.readline(), PATIENCE)
        writer.close()
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await web.connect(protocols=["any-words-at-all"])
    assert caplog.text == ""


async def test_a_port_that_is_taken_is_explained(web):
    second = Site(web.url, None)
    with pytest.raises(CannotServe, match=rf"127.0.0.1:{web.port}.*OKEY_WEB_LISTEN"):
        await second.listen("127.0.0.1", web.port)
    await second.stop()
