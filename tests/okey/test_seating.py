import random
from collections import Counter
from itertools import combinations

import pytest

from okey.tournament.seating import seat_round


def pairs_of(tables):
    return [frozenset(pair) for table in tables for pair in combinations(table, 2)]


def judge(ranked, past, per_table):
    """A seating's faults, the gravest first."""
    met = Counter(pair for tables in past for pair in pairs_of(tables))
    had = Counter(each for tables in past for table in tables for each in table * (per_table - len(table)))

    def faults(tables):
        return (
            sum(pair in met for pair in pairs_of(tables)),
            sum(met[pair] for pair in pairs_of(tables)),
            sum(had[each] * (per_table - len(table)) for table in tables for each in table),
            sum((ranked.index(a) - ranked.index(b)) ** 2 for a, b in pairs_of(tables)),
        )

    return faults, had


def every_seating(entrants, sizes, barred=frozenset()):
    if not entrants:
        yield []
    for size in set(sizes):
        other_sizes = list(sizes)
        other_sizes.remove(size)
        for others in combinations(entrants[1:], size - 1):
            table = (entrants[0], *others)
            if barred.isdisjoint(pairs_of([table])):
                for rest in every_seating([each for each in entrants if each not in table], other_sizes, barred):
                    yield [table, *rest]


def live_tournament(size, per_table, rounds):
    """Each round's ranking, past and tables. Someone leaves before the third, and someone joins before the fourth."""
    dice = random.Random(size)
    ranked, past = dice.sample(range(1000), size), []
    for number in range(rounds):
        ranked = dice.sample(ranked, len(ranked) - (number == 2)) + [1000] * (number == 3)
        tables = seat_round(ranked, past, per_table)
        yield ranked, past, tables
        past = [*past, tables]


@pytest.mark.parametrize("per_table", [4, 2])
def test_every_size_is_seated_evenly_and_fairly(per_table):
    for size in range(4, 65):
        for ranked, past, tables in live_tournament(size, per_table, 4):
            places = [[ranked.index(each) for each in table] for table in tables]
            assert sorted(place for table in places for place in table) == list(range(len(ranked)))
            assert places == sorted(map(sorted, places))
            sizes = sorted(map(len, tables))
            assert len(tables) == -(-len(ranked) // per_table)
            assert sizes[-1] <= min(per_table, sizes[0] + 1)

            faults, had = judge(ranked, past, per_table)
            repeats, _, computers, _ = faults(tables)
            if not past:
                assert [each for table in tables for each in table] == ranked
            if size >= (22 if per_table == 4 else 8):
                assert repeats == 0, size
            if size >= (36 if per_table == 4 else 8):
                gaps = [per_table - seated for seated in sizes for _ in range(seated)]
                fewest = sorted(had[each] for each in ranked)
                assert computers == sum(gap * times for gap, times in zip(gaps, fewest, strict=True)), size


@pytest.mark.parametrize("per_table", [4, 2])
def test_a_small_field_gets_the_best_of_all_seatings(per_table):
    for size in range(3, 11):
        for ranked, past, tables in live_tournament(size, per_table, 6):
            faults, _ = judge(ranked, past, per_table)
            assert faults(tables) == min(map(faults, every_seating(ranked, list(map(len, tables))))), size


def test_a_middling_field_has_a_repeat_only_when_it_must():
    for size in range(11, 22):
        for ranked, past, tables in live_tournament(size, 4, 4):
            met = frozenset(pair for earlier in past for pair in pairs_of(earlier))
            if not met.isdisjoint(pairs_of(tables)):
                assert next(every_seating(ranked, list(map(len, tables)), met), None) is None, size


def test_sixteen_people_meet_everyone_once_in_five_rounds_whatever_the_standings():
    dice = random.Random(16)
    for _ in range(25):
        past = []
        for _ in range(5):
            past.append(seat_round(dice.sample(range(16), 16), past))
        assert len({pair for tables in past for pair in pairs_of(tables)}) == 120


def test_the_same_standings_give_the_same_tables():
    assert list(live_tournament(23, 4, 5)) == list(live_tournament(23, 4, 5))


def test_computers_start_at_the_lowest_tables():
    assert [len(table) for table in seat_round(range(14), [])] == [4, 4, 3, 3]
    assert seat_round([9, 7, 5, 3, 1], []) == [(9, 7, 5), (3, 1)]


def test_nobody_is_ranked_twice():
    with pytest.raises(ValueError, match="twice"):
        seat_round([1, 2, 1], [])
