"""Duplicate play: the same deals everywhere, and no route by which one leaks from a fast table to a slow one."""

import json

import discord
import pytest

from okey.nearness import nearness
from okey.proof import verify
from okey.record import Record
from okey.tournament import rounds
from tests.harness.tournament import TournamentCrowd


@pytest.mark.parametrize("preset", ["classic", "101"])
async def test_a_deal_is_withheld_until_it_is_over_at_every_table(web, preset):
    tournament = TournamentCrowd(web)
    powers = web.guild.create_role("staff", permissions=discord.Permissions(manage_guild=True, manage_threads=True))
    web.admin = web.guild.add_member(web.env.create_user("Staff"), roles=[powers])
    await tournament.start(8, preset=preset, duplicate=True, rounds=1, hands=2 if preset == "101" else 1, final=False)
    fast, slow = tournament.tables
    assert tournament.thread(fast)._channel.type == 12 and fast.state.commitment == slow.state.commitment
    assert fast.state.commitment[:16] in tournament.message.content
    await tournament.ready(tables=[fast])
    assert fast.state.stage == "lobby"
    await tournament.ready(tables=[slow])
    assert fast.now.hand.setup == slow.now.hand.setup and fast.state.friendly == "duplicate"
    quick, spy, thread = tournament.people_at(fast)[0], tournament.people_at(slow)[0], tournament.thread(fast)
    assert "nobody watches" in (await web.slash(web.admin, "okey web", thread)).content

    await tournament.play_hand(fast)
    await web.restart()
    fast, slow = tournament.tables
    await web.wait(30)
    tab = await web.tab(quick, thread)
    assert fast.state.hand == 1 and "when every table has finished" in web.board(thread).content
    assert not web.having("record", web.public(thread))
    assert tab.last("scores")["result"] is None and tab.last("scores")["sheet"] == []
    assert (await tab.ask("review", hand=1, step=0))["type"] == "declined"
    for person in (quick, spy, web.admin):
        for command in ("okey review", "okey record"):
            assert "stays secret" in (await web.slash(person, command, match=fast.state.id)).content
    assert "No hand has ended" in (await web.click(quick, web.board(thread), "Score sheet")).content
    assert quick.name not in (await web.slash(spy, "league history")).content
    assert "no such match" in (await web.slash(spy, "league history", match=fast.state.id)).content
    listed = await web.slash(spy, "okey tables")
    assert str(slow.state.channel) in str(listed.components) and str(thread.id) not in str(listed.components)
    for person in tournament.people_at(fast):
        assert "🎖️" not in (await web.slash(spy, "league profile", player=person)).content
    if preset == "classic":
        assert "your result stands" in (await web.slash(quick, "okey leave", thread)).content
        assert "your result stands" in (await web.click(quick, web.board(thread), id=f"quit:{fast.state.id}")).content
        await web.slash(quick, "tournament leave")  # With every hand played, it costs nothing.
    said = json.dumps([tab.frames, [request.json for request in web.env.http_requests]], default=str)
    assert fast.now.proof.link not in said

    # The slow table plays differently, or every score would be a tie.
    await tournament.play_hand(slow, "medium")
    await web.catch_up(tab)
    (result,) = web.having("record", web.public(thread))
    mine, theirs = fast.now.hand.table.points, slow.now.hand.table.points
    assert f"With the rack of {quick.name}, the other tables scored: " in result.content
    assert len(tab.last("scores")["result"]["racks"]) == 4
    (file,) = (await web.slash(spy, "okey record", match=fast.state.id)).attachments
    record = Record.parse((await file.read()).decode())
    verify(record, slow.state.commitment)
    assert record.replay().table.points == mine and record.format == (2 if preset == "classic" else 1)
    rows = {row["name"]: row for row in await tournament.export()}
    ours, others = (
        (-table.state.rules.gain * table.now.hand.table.points[0], nearness(table.state.game, table.now.hand)[0])
        for table in (fast, slow)
    )
    points = 2 if ours < others else 1 if ours == others else 0
    assert (rows[quick.name]["points"], float(rows[quick.name]["percent"])) == (str(points), 50.0 * points)
    assert sum(int(row["points"]) for row in rows.values()) == 8 and mine != theirs
    assert await web.sql("SELECT * FROM ledger") == []

    if preset == "101":
        await tournament.next_hand()
        assert fast.state.hand == slow.state.hand == 2 and fast.now.hand.setup == slow.now.hand.setup
        await web.slash(web.admin, "okey-admin end", thread)
        await web.wait(2 * rounds.HAND_SECONDS)
        await web.wait(rounds.OVERTIME_SECONDS)
    assert (await tournament.stored()).stage == "finished" and await web.sql("SELECT * FROM sealed_hands") == []


async def test_it_needs_two_tables(web):
    assert "ordinary way" in (await TournamentCrowd(web).start(4, duplicate=True)).content


async def test_one_session_follows_a_player_from_thread_to_thread(web):
    web.rig("R1 R2 R3 B1 B2 B3 K5 K6 K7 K8 R11 B11 K11 Y11 K1")
    tournament = TournamentCrowd(web)
    await tournament.create(4, rounds=2)
    tab, watcher = await web.tab(web.ayse), await web.tab(web.admin)
    await web.slash(web.admin, "tournament start")
    for number in (1, 2):
        moved = await tab.until(lambda tab=tab: tab.last("moved"))
        tab = await web.enter(session=moved["session"])
        assert tab.table["fixture"]["name"] == f"Round {number}, table 1"
        await tab.do("join")
        await tournament.ready(but=[web.ayse])
        await web.catch_up(tab)
        assert tab.rack["tiles"]
        await tournament.declare()
        await tournament.next_round()
    assert not watcher.last("moved")
