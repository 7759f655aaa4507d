"""What Discord refuses the bot: posting in a channel, and adding people to a private thread."""

from functools import partial

import pytest

from okey.table.refusal import Why
from tests.chat.threads.test_threads import deny
from tests.harness.tournament import TournamentCrowd

ADDING = "/channels/*/thread-members/*"


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (503, 0)])
async def test_a_duplicate_table_waits_until_its_players_are_in_its_thread(world, status, code):
    tournament = TournamentCrowd(world)
    world.env.inject_error("PUT", ADDING, status=status, code=code, times=2)
    await tournament.start(8, duplicate=True, rounds=1, final=False)
    assert not tournament.tables and "did not let me add a player" in tournament.message.content
    await world.wait(31)
    assert len(tournament.tables) == len(await world.sql("SELECT id FROM threads")) == 2
    for table in tournament.tables:
        thread, requests = world.env.backend.get_channel(table.state.channel), world.env.http_requests
        people = {person.id for person in tournament.people_at(table)}
        own = [request for request in requests if request.path.startswith(f"/channels/{thread.id}")]
        closed = next(at for at, request in enumerate(own) if request.method == "PATCH")
        assert {int(request.path.rpartition("/")[2]) for request in own[:closed]} == people
        assert not thread.thread_metadata.invitable
    assert all((request.json or {}).get("invitable", True) for request in requests if request.path.endswith("/threads"))


async def test_an_entrant_who_cannot_see_the_channel_holds_nobody_up(world):
    tournament = TournamentCrowd(world)
    await tournament.create(8, duplicate=True, rounds=1, final=False)
    deny(world, world.channel, world.bora.id, view_channel=True)
    world.env.inject_error("PUT", f"/channels/*/thread-members/{world.bora.id}", status=403, code=50001, times=9)
    await world.slash(world.admin, "tournament start")
    assert len(tournament.tables) == 2


async def test_the_hall_opens_no_table_where_the_bot_cannot_post_whoever_asks(world):
    await world.start(2)
    old = world.table.state
    await world.slash(world.admin, "okey-admin end")
    deny(world, world.channel, world.bot.user.id, send_messages=True)
    await world.env.settle()
    hall, player = world.bot.chat.hall, old.people[0]
    for opening in (hall.join, partial(hall.rematch, match=old.id), partial(hall.join_like, other=old)):
        refusal = await opening(old.place, player)
        assert (refusal.why, refusal.facts) == (Why.CANNOT_POST, {"permissions": ["Send Messages"]})
    assert hall.at(old.channel) is None
