"""Discord's faults, races, and restarts."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import discord
import pytest
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

from okey.table import match
from tests.harness.deals import JUNK, OPENER, WINNER
from tests.harness.world import Message, controls, fresh, labels


@asynccontextmanager
async def at_once(world):
    """Whatever is done inside reaches the bot together."""
    settle = world.env._settle_internal

    async def skip(**_):
        pass

    world.env._settle_internal = skip
    yield
    world.env._settle_internal = settle
    await world.env.settle()


@pytest.fixture
async def turn(world):
    """Bora is to draw."""
    world.rig(f"{JUNK} K1", stock="B5 B6")
    await world.start()
    await world.move(world.ayse, "discard K1")
    return world


async def test_two_presses_of_draw_at_once_draw_one_tile(turn):
    rack = turn.rack(turn.bora)
    async with at_once(turn):
        presses = [await turn.bora.click(rack, label="Draw") for _ in range(2)]
        presses.append(await turn.bora.slash(turn.channel, "draw"))
    assert all(press.acknowledged for press in presses)
    assert turn.hand.table.stock == 47 and fresh(turn.rack(turn.bora)) == "🔷5"


async def test_a_doubled_tap_on_an_okey_does_not_answer_its_own_question(world):
    world.rig(f"{JUNK} Y9")
    await world.start()
    async with at_once(world):
        for _ in range(2):
            await world.ayse.click(world.rack(world.ayse), label="⭐")
    assert not world.hand.moves


async def test_two_people_take_the_last_seat(world):
    async with at_once(world):
        joins = [await person.slash(world.channel, "okey join") for person in (*world.people, world.admin)]
    assert sorted("full" in Message(world.env, join.response._message).content for join in joins) == [False] * 4 + [
        True
    ]
    assert len(list(world.bot.hall)) == len(world.public()) == 1 and len(world.table.state.people) == 4


@pytest.mark.parametrize("head_start", [0, 3, 30])
async def test_a_move_meets_its_timer(turn, head_start):
    await turn.move(turn.bora, "draw")
    await turn.wait(59.9)
    turn.env.backend.advance_clock(0.2)
    async with at_once(turn):
        with turn.env._bot_scope():
            turn.table.timer._ring()
        for _ in range(head_start):
            await asyncio.sleep(0.001)
        late = await turn.bora.slash(turn.channel, "discard", tile="B5")
    assert late.acknowledged
    assert [move.word for move in turn.hand.moves] == ["discard", "draw", "discard"]


def slow_once(monkeypatch, transport, method, seconds):
    real, delays = transport.request, [seconds]

    async def request(self, route, *args, **kwargs):
        if route.method == method and delays:
            await asyncio.sleep(delays.pop())
        return await real(self, route, *args, **kwargs)

    monkeypatch.setattr(transport, "request", request)


async def test_a_slow_edit_of_the_table_holds_up_no_move_and_the_newest_state_stays(turn, monkeypatch):
    slow_once(monkeypatch, FakeHTTPClient, "PATCH", 5)
    for person, move in ((turn.bora, "draw"), (turn.bora, "discard B5"), (turn.cem, "draw"), (turn.cem, "discard B6")):
        await turn.move(person, move)
    known = len(turn.env.http_requests)
    await turn.wait(5)
    assert "**Deniz** to play" in turn.board().content
    assert [r.method for r in turn.env.http_requests[known:]] == ["PATCH"] * 2, "superseded edits are skipped"


async def test_a_slow_update_of_a_rack_does_not_overwrite_a_newer_answer(turn, monkeypatch):
    await turn.move(turn.bora, "draw")
    slow_once(monkeypatch, FakeWebhookAdapter, "PATCH", 5)
    await turn.tap(turn.bora, "B5")
    await turn.click(turn.cem, turn.rack(turn.cem), "More…")
    await turn.click(turn.cem, turn.rack(turn.cem), "Draw")
    await turn.wait(5)
    assert fresh(turn.rack(turn.cem)) == "🔷6"


async def test_a_slow_answer_is_deferred_privately(turn, monkeypatch):
    save = turn.bot.store.tables.save

    async def slowly(*arguments):
        await asyncio.sleep(4)
        return await save(*arguments)

    monkeypatch.setattr(turn.bot.store.tables, "save", slowly)
    result = await turn.bora.slash(turn.channel, "draw")
    await turn.wait(2)
    assert result.deferred and result.ephemeral
    await turn.wait(2)
    assert result.response.ephemeral and fresh(result.response) == "🔷5"


async def test_a_failed_answer_counts_the_move_once_and_the_rack_catches_up(turn):
    turn.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await turn.bora.click(turn.rack(turn.bora), label="Draw")
    assert turn.hand.table.stock == 47 and fresh(turn.rack(turn.bora)) == "🔷5"


async def test_a_stale_click_gets_the_current_rack(turn):
    old = turn.rack(turn.bora)
    await turn.restart()
    await turn.move(turn.bora, "draw")
    reply = await turn.click(turn.bora, old, "Take")
    assert "out of date" in reply.content and fresh(reply) == "🔷5" and len(turn.hand.moves) == 2


async def test_an_expired_token_leads_to_a_call(turn):
    await turn.move(turn.bora, "draw")
    turn.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027)
    await turn.move(turn.bora, "discard B5")
    await turn.wait(0.01)
    assert turn.cem.mention in turn.calls()[0].content


@pytest.mark.parametrize(("status", "code"), [(429, 0), (500, 0), (503, 0), (429, 30046), (404, 10008)])
async def test_a_failed_edit_only_delays_the_table(turn, status, code):
    turn.env.inject_error("PATCH", "/channels/*", status=status, code=code, times=2)
    await turn.move(turn.bora, "draw")
    await turn.wait(4)
    assert "Bora drew" in turn.board().content


async def test_results_that_could_not_be_posted_come_later_and_in_order(world):
    world.rig(f"{WINNER} B13")
    await world.start()
    world.env.inject_error("*", "/channels/*", status=503, times=None)
    for _ in range(2):
        await world.slash(world.ayse, "declare")
        await world.next_hand()
    world.env.backend.faults.clear()
    await world.restart()
    assert [message.content.split("\n")[0][-6:] for message in world.results()] == ["hand 1", "hand 2"]
    assert "hand 3" in world.board().content


async def test_a_restart_does_not_delete_a_backlog_of_old_tables_over_again(world):
    async def deleted_at_a_restart():
        known = len(world.env.http_requests)
        await world.restart()
        return {request.path for request in world.env.http_requests[known:] if request.method == "DELETE"}

    world.rig(f"{WINNER} B13")
    await world.start()
    world.env.inject_error("DELETE", "/channels/*", status=503, times=None)
    for _ in range(3):
        await world.slash(world.ayse, "declare")
        await world.next_hand()
        await world.restart()
    world.env.backend.faults.clear()
    backlog = await deleted_at_a_restart()
    assert len(backlog) >= 3 and len(world.having("quit", world.public())) == 1
    assert len(backlog & await deleted_at_a_restart()) <= 1


async def test_a_deleted_table_is_posted_again(turn):
    turn.env.backend.delete_message(turn.channel.id, turn.board().id)
    await turn.env.settle()
    assert "**Bora** to play" in turn.board().content


@pytest.mark.parametrize("how", ["channel deleted", "channel found missing", "removed from the server"])
async def test_a_table_that_lost_its_place_closes_and_its_hand_counts(turn, how):
    if how == "channel deleted":
        turn.env.backend.delete_channel(turn.channel.id)
    elif how == "channel found missing":
        turn.env.inject_error("*", "/channels/*", status=404, code=10003, times=None)
        await turn.move(turn.bora, "draw")
    else:
        turn.env.backend.remove_guild(turn.guild.id)
    await turn.wait(2)
    assert not list(turn.bot.hall)
    assert await turn.sql("SELECT stage, live FROM tables") == [("closed", 0)]
    assert await turn.sql("SELECT count(*), sum(points) FROM ledger WHERE kind = 'hand'") == [(4, 0)]


@pytest.mark.parametrize("code", [50001, 50013, 50083])
@pytest.mark.parametrize("restored", [True, False])
async def test_lost_access_pauses_one_table_which_then_resumes_or_closes(turn, code, restored):
    other = turn.guild.create_text_channel("other")
    await turn.start(1, channel=other)
    path = f"/channels/{turn.channel.id}/"
    turn.env.inject_error("*", path + "*", status=400 if code == 50083 else 403, code=code, times=None)
    await turn.move(turn.bora, "draw")
    await turn.wait(100)
    assert turn.table.state.paused == "access" and len(turn.hand.moves) == 2
    assert turn.bot.hall.at(other.id).now.hand.table.discards > 1
    if restored:
        turn.env.backend.faults.clear()
        await turn.wait(70)
        assert turn.table.state.paused is None and "Bora drew" in turn.board().content
    else:
        await turn.wait(3600)
        assert not list(turn.bot.hall)
        assert sum(request.path.startswith(path) for request in turn.env.http_requests) < 50


async def test_a_table_that_can_be_edited_but_not_posted_to_does_not_pause_and_resume_for_ever(turn):
    turn.env.inject_error("POST", "/channels/*", status=403, code=50013, times=None)
    await turn.wait(29 * 60)
    assert "cannot write in this channel" in turn.board().content and len(turn.hand.moves) == 1
    await turn.wait(2 * 60)
    assert turn.table is None


async def test_a_table_in_a_locked_thread_says_what_is_wrong(world):
    parent = world.guild.create_text_channel(
        "threads", overwrites={world.guild.me: discord.PermissionOverwrite(manage_threads=False)}
    )
    thread = world.env.backend.create_thread(parent.id, "side table", world.ayse.id)
    world.channel = parent.threads[0]
    await world.env.settle()
    await world.start()
    world.env.inject_error("*", "/channels/*", status=403, code=160005, times=None)
    await world.wait(21)
    world.env.backend.edit_channel(thread.id, {}, thread_metadata={"locked": True})
    assert "this thread is locked" in (await world.slash(world.on_turn, "draw")).content


async def test_losing_attach_files_turns_the_table_to_text(turn):
    turn.env.inject_error("PATCH", "/channels/*", status=403, code=50013)
    await turn.wait(60.1)
    assert not turn.board().attachments and "stock 47" in turn.board().content and not turn.table.state.paused


async def test_nobody_times_out_while_the_gateway_is_down(turn):
    with turn.env._bot_scope():
        turn.bot.dispatch("shard_disconnect", 0)
    await turn.wait(300)
    with turn.env._bot_scope():
        turn.bot.dispatch("shard_resumed", 0)
        turn.bot.dispatch("ready")
    await turn.wait(59)
    assert turn.on_turn is turn.bora
    await turn.wait(2)
    assert turn.on_turn is turn.cem
    assert sum(request.method == "PUT" for request in turn.env.http_requests) == 1


async def test_servers_on_several_shards_play_at_once(make_world):
    async with make_world(shards=3) as world:
        tables = []
        for shard in range(3):
            guild = world.env.create_guild(shard_id=shard)
            channel, person = guild.create_text_channel("okey"), world.member("Ece", guild=guild)
            for command in ("okey join", "okey start"):
                await world.slash(person, command, channel)
            tables.append(world.bot.hall.at(channel.id))
        with world.env._bot_scope():
            world.bot.dispatch("shard_disconnect", 1)
        await world.wait(70)
        assert isinstance(world.bot, discord.AutoShardedClient)
        assert [table.now.hand.table.discards > 0 for table in tables] == [True, False, True]


async def test_a_kill_between_draw_and_discard_loses_nothing_and_gives_grace(turn):
    await turn.move(turn.bora, "draw")
    before, rack = turn.table.now, turn.rack(turn.bora)
    await turn.restart(after=3000)
    assert turn.table.now == before
    await turn.wait(59)
    assert turn.table.now == before and len(turn.having("quit", turn.public())) == 1
    await turn.click(turn.bora, rack, id=next(c["custom_id"] for c in controls(rack) if "discard B5" in c["custom_id"]))
    await turn.wait(60.01)
    assert turn.on_turn is turn.deniz
    assert sum(request.method == "PUT" for request in turn.env.http_requests) == 1, "commands are synced once"


async def test_a_kill_in_the_middle_of_a_101_turn(world):
    world.rig("B13", OPENER)
    await world.start(preset="101")
    await world.move(world.ayse, "discard B13")
    await world.move(world.bora, "take")
    await world.restart()
    rack = await world.slash(world.bora, "okey rack")
    assert "Return 🔷13" in labels(rack)
    await world.click(world.bora, rack, "Open")
    before = world.table.now
    await world.restart()
    assert world.table.now == before and before.hand.table.openings[1]


async def test_a_button_after_the_match_says_why_it_does_nothing(turn):
    rack = turn.rack(turn.bora)
    await turn.restart()
    await turn.slash(turn.admin, "okey-admin end")
    await turn.start()
    assert "has closed" in (await turn.click(turn.bora, rack, "Draw")).content
    assert not turn.hand.moves


@pytest.mark.parametrize("damage", ["UPDATE tables SET state = '{' WHERE id = 1", "UPDATE moves SET move = 'draw'"])
async def test_an_unreadable_table_is_set_aside_and_the_rest_load(turn, errors, damage):
    other = turn.guild.create_text_channel("other")
    await turn.start(channel=other)
    await turn.bot.store.database.writer.all(damage)
    await turn.restart()
    assert [table.state.channel for table in turn.bot.hall] == [other.id]
    assert "table=1 is unreadable" in errors.pop()
    assert await turn.sql("SELECT count(*) FROM moves WHERE table_id = 1") == [(1,)]
    assert "You are seated" in (await turn.slash(turn.ayse, "okey join")).content


@pytest.mark.sqlite
async def test_a_locked_database_refuses_the_move(turn, errors):
    with closing(sqlite3.connect(turn.bot.config.okey_database, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "database is busy" in (await turn.slash(turn.bora, "draw")).content
        assert turn.hand.table.stock == 48
    assert fresh(await turn.slash(turn.bora, "draw")) == "🔷5"
    assert "database is locked" in errors.pop()


@pytest.mark.sqlite
async def test_a_full_disk_refuses_a_hands_end_whole(world, errors):
    world.rig(f"{WINNER} B13")
    await world.start()
    writer = world.bot.store.database.writer
    await writer.all("CREATE TABLE ballast (bytes)")
    await writer.all(
        "CREATE TRIGGER heavy AFTER INSERT ON ledger BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
    )
    await writer.all("PRAGMA max_page_count = 1")
    assert "disk is full" in (await world.slash(world.ayse, "declare")).content
    await world.wait(61)
    assert not world.hand.moves and not world.results()
    assert await world.sql("SELECT (SELECT count(*) FROM moves), count(*) FROM ledger") == [(0, 0)]
    await writer.all("PRAGMA max_page_count = 100000")
    await world.slash(world.ayse, "declare")
    assert (await world.standings())["Ayşe"] == 6
    assert len(errors) == 2
    errors.clear()


async def test_a_bug_in_a_handler_still_gets_an_answer(turn, monkeypatch, errors):
    monkeypatch.setattr(match, "play", lambda *_: 1 / 0)
    assert "went wrong" in (await turn.click(turn.bora, turn.rack(turn.bora), "Draw")).content
    assert "ZeroDivisionError" in errors.pop()
