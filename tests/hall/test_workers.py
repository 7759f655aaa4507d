"""Real worker processes: their order, their failures, and what comes back from them."""

import asyncio
import multiprocessing
import os
import pickle
import random
import subprocess
import sys
import time

import pytest

from bot.cli.doctor import _workers as workers_finding
from bot.config import Config
from bot.hall.runtime import workers
from bot.hall.runtime.search_pools import SearchPools
from bot.hall.table import timer
from data.league import ledger, replay
from data.league.entries import Entry
from okey.errors import IllegalMove, Rule
from okey.games import GAMES
from okey.moves import Discard
from okey.tiles import FULL_SET
from tests.harness import worker_jobs
from tests.harness.bare_hall import HERE, SERVER, BareHall
from tests.harness.deals import hand_of
from tests.harness.waiting import eventually


@pytest.fixture
async def pools():
    yield (pools := SearchPools(1))
    pools.stop()


async def test_people_go_before_computers_and_long_work_holds_up_neither(pools, tmp_path):
    luck = asyncio.create_task(pools.at_leisure(worker_jobs.wait_for, tmp_path / "luck"))
    busy = asyncio.create_task(pools.in_turn(worker_jobs.wait_for, tmp_path / "busy"))
    await eventually(lambda: len(list(tmp_path.glob("*.began"))) == 2, 60)
    asked = [pools.in_turn, pools.now, lambda work: pools.for_player(1, work), pools.at_leisure, pools.before_leisure]
    computer, person, player, review, coach = (asyncio.create_task(ask(time.perf_counter_ns)) for ask in asked)
    await eventually(lambda: pools.waiting == 3)
    (tmp_path / "busy").touch()
    assert await person < await player < await computer
    assert not luck.done()
    (tmp_path / "luck").touch()
    assert await coach < await review
    await asyncio.gather(luck, busy)


async def test_a_refusal_keeps_its_facts_and_a_logged_error_reaches_the_log(pools, caplog):
    hand = hand_of(game="101", seed=1)
    absent = next(tile for tile in FULL_SET if tile not in hand.racks[hand.table.turn])
    with pytest.raises(IllegalMove) as refused:
        await pools.now(hand.apply, Discard(absent))
    assert (refused.value.rule, refused.value.facts) == (Rule.NOT_ON_RACK, {"tile": absent})
    await pools.now(worker_jobs.log_a_failure)
    (record,) = caplog.records
    assert (record.name, record.levelname) == ("bot.in_a_worker", "ERROR")
    assert record.message.startswith("table 7 failed\nTraceback") and "the cause" in record.message
    assert not {"discord", "aiohttp", "PIL", "aiosqlite"} & await pools.now(worker_jobs.packages)


async def test_a_worker_that_dies_or_hangs_is_replaced_and_the_work_is_done(pools, tmp_path):
    first = await pools.now(os.getpid)
    second = await pools.now(worker_jobs.fail_once, tmp_path / "died", "die")
    pools._workers._hung_seconds = 0.2
    hanging = asyncio.create_task(pools.now(worker_jobs.fail_once, tmp_path / "hung", "hang"))
    await eventually((tmp_path / "hung").exists)
    pools._workers._hung_seconds = 60
    assert len({os.getpid(), first, second, await hanging}) == 4
    assert pools.replaced == 2
    with pytest.raises(ProcessLookupError):
        await eventually(lambda: os.kill(second, 0))


async def test_a_computer_still_moves_when_its_search_ends_every_worker(database, errors, monkeypatch):
    monkeypatch.setattr(timer, "auto_moves", worker_jobs.die)
    async with BareHall(database, workers=1) as bare:
        table = await bare.start(people=1)
        while table.state.seat(table.feed.public.on_turn).player:
            await bare.move(table)
        before = table.now.hand.table.discards
        await bare.wait(table.timer.wait.seconds)
        assert table.now.hand.table.discards == before + 1
    assert "plays without thinking" in errors.pop()


async def test_a_worker_that_is_killed_while_it_starts_is_started_again():
    before, pools = set(multiprocessing.active_children()), SearchPools(1)
    await asyncio.sleep(0)
    (starting,) = set(multiprocessing.active_children()) - before
    starting.kill()
    assert await pools.now(os.getpid) not in (os.getpid(), starting.pid)
    pools.stop()


def test_a_worker_does_not_run_the_hosts_script_again(tmp_path):
    (script := tmp_path / "my_bot.py").write_text(
        "import asyncio, os\n"
        "from bot.hall.runtime.search_pools import SearchPools\n"
        "print('started', flush=True)\n"
        "async def think():\n"
        "    print(await SearchPools(1).now(os.getpid) != os.getpid())\n"
        "asyncio.run(think())\n"
    )
    assert subprocess.run([sys.executable, script], capture_output=True, text=True).stdout == "started\nTrue\n"


async def test_where_no_process_can_start_a_thread_stands_in(monkeypatch, caplog):
    def refuse(*_):
        raise OSError(38, "Function not implemented")

    monkeypatch.setattr(workers.ProcessPoolExecutor, "submit", refuse)
    pools = SearchPools(1)
    assert await pools.now(os.getpid) == os.getpid()
    assert "OKEY_WORKERS=0" in caplog.text
    pools.stop()


async def test_in_a_daemon_which_may_have_no_children_a_thread_stands_in(monkeypatch, caplog):
    monkeypatch.setattr(multiprocessing.current_process(), "daemon", True)
    pools = SearchPools(1)
    assert await asyncio.wait_for(pools.now(os.getpid), 10) == os.getpid()
    assert "OKEY_WORKERS=0" in caplog.text
    pools.stop()


async def test_what_cannot_reach_a_worker_fails_without_workers_too():
    with pytest.raises((pickle.PicklingError, AttributeError)):
        await SearchPools().now(hand_of(game="101", seed=1).apply, lambda: None)


async def test_the_timer_does_not_overtake_a_round_that_waits_for_a_worker(bare, monkeypatch):
    (player,) = await bare.people(1)
    live = await bare.hall.solo.begin(HERE, player, "classic", GAMES["classic"].rules(), "easy")
    while live.feed.glance(player).hand.on_turn:
        await bare.move(live)
    pools, is_free, rounds = bare.hall.search_pools, asyncio.Event(), []

    async def queued(player, work, *arguments):
        rounds.append(work)
        await is_free.wait()
        return work(*arguments)

    monkeypatch.setattr(pools, "for_player", queued)
    skipping, move = asyncio.create_task(live.skip_to(player)), live.state.move
    await eventually(lambda: rounds)
    await bare.wait(5)
    assert live.state.move == move
    is_free.set()
    await skipping
    assert len(rounds) == 1 and live.feed.glance(player).hand.on_turn


@pytest.mark.parametrize(("cores", "expected"), [(1, 2), (3, 3), (64, 4)])
def test_the_default_follows_the_cores_that_the_process_may_use(monkeypatch, cores, expected):
    monkeypatch.delenv("OKEY_WORKERS")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(cores)), raising=False)
    assert (Config().workers, Config(okey_workers=0).workers) == (expected, 0)


def test_the_doctor_tries_a_worker(monkeypatch):
    monkeypatch.setenv("OKEY_WORKERS", "3")
    assert workers_finding(Config()) == (True, "Processes that think for computer players: 3.")


async def test_a_long_league_is_rated_in_a_worker_as_it_is_in_a_thread(database, errors, monkeypatch):
    monkeypatch.setattr(replay, "_PAGE", 9)
    async with BareHall(database, workers=1) as bare:
        store, players, dice = bare.store, await bare.people(6), random.Random(1)
        rows = [
            Entry(SERVER, "classic", 1, player, "match", table, table, side=place, place=place + 1)
            for table in range(1, 12)
            for place, player in enumerate(dice.sample(players, 4))
        ]
        async with store.database.transaction() as tx:
            await ledger.post(tx, rows)
        query = "SELECT player_id, matches, mu, sigma FROM careers ORDER BY 1"
        before, others = await store.database.read.all(query), set(multiprocessing.active_children())
        await store.corrections.rate_again(SERVER, "classic", players)
        assert set(multiprocessing.active_children()) - others
        assert await store.database.read.all(query) == before and sum(row[1] for row in before) == len(rows)
