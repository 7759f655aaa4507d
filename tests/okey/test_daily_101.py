"""The daily 101's positions and answers."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from okey.daily.problem import Position, Problem
from okey.daily.problem_search import LEAST_LEAD, obvious_answers, problem_of
from okey.errors import IllegalMove
from okey.tiles import flatten, parse_tile, parse_tiles
from tests.harness import slow


def slow_best(position):
    """A longer run than five splits into shorter ones, so these sizes are enough."""
    rack = slow.faces(position.rack, position.indicator)
    melds = {group for size in (3, 4, 5) for group in combinations(rack, size) if slow.meld_value(group, 13)}
    uses = [(Counter(meld), slow.meld_value(meld, 13) if position.goal == "opening" else len(meld)) for meld in melds]

    @cache
    def best(rest):
        if not rest:
            return 0
        held = Counter(rest)
        fitting = [(held - meld, worth) for meld, worth in uses if rest[0] in meld and meld <= held]
        return max([best(rest[1:]), *(worth + best(tuple(left.elements())) for left, worth in fitting)])

    return best(rack)


@pytest.mark.parametrize(("day", "goal"), [("0", "opening"), ("2", "finish"), ("3", "finish"), ("5", "opening")])
def test_the_answer_is_exact_and_no_rule_of_thumb_finds_it(day, goal):
    problem = problem_of("00" * 32, day)
    position = problem.position
    values = [slow.meld_value(slow.faces(meld, position.indicator), 13) for meld in problem.best]
    worth = sum(values) if goal == "opening" else len(flatten(problem.best))
    assert position.goal == goal and all(values) and problem == problem_of("00" * 32, day)
    assert worth == position.worth(problem.best) == slow_best(position)
    assert worth >= 101 if goal == "opening" else (worth, len(position.rack)) == (21, 22)
    assert position.rack == tuple(sorted(position.rack))
    assert min(map(problem.short_by, obvious_answers(position))) >= LEAST_LEAD[goal]


def melds(text):
    return tuple(map(parse_tiles, text.split("|")))


def test_any_equally_good_answer_counts_and_only_the_racks_own_melds():
    position = Position("opening", parse_tile("Y8"), parse_tiles("R1 R5 R6 R7 R12 R13 B5 B6 B7 K5 K6 K7"))
    problem = Problem(position, melds("R5 R6 R7|B5 B6 B7|K5 K6 K7"))
    assert problem.short_by(melds("R5 B5 K5|R6 B6 K6|R7 B7 K7")) == 0
    assert problem.short_by(melds("R5 B5 K5")) == 39
    for wrong in ("R5 R6 R7|R5 B5 K5", "R12 R13 R1", "Y5 Y6 Y7", "R5 R6"):
        with pytest.raises(IllegalMove):
            problem.short_by(melds(wrong))


def test_chosen_tiles_make_their_best_meld_or_join_the_only_one_that_takes_them():
    position = Position("opening", parse_tile("Y8"), parse_tiles("R4 R5 R6 R7 B7 K7 Y7 Y9"))
    assert position.with_tiles((), parse_tiles("Y9 R6 R5")) == melds("R5 R6 Y9")
    assert position.with_tiles(melds("R5 R6 Y9"), parse_tiles("R7")) == melds("R5 R6 R7 Y9")
    assert position.with_tiles(melds("R4 R5 R6|B7 K7 Y7"), parse_tiles("R7")) is None
    assert position.melds_in([(*parse_tiles("R6 R5 R4"), None, *parse_tiles("R7 B7"))]) == melds("R4 R5 R6")
