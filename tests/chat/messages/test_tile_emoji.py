"""The tiles' faces, as application emoji."""

import base64
import json
import re

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.chat.messages.screen import Screen, button
from bot.chat.messages.tile_emoji import (
    CONFIRM_SECONDS,
    FIRST_RETRY_SECONDS,
    LIST_SECONDS,
    UPLOAD_SECONDS,
    or_with_signs,
)
from bot.chat.messages.with_emoji import emoji_from
from bot.chat.pictures.emoji import draw_face
from bot.text.signs import FACE_NAMES
from tests.harness.deals import JUNK, WINNER
from tests.harness.world import alt, controls

EMOJIS = "/applications/*/emojis"


def held(world):
    return {emoji.name: emoji.id for emoji in world.env.backend.application_emojis.values()}


def asked(world, method):
    return [r.json for r in world.env.http_requests if r.method == method and r.path.endswith("/emojis")]


def faces_on(message):
    return [control["emoji"] for control in controls(message) if control.get("emoji", {}).get("id")]


async def show_tile_emoji(world, existing=()):
    for name in existing:
        world.env.backend.create_application_emoji(name)
    world.bot.show_tile_emoji()
    await world.wait(0.01)


async def deal(world):
    world.rig(f"{JUNK} K1", WINNER.replace("Y11", "Y7"), stock="Y11")
    await world.start()


@pytest.fixture
def strict(monkeypatch):
    """Discord refuses a control whose emoji does not exist, which simcord lets pass."""
    dispatch = router.dispatch

    def checked(backend, method, path, **request):
        for id in re.findall(r'"emoji": \{"id": "(\d+)"', json.dumps(request.get("json"))):
            if int(id) not in backend.application_emojis:
                raise BackendError(
                    400, 50035, "Invalid Form Body\nIn components.1.components.0.emoji.id: Invalid emoji"
                )
        return dispatch(backend, method, path, **request)

    monkeypatch.setattr(router, "dispatch", checked)


async def test_each_is_uploaded_once_at_a_pace_even_with_a_restart_half_way(world):
    await show_tile_emoji(world, existing=["red_1", "the_hosts_own"])
    await world.wait(9.5 * UPLOAD_SECONDS)
    assert len(asked(world, "POST")) == 10
    await world.restart()
    await show_tile_emoji(world)
    await world.wait(60 * UPLOAD_SECONDS)
    uploads = {body["name"]: body["image"] for body in asked(world, "POST")}
    assert len(asked(world, "POST")) == 53 and set(uploads) == set(FACE_NAMES) - {"red_1"}
    assert uploads["red_7"] == "data:image/png;base64," + base64.b64encode(draw_face("red_7")).decode()
    await world.wait(86400)
    assert len(asked(world, "GET")) == 2 and len(held(world)) == 55


async def test_faults_are_waited_out_and_a_lost_answer_makes_no_twin(world):
    world.env.inject_error("GET", EMOJIS)
    world.env.inject_error("POST", EMOJIS, status=503)
    await show_tile_emoji(world, existing=FACE_NAMES[2:])
    await world.wait(FIRST_RETRY_SECONDS + 1)
    assert [body["name"] for body in asked(world, "POST")] == ["okey"]
    world.env.backend.create_application_emoji("okey")
    await world.wait(3 * FIRST_RETRY_SECONDS)
    assert [body["name"] for body in asked(world, "POST")] == ["okey", "false_joker"]


async def test_refusals_are_asked_again_ever_more_rarely_while_signs_serve(world):
    world.env.inject_error("POST", EMOJIS, status=400, code=30008, times=None)
    await show_tile_emoji(world)
    await world.wait(3600)
    assert [body["name"] for body in asked(world, "POST")] == list(FACE_NAMES[:8])
    await deal(world)
    await world.tap(world.ayse, "K1")
    assert "Ayşe discarded 🔳\u20601" in world.board().sent and not faces_on(world.rack(world.bora))


async def test_commands_clicks_and_writers_show_faces_and_the_next_bot_does_not(world, strict):
    await show_tile_emoji(world, existing=FACE_NAMES)
    ids = held(world)
    black_1, as_emoji = f"<:black_1:{ids['black_1']}>", {"id": str(ids["black_1"]), "name": "black_1"}
    await deal(world)
    assert f"<:black_13:{ids['black_13']}>" in (await world.slash(world.ayse, "discard", tile="K13")).content
    await world.slash(world.ayse, "discard", tile=black_1)
    assert f"Ayşe discarded {black_1}" in world.board().content and "<:" not in alt(world.board())
    rack = world.rack(world.bora)
    assert [c["emoji"] for c in controls(rack) if c.get("label") == "Take"] == [as_emoji]
    (sort,) = [c["custom_id"] for c in controls(rack) if c["custom_id"].startswith("sort:")]
    assert as_emoji in faces_on(await world.click(world.bora, rack, id=sort))

    assert Screen("⭐").to_send()["content"] == "⭐"
    await world.restart()
    rack = await world.slash(world.bora, "okey rack")
    assert not faces_on(rack) and "<:" not in rack.content


async def test_a_deleted_face_is_noticed_and_uploaded_again(world, strict):
    await show_tile_emoji(world, existing=FACE_NAMES)
    await deal(world)
    await world.slash(world.admin, "okey help")
    await world.slash(world.ayse, "discard", tile="K13")
    world.env.backend.delete_application_emoji(held(world)["black_1"])
    await world.wait(LIST_SECONDS + UPLOAD_SECONDS)
    assert [body["name"] for body in asked(world, "POST")] == ["black_1"]


async def test_a_message_that_is_refused_for_its_face_is_sent_again_with_signs(world, strict):
    await show_tile_emoji(world, existing=FACE_NAMES)
    world.env.backend.delete_application_emoji(held(world)["red_7"])
    screen, channel = Screen("Tap", [[button("❤️7", "id")]]), world.bot.get_channel(world.channel.id)
    with emoji_from(world.bot.faces):
        await or_with_signs(lambda: channel.send(**screen.to_send()))
    assert [(c["label"], c.get("emoji")) for c in controls(world.public()[-1])] == [("❤️7", None)]

    await world.wait(CONFIRM_SECONDS + UPLOAD_SECONDS)
    with emoji_from(world.bot.faces):
        await channel.send(**screen.to_send())
    assert faces_on(world.public()[-1]) == [{"id": str(held(world)["red_7"]), "name": "red_7"}]


@pytest.mark.parametrize("when", ["before the turn", "during it"])
async def test_a_rack_is_shown_at_once_though_a_face_on_it_was_deleted(world, strict, when):
    await show_tile_emoji(world, existing=FACE_NAMES)
    await deal(world)
    if when == "during it":
        await world.slash(world.ayse, "discard", tile="K1")
    world.env.backend.delete_application_emoji(held(world)["black_1"])
    if when == "during it":
        rack = await world.slash(world.bora, "okey rack")
    else:
        await world.slash(world.ayse, "discard", tile="K1")
        rack = world.rack(world.bora)
    assert "Take 🔳1" in [control.get("label") for control in controls(rack)]
