"""A daily rack whose tiles are known, and playing it in chat."""

from okey.daily.puzzle import Puzzle
from okey.moves import parse_move
from tests.harness.world import controls

RACK = "R1 R2 R3 R4 B4 B5 B6 B7 Y7 K7 R7 K9 K10 K13"
"""With the black 11 it wins. The okey is the yellow 10."""
_LATER = "B1 B2 Y2 Y3 Y4 Y5 K1 K2 K3 K4 R10 R11 R12 R13 B10"
PUZZLE = Puzzle.parse(f"Y9 {RACK} Y1 B13 Y13 B12 Y12 R9 K5 B9 K11 Y11 {_LATER} {_LATER}")
COACH = tuple(
    map(
        parse_move,
        [
            "draw",
            "discard B13",
            "draw",
            "discard B12",
            "draw",
            "discard R9",
            "draw",
            "discard B9",
            "take",
            "declare K13",
        ],
    )
)


def rig(monkeypatch, puzzle=PUZZLE):
    monkeypatch.setattr("bot.hall.daily.days.puzzle_of", lambda secret, day: (puzzle, COACH))


def move_id(message, move):
    move = "declare" if move.startswith("declare") else move
    return next(c["custom_id"] for c in controls(message) if c["custom_id"].split(":")[3:4] == [move])


async def play(world, person, moves=COACH, message=None):
    message = message or await world.slash(person, "daily")
    for move in moves:
        message = await world.click(person, message, id=move_id(message, str(move)))
    return message
