"""A hand of 101 for four people, in which the others lay a run of thirteen, seven pairs, and six melds."""

from tests.harness.deals import OPENER
from tests.harness.web.table_page import rigged

OPENING = "R10 R11 R12 R13 | B10 B11 B12 | K7 K8 K9 | R1 B1 K1"
_OTHERS = (
    ("B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13 | K11 K12 K13", "Y2 Y1 Y2 R3 K3"),
    ("R5 R5 | R6 R6 | K5 K5 | Y4 Y4 | Y10 Y10 | Y13 Y13 | Y7 Y7", "Y5 Y11 B5 B6 B8 R4 Y3"),
    ("R7 R8 R9 | R7 R8 R9 | R11 R12 R13 | K10 K11 K12 | K6 K7 K8 | K1 K2 K3", "Y1 B2 B3"),
)


def busy_table(folder):
    others = [f"{groups.replace('|', '')} {rest}" for groups, rest in _OTHERS]
    return rigged(folder, f"{OPENER} Y9 Y3 Y6 Y12 K2 K4 B4 B7 R2", *others, stock="B13 Y8 B9 Y11 Y5 Y6 Y12")


async def others_open(game):
    """It leaves the first player to draw, with a yellow 1 on offer."""
    await game.in_chat(0, "discard R2")
    for person, (groups, rest) in enumerate(_OTHERS, 1):
        for move in ("draw", f"open {groups}", f"discard {rest.split()[0]}"):
            await game.in_chat(person, move)


async def others_wait(game):
    """Their second turns, with nothing laid."""
    for person, tile in enumerate(("Y2", "Y11", "B2"), 1):
        await game.in_chat(person, "draw")
        await game.in_chat(person, f"discard {tile}")
