"""Slow and obviously right: the rules as they are written, sharing no code with the solvers."""

from functools import cache
from itertools import combinations

WILD = "*"


def faces(tiles, indicator):
    """Each tile as (colour, number), or WILD."""
    turned = str(indicator)
    okey = (turned[0], int(turned[1:]) % 13 + 1)
    read = (okey if tile == "J" else (tile[0], int(tile[1:])) for tile in map(str, tiles))
    return tuple(
        sorted(
            (WILD if face == okey and str(tile) != "J" else face for tile, face in zip(tiles, read, strict=True)),
            key=str,
        )
    )


@cache
def meld_value(group, top=14):
    """The best sum of numbers as a run or a set, or 0 if it is neither. `top` is 14 if a 1 may follow 13."""
    real, size, values = [face for face in group if face != WILD], len(group), [0]
    if size < 3:
        return 0
    if size <= 4 and len({number for _, number in real}) <= 1 and len({colour for colour, _ in real}) == len(real):
        values.append(size * (real[0][1] if real else 13))
    if len({colour for colour, _ in real}) <= 1:
        for low in range(1, top + 2 - size):
            run = [(number - 1) % 13 + 1 for number in range(low, low + size)]
            numbers = [number for _, number in real]
            if all(numbers.count(number) <= run.count(number) for number in numbers):
                values.append(sum(run))
    return max(values)


def _splits(rack, sizes, will_do):
    """Each way to take a group that holds the first tile and will do, with what is left."""
    for size in sizes:
        for others in combinations(rack[1:], size - 1):
            if will_do(group := (rack[0], *others)):
                rest = list(rack)
                for tile in group:
                    rest.remove(tile)
                yield group, tuple(rest)


@cache
def all_melds(rack):
    return not rack or any(all_melds(rest) for _, rest in _splits(rack, range(3, len(rack) + 1), meld_value))


def all_pairs(rack):
    return not rack or any(all_pairs(rest) for _, rest in _splits(rack, [2], lambda g: g[0] == g[1] or WILD in g))


def wins(tiles, indicator):
    rack = faces(tiles, indicator)
    return ("melds",) * all_melds(rack) + ("pairs",) * all_pairs(rack)


@cache
def _completing(group):
    """Each number of wild tiles that makes it a meld of up to five."""
    return [wilds for wilds in range(6 - len(group)) if meld_value(group + (WILD,) * wilds)]


@cache
def _wilds_needed(rack, spare):
    """Whether real tiles and `spare` wild ones can be all in melds."""
    if not rack:
        return spare == 0 or spare >= 3
    return any(
        wilds <= spare and _wilds_needed(rest, spare - wilds)
        for group, rest in _splits(rack, range(1, 6), _completing)
        for wilds in _completing(group)
    )


def distance(tiles, indicator):
    """Turn more and more tiles wild until the rack wins."""
    real = tuple(face for face in faces(tiles, indicator) if face != WILD)
    for turned in range(14):
        for kept in set(combinations(real, len(real) - turned)):
            twins = len(kept) - len(set(kept))
            if len(kept) - 2 * twins <= 14 - len(kept) or _wilds_needed(kept, 14 - len(kept)):
                return turned
    raise AssertionError


@cache
def best_value(rack):
    """In 101."""
    if len(rack) < 3:
        return 0
    splits = _splits(rack, range(3, len(rack) + 1), lambda group: meld_value(group, 13))
    options = [meld_value(group, 13) + best_value(rest) for group, rest in splits]
    return max([best_value(rack[1:]), *options])
