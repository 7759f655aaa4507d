"""Chat makes no move that the player did not ask for."""

from bot.chat.core import taps
from tests.harness.deals import OPENER
from tests.harness.world import labels
from tests.okey.test_yuzbir_house import WILD_OPEN, WILD_OPENER


async def test_the_tile_that_wins_an_okey_back_is_not_discarded_unasked(world):
    world.rig(f"{WILD_OPENER} B11 Y1 Y3 Y5 K3 K12 B4 B7 R6")
    await world.start(2, "101")
    await world.move(world.ayse, WILD_OPEN)
    question = await world.tap(world.ayse, "B11")
    assert "swap that tile for an okey" in question.content and len(world.hand.moves) == 1
    await world.click(world.ayse, question, labels(question)[0])
    assert str(world.hand.moves[-1]) == "swap B11 2"


async def test_a_double_tap_does_not_press_what_takes_the_buttons_place(world, monkeypatch):
    world.rig(f"{OPENER} Y4 Y5 Y6 Y12 K2 K5 B2 B7 R7")
    await world.start(2, "101")
    await world.move(world.ayse, "open R10 R11 R12 R13 | B10 B11 B12 | K7 K8 K9 | R1 B1 K1")
    await world.move(world.ayse, "discard Y12")
    await world.move(world.bora, "draw")
    await world.move(world.bora, f"discard {world.view.fresh}")
    while world.on_turn is not world.ayse:
        await world.wait(2)
    monkeypatch.setattr(taps, "SECOND_TAP_SECONDS", 0.5)
    await world.click(world.ayse, world.rack(world.ayse), "Draw")
    moves = world.hand.moves
    await world.wait(0.3)
    await world.click(world.ayse, world.rack(world.ayse), "Play")
    assert world.hand.moves == moves
    await world.wait(0.3)
    await world.click(world.ayse, world.rack(world.ayse), "Play")
    assert "lay Y4 Y5 Y6" in map(str, world.hand.moves[len(moves) :])
