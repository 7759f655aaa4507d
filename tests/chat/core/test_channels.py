"""Places in which Discord refuses more than the permissions let on."""

import asyncio
from types import SimpleNamespace

import discord
import pytest
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

from tests.harness.deals import JUNK, OPENER, WINNER
from tests.harness.world import alt, labels, signs
from tests.okey.test_yuzbir import OPEN


@pytest.mark.parametrize(
    ("place", "advice"),
    [
        ("private thread", "Mention me here"),
        ("voice", "Connect permission"),
        ("no bot user", "without the bot itself"),
        ("other", "check my permissions"),
    ],
)
async def test_a_lobby_that_cannot_be_posted_is_explained_and_does_not_stay(world, place, advice):
    if place == "private thread":
        world.env.backend.create_thread(world.channel.id, "secret", world.ayse.id, type=12)
        world.channel = world.channel.threads[0]
    elif place == "voice":
        world.channel = world.guild.create_voice_channel("café")
    await world.env.settle()
    if place == "no bot user":
        world.bot._connection._guilds.pop(world.guild.id)
    world.env.inject_error("POST", "/channels/*", status=403, code=50001, times=None)
    reply = await world.slash(world.ayse, "okey join")
    assert advice in reply.content and "seated" not in reply.content and world.table is None
    world.env.backend.faults.clear()
    assert "You are seated" in (await world.slash(world.ayse, "okey join")).content and world.board()


async def test_a_lobby_that_is_only_late_says_so(world):
    world.env.inject_error("POST", "/channels/*", status=503)
    assert "Discord is slow" in (await world.slash(world.ayse, "okey join")).content
    await world.wait(1)
    assert "Ayşe" in world.board().content


async def test_bringing_the_table_down_is_not_claimed_where_it_is_barred(world):
    await world.start()
    world.env.inject_error("POST", "/channels/*", status=403, code=50001, times=None)
    assert "does not let me post" in (await world.slash(world.ayse, "okey table")).content


def before_uploads(monkeypatch, transports, act):
    for transport in transports:

        async def request(self, route, *args, real=transport.request, **kwargs):
            if kwargs.get("files"):
                await act(route, lambda: real(self, route, *args, **kwargs))
            return await real(self, route, *args, **kwargs)

        monkeypatch.setattr(transport, "request", request)


def refusing(code):
    async def refuse(route, _):
        raise discord.HTTPException(SimpleNamespace(status=400, reason=""), {"code": code})

    return refuse


async def with_a_tile_to_take(world):
    """A rack in 101 is a picture while it holds a taken tile."""
    world.rig(f"{OPENER} Y3")
    await world.start(preset="101")
    await world.move(world.ayse, OPEN)
    await world.move(world.ayse, "discard Y3")


@pytest.mark.parametrize("code", [400001, 50035])
@pytest.mark.parametrize("first", ["answer", "update"])
async def test_a_racks_refused_picture_is_sent_again_as_text(world, monkeypatch, code, first):
    await with_a_tile_to_take(world)
    before_uploads(monkeypatch, (FakeWebhookAdapter,), refusing(code))
    bora = world.bora
    await (world.move(bora, "take") if first == "update" else world.click(bora, world.rack(bora), "Take"))
    await world.wait(0.01)
    assert "New: 🟡3" in world.rack(bora).content and not world.rack(bora).attachments
    more = await world.click(world.ayse, world.rack(world.ayse), "More…")
    assert "`3` 🔳7🔳8🔳9" in more.content and not more.attachments


@pytest.mark.parametrize("code", [400001, 50035])
@pytest.mark.parametrize("first", ["table", "okey help", "league export"])
async def test_a_refused_picture_is_sent_again_as_text(world, monkeypatch, code, first):
    world.rig(f"{JUNK} K1", WINNER, stock="B13")
    await world.start(2, computers=0)
    before_uploads(monkeypatch, (FakeHTTPClient, FakeWebhookAdapter), refusing(code))
    if first == "table":
        await world.slash(world.ayse, "okey table")
    else:
        said = "A run: 🔷3" if first == "okey help" else "Discord refused the file"
        assert said in (await world.slash(world.ayse, first)).content
    assert "❤️4" in signs(await world.tap(world.ayse, "K1"))
    await world.wait(0.01)
    assert "stock 76" in world.board().content and "Take 🔳1" in labels(world.rack(world.bora))
    await world.click(world.bora, await world.click(world.bora, world.rack(world.bora), "Take"), "Declare")
    assert "🔳5 🔳6 🔳7 🔳8" in world.results()[0].content


async def test_pictures_are_tried_again_after_a_while(world):
    await world.set(turn_seconds="1h")
    await with_a_tile_to_take(world)
    await world.move(world.bora, "take")
    world.env.inject_error("POST", "/interactions/*", status=400, code=400001)
    assert not (await world.slash(world.bora, "okey rack")).attachments
    await world.wait(601)
    assert (await world.slash(world.bora, "okey rack")).attachments


@pytest.mark.parametrize("arrives", [False, True], ids=["slow to arrive", "slow to be confirmed"])
@pytest.mark.parametrize("by", ["command", "button"])
async def test_a_slow_upload_does_not_cost_the_first_answer(world, monkeypatch, by, arrives):
    await with_a_tile_to_take(world)

    async def crawl(route, send):
        if arrives and "callback" in route.url:
            await send()
        await asyncio.sleep(3.2)

    before_uploads(monkeypatch, (FakeWebhookAdapter,), crawl)
    bora = world.bora
    result = await (
        bora.slash(world.channel, "take") if by == "command" else bora.click(world.rack(bora), label="Take 🟡3")
    )
    await world.wait(2)
    assert result.acknowledged
    await world.wait(3)
    (rack,) = world.having("sort", world.private(bora))
    assert "New: yellow 3" in alt(rack) and "Return 🟡3" in labels(rack)


async def test_a_rematch_after_someone_left_opens_a_lobby_for_them(world):
    world.rig(f"{WINNER} B13")
    await world.start(2, "quick", computers=0)
    await world.slash(world.bora, "okey leave")
    await world.slash(world.ayse, "declare")
    end = world.public()[-1]
    assert "whoever left ranks last" in end.content
    await world.click(world.ayse, end, "Rematch")
    assert world.table.state.stage == "lobby" and "Start" in labels(world.board())
    await world.click(world.bora, end, "Rematch")
    assert world.table.state.stage == "playing" and len(world.table.state.people) == 2
