"""The hall needs no front end."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from bot.hall.table.routes import Reach
from okey.errors import Rule
from okey.moves import Draw
from okey.table.refusal import Why
from tests.harness.bare_hall import HERE


@pytest.mark.parametrize("preset", ["short", "101"])
def test_a_whole_match_with_time_outs_and_restarts_in_a_process_without_discord(tmp_path, preset):
    command = [sys.executable, "-m", "tests.hall.alone", tmp_path / "alone.sqlite3", preset]
    found = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert found["ending"] == "finished" and found["hands"] >= 5
    assert found["time-outs"] >= 5 and found["restarts"] >= 5
    assert found["standings"] == found["earned"] and any(found["earned"].values())
    assert "bot" in found["modules"] and not {"discord", "aiohttp"} & set(found["modules"])


async def test_refusals_come_back_as_data_and_change_nothing(bare):
    *seated, fifth = await bare.people(5)
    for player in seated:
        table = await bare.hall.join(HERE, player)
    assert (await bare.hall.join(HERE, fifth)).why is Why.FULL
    assert (await table.start(fifth)).why is Why.NOT_SEATED
    assert (await table.vote(seated[0])).why is Why.NOT_STARTED
    view = await table.start(seated[0])
    before, move = table.now, view.state.move
    starter, other = (view.state.seat(at).player for at in (view.on_turn, view.on_turn - 1))

    out_of_turn = await table.play(other, [Draw()], move)
    assert (out_of_turn.why, out_of_turn.facts) == (Why.NOT_YOUR_TURN, {"seat": view.on_turn})
    assert (await table.play(starter, [Draw()], move)).why is Rule.STARTER_DOES_NOT_DRAW
    assert (await table.play(starter, [Draw()], move - 1)).why is Why.STALE
    assert (await table.leave(fifth)).why is Why.WATCHING
    assert (await table.leave(other, lobby_only=True)).why is Why.STARTED
    assert table.now is before
    assert (await table.vote(other)).state.votes() == (1, 3)


async def test_a_follower_that_fails_holds_up_neither_the_move_nor_the_others(bare, errors):
    table, seen = await bare.start(), []
    table.feed.follow(lambda: 1 / 0)
    table.feed.follow(lambda: seen.append(table.feed.state.move))
    assert (await bare.move(table)).state.move == 2 and seen == [2]
    assert "a follower failed" in errors.pop()


class FakeRoute:
    def __init__(self, everyone):
        self.everyone, self.by_player = everyone, {}

    def reach(self, player):
        return self.by_player.get(player, self.everyone)

    async def probe(self, player):
        pass


async def test_a_table_pauses_only_when_its_people_can_reach_it_by_no_route(bare):
    table, one, other = await bare.start(2), FakeRoute(Reach.NONE), FakeRoute(Reach.NONE)
    other.by_player[table.state.people[0]] = Reach.OPEN
    for route in (one, other):
        table.feed.add_route(route)
    await table.feed.route_changed()
    assert table.state.paused is None
    other.by_player.clear()
    await table.feed.route_changed()
    assert table.state.paused == "access"
    one.everyone = Reach.OPEN
    await table.feed.route_changed()
    assert table.state.paused is None


async def test_a_clock_stands_still_only_for_the_player_whose_route_is_down(bare):
    table, route = await bare.start(2, computers=0), FakeRoute(Reach.DOWN)
    first = table.timer.wait.player
    route.by_player[first] = Reach.OPEN
    table.feed.add_route(route)
    await bare.wait(3600)
    assert table.now.hand.table.discards == 1 and table.timer.wait.player != first


async def test_a_route_that_was_down_unnoticed_costs_nobody_their_turn(bare):
    table, route = await bare.start(), FakeRoute(Reach.OPEN)
    table.feed.add_route(route)
    await bare.wait(58)
    for reach in (Reach.DOWN, Reach.OPEN):
        route.everyone = reach
        await table.feed.route_changed()
        await bare.wait(1)
    await bare.wait(58)
    assert not table.now.hand.moves
    await bare.wait(1)
    assert table.now.hand.moves
