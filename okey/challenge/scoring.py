"""Comparing those who played the same deals."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from okey.challenge.terms import COACH, Terms
from okey.nearness import Nearness, merit

LADDER_WEEKS, LADDER_BEST = 8, 6


class Outcome(NamedTuple):
    """Of one deal, for one who played it to the end."""

    points: int
    near: Nearness
    has_won: bool


class Placed(NamedTuple):
    place: int
    player: int
    score: float


def matchpoints(outcomes: Mapping[int, Outcome], gain: int) -> dict[int, int]:
    """2 for every other who did worse, and 1 for every tie."""
    merits = {player: merit(outcome.points, outcome.near, gain) for player, outcome in outcomes.items()}
    ordered = sorted(merits.values())
    return {player: bisect_left(ordered, own) + bisect_right(ordered, own) - 1 for player, own in merits.items()}


def in_order(outcomes: Mapping[int, Outcome], gain: int) -> list[Placed]:
    return ranked(matchpoints(outcomes, gain))


def ranked(scores: Mapping[int, float]) -> list[Placed]:
    """Equal scores share a place."""
    ordered, placed = sorted(scores.items(), key=lambda item: -item[1]), list[Placed]()
    for at, (player, score) in enumerate(ordered, 1):
        placed.append(Placed(placed[-1].place if placed and placed[-1].score == score else at, player, score))
    return placed


def scores(terms: Terms, entrants: Collection[int], deals: Sequence[Mapping[int, Outcome]]) -> dict[int, float]:
    """A challenge's are matchpoints among its entrants, where a deal that was played beats one that was not.

    The weekly's are percentages, with the coach in the field. There an unplayed deal scores 0 and gives the others
    nothing, or a deal would be worth more for every person who had skipped it.
    """
    is_weekly = terms.kind == "weekly"
    totals = dict.fromkeys([*entrants, *[COACH] * is_weekly], 0.0)
    for deal in deals:
        field = {player: outcome for player, outcome in deal.items() if player in totals}
        for player, points in matchpoints(field, terms.rules.gain).items():
            if not is_weekly:
                totals[player] += points + 2 * (len(totals) - len(field))
            elif len(field) > 1:
                totals[player] += 50 * points / (len(field) - 1) / terms.deals
    return {player: round(total, 1) for player, total in totals.items()}


def ladder(weeks: Mapping[int, Sequence[float]]) -> list[Placed]:
    """From each person's scores in the last eight weeks."""
    return ranked({player: round(sum(sorted(own)[-LADDER_BEST:]), 1) for player, own in weeks.items()})
