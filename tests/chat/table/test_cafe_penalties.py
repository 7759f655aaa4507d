"""101 for two or three with its café penalties, as chat shows it."""

import pytest

from tests.harness.world import labels
from tests.okey.test_yuzbir_house import OPEN_SECOND, SECOND, WILD_OPEN, WILD_OPENER


def plain(message):
    return message.content.replace("\u00a0", " ")


async def sit_down(world, people):
    await world.slash(world.admin, "okey-admin preset", name="101_quick")
    await world.set(feeding_penalty=True, okey_taken_penalty=True)
    await world.start(people, computers=0)


@pytest.mark.parametrize("people", [2, 3])
async def test_penalties_are_told_with_their_causes(world, people):
    world.rig(f"{WILD_OPENER} Y13", f"{SECOND.replace('Y13', 'R4')} B11")
    await sit_down(world, people)
    rack = plain(await world.slash(world.ayse, "okey rack"))
    assert "opens with your discard" in rack and "swaps for it, you pay 101" in rack
    assert "**Feeding:**" in (await world.slash(world.ayse, "okey help")).content
    assert "or 20 for pairs: **yes**" in (await world.slash(world.ayse, "okey rules")).content
    for move in (WILD_OPEN, "discard Y13", "take", OPEN_SECOND, "swap B11 2"):
        await world.move(world.on_turn, move)
    await world.restart()
    await world.wait(5)
    board = plain(world.board())
    assert "Ayşe gets a penalty of 130 for feeding an opening." in board
    assert "Ayşe gets a penalty of 101 because their okey was taken." in board
    assert "Penalties in this hand: Ayşe **231** (fed an opening, okey taken)" in board
    assert "opens with your discard" not in plain(await world.slash(world.ayse, "okey rack"))
    await world.play_hand()
    assert "penalty for feeding an opening: 130 · penalty for okeys taken: 101" in plain(world.results()[0])


async def test_an_exposed_okey_is_asked_about(world):
    world.rig(f"{WILD_OPENER} Y1 Y1 Y9")
    await sit_down(world, 2)
    await world.move(world.ayse, WILD_OPEN)
    question = await world.slash(world.ayse, "okey add", tiles="Y9", group=3)
    assert "It has a safe place elsewhere" in question.content and "Yes, do it" in labels(question)
    await world.click(world.ayse, question, "Yes, do it")
    assert str(world.hand.moves[-1]) == "add Y9 3"


async def test_101_seats_four_unless_asked_and_help_leaves_out_what_is_off(world):
    await world.start(1, preset="101")
    assert world.hand.table.seats == 4
    assert "Feeding" not in (await world.slash(world.ayse, "okey help")).content
