"""Links, and the sessions that they are exchanged for."""

import asyncio
import hashlib
import logging

import pytest

from data.access.web_tokens import MOST_OF_A_KIND
from tests.harness.deals import JUNK

HOUR = 3600


async def test_a_link_works_once_even_if_two_race_for_it(web):
    link = await web.link(web.ayse)
    tabs = await asyncio.gather(*(web.knock(link=link) for _ in range(3)))
    assert sorted(tab.frames[0]["type"] for tab in tabs) == ["bye", "bye", "welcome"]
    assert await (await web.knock(link=link)).bye() == "dead link"


async def test_a_link_lasts_ten_minutes(web):
    first, second = await web.link(web.ayse), await web.link(web.ayse)
    await web.wait(599)
    await web.enter(link=first)
    await web.wait(2)
    assert await (await web.knock(link=second)).bye() == "dead link"


async def test_a_link_is_no_session_and_a_session_is_no_link(web):
    link, session = await web.link(web.ayse), (await web.tab(web.ayse)).session
    assert await (await web.knock(session=link)).bye() == "ended"
    assert await (await web.knock(link=session)).bye() == "dead link"
    assert await (await web.knock()).bye() == "ended"
    assert (await web.enter(session=session)).last("welcome")["session"] is None
    await web.enter(link=link)


async def test_a_session_ends_after_twelve_hours_on_its_open_socket_too(web, monkeypatch):
    monkeypatch.setattr("bot.web.server.pages.LOOK_SECONDS", HOUR)  # Or these hours are 1,400 looks at access.
    tab = await web.tab(web.ayse)
    await web.wait(12 * HOUR - 1)
    later = await web.enter(session=tab.session)
    await web.wait(2)
    assert [await tab.bye(), await later.bye()] == ["ended", "ended"]
    assert await (await web.knock(session=tab.session)).bye() == "ended"
    await web.restart(after=24 * HOUR)
    await web.wait(60)
    assert await web.sql("SELECT * FROM passes") == []


@pytest.mark.sqlite
async def test_tokens_are_long_stored_only_as_hashes_and_never_logged(web, caplog, tmp_path):
    caplog.set_level(logging.DEBUG, "bot")
    caplog.set_level(logging.DEBUG, "data")
    caplog.set_level(logging.DEBUG, "aiohttp")
    await web.start(1)
    unused, used = await web.link(web.ayse), await web.link(web.ayse)
    session = (await web.enter(link=used)).session
    await web.knock(link=used)
    broken = await web.connect()
    await broken.send({"type": "hello", "session": session})
    await broken.closed()

    hashes = {hashlib.sha256(token.encode()).hexdigest() for token in (unused, session)}
    assert {hash for (hash,) in await web.sql("SELECT hash FROM passes")} == hashes
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("okey.sqlite3*"))
    assert "table=1" in caplog.text and all(hash.encode() in stored for hash in hashes)
    for token in (unused, used, session):
        assert len(token) == 43 and token.encode() not in stored and token not in caplog.text


async def test_only_a_persons_newest_links_are_kept(web):
    links = []
    for _ in range(MOST_OF_A_KIND + 1):
        links.append(await web.link(web.ayse))
        await web.wait(1)
    assert await (await web.knock(link=links[0])).bye() == "dead link"
    await web.enter(link=links[1])


async def test_a_session_and_a_link_survive_a_restart(web):
    web.rig(f"{JUNK} K1", stock="B5")
    await web.start(2)
    tab, link = await web.tab(web.ayse), await web.link(web.bora)
    await web.restart(after=30)
    await tab.closed()
    assert not tab.all("bye"), "the page is to try again by itself"
    again = await web.enter(session=tab.session)
    assert again.table == tab.table
    await again.play("discard K1")
    bora = await web.enter(link=link)
    await bora.play("draw")
    assert bora.rack["fresh"] == "B5"


async def test_forget_me_ends_a_persons_links_sessions_and_open_sockets(web):
    watching = await web.tab(web.ayse)
    await web.start(3)
    (ayse, bora), link = await web.tabs(web.ayse, web.bora), await web.link(web.ayse)
    await web.forget(web.ayse)
    for tab in (ayse, watching):
        assert await tab.bye() == "ended"
        assert await (await web.knock(session=tab.session)).bye() == "ended"
    assert await (await web.knock(link=link)).bye() == "dead link"
    await bora.catch_up()
    assert "Ayşe" not in str([bora.table, bora.last("scores")])
    assert len(await web.sql("SELECT * FROM passes")) == 1


async def test_forget_me_takes_the_name_off_a_closed_table_that_is_still_shown(web):
    await web.start(2)
    bora = await web.tab(web.bora)
    for person in (web.ayse, web.bora):
        await web.slash(person, "okey leave")
    await web.wait(1)
    assert (await bora.catch_up()).table["stage"] == "closed" and "Ayşe" in bora.last("scores")["names"]
    await web.forget(web.ayse)
    await bora.catch_up()
    assert "Ayşe" not in str([bora.table, bora.last("scores")])


async def test_a_deleted_channel_ends_its_sessions_and_its_threads_and_no_others(web):
    other = web.guild.create_text_channel("other")
    web.env.backend.create_thread(web.channel.id, "side", web.ayse.id)
    await web.start(1)
    here, in_thread = await web.tab(web.ayse), await web.tab(web.ayse, web.channel.threads[0])
    elsewhere = await web.tab(web.ayse, other)
    web.env.backend.delete_channel(web.channel.id)
    await web.env.settle()
    for tab in (here, in_thread):
        assert await tab.bye() == "ended"
        assert await (await web.knock(session=tab.session)).bye() == "ended"
    await elsewhere.catch_up()
    await web.enter(session=elsewhere.session)


async def test_a_channel_whose_deletion_was_not_announced_ends_its_sessions_too(web):
    web.rig(f"{JUNK} K1")
    await web.start(1)
    tab = await web.tab(web.ayse)
    web.env.inject_error("*", "/channels/*", status=404, code=10003, times=None)
    await tab.send(tab.message("play", move="discard K1"))
    assert await tab.bye() == "ended"
    await web.catch_up()
    assert web.table is None and await web.sql("SELECT * FROM passes") == []
