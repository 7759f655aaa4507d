"""A program may run `create_bot` on simcord as it comes, and so with the workers that other tests do without."""

import multiprocessing

import pytest
import simcord

from bot import create_bot
from bot.hall.luck.backlog import LOOK_SECONDS
from tests.harness.world import World


@pytest.fixture(autouse=True)
def with_workers(own_folder, monkeypatch):
    monkeypatch.delenv("OKEY_WORKERS")


@pytest.mark.luck
async def test_the_simulator_settles_while_workers_wait_for_work(errors):
    async with simcord.run(create_bot()) as env:
        guild = env.create_guild()
        channel, person = guild.create_text_channel("okey"), guild.add_member(env.create_user("Ayşe"))
        await person.slash(channel, "okey join")
        await env.advance_time(1)
        assert env.bot.hall.at(channel.id).state.stage == "lobby"


@pytest.mark.luck
async def test_workers_play_a_hand_through_a_restart_and_work_out_its_luck(monkeypatch, seeded_deals, errors):
    others = set(multiprocessing.active_children())
    async with World(monkeypatch) as world:
        await world.start(1, "101", level="hard")
        await world.restart()
        await world.play_hand()
        assert set(multiprocessing.active_children()) - others
        for _ in range(3):
            await world.wait(LOOK_SECONDS)
        assert await world.sql("SELECT count(*) FROM hand_luck") == [(1,)]
        assert world.bot.hall.search_pools.replaced == 0
