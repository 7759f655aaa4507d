"""The real `okey` command against a Discord on loopback."""

import asyncio
import os
import re
import shutil
import socket
import sqlite3
from contextlib import closing, suppress

import psutil
import pytest

from bot.web.server.page import NO_PAGE
from tests.harness.ports import free_port
from tests.harness.process.crowd import Crowd
from tests.harness.process.loopback import APPLICATION, ROOT, TOKEN, Loopback
from tests.harness.waiting import eventually


@pytest.fixture
async def discord():
    async with Loopback(servers=2) as server:
        yield server


@pytest.fixture
async def launch(discord, tmp_path):
    started = []

    async def start(*arguments, database=tmp_path / "okey.sqlite3", **settings):
        started.append(await discord.launch(database, *arguments, **settings))
        if not arguments:
            await asyncio.wait_for(discord.ready.wait(), 60)
        return started[-1]

    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def outcome(process):
    output, _ = await asyncio.wait_for(process.communicate(), 60)
    return process.returncode, output.decode()


async def play(crowd, clicks):
    for _ in range(clicks):
        while (click := crowd.next_click()) is None:
            await crowd.changed(1)
        assert await crowd.answer(await crowd.discord.click(crowd.server, *click))


async def test_a_backup_taken_during_play_is_restored_after_a_clean_stop(discord, launch, tmp_path):
    bot, crowd = await launch(OKEY_LOG_LEVEL="debug"), Crowd(discord, 0)
    await crowd.sit_down()
    await play(crowd, 4)
    user = crowd.users[0]

    async def rack():
        interaction = await discord.slash(0, user, "okey rack")
        await crowd.answer(interaction)
        pictured = await discord.click(0, user, interaction.original, "more:1")
        await crowd.answer(pictured)
        return pictured.original.body["attachments"][0]["description"], re.search(r"stock \d+", pictured.original.text)[
            0
        ]

    # Sorted by melds, a rack keeps the groups that it had, which a restart forgets. By colour it has one order.
    for _ in range(2):
        shown = await discord.slash(0, user, "okey rack")
        await crowd.answer(shown)
        await crowd.answer(await discord.click(0, user, shown.original, "sort:1"))
    before = await rack()
    await crowd.answer(await discord.slash(0, user, "okey rack"))  # The picture has no moves, and it may be their turn.
    assert await outcome(await launch("backup", "copy.sqlite3")) == (0, "Wrote copy.sqlite3\n")
    status, text = await outcome(await launch("backup", "copy.sqlite3"))
    assert status == 2 and "already exists" in text
    status, text = await outcome(await launch("run"))
    assert status == 2 and "Another bot is using" in text and text.count("\n") == 1

    await discord.ask_to_reconnect()
    await asyncio.wait_for(discord.ready.wait(), 30)
    await play(crowd, 8)
    assert await rack() != before and discord.counts["resume"] == 1
    bot.terminate()
    status, text = await outcome(bot)
    assert status == 0 and "Stopped" in text and "table=1 move=2 discard" in text
    assert not any(secret in text for secret in (TOKEN, "secret1", "Your rack", "Traceback"))
    assert not (tmp_path / "okey.sqlite3-wal").exists()

    (tmp_path / "copy.sqlite3").replace(tmp_path / "okey.sqlite3")
    await launch()
    assert await rack() == before
    assert discord.counts["PUT applications"] == 1


async def test_it_connects_as_many_shards_as_discord_recommends(discord, launch):
    discord.shards = 2
    await launch()
    for server in (0, 1):
        crowd = Crowd(discord, server, people=2)
        await crowd.sit_down()
        await play(crowd, 1)
    assert discord.counts["identify"] == 2


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"token": ""}, "DISCORD_TOKEN is not set"),
        ({"token": "wrong"}, "Discord rejected DISCORD_TOKEN"),
        ({"database": "/dev/null/okey.sqlite3"}, "Cannot write"),
        ({"OKEY_LOG_LEVEL": "loud"}, "OKEY_LOG_LEVEL"),
    ],
)
async def test_what_stops_it_is_said_in_one_line(launch, settings, cause):
    status, text = await outcome(await launch("run", **settings))
    lines = [line for line in text.splitlines() if " INFO " not in line]
    assert status == 2 and len(lines) == 1 and cause in lines[0]
    status, text = await outcome(await launch("doctor", **settings))
    assert status == 1 and cause in text and "Traceback" not in text


async def test_doctor_prints_an_invite_with_the_least_permissions(launch):
    status, text = await outcome(await launch("doctor"))
    view, send, attach, roles, events = 1 << 10, 1 << 11, 1 << 15, 1 << 28, 1 << 44
    threads = 1 << 35 | 1 << 36 | 1 << 38
    assert status == 0 and f"client_id={APPLICATION}" in text
    assert f"permissions={view | send | attach | roles | events | threads}" in text and TOKEN not in text


async def test_a_newer_database_is_refused_untouched(launch, tmp_path):
    path = tmp_path / "okey.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript("CREATE TABLE future (x); PRAGMA user_version = 99")
    before = path.read_bytes()
    status, text = await outcome(await launch("run"))
    assert status == 2 and "newer version" in text and path.read_bytes() == before


def listening(process):
    return [tuple(c.laddr) for c in psutil.Process(process.pid).net_connections() if c.status == psutil.CONN_LISTEN]


def on_the_web(port):
    return {"OKEY_WEB_URL": f"http://127.0.0.1:{port}", "OKEY_WEB_LISTEN": f"127.0.0.1:{port}"}


async def test_no_port_is_opened_without_a_public_address(launch):
    assert listening(await launch(OKEY_WEB_LISTEN=str(free_port()))) == []


async def test_doctor_finds_the_table_before_the_bot_starts_and_while_it_runs(launch):
    port = free_port()
    found = f"ok   web: http://127.0.0.1:{port} leads to the page, and lets its socket through."
    status, text = await outcome(await launch("doctor", **on_the_web(port)))
    assert status == 0 and f"{found} The bot is not running" in text
    assert listening(await launch(**on_the_web(port))) == [("127.0.0.1", port)]
    status, text = await outcome(await launch("doctor", **on_the_web(port)))
    assert status == 0 and f"{found}\n" in text


async def test_a_busy_port_is_said_in_one_line_before_discord_is_asked(discord, launch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, text = await outcome(await launch("run", **on_the_web(port)))
    (line,) = [line for line in text.splitlines() if " INFO " not in line]
    assert status == 2 and line.startswith(f"okey: Cannot listen on 127.0.0.1:{port}: ") and not discord.counts


async def test_without_a_page_the_setting_is_refused_and_chat_works(discord, launch, tmp_path):
    shutil.copytree(ROOT / "bot", tmp_path / "bare" / "bot", ignore=shutil.ignore_patterns("static"))
    bare = {"PYTHONPATH": os.pathsep.join((str(tmp_path / "bare"), str(ROOT)))}
    status, text = await outcome(await launch("run", **bare, **on_the_web(free_port())))
    lines = [line for line in text.splitlines() if " INFO " not in line]
    assert (status, lines) == (2, [f"okey: {NO_PAGE}"]) and not discord.counts
    status, text = await outcome(await launch("doctor", **bare, **on_the_web(free_port())))
    assert status == 1 and f"FAIL web: {NO_PAGE}" in text

    await launch(**bare)
    crowd = Crowd(discord, 0)
    await crowd.sit_down()
    await play(crowd, 2)


async def test_computers_play_on_through_killed_workers_and_no_worker_outlives_a_killed_bot(discord, launch):
    bot, crowd = await launch(OKEY_WORKERS="1", TEST_PACE="0"), Crowd(discord, 0, people=1, preset="101")

    def workers():
        return [child for child in psutil.Process(bot.pid).children() if "spawn_main" in " ".join(child.cmdline())]

    def has_ended(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() == psutil.STATUS_ZOMBIE
        return True

    await crowd.sit_down()
    await play(crowd, 3)
    (first,) = workers()
    first.kill()
    await play(crowd, 3)
    children = psutil.Process(bot.pid).children()
    assert workers() not in ([], [first])
    bot.kill()
    await eventually(lambda: all(map(has_ended, children)), pause=0.01)
    output = (await outcome(bot))[1]
    assert "A worker died" in output and " ERROR " not in output
