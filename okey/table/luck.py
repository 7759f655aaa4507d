"""Luck and errors of the people at a table: in one hand, over a match, and over time."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from okey.luck.errors import Mistake
from okey.luck.split import split
from okey.record import Record
from okey.table.past import Summary

Scoring = Literal["classic", "banko", "101"]
"""Points of different scorings cannot be added up."""

FEWEST_HANDS = 5
"""With fewer, an interval says nothing."""
_DRILLS_A_HAND = 3
_MOST_MADE_FOR = 0.2
"""Of a seat's moves. With more, the hand says too little of its person's choices."""
_SHORTEST_PERIOD, _MOST_PERIODS = 10, 4


class Moment(NamedTuple):
    """A draw or a choice. Tiles and moves are spelt as in a record."""

    points: float
    hand: int
    turn: int
    what: str
    okey: str


class HandLuck(NamedTuple):
    scoring: Scoring
    luck: float
    errors: float
    is_unaided: bool
    """They took no hint, and made nearly all their moves themselves."""
    luckiest: Moment | None = None
    costliest: Moment | None = None


class Finding(NamedTuple):
    player: int
    luck: HandLuck
    drills: tuple[int, ...]
    """The steps of their clear mistakes."""


def _drills(mistakes: Sequence[Mistake]) -> tuple[int, ...]:
    """One a turn, and a mistake that was repeated only once."""
    kept: list[Mistake] = []
    for one in mistakes:
        is_new = all(one.turn != other.turn and (one.made, one.better) != (other.made, other.better) for other in kept)
        if one.is_clear and is_new:
            kept.append(one)
    return tuple(one.step for one in kept[:_DRILLS_A_HAND])


def findings(record: Record, summary: Summary, number: int) -> list[Finding]:
    """For each person for whom a finished hand counts."""
    made_for, table = {*summary.timed_out, *summary.stood_in}, record.replay().table
    computers = {step for step, event in enumerate(table.events) if summary.counted[event.seat] is None}
    scoring: Scoring = "101" if record.game == "101" else "banko" if table.rules.banko else "classic"
    found, okey = [], str(table.okey)
    for seat, (player, own) in enumerate(zip(summary.counted, split(record, made_for | computers), strict=True)):
        if player is None:
            continue
        steps = {step for step, event in enumerate(table.events) if event.seat == seat}
        is_unaided = player not in summary.hinted and len(steps & made_for) <= _MOST_MADE_FOR * len(steps)
        draw, worst = own.luckiest, next(iter(own.mistakes), None)
        luckiest = Moment(draw.luck, number, draw.turn, str(draw.tile), okey) if draw else None
        costliest = Moment(worst.loss, number, worst.turn, str(worst.made), okey) if worst else None
        luck = HandLuck(scoring, own.luck, own.errors, is_unaided, luckiest, costliest)
        found.append(Finding(player, luck, _drills(own.mistakes)))
    return found


def added_up(hands: Sequence[HandLuck]) -> HandLuck:
    """Of some hands of one match."""
    return HandLuck(
        hands[0].scoring,
        sum(hand.luck for hand in hands),
        sum(hand.errors for hand in hands),
        all(hand.is_unaided for hand in hands),
        max((hand.luckiest for hand in hands if hand.luckiest), default=None),
        max((hand.costliest for hand in hands if hand.costliest), default=None),
    )


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Half of its 95% interval."""
    hands: int


def estimate(values: Sequence[float]) -> Estimate | None:
    if len(values) < FEWEST_HANDS:
        return None
    freedom = len(values) - 1
    student = 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3  # The series for t's 97.5% point.
    return Estimate(fmean(values), student * stdev(values) / sqrt(len(values)), len(values))


class Period(NamedTuple):
    """Some hands in a row, counted from a person's first. The figures are for one hand."""

    first: int
    last: int
    luck: Estimate | None
    errors: Estimate | None
    """Of the unaided hands alone, since a hint's move has no error."""


def period(hands: Sequence[HandLuck], first: int = 1) -> Period:
    errors = estimate([hand.errors for hand in hands if hand.is_unaided])
    return Period(first, first + len(hands) - 1, estimate([hand.luck for hand in hands]), errors)


def periods(hands: Sequence[HandLuck]) -> list[Period]:
    """Of about equal length, the oldest first. None while there are too few hands to compare."""
    count = min(_MOST_PERIODS, len(hands) // _SHORTEST_PERIOD)
    if count < 2:
        return []
    size = ceil(len(hands) / count)
    return [period(hands[at : at + size], at + 1) for at in range(0, len(hands), size)]
