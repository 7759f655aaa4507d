"""A daily 101 whose tiles are known, and playing it in chat."""

from okey.daily.problem import Position, Problem
from okey.tiles import flatten, parse_tile, parse_tiles
from tests.harness.world import controls

BEST = ("R7 Y7 K7", "R8 Y8 B8", "B9 B10 B11 B12 B13", "K10 K11 K12")
"""Worth 133."""
_MELDS = tuple(map(parse_tiles, BEST))
_RACK = tuple(sorted((*flatten(_MELDS), *parse_tiles("R1 R3 Y1 Y4 Y12 B2 K3 K5"))))
PROBLEM = Problem(Position("opening", parse_tile("R4"), _RACK), _MELDS)


def _problem_of(secret, day):
    return PROBLEM


def rig_101(monkeypatch):
    monkeypatch.setattr("bot.hall.daily.daily_101.problem_of", _problem_of)


async def lay(world, person, message, *melds):
    for meld in melds:
        options = next(control["options"] for control in controls(message) if "-lay:" in control["custom_id"])
        values = {option["value"].partition("/")[0]: option["value"] for option in options}
        message = await world.pick(person, message, "-lay:", *(values[tile] for tile in meld.split()))
    return message


async def hand_in(world, person, *melds):
    message = await lay(world, person, await world.slash(person, "daily", game="101"), *melds)
    return await world.click(person, await world.click(person, message, "Hand in"), "Yes")
