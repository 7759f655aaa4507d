"""`okey doctor` goes to OKEY_WEB_URL as a browser would."""

import asyncio
import socket
from contextlib import AsyncExitStack

import aiohttp
import pytest
from aiohttp import web

from bot.cli.doctor import address_notes, doctor
from bot.web.address import check
from bot.web.address.check import stand_in
from tests.harness.ports import free_port
from tests.harness.web.proxy import proxy, serving


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def findings(monkeypatch, capsys, port):
    async def run(url):
        monkeypatch.setenv("OKEY_WEB_URL", url)
        monkeypatch.setenv("OKEY_WEB_LISTEN", str(port))
        await asyncio.to_thread(doctor)
        return {line[5:].partition(":")[0]: line for line in capsys.readouterr().out.splitlines()}

    return run


@pytest.fixture(params=["stopped", "running"])
async def behind(request, port):
    """Sets up a proxy, with or without a table behind it."""
    async with AsyncExitStack() as stack:

        async def set_up(path="", to=port, **faults):
            url = await stack.enter_async_context(proxy(to, **faults)) + path
            if request.param == "running":
                await stack.enter_async_context(stand_in(url, str(port)))
            return url

        yield set_up


@pytest.mark.parametrize("path", ["", "/okey"])
async def test_a_good_proxy_passes(findings, behind, path):
    url = await behind(path, prefix=path)
    found = await findings(url)
    assert found["web"].startswith(f"ok   web: {url} leads to the page, and lets its socket through.")
    assert found["address"] == f"note address: Only a browser on this machine can open {url}."


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"sockets": False}, "refused with 400. Let the proxy pass WebSockets through."),
        ({"mute": True}, "its socket gets no answer from the bot"),
        ({"origin": "http://127.0.0.1"}, "refused with 403. The bot must see the origin http://127.0.0.1:"),
        ({"path": "/okey"}, "/okey/ answers 404. Have the proxy pass everything"),
    ],
)
async def test_a_bad_proxy_is_named(findings, behind, fault, cause):
    line = (await findings(await behind(**fault)))["web"]
    assert line.startswith("FAIL") and cause in line


async def test_a_proxy_that_points_at_nothing(findings, behind, port):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = await behind(to=deaf.getsockname()[1])
        line = (await findings(url))["web"]
    assert line.startswith(f"FAIL web: {url}/ answers 502: the proxy cannot reach the bot. Point it at {port}")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"text": "Welcome to nginx!"}, "shows another page than this bot's"),
        ({"status": 308, "headers": {"Location": "/elsewhere"}}, "sends browsers on to '/elsewhere'"),
        ({"status": 401}, "without signing in"),
    ],
)
async def test_another_site(findings, answer, cause):
    async def site(request):
        return web.Response(**answer)

    async with serving(site) as url:
        line = (await findings(url))["web"]
    assert line.startswith("FAIL") and cause in line


async def test_another_bot(findings):
    other = free_port()
    async with proxy(other) as url, stand_in(url, str(other)):
        assert (await findings(url))["web"].startswith(f"FAIL web: {url} leads to another Okey bot.")


async def test_an_address_that_cannot_be_reached(findings, port, monkeypatch):
    assert "(HTTPS does not work there)" in (await findings(f"https://127.0.0.1:{port}"))["web"]
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert (await findings(url))["web"].startswith(f"FAIL web: Cannot reach {url} (connection refused).")
        deaf.listen()
        monkeypatch.setattr(check, "PATIENCE_SECONDS", 0.1)
        assert (await findings(url))["web"].startswith(f"FAIL web: Cannot reach {url} (no answer).")


async def test_a_port_that_another_program_has(findings, port):
    async def site(request):
        return web.Response(text="Something else")

    async with serving(site, port) as url:
        assert (await findings(url))["web"].startswith(f"FAIL web: Cannot listen on 127.0.0.1:{port}")


async def test_without_the_setting_there_is_only_a_note(findings):
    found = await findings("")
    assert found["web"].startswith("note web: OKEY_WEB_URL is not set") and "address" not in found


@pytest.mark.parametrize(
    ("url", "note"),
    [
        ("https://okey.example.org", None),
        ("http://okey.local", "is not encrypted"),
        ("http://192.168.1.7:8080", "is not encrypted"),
        ("http://localhost.lan", "is not encrypted"),
        ("http://localhost:8080", "Only a browser on this machine"),
        ("http://[::1]:8080", "Only a browser on this machine"),
    ],
)
def test_plain_http_gets_a_note(url, note):
    found = [(verdict, note in text) for verdict, text in address_notes(url).values()]
    assert found == ([(None, True)] if note else [])


async def test_the_stand_in_does_not_end_a_players_session(port):
    url = f"http://127.0.0.1:{port}"
    async with (
        stand_in(url, str(port)),
        aiohttp.ClientSession() as client,
        client.ws_connect(f"{url}/socket", origin=url) as page,
    ):
        await page.send_json({"type": "hello", "link": None, "session": "s" * 43, "language": "en"})
        assert (await page.receive())[:2] == (aiohttp.WSMsgType.CLOSE, 1000)
