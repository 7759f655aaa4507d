"""Finding a daily 101 that no rule of thumb solves."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from okey.chain import Luck
from okey.daily.problem import Goal, Melds, Position, Problem
from okey.solver.grouping import count
from okey.solver.packing import best_packing
from okey.tiles import FACES, FULL_SET, Tile, Tiles, flatten, holds, okey_of, tile_for, tile_of, without
from okey.yuzbir.arrange import melds_of, most_valuable
from okey.yuzbir.groups import Group
from okey.yuzbir.rules import OPENING_POINTS, RACK_SIZE

LEAST_LEAD: dict[Goal, int] = {"opening": 5, "finish": 1}
"""By how much the answer beats every rule of thumb."""
_NUMBERS = 8
"""A finish's melds come from so few numbers that they cross."""
_PREFERENCES: tuple[Callable[[Group], tuple[int, ...]], ...] = (
    lambda meld: (meld.value,),
    lambda meld: (len(meld.tiles), meld.value),
    lambda meld: (meld.kind == "run", meld.value),
    lambda meld: (meld.kind == "run", len(meld.tiles), meld.value),
    lambda meld: (meld.kind == "set", meld.value),
)


def solve(position: Position) -> Melds:
    rack, okey = position.rack, position.okey
    if position.goal == "opening":
        return most_valuable(rack, okey).groups
    uses = [use._replace(worth=len(use.what)) for use in melds_of(rack, okey)]
    return tuple(use.what for use in best_packing(count(rack, okey), uses)[1])


def obvious_answers(position: Position) -> Iterator[Melds]:
    """Lay the meld that looks best, again and again, with the okeys at once or last. Then add what fits."""
    okey = position.okey
    every = list(filter(None, (position.read(use.what) for use in melds_of(position.rack, okey))))
    for preference, saves_okeys in product(_PREFERENCES, (True, False)):
        ranked, melds = sorted(every, key=preference, reverse=True), list[Tiles]()
        if saves_okeys:
            ranked.sort(key=lambda meld: meld.tiles.count(okey))
        for meld in ranked:
            while holds(position.loose(tuple(melds)), meld.tiles):
                melds.append(meld.tiles)
        yield _extended(position, tuple(melds))


def _extended(position: Position, melds: Melds) -> Melds:
    longer = [
        (*melds[:at], meld, *melds[at + 1 :])
        for at, old in enumerate(melds)
        for tile in position.loose(melds)
        if (meld := position.best_order((*old, tile)))
    ]
    return _extended(position, max(longer, key=position.worth)) if longer else melds


def _dealt(random: Random, indicator: Tile) -> Tiles:
    return tuple(random.sample(without(FULL_SET, indicator), RACK_SIZE + 1))


def _finishing(random: Random, indicator: Tile) -> Tiles:
    """Melds and one tile more. Half of these racks have an okey in the place of a tile."""
    okey, low, rack = okey_of(indicator), random.randint(1, 14 - _NUMBERS), list[Tile]()
    while lacking := RACK_SIZE - len(rack):
        size = random.choice([size for size in (3, 3, 4, 5) if size == lacking or size <= lacking - 3])
        if size < 5 and random.random() < 0.5:
            number = random.randrange(low, low + _NUMBERS)
            faces = [tile_of(colour, number) for colour in random.sample(range(4), size)]
        else:
            colour, first = random.randrange(4), random.randint(low, low + _NUMBERS - size)
            faces = [tile_of(colour, first + step) for step in range(size)]
        rack += [tile_for(face, okey) for face in faces]
    if random.random() < 0.5:
        rack[random.randrange(RACK_SIZE)] = okey
    return (*rack, tile_for(tile_of(random.randrange(4), random.randrange(low, low + _NUMBERS)), okey))


def _is_good(problem: Problem) -> bool:
    """Its answer leaves a tile to discard, so that rule never decides."""
    position, left = problem.position, len(problem.position.rack) - len(flatten(problem.best))
    is_legal = left == 1 if position.goal == "finish" else left > 1 and position.worth(problem.best) >= OPENING_POINTS
    return is_legal and all(problem.short_by(melds) >= LEAST_LEAD[position.goal] for melds in obvious_answers(position))


def problem_of(secret: str, day: str) -> Problem:
    random = Random(Luck(secret, (day,), 0).value("daily 101"))
    goal: Goal = "opening" if random.random() < 0.5 else "finish"
    while True:
        indicator = random.choice(FACES)
        rack = (_dealt if goal == "opening" else _finishing)(random, indicator)
        # Sorted, or the order in which it was made would be the answer.
        position = Position(goal, indicator, tuple(sorted(rack)))
        if holds(FULL_SET, (indicator, *rack)) and _is_good(problem := Problem(position, solve(position))):
            return problem
