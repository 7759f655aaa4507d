"""The daily rack's rules, its coach and its days."""

import random
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from data.daily.days import day_at
from okey.daily.attempt import Attempt, replay, states
from okey.daily.coach import Mark, choose, marks_of, puzzle_of
from okey.daily.places import placed
from okey.daily.puzzle import Offer, Puzzle
from okey.daily.streak import streak
from okey.errors import IllegalMove
from okey.moves import parse_move
from okey.tiles import FULL_SET, flatten, parse_tile, parse_tiles, spell
from tests.harness.daily import COACH, PUZZLE

DAY = "2027-03-01"


def moves(text):
    return [parse_move(move) for move in text.split(",")]


def test_a_turn_uses_up_both_tiles_whichever_is_chosen():
    took, drew = (replay(PUZZLE, moves(f"{word},discard K13")).view for word in ("take", "draw"))
    assert (spell(took.rack[-1:]), spell(drew.rack[-1:])) == ("Y1", "B13")
    assert took.shown == drew.shown == parse_tile("Y13") and took.turn == drew.turn == 2


@pytest.mark.parametrize(
    ("played", "rule"),
    [
        ("discard K13", "draw_first"),
        ("take,draw", "already_drawn"),
        ("take,discard B13", "not_on_rack"),
        ("take,declare K13", "not_a_win"),
        ("pass", "not_in_this_game"),
    ],
)
def test_what_is_refused(played, rule):
    with pytest.raises(IllegalMove, match=rule):
        replay(PUZZLE, moves(played))


def test_twenty_turns_are_the_most():
    attempt = replay(PUZZLE, [move for _, hidden in PUZZLE.offers for move in moves(f"draw,discard {hidden}")])
    assert attempt.view.is_over and not attempt.view.has_won and attempt.view.turn == 20
    with pytest.raises(IllegalMove, match="hand_over"):
        attempt.apply(parse_move("draw"))


def test_a_sight_is_the_same_whatever_is_hidden_or_still_to_come():
    other = parse_tile("J")
    offers = (Offer(PUZZLE.offers[0].shown, other), Offer(PUZZLE.offers[1].shown, other), *[Offer(other, other)] * 18)
    played = moves("take,discard K13")
    assert replay(replace(PUZZLE, offers=offers), played).view == replay(PUZZLE, played).view


def test_a_day_follows_from_its_secret_and_date_and_its_par_is_the_coachs_count():
    found = [puzzle_of(secret * 32, day) for secret, day in (("01", DAY), ("02", DAY), ("01", "2027-03-02"))]
    assert len({puzzle.spelt() for puzzle, _ in found}) == 3 and puzzle_of("01" * 32, DAY) == found[0]
    for puzzle, line in found:
        *before, end = states(puzzle, line)
        assert end.view.has_won and 5 <= end.view.turn <= 10 and len(puzzle.offers) == 20
        assert tuple(choose(attempt.view) for attempt in before) == line
        assert not Counter((puzzle.indicator, *puzzle.rack, *flatten(puzzle.offers))) - Counter(FULL_SET)
        assert Puzzle.parse(puzzle.spelt()) == puzzle


def test_marks_judge_the_choices():
    assert marks_of(PUZZLE, COACH) == (Mark.SOUND,) * 5
    assert marks_of(PUZZLE, moves("take,discard Y1,draw,discard R2")) == (Mark.OTHER_TILE, Mark.SETBACK)


def test_a_mark_does_not_tell_whether_the_hidden_tile_helped():
    def first_mark(hidden):
        puzzle = replace(PUZZLE, offers=(Offer(*parse_tiles(f"Y1 {hidden}")), *PUZZLE.offers[1:]))
        holding = Attempt.begin(puzzle).apply(parse_move("draw"))
        return marks_of(puzzle, [parse_move("draw"), choose(holding.view)])

    assert first_mark("B13") == first_mark("K11") == (Mark.SOUND,)


def test_however_the_zone_changes_days_only_go_forwards_and_never_ahead_of_the_calendar():
    dice, last = random.Random(1), None
    now = datetime(2027, 1, 1, tzinfo=UTC).timestamp()
    for _ in range(3000):
        now += dice.uniform(0, 8 * 3600)
        day = day_at(now, timezone(timedelta(hours=dice.choice([-12, 14, dice.randint(-12, 14)]))), last)
        assert now < day.ends_at and day.date <= datetime.fromtimestamp(now + 14 * 3600, UTC).date()
        if last and day != last:
            assert now >= last.ends_at and day.date > last.date and day.number == last.number + 1
        last = day


def test_a_day_ends_at_its_zones_midnight_and_a_day_left_out_breaks_the_numbers():
    berlin = ZoneInfo("Europe/Berlin")

    def at(day, hour):
        return datetime(2027, 10, day, hour, 30, tzinfo=berlin).timestamp()

    saturday = day_at(at(30, 12), berlin, None)
    assert saturday.ends_at == at(31, 0) - 1800
    assert day_at(at(31, 23), berlin, saturday).number == 2, "the day on which the clocks go back has 25 hours"
    assert day_at(at(31, 23) + 3600, berlin, saturday).number == 3


def test_a_streak_lasts_until_a_whole_day_is_missed():
    assert [streak([1, 3, 4, 5], today) for today in (5, 6, 7)] == [3, 3, 0]


def test_equal_counts_share_a_place():
    assert placed([(1, None), (2, 7), (3, 5), (4, 7), (5, 20)]) == [
        (1, 3, 5), (2, 2, 7), (2, 4, 7), (4, 5, 20), (5, 1, None),
    ]  # fmt: skip
