"""A short hand with one clear mistake."""

from tests.harness.deals import WINNER

BLUNDER = WINNER.split()[0]


async def match_with_a_blunder(world):
    """Ayşe is dealt a win and throws it away, then wins on her next turn. Returns the match's id."""
    world.rig(f"{WINNER} B13", stock=f"B5 {BLUNDER} Y4 K4")
    await world.start(2, "quick", computers=0)
    id = world.table.state.id
    await world.move(world.ayse, f"discard {BLUNDER}")
    await world.move(world.bora, "draw")
    await world.move(world.bora, "discard B5")
    await world.move(world.ayse, "draw")
    await world.move(world.ayse, "declare")
    return id
