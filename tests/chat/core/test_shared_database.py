"""The bot on a PostgreSQL that it shares, and that may be out of reach."""

import asyncio

import pytest
from discord.http import Route

from bot import create_bot
from bot.chat.messages.budget import Budget
from data.engine.postgres import timings
from tests.harness.data.wire import Wire
from tests.harness.process.loopback import TOKEN, Loopback
from tests.harness.waiting import eventually


@pytest.fixture
async def wire(postgres_url, monkeypatch):
    monkeypatch.setattr(timings, "RETRY_SECONDS", 0.02)
    async with Wire(postgres_url) as relay:
        yield relay


async def until_it_is(world, standing):
    await eventually(lambda: world.bot.store.database.standing == standing, patience=30, pause=0.005)


async def test_clocks_stand_still_and_then_start_afresh(make_world, wire, errors):
    async with make_world(database=wire.url) as world:
        await world.start()
        move, seconds = world.table.state.move, world.table.timer.wait.seconds
        await world.wait(seconds - 2)
        wire.refuse(True)
        await until_it_is(world, "cut off")
        await world.wait(3 * seconds)
        assert world.table.feed.waited is None
        assert (
            "nothing was changed" in (await world.slash(world.on_turn, "discard", tile=str(world.view.rack[0]))).content
        )
        errors.clear()
        wire.refuse(False)
        await until_it_is(world, "owner")
        await world.wait(seconds - 2)
        assert world.table.state.move == move
        await world.wait(3)
        assert world.table.state.move > move


async def test_a_process_has_its_shards_and_their_part_of_the_request_limit(make_world, postgres_url, monkeypatch):
    monkeypatch.setenv("OKEY_SHARD_IDS", "0,2-3")
    async with make_world(database=postgres_url, shards=4) as world:
        assert (world.bot.shard_ids, world.bot.chat.budget.rate) == ([0, 2, 3], Budget.rate * 3 / 4)


async def test_nothing_is_sent_to_discord_once_another_may_own_the_tables(wire, monkeypatch):
    monkeypatch.setenv("OKEY_DATABASE", wire.url)
    async with Loopback(servers=1) as discord:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api/v10")
        async with create_bot() as bot:
            await bot.claim()
            await bot.http.static_login(TOKEN)
            wire.refuse(True)
            with monkeypatch.context() as lapsed:
                lapsed.setattr(timings, "LEASE_SECONDS", 0)
                asking = asyncio.create_task(bot.http.get_bot_gateway())
                await asyncio.wait([asking], timeout=0.2)
                assert not discord.counts["GET gateway"]
            wire.refuse(False)
            await asking
            assert discord.counts["GET gateway"] == 1
