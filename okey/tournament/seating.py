"""Swiss seating: who shares a table in the next round.

Seatings are compared by these, each counting only when all before it are equal:

1. the number of pairs who have met before, then how often they have;
2. computer players given to those who have had them already;
3. the squared distances in rank within the tables;
4. computer players given to the leaders.

No quick way to the best seating is known, so we backtrack for one with no repeats, and improve it by swaps.
Both searches count their steps and never read a clock, so the same standings always give the same tables.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations

Past = Sequence[Sequence[tuple[int, ...]]]
Tables = list[list[int]]
"""Of places in the ranking, from 0."""

# Each is more than a whole seating can cost in all that comes after it.
_DISTANCE = 1 << 10
_COMPUTER = 1 << 30
_PAIRING = 1 << 42
_REPEAT = 1 << 54

_BACKTRACKING_STEPS = 60_000
_SWAPS_WEIGHED = 600_000
_PATIENCE = 25
"""Swaps without a gain before we stop, when only likeness of rank is left to gain."""
_LONG_PATIENCE = 400


def seat_round(ranked: Sequence[int], past: Past, per_table: int = 4) -> list[tuple[int, ...]]:
    """Tables for `ranked`, which has the best first. They come out best first, each in rank order.

    `past` has the tables of each earlier round, whoever sat at them. Computer players fill a short table.
    """
    if len(set(ranked)) < len(ranked):
        raise ValueError("An entrant is ranked twice.")
    if not ranked:
        return []
    field = _Field(ranked, past, per_table)
    tables = _lasting(field) or _improve(field, next(_fresh(field.strangers, field.sizes), field.in_order()))
    return [tuple(ranked[place] for place in table) for table in sorted(map(sorted, tables))]


class _Field:
    """What it costs to seat these entrants together."""

    def __init__(self, ranked: Sequence[int], past: Past, per_table: int) -> None:
        self.count, self.per_table = len(ranked), per_table
        self.places = places = range(self.count)
        tables = -(-self.count // per_table)
        self.sizes = [self.count // tables + (at < self.count % tables) for at in range(tables)]

        place_of = {entrant: place for place, entrant in enumerate(ranked)}
        met = [[0] * self.count for _ in places]
        computers = [0] * self.count
        for table in (table for round in past for table in round):
            present = [place_of[entrant] for entrant in table if entrant in place_of]
            for a in present:
                computers[a] += per_table - len(table)
            for a, b in combinations(present, 2):
                met[a][b] = met[b][a] = met[a][b] + 1

        self.strangers = [sum(1 << b for b in places if b != a and not met[a][b]) for a in places]
        """For each place, a bit for every place that it has yet to meet."""
        self.together = [
            [_REPEAT * (met[a][b] > 0) + _PAIRING * met[a][b] + _DISTANCE * (a - b) ** 2 for b in places]
            for a in places
        ]
        self.each_computer = [_COMPUTER * computers[a] + self.count - a for a in places]
        gaps = [per_table - size for size in reversed(self.sizes) for _ in range(size)]
        self.fairest = sum(gap * had for gap, had in zip(gaps, sorted(computers), strict=True))
        """The least that computer players can cost, in units of _COMPUTER."""

    def in_order(self) -> Tables:
        return [list(range(end - size, end)) for size, end in zip(self.sizes, accumulate(self.sizes), strict=True)]

    def cost_at(self, place: int, table: Sequence[int]) -> int:
        gaps = self.per_table - len(table)
        return gaps * self.each_computer[place] + sum(self.together[place][other] for other in table)

    def cost(self, tables: Tables) -> int:
        pairs = sum(self.together[a][b] for table in tables for a, b in combinations(table, 2))
        return pairs + sum((self.per_table - len(table)) * self.each_computer[a] for table in tables for a in table)


def _fresh(strangers: Sequence[int], sizes: Sequence[int]) -> Iterator[Tables]:
    """Seatings in which nobody meets again, until there are no more or the steps run out."""
    steps = _BACKTRACKING_STEPS

    def fill(table: list[int], size: int, welcome: int) -> Iterator[list[int]]:
        nonlocal steps
        if len(table) == size:
            yield table
            return
        while steps > 0 and welcome.bit_count() >= size - len(table):
            steps -= 1
            place = (welcome & -welcome).bit_length() - 1
            welcome ^= 1 << place
            yield from fill([*table, place], size, welcome & strangers[place])

    def seat(standing: list[int], sizes: list[int]) -> Iterator[Tables]:
        nonlocal steps
        if not standing:
            yield []
            return
        steps -= len(standing)
        free = sum(1 << place for place in standing)
        # Whoever has the least choice sits first, so a dead end shows early.
        first = min(standing, key=lambda place: (strangers[place] & free).bit_count())
        for size in dict.fromkeys(sizes):
            other_sizes = sizes.copy()
            other_sizes.remove(size)
            for table in fill([first], size, strangers[first] & free):
                for others in seat([place for place in standing if place not in table], other_sizes):
                    yield [table, *others]

    return seat(list(range(len(strangers))), list(sizes))


def _lasting(field: _Field) -> Tables | None:
    """For sixteen people who have played twice or more: the best seating that leaves another with no repeats.

    They can play five rounds without a repeat, but 18 of the 24 ways to seat the third round rule out a fourth.
    """
    if field.sizes != [4] * 4 or any(others.bit_count() > 9 for others in field.strangers):
        return None

    def is_dead_end(tables: Tables) -> bool:
        company = {place: sum(1 << other for other in table) for table in tables for place in table}
        strangers = [others & ~company[place] for place, others in enumerate(field.strangers)]
        return next(_fresh(strangers, field.sizes), None) is None

    choices = sorted(_fresh(field.strangers, field.sizes), key=field.cost)
    return next((tables for tables in choices if not is_dead_end(tables)), choices[0] if choices else None)


def _improve(field: _Field, start: Tables) -> Tables:
    """Tabu search: make the best swap even if it is a loss, and let those two rest so that it is not undone."""
    in_order = field.in_order()
    if field.cost(in_order) // _COMPUTER == field.fairest:
        return in_order
    dice = random.Random(0)  # Only to vary the rests, without which the search goes in circles.
    tables = [table.copy() for table in start]
    table_of = [next(at for at, table in enumerate(tables) if place in table) for place in field.places]
    costs = [[field.cost_at(place, table) for place in field.places] for table in tables]
    rests_until = [0] * field.count
    cost = least = field.cost(start)
    best, last_gain = start, 0
    for step in range(2 * _SWAPS_WEIGHED // field.count**2):
        is_fair = least // _COMPUTER == field.fairest
        if step - last_gain > (_PATIENCE if is_fair else min(_LONG_PATIENCE, field.count**2)):
            break
        resting = [until > step for until in rests_until]
        if swap := _best_swap(field, table_of, costs, resting, least - cost):
            change, a, b = swap
            for leaver, comer in ((a, b), (b, a)):
                table, row = tables[table_of[leaver]], costs[table_of[leaver]]
                table[table.index(leaver)] = comer
                for place in field.places:
                    row[place] += field.together[comer][place] - field.together[leaver][place]
                rests_until[leaver] = step + 2 + int(dice.random() * (2 + field.count // 6))
            table_of[a], table_of[b] = table_of[b], table_of[a]
            cost += change
            if cost < least:
                best, least, last_gain = [table.copy() for table in tables], cost, step
    return best


def _best_swap(
    field: _Field, table_of: Sequence[int], costs: Sequence[Sequence[int]], resting: Sequence[bool], record: int
) -> tuple[int, int, int] | None:
    """The change in cost, and the two who swap. Someone resting moves only for a change below `record`."""
    best, lowest = None, _REPEAT << 8
    rows = [costs[at] for at in table_of]
    now = [row[place] for place, row in enumerate(rows)]
    for a, here in enumerate(rows):
        together, own = field.together[a], now[a]
        for b in range(a):
            change = here[b] + rows[b][a] - own - now[b] - 2 * together[b]
            if change < lowest and rows[b] is not here and (change < record or not (resting[a] or resting[b])):
                best, lowest = (change, a, b), change
    return best
