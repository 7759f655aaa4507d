"""Moves over a connection that cannot be relied on, and from more than one place."""

import asyncio

import pytest

from data.engine.errors import StorageFailed
from tests.harness.deals import JUNK, WINNER
from tests.harness.waiting import eventually


@pytest.fixture
async def tab(web):
    """Bora's, who is to draw B5."""
    web.rig(f"{JUNK} K1", stock="B5 B6")
    await web.start(2, computers=0)
    await web.move(web.ayse, "discard K1")
    return await web.tab(web.bora)


async def stored_moves(web):
    return [move for (move,) in await web.sql("SELECT move FROM moves ORDER BY number")][1:]


async def test_the_server_judges_every_move(web, tab):
    before, ayse = web.table.now, await web.tab(web.ayse)
    assert (await ayse.ask("play", move="draw"))["text"] == "It is not your turn."
    for move in (f"discard {tab.rack['tiles'][0]}", "declare R1", "pass", "open R1 R2 R3", "return"):
        assert (await tab.ask("play", move=move))["kind"] == "no"
    assert web.table.now is before


async def test_a_doubled_move_counts_once(web, tab):
    message = tab.message("play", move="draw")
    await tab.send(message)
    await tab.send(message)
    await tab.catch_up()
    assert [answer.get("kind", "done") for answer in tab.answers(message)] == ["done", "stale"]
    assert await stored_moves(web) == ["draw"]


async def test_of_two_tabs_and_chat_racing_one_moves_and_all_agree(web, tab):
    other = await web.enter(session=tab.session)
    await tab.play("draw")
    await web.catch_up(other)
    first, second, third = list(dict.fromkeys(tab.rack["tiles"]))[:3]
    await asyncio.gather(
        tab.ask("play", move=f"discard {first}"),
        other.ask("play", move=f"discard {second}"),
        web.slash(web.bora, "discard", tile=third),
    )
    await web.catch_up(tab, other)
    assert await stored_moves(web) == ["draw", f"discard {tab.table['chairs'][1]['pile']}"]
    assert tab.table == other.table and len(tab.rack["tiles"]) == 14


async def test_a_move_resent_after_its_socket_dropped_in_mid_commit_counts_once(web, tab):
    message, table = tab.message("play", move="draw"), web.table
    async with web.bot.store.database.transaction():
        await tab.send(message)
        await eventually(table._committer._lock.locked)
        tab.drop()
        await tab.closed()
    await web.connections_are(0)
    again = await web.enter(session=tab.session)
    await again.send(message)
    await again.catch_up()
    assert [answer["kind"] for answer in again.answers(message)] == ["stale"]
    assert await stored_moves(web) == ["draw"] and again.rack["fresh"] == "B5"


async def test_a_move_that_is_cut_short_by_its_sockets_end_can_be_resent(web, tab):
    message, table = tab.message("play", move="draw"), web.table
    async with web.bot.store.database.transaction():
        await tab.send(message)
        await eventually(table._committer._lock.locked)
        tab.drop()
        await eventually(lambda: table.feed.refresh() or not web.bot.web.tables.rooms)
    assert await stored_moves(web) == [] and len(web.hand.moves) == 1
    again = await web.enter(session=tab.session)
    await again.send(message)
    await again.catch_up()
    assert again.answers(message) == [{"type": "done", "id": message["id"]}] and await stored_moves(web) == ["draw"]


async def test_a_move_that_cannot_be_stored_is_declined_and_can_be_made_again(web, tab, monkeypatch, errors):
    async def full(*_):
        raise StorageFailed("full")

    with monkeypatch.context() as patch:
        patch.setattr(web.bot.store.tables, "save", full)
        assert "disk is full" in (await tab.ask("play", move="draw"))["text"]
    assert "storage failed" in errors.pop()
    await tab.play("draw")


async def test_a_turn_begun_on_a_socket_ends_in_chat_and_the_other_way_round(web, tab):
    ayse = await web.tab(web.ayse)
    await tab.play("draw")
    await web.catch_up()
    await web.tap(web.bora, "B5")
    await web.click(web.ayse, web.rack(web.ayse), "Draw")
    await ayse.catch_up()
    assert (ayse.rack["fresh"], ayse.rack["phase"]) == ("B6", "discard")
    await ayse.play("discard B6")
    await web.catch_up(tab)
    assert await stored_moves(web) == ["draw", "discard B5", "draw", "discard B6"]
    assert tab.rack["left_pile"] == ["K1", "B6"] and "Bora** to play" in web.board().content


async def test_a_slip_is_asked_about_and_made_only_when_sure(web):
    web.rig(f"{WINNER} B13")
    await web.start(2)
    tab = await web.tab(web.ayse)
    assert tab.rack["can"] == ["declare"]
    confirm_reason = await tab.ask("play", move="discard R1", sure=False)
    assert (confirm_reason["kind"], confirm_reason["move"]) == ("doubt", "discard R1") and not web.hand.moves
    await tab.play(confirm_reason["move"])
    assert tab.table["chairs"][0]["pile"] == "R1"
