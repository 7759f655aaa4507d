"""Moves that the timer or the computer made for a person."""

from bot.text import words
from bot.text.i18n import translator
from bot.text.timeouts import own_timeout, timeout_lines
from bot.web.table_frame import public_frame
from tests.harness.deals import JUNK, WINNER

T, NAMES = translator("en"), ("Ayşe", "Bora")


def told(world):
    view = world.table.window.public
    return timeout_lines(T, view, NAMES), [own_timeout(T, view, seat) for seat in (0, 1)]


async def test_a_time_out_is_told_with_its_tile_across_a_restart_until_the_player_moves(world):
    world.rig(WINNER.replace("Y11", "B13").replace("K8", "K4") + " K8", JUNK, stock="Y6 R9")
    await world.start(2, computers=0)
    assert told(world) == ([], [None, None])
    await world.move(world.ayse, "discard K8")
    await world.wait(60)
    sign = words.sign(world.hand.moves[-1].tile, world.hand.table.okey)
    said = [f"⏰ Bora timed out: {sign} was discarded."], [None, f"⏰ You timed out: {sign} was discarded."]
    assert told(world) == said
    await world.restart()
    assert told(world) == said
    frame = public_frame(T, world.table.window.public, world.table.settings, NAMES, 0)
    assert frame.felt.last_move == said[0][0]
    await world.move(world.ayse, "draw")
    await world.move(world.ayse, f"discard {world.hand.fresh}")
    assert told(world) == said
    await world.move(world.bora, "draw")
    assert told(world) == ([], [None, None])


async def test_a_win_on_time_out_is_told_and_the_next_hand_starts_clean(world):
    world.rig(f"{WINNER} B13")
    await world.start(2, computers=0)
    await world.wait(60)
    assert told(world)[0] == ["⏰ Ayşe timed out: declared with 🔷13."]
    await world.wait(10)
    await world.move(world.ayse, "discard B13")
    assert told(world) == ([], [None, None])
