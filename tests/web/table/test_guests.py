"""A seat for someone without Discord."""

import re

import pytest

from bot.hall.access.guests import RESULT_SECONDS
from okey.table.waits import BREAK_SECONDS
from tests.harness.deals import WINNER
from tests.harness.web.tabs import hello
from tests.harness.world import labels


async def options(web, person):
    return await web.click(person, web.board(), "Options…")


async def invite(web):
    reply = await web.click(web.ayse, await options(web, web.ayse), "Invite a guest")
    assert reply.ephemeral
    return re.search(r"/#(\S+)`", reply.content)[1]


async def knock(web, link=None, name=None, session=None):
    tab = await web.connect()
    await tab.send({**hello(link, session), "name": name})
    await tab.until(lambda: tab.frames)
    if welcome := tab.last("welcome"):
        tab.session = welcome["session"]
        await web.catch_up(tab)
    return tab


@pytest.fixture
async def lobby(web):
    web.rig(f"{WINNER} K1")
    await web.set(guests=True)
    for person in (web.ayse, web.bora):
        await web.slash(person, "okey join", preset="quick")
    return web


async def test_only_the_host_invites_and_only_where_the_server_allows(lobby):
    web, panel, link = lobby, await options(lobby, lobby.ayse), await invite(lobby)
    assert "Invite a guest" not in labels(await options(web, web.bora))
    assert "host" in (await (await web.tab(web.bora)).ask("guest"))["text"]
    await web.set(guests=False)
    assert "does not take guests" in (await web.click(web.ayse, panel, "Invite a guest")).content
    assert "does not take guests" in (await knock(web, link, "Anne")).last("name wanted")["problem"]


async def test_a_guest_plays_one_friendly_and_only_their_name_is_kept(lobby):
    web, link = lobby, await invite(lobby)
    assert (await knock(web, link)).frames == [{"type": "name wanted", "problem": None}]
    for name in (" \u200b", "🤖", "@everyone", "see evil.example", "x" * 25):
        assert "Type a name" in (await knock(web, link, name)).last("name wanted")["problem"]
    await web.click(web.ayse, await options(web, web.ayse), "Lock")
    await web.restart()
    guest = await knock(web, link, "**Anne**")
    assert "\\*\\*Anne\\*\\* (guest)" in web.board().content and "it has a guest" in web.board().content
    assert await (await knock(web, link, "Another")).bye() == "used link"
    assert (await knock(web, link, session=guest.session)).table["mine"] == 2, "their own browser gets back in"
    for message, fields in (
        ("start", {}),
        ("cut", {"word": "x"}),
        ("join", {}),
        ("seek", {"way": "beside"}),
        ("guest", {}),
    ):
        assert (await guest.ask(message, **fields))["type"] == "declined"
    await guest.do("language", language="tr")

    await web.slash(web.ayse, "okey start")
    await web.restart()
    guest = await knock(web, session=guest.session)
    assert len(guest.rack["tiles"]) == 14
    await web.click(web.ayse, await options(web, web.ayse), "Unlock")
    await web.click(web.cem, await web.slash(web.cem, "okey join"), "Wait for the next")
    await web.slash(web.ayse, "declare")
    await web.catch_up(guest)
    assert web.table.state.id == 2 and guest.table["id"] == 1 and guest.last("scores")["closing"]
    for message, fields in (
        ("rematch", {}),
        ("seek", {"way": "sit", "table": 2}),
        ("review", {"table": 2, "hand": 1, "step": 0}),
    ):
        assert "guest cannot" in (await guest.ask(message, **fields))["text"]
    await web.restart()
    reloaded = await knock(web, link, session=guest.session)
    assert reloaded.table["id"] == 1 and reloaded.last("scores") == guest.last("scores")
    await web.restart(after=RESULT_SECONDS)
    assert await (await knock(web, link, session=guest.session)).bye() == "no seat"

    assert await web.sql("SELECT name, preferences FROM players WHERE user_id IS NULL") == [("**Anne**", "{}")]
    for table in ("ledger", "guest_links", "arrangements"):
        assert await web.sql(f"SELECT * FROM {table}") == []
    assert await web.sql("SELECT * FROM feats JOIN players ON id = player_id WHERE user_id IS NULL") == []
    (file,) = (await web.slash(web.bora, "okey record", match=1)).attachments
    assert "**Anne** (guest)" in (await file.read()).decode()


async def test_a_link_lapses_at_the_start_and_a_match_stays_what_it_was(lobby):
    web = lobby
    await web.pick(web.ayse, web.board(), "preset", "classic")
    guest, spare = await knock(web, await invite(web), "Anne"), await invite(web)
    assert "has that name" in (await knock(web, spare, "anne")).last("name wanted")["problem"]
    await web.slash(web.ayse, "okey start")
    assert await (await knock(web, spare, "Baba")).bye() == "no seat"
    await web.click(web.ayse, await options(web, web.ayse), "Put ")
    assert await guest.bye() == "no seat" and await (await knock(web, session=guest.session)).bye() == "no seat"
    await web.slash(web.ayse, "declare")
    await web.wait(BREAK_SECONDS)
    await web.slash(web.ayse, "declare")
    assert await web.sql("SELECT * FROM ledger") == []
    await web.slash(web.admin, "okey-admin end")
    for person in (web.ayse, web.bora):
        await web.click(person, web.having("rematch", web.public())[0], "Rematch")
    assert (await knock(web, await invite(web), "Anne")).table["mine"] == 2


async def test_a_moderator_puts_a_guest_out_and_one_who_never_played_is_erased(lobby):
    web = lobby
    guest = await knock(web, await invite(web), "Anne")
    assert not [label for label in labels(await options(web, web.bora)) if "Anne" in label]
    await web.click(web.admin, await options(web, web.admin), "Put ")
    assert await guest.bye() == "no seat" and "counts for the league" in web.board().content
    assert "put a guest out" in (await web.slash(web.admin, "okey-admin log")).content

    guest = await knock(web, await invite(web), "Baba")
    await web.slash(web.ayse, "okey leave")
    await web.slash(web.bora, "okey leave")
    assert web.table is None and await guest.bye() == "no seat"
    assert await web.sql("SELECT name FROM players WHERE user_id IS NULL") == [("",), ("",)]


async def test_a_full_lobby_leaves_the_link_good(lobby):
    web, link = lobby, await invite(lobby)
    for person in (web.cem, web.deniz):
        await web.slash(person, "okey join")
    assert "full" in (await knock(web, link, "Anne")).last("name wanted")["problem"]
    await web.slash(web.deniz, "okey leave")
    assert (await knock(web, link, "Anne")).table["mine"] == 3
