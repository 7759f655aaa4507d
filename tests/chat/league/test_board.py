"""Standings that keep themselves up to date."""

import sqlite3
from contextlib import closing

import discord
import pytest

from tests.harness.deals import WINNER

EDIT = "/channels/*/messages/*"


async def adjust(world, person, points, game="classic"):
    await world.slash(world.admin, "okey-admin adjust", player=person, points=points, reason="x", game=game)


async def put_up(world, channel=None, **options):
    await world.slash(world.admin, "okey-admin board", channel, **options)
    return world.public(channel)[-1]


def edits(world, board):
    return sum(r.method == "PATCH" and r.path.endswith(f"/{board.id}") for r in world.env.http_requests)


async def test_a_board_follows_whatever_changes_the_standings(world):
    board = await put_up(world, world.guild.create_text_channel("league"))

    async def shown():
        await world.wait(59)
        return board.content

    assert "No points yet" in await shown() and edits(world, board) == 0
    world.rig(f"{WINNER} B13")
    await world.start(2, "quick")
    await world.slash(world.ayse, "declare")
    assert "Ayşe **+2**" in await shown()
    await world.slash(world.admin, "okey-admin void", match=1, reason="x")
    for points in (3, 4):
        await adjust(world, world.cem, points)
    assert "Cem **+7**" in await shown() and "+2" not in board.content and edits(world, board) == 2
    await adjust(world, world.cem, 1, "101")
    await world.set(hints="never")
    await world.click(world.bora, board, "All time")
    assert "season 1" in await shown() and edits(world, board) == 2
    closed = await world.slash(world.admin, "okey-admin season")
    assert "season 2" in await shown()
    await world.click(world.admin, closed, "Undo")
    assert "Cem **+7**" in await shown()
    world.env.backend.edit_member(world.guild.id, world.cem.id, {"nick": "Cemal"})
    await world.slash(world.cem, "okey rules")
    assert "Cemal" in await shown()
    await world.click(world.cem, await world.slash(world.cem, "okey forget-me"), "Yes")
    assert "Cem" not in await shown()
    await world.set(language="de")
    assert "Saison 1" in await shown()


@pytest.mark.sqlite
async def test_a_restart_edits_only_what_differs(world):
    await adjust(world, world.ayse, 5)
    classic, other = await put_up(world, game="classic"), await put_up(world, game="101")
    await world.wait(60)
    with closing(sqlite3.connect(world.bot.store.database.path)) as connection, connection:
        connection.execute("UPDATE standings SET points = 9")  # As a recount would.
    await world.restart()
    await world.wait(59)
    assert "**+9**" in classic.content and (edits(world, classic), edits(world, other)) == (1, 0)


@pytest.mark.parametrize("what", ["message", "channel"])
async def test_deleting_ends_it(world, what):
    channel, backend = world.guild.create_text_channel("league"), world.env.backend
    board = await put_up(world, channel)
    backend.delete_message(channel.id, board.id) if what == "message" else backend.delete_channel(channel.id)
    await world.restart()
    for _ in range(2):
        await adjust(world, world.ayse, 5)
        await world.wait(60)
    assert edits(world, board) == 1 and not world.public(channel) and not await world.sql("SELECT * FROM boards")


async def test_another_board_moves_it(world):
    other = world.guild.create_text_channel("league")
    await put_up(world)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    assert "does not let me post" in (await world.slash(world.admin, "okey-admin board", other)).content
    assert world.public()
    assert "replaces the one in" in (await world.slash(world.admin, "okey-admin board", other)).content
    assert not world.public() and await world.sql("SELECT channel_id FROM boards") == [(other.id,)]
    assert f"posted a board in {other.mention}" in (await world.slash(world.admin, "okey-admin log")).content


@pytest.mark.parametrize(("status", "code", "seconds"), [(429, 30046, 59), (503, 0, 59), (403, 50001, 90)])
async def test_a_refused_edit_is_made_later(world, status, code, seconds):
    board = await put_up(world)
    world.env.inject_error("PATCH", EDIT, status=status, code=code)
    await adjust(world, world.ayse, 5)
    await world.wait(seconds)
    assert "**+5**" in board.content and len(world.public()) == 1


async def test_without_access_it_asks_seldom(world):
    board = await put_up(world)
    world.env.inject_error("PATCH", EDIT, status=403, code=50001, times=None)
    await adjust(world, world.ayse, 5)
    await world.wait(900)
    assert 3 <= edits(world, board) <= 6


async def test_an_archived_thread_is_reopened(world):
    with world.env._bot_scope():
        made = await world.bot.get_channel(world.channel.id).create_thread(
            name="league", type=discord.ChannelType.public_thread
        )
    await world.env.settle()
    (thread,) = world.channel.threads
    board = await put_up(world, thread)
    world.env.backend.get_channel(made.id).thread_metadata.archived = True
    world.env.inject_error("PATCH", EDIT, status=400, code=50083)
    await adjust(world, world.ayse, 5)
    await world.wait(21)
    assert "**+5**" in board.content and not world.env.backend.get_channel(made.id).thread_metadata.archived
