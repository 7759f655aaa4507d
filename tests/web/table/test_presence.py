"""What it changes that a player has the table before them."""

import asyncio

from bot.chat.messages.budget import TableTrickle, Trickle
from bot.chat.table.writers import audience
from tests.harness.deals import JUNK
from tests.harness.world import labels


async def with_no_rack_in_chat(web):
    web.rig(f"{JUNK} K1")
    await web.start(2, computers=0)
    await web.restart()


async def test_a_player_on_a_socket_is_called_only_after_twenty_seconds(web):
    await with_no_rack_in_chat(web)
    ayse, _ = await web.tabs(web.ayse, web.bora)
    await ayse.play("discard K1")
    await web.wait(19)
    assert not web.calls()
    await web.wait(2)
    assert [call._message.ping_user_ids for call in web.calls()] == [[web.bora.id]]


async def test_a_player_whose_socket_has_gone_is_called_at_once_though_their_watcher_stays(web):
    watcher = await web.tab(web.bora)
    await with_no_rack_in_chat(web)
    await web.enter(session=watcher.session)
    ayse, bora = await web.tabs(web.ayse, web.bora)
    await ayse.play("discard K1")
    await web.wait(1)
    assert not web.calls()
    bora.drop()
    await web.connections_are(2)
    assert [call._message.ping_user_ids for call in web.calls()] == [[web.bora.id]]


async def test_a_barred_table_plays_on_while_a_player_is_on_a_socket_and_pauses_when_they_go(web):
    web.rig(f"{JUNK} K1")
    await web.start(2, computers=0)
    ayse, watcher = await web.tabs(web.ayse, web.admin)
    web.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await ayse.play("discard K1")
    await web.wait(30)
    assert not web.bot.chat.of(web.table).writer.has_access and web.table.state.paused is None

    ayse.drop()
    await web.connections_are(1)
    assert web.table.state.paused == "access" and (await watcher.catch_up()).table["paused"]
    await web.wait(120)
    assert len(web.hand.moves) == 1

    again = await web.enter(session=ayse.session)
    assert not again.table["paused"] and again.table["seconds_left"] == 60


async def test_the_clock_that_a_late_tab_is_sent_has_run_on(web):
    await web.start(4)
    first = await web.tab(web.admin)
    await web.wait(15)
    assert (first.table["seconds_left"], (await web.enter(session=first.session)).table["seconds_left"]) == (60, 45)
    await web.wait(5)
    await first.do("language", language="en")
    assert first.table["seconds_left"] == 40


async def test_a_move_brings_back_a_player_who_was_away(web):
    web.rig(f"{JUNK} K1")
    await web.start(2, computers=0)
    ayse, bora = await web.tabs(web.ayse, web.bora)
    for _ in range(2):
        await web.wait(60)
        await (await bora.catch_up()).play("draw")
        await bora.play(f"discard {bora.rack['fresh']}")
    assert (await ayse.catch_up()).table["chairs"][0]["status"] == "away"
    await ayse.play("draw")
    assert ayse.table["chairs"][0]["status"] == "here"


async def test_on_a_busy_bot_a_rack_in_chat_lags_only_while_its_player_moves_on_a_socket(web, monkeypatch):
    async def a_long_queue(self, urgent):
        await asyncio.sleep(3600)

    def may_draw(person):
        return "Draw" in labels(web.rack(person))

    monkeypatch.setattr(Trickle, "spend", a_long_queue)
    web.rig(f"{JUNK} K1", stock="B5 B6 Y4")
    await web.start(2, computers=0)
    ayse, _ = await web.tabs(web.ayse, web.bora)
    before = labels(web.rack(web.ayse))
    await ayse.play("discard K1")
    await web.catch_up()
    assert may_draw(web.bora), "he has a tab open, but has not moved there"
    await web.move(web.bora, "draw")
    await web.move(web.bora, "discard B5")
    assert labels(web.rack(web.ayse)) == before

    await web.tap(web.ayse, "R4")
    assert may_draw(web.ayse) and len(web.hand.moves) == 3
    await (await ayse.catch_up()).play("draw", "discard B6")
    await web.catch_up()
    assert may_draw(web.ayse) and may_draw(web.bora)
    ayse.drop()
    await web.connections_are(1)
    assert not may_draw(web.ayse)


async def test_on_a_busy_bot_a_public_table_lags_only_while_everyone_is_on_the_page(web, monkeypatch):
    async def a_long_queue(self, urgent):
        await asyncio.sleep(3600)

    async def is_redrawn_after(tab, move):
        before = web.bot.chat.at(web.channel.id).message._drawn
        await (await tab.catch_up()).play(move)
        await web.catch_up()
        return web.bot.chat.at(web.channel.id).message._drawn != before

    monkeypatch.setattr(TableTrickle, "spend", a_long_queue)
    web.rig(f"{JUNK} K1", stock="B5 B6 Y4")
    await web.start(2, computers=0)
    ayse = await web.tab(web.ayse)
    assert await is_redrawn_after(ayse, "discard K1"), "he is in chat"
    bora = await web.tab(web.bora)
    assert not await is_redrawn_after(bora, "draw")
    await web.cem.send(web.channel, "Who is winning?")
    assert await is_redrawn_after(bora, "discard B5")
    monkeypatch.setattr(audience, "LOOKING_SECONDS", 0)
    assert not await is_redrawn_after(ayse, "draw")
    bora.drop()
    await web.connections_are(1)
    assert web.bot.chat.at(web.channel.id).message._drawn.state == web.table.state
