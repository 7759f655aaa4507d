"""Each limit, and its refusal."""

import asyncio
import json
from contextlib import suppress

import aiohttp
import pytest

from bot.web.server import limits
from bot.web.server.capacity import claim_capacity
from tests.harness.deals import JUNK
from tests.harness.waiting import eventually
from tests.harness.web.tabs import PATIENCE, hello

BURST = limits.MESSAGE_BURST
PING = '{"type": "ping"}'


async def is_closed(reader):
    with suppress(ConnectionError):
        await asyncio.wait_for(reader.read(), PATIENCE)
    return True


@pytest.fixture
async def plain(make_web):
    """Opens connections that say only what they are given."""
    writers = []

    async def connect(web, said=b""):
        reader, writer = await asyncio.open_connection("127.0.0.1", web.port)
        writer.write(said)
        writers.append(writer)
        return reader

    yield connect
    for writer in writers:
        writer.close()


async def test_a_message_of_the_wrong_size_kind_or_order_closes_the_socket(web):
    first = await web.tab(web.ayse)
    await first.socket.send_str(PING.ljust(limits.MESSAGE_BYTES))
    await first.until(lambda: first.all("pong"))
    for message, ending in [
        (PING.ljust(limits.MESSAGE_BYTES + 1), (1009, "")),
        (PING.encode(), (1003, "messages are text")),
        ('{"type": "ping", "more": 1}', (1007, "malformed message")),
        (json.dumps(hello()), (1008, "a second hello")),
    ]:
        tab = await web.enter(session=first.session)
        await (tab.socket.send_str if isinstance(message, str) else tab.socket.send_bytes)(message)
        assert await tab.closed() == ending
    stranger = await web.connect()
    await stranger.socket.send_str(PING)
    assert await stranger.closed() == (1008, "say hello first") and not stranger.frames


def test_the_allowance_is_a_burst_and_then_a_steady_rate():
    allowance = limits.Allowance(0)
    assert all(allowance.spend(0) for _ in range(60))
    assert all(allowance.spend(number / 14.9) for number in range(1, 200))
    assert [allowance.spend(1000) for _ in range(61)] == [True] * 60 + [False]


@pytest.mark.parametrize("kind", ["message", "ping", "pong"])
async def test_too_many_messages_of_any_kind_close_the_socket(web, monkeypatch, kind):
    monkeypatch.setattr(limits, "MESSAGE_BURST", BURST)
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0)
    tab = await web.knock(link=await web.link(web.ayse))
    send = (lambda: tab.socket.send_str(PING)) if kind == "message" else getattr(tab.socket, kind)
    for _ in range(BURST - 2):
        await send()
    await tab.catch_up()
    await send()
    assert await tab.closed() == (1008, "too many messages")


async def test_a_connection_that_says_too_little_is_closed(web, plain, monkeypatch):
    known = await web.tab(web.ayse)
    with monkeypatch.context() as patch:
        patch.setattr(limits, "HELLO_SECONDS", 0.01)
        assert await (await web.connect()).closed() == (1008, "too slow")
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.05)
    request = b"GET / HTTP/1.1\r\nHost: here\r\n"
    for said in (b"", request, request + b"\r\n", request + b"Content-Length: 9\r\n\r\nx"):
        assert await is_closed(await plain(web, said))
    await known.catch_up()


async def test_strangers_push_out_the_oldest_stranger_and_never_a_player(make_web, plain, monkeypatch):
    monkeypatch.setattr(limits, "STRANGERS", 3)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 60)
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 60)
    async with make_web() as web:
        known, silent = await web.tab(web.ayse), await web.connect()
        readers = [await plain(web, b"GET /") for _ in range(4)]
        assert await silent.closed() == "dropped" and await is_closed(readers[0])
        assert not any(reader.at_eof() for reader in readers[1:])
        await known.catch_up()
        await web.tab(web.bora)


async def test_a_socket_too_many_is_refused_until_one_goes(make_web, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 2)
    async with make_web() as web:
        first, _ = await web.tabs(web.ayse, web.bora)
        with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
            await web.connect()
        assert refusal.value.status == 503 and (await web.http.get("/")).status == 200
        first.drop()
        await eventually(lambda: len(web.bot.web.site._connections) == 1)
        await web.enter(session=first.session)


@pytest.mark.parametrize(
    ("soft", "hard", "raised", "capacity"),
    [(1024, 524288, 11012, (10_000, 500)), (20000, 20000, 20000, (10_000, 500)), (256, 1024, 1024, (384, 128))],
)
def test_connections_fit_into_the_files_that_may_be_open(monkeypatch, caplog, soft, hard, raised, capacity):
    resource, limit = pytest.importorskip("resource"), [(soft, hard)]
    monkeypatch.setattr(resource, "getrlimit", lambda _: limit[-1])
    monkeypatch.setattr(resource, "setrlimit", lambda _, new: limit.append(new))
    assert claim_capacity() == capacity and limit[-1] == (raised, hard)
    assert ("ulimit -n" in caplog.text) == (hard == 1024)


async def test_a_tab_too_many_keeps_its_session_and_watchers_do_not_crowd_a_seat(web):
    watching = await web.tab(web.ayse)
    await web.slash(web.ayse, "okey join")
    tabs = [await web.tab(web.ayse)]
    for _ in range(limits.TABS - 1):
        await web.enter(session=watching.session)
        tabs.append(await web.enter(session=tabs[0].session))
    assert await (await web.knock(session=watching.session)).bye() == "too many tabs"
    extra = await web.knock(link=await web.link(web.ayse))
    assert await extra.bye() == "too many tabs"
    tabs[0].drop()
    await web.connections_are(2 * limits.TABS - 1)
    assert (await web.enter(session=extra.last("welcome")["session"])).table["mine"] == 0


async def test_a_socket_that_does_not_answer_the_heartbeat_is_dropped(web, monkeypatch):
    session = (await web.tab(web.ayse)).session
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.4)
    async with web.http.ws_connect("/socket", origin=web.url, autoping=False) as mute:
        await mute.send_json(hello(session=session))
        await mute.ping(b"there?")
        async with asyncio.timeout(PATIENCE):
            kinds = {message.type.name async for message in mute}
    assert kinds == {"TEXT", "PONG", "PING"}
    await web.connections_are(1)


async def filling_tab(web, person):
    """It is sent whole tables, since changes would take many seconds to fill its buffers."""
    return await web.enter(link=await web.link(person), takes_changes=False)


async def stop_reading(web, person):
    """A tab whose buffers are full, so that its writer no longer gets round to the next table."""
    others = {connection for room in web.bot.web.tables.rooms.values() for connection in room.connections}
    tab = await filling_tab(web, person)
    (connection,) = web.bot.web.tables.rooms[web.channel.id].connections - others
    tab.transport.pause_reading()
    await eventually(lambda: connection.refresh() or connection._socket._writer.protocol._drain_waiter)
    return tab


async def test_a_tab_that_stops_reading_delays_nobody_and_is_dropped_if_it_talks_on(web, monkeypatch):
    monkeypatch.setattr(limits, "SEND_SECONDS", 60)
    web.rig(f"{JUNK} K1", stock="B5")
    await web.start(2)
    ayse, bora = await web.tabs(web.ayse, web.bora)
    deaf = await stop_reading(web, web.ayse)
    await ayse.play("discard K1")
    await (await bora.catch_up()).play("draw", "discard B5")
    await web.catch_up(ayse)
    assert ayse.table["chairs"][1]["pile"] == "B5" and "Bora drew, and discarded" in web.board().content
    await web.connections_are(3)
    for _ in range(limits.UNREAD_REPLIES + 2):
        await deaf.socket.send_str(PING)
    await web.connections_are(2)
    await eventually(lambda: len(web.bot.web.site._connections) == 2)


async def test_a_tab_that_stops_reading_is_dropped_when_a_send_takes_too_long(web, monkeypatch):
    await web.start(1)
    tab = await filling_tab(web, web.ayse)
    monkeypatch.setattr(limits, "SEND_SECONDS", 0.01)
    tab.transport.pause_reading()
    await eventually(lambda: web.table.feed.refresh() or not web.bot.web.tables.rooms)
    await eventually(lambda: not web.bot.web.site._connections)
