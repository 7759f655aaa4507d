"""A hint in 101 gives the whole turn, and one press plays it."""

from okey.plans import Plan
from okey.table.refusal import Why
from tests.harness.deals import OPENER
from tests.harness.world import controls, labels

NEARLY = f"{OPENER} Y3 Y4 Y5 R5 R6 R7 B4 B5"
"""With the blue 6 it finishes."""


async def second_to_play(world, discard):
    world.rig(f"{discard} K13", NEARLY, stock="B6")
    await world.set(hints="always")
    await world.start(2, preset="101", computers=0)
    await world.move(world.ayse, f"discard {discard}")
    return await world.click(world.bora, world.rack(world.bora), "Hint")


async def test_a_take_goes_on_to_the_whole_turn_which_one_press_commits_through_a_restart(world):
    hinted = await second_to_play(world, "B6")
    assert "1. Take blue 6.\n2. Open with" in hinted.content and "That finishes the hand." in hinted.content
    (marked,) = [control for control in controls(hinted) if "💡" in control.get("label", "")]
    assert marked["label"] == "Play this turn 💡"
    await world.restart()
    table, seen = world.table, set()
    table.feed.follow(lambda: seen.add(len(table.now.hand.moves)))
    await world.click(world.bora, hinted, id=marked["custom_id"])
    hand = table.now.hand
    assert hand.table.result.winner == 1 and seen - {1} == {len(hand.moves)}


async def test_a_whole_turn_takes_the_room_of_the_tiles_until_they_are_asked_for(world):
    hinted = await second_to_play(world, "B6")
    assert not [control for control in controls(hinted) if control["custom_id"].startswith("tile:")]
    plain = await world.click(world.bora, hinted, "By myself")
    assert len([control for control in controls(plain) if control["custom_id"].startswith("tile:")]) == 21
    assert "The whole turn" not in plain.content


async def test_a_draw_is_its_own_step_and_a_press_is_refused_when_stale_or_without_hints(world):
    hinted = await second_to_play(world, "Y13")
    assert "Draw from the stock." in hinted.content and "Play this turn 💡" not in labels(hinted)
    assert "Open with" not in hinted.content
    await world.click(world.bora, hinted, "Draw")
    hinted = await world.click(world.bora, world.rack(world.bora), "Hint")
    await world.set(hints="never")
    assert "turned hints off" in (await world.click(world.bora, hinted, "Play this turn")).content
    await world.set(hints="always")
    live, player = world.table, world.id_of(world.bora)
    at_move = live.state.move
    await world.move(world.bora, "open R10 R11 R12 R13 | B10 B11 B12 | K7 K8 K9 | R1 B1 K1")
    assert (await live.play(player, Plan.HINT, at_move)).why is Why.STALE
    assert len(world.hand.moves) == 3
