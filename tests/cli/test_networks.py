"""Racks and sessions never cross the internet unencrypted."""

import socket
from contextlib import aclosing
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.config import BadConfig, load_config
from bot.web.server import relay


@pytest.mark.parametrize(
    "host", ["okey.example.org", "localhost.example.org", "8.8.8.8", "134744072", "0x8080808", "[::ffff:8.8.8.8]"]
)
def test_plain_http_is_refused_on_the_internet(host, monkeypatch):
    monkeypatch.setenv("OKEY_WEB_URL", f"HTTP://{host}:8080")
    with pytest.raises(BadConfig, match="OKEY_WEB_URL: plain http://"):
        load_config()
    monkeypatch.setenv("OKEY_WEB_URL", f"https://{host}")
    assert load_config().okey_web_url.startswith("https://")


@pytest.mark.parametrize(
    "host", ["localhost", "[::1]", "192.168.1.7", "100.101.102.103", "[fd00::7]", "pi.local", "pi"]
)
def test_plain_http_serves_a_private_network(host, monkeypatch):
    monkeypatch.setenv("OKEY_WEB_URL", f"http://{host}:8080")
    assert load_config().okey_web_url == f"http://{host}:8080"


def test_a_peer_on_the_internet_is_refused(monkeypatch):
    monkeypatch.setenv("OKEY_WEB_PEER", "8.8.8.8:8080")
    with pytest.raises(BadConfig, match=r"OKEY_WEB_PEER: .* private network"):
        load_config()
    with pytest.raises(OSError):
        relay._private_socket((socket.AF_INET, socket.SOCK_STREAM, 0, "", ("8.8.8.8", 8080)))


async def test_nothing_is_passed_on_to_a_name_that_leads_to_the_internet(monkeypatch, caplog):
    heard, app = [], web.Application()

    async def hear(request):
        heard.append(await request.json())
        return web.json_response({})

    async def owner_of(_):
        return f"localhost:{server.port}"

    app.router.add_post("/activity", hear)
    store = SimpleNamespace(database=SimpleNamespace(owner_of=owner_of))
    async with TestServer(app) as server:
        for is_public in (False, True):
            monkeypatch.setattr(relay, "is_public_address", lambda _, answer=is_public: answer)
            passing = relay.Relay("https://okey.invalid", store)
            async with aclosing(SimpleNamespace(aclose=passing.close)):
                try:
                    await passing.post(1, "/activity", {"relayed": False, "code": str(is_public)})
                except relay.NoOwner:
                    heard.append("refused")
    assert heard == [{"relayed": True, "code": "False"}, "refused"]
    assert "not on a private network" in caplog.text
