"""Racks stay private."""

import hashlib
import io
import json
import logging
import re

import pytest
from PIL import Image

from tests.harness.deals import JUNK, OPENER, WINNER
from tests.harness.world import controls


def all_in(png):
    """Pixels, palette and any text. The file's own bytes vary: ISA-L may compress the same lines in several ways."""
    picture = Image.open(io.BytesIO(png))
    return picture.size, hashlib.sha256(picture.tobytes()).hexdigest(), picture.getpalette(), picture.info


async def public_traffic(make_world, monkeypatch, folder, preset, racks, seed, moves):
    """All that goes into the channel, pictures included, with ids and the commitment blanked."""
    monkeypatch.setenv("OKEY_DATABASE", str(folder / f"{seed}.sqlite3"))
    async with make_world() as world:
        world.rig(*racks, seed=seed, stock="B5 B6 Y4")
        monkeypatch.setattr("okey.table.match.roll_for_dealer", lambda luck, seats: (3, ((1, 2, 3, 4),)))
        await world.start(preset=preset)
        seen = []
        for move in moves:
            await (world.wait(move) if isinstance(move, int) else world.move(world.on_turn, move))
            for message in world.public():
                pictures = [all_in(world.env.backend.cdn.get(file.url)) for file in message.attachments]
                seen.append(
                    (message.content, controls(message), [a.description for a in message.attachments], pictures)
                )
        sent = [(r.method, r.json) for r in world.env.http_requests if r.path.startswith("/channels")]
        assert len(world.hand.moves) == sum(isinstance(move, str) for move in moves)
        blank = re.compile(rf"{world.table.state.commitment[:12]}\w*|\d{{15,}}")
        return blank.sub("", repr(seen) + json.dumps(sent)), world.hand.racks


@pytest.mark.parametrize(
    ("preset", "one", "other"),
    [
        ("classic", (f"{WINNER} R9", "Y9 Y9"), (f"{JUNK} R9", WINNER)),
        ("101", (f"{OPENER} R9", "Y9 Y9"), ("R9", OPENER)),
    ],
)
async def test_public_messages_do_not_depend_on_hidden_tiles(make_world, monkeypatch, tmp_path, preset, one, other):
    moves = ["discard R9", 25, "draw", 25, "discard B5", "draw", "discard B6", "take", 46]
    first, first_racks = await public_traffic(make_world, monkeypatch, tmp_path, preset, one, 1, moves)
    second, second_racks = await public_traffic(make_world, monkeypatch, tmp_path, preset, other, 2, moves)
    assert all(mine != theirs for mine, theirs in zip(first_racks, second_racks, strict=True))
    assert "Bora drew, and discarded" in first
    assert first == second


@pytest.mark.parametrize("preset", ["cafe", "101"])
async def test_an_onlooker_or_a_player_out_of_turn_changes_nothing_and_sees_nobodys_tiles(world, preset):
    world.rig(f"{JUNK} Y8", WINNER)
    await world.start(preset=preset)
    before = world.table.now
    for control in controls(world.board()):
        reply = await world.click(world.admin, world.board(), id=control["custom_id"])
        assert reply.ephemeral and "rack.png" not in [file.filename for file in reply.attachments]
    commands = {"draw": {}, "take": {}, "declare": {}, "discard": {"tile": "R1"}, "okey show": {}, "okey pass": {}}
    commands |= {"okey open": {}, "okey lay": {}, "okey return": {}, "okey swap": {"tile": "R1", "group": 1}}
    for person, reason in ((world.admin, "You are watching"), (world.bora, "not your turn: Ayşe")):
        for command, options in commands.items():
            reply = await world.slash(person, command, **options)
            assert reply.ephemeral and reason in reply.content and not reply.attachments
    for command in ("okey record", "okey review"):
        assert "secret until it is over" in (await world.slash(world.ayse, command, match=1, hand=1)).content
    assert world.table.now is before


async def test_the_log_names_the_table_and_move_but_no_tile_or_secret(world, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    await world.start(2)
    secret = world.table.now.secret
    await world.play_hand()
    assert re.search(rf"server={world.guild.id} table=1 move=\d+ discard", caplog.text)
    assert not re.search(r"\b[RYBK]\d\d?\b", caplog.text) and secret not in caplog.text
