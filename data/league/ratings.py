"""Skill ratings, from the places of finished matches."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce

from data.league.entries import Entry

PROVISIONAL_MATCHES = 5
_MODEL = PlackettLuce()


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    matches: int = 0

    @property
    def shown(self) -> int:
        """On a scale that starts at 1000."""
        return round(40 * self.mu)

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES


def is_rated(entry: Entry, match: Sequence[Entry]) -> bool:
    """Whether the day's limit leaves a player anyone to be rated against."""
    return any(other.side != entry.side for other in _field(match, entry.capped_sides))


def _field(match: Sequence[Entry], capped_sides: int) -> list[Entry]:
    return [entry for entry in match if not capped_sides >> (entry.side or 0) & 1]


def rate(match: Sequence[Entry], ratings: dict[int, Rating]) -> None:
    """Update the ratings of one match's people, each as if those whom they are capped against had not played."""
    rated = [entry for entry in match if is_rated(entry, match)]
    after = {capped: _rated(_field(match, capped), ratings) for capped in {entry.capped_sides for entry in rated}}
    ratings.update({entry.player: after[entry.capped_sides][entry.player] for entry in rated})


class Change(NamedTuple):
    player: int
    at: float
    rating: Rating


def changes_from(places: Sequence[Entry], before: dict[int, Rating]) -> list[Change]:
    """Every rating that a row of matches moves, in order."""
    ratings, changes = dict(before), []
    for _, rows in groupby(places, lambda place: place.table):
        rate(match := list(rows), ratings)
        changes += [Change(entry.player, entry.at, ratings[entry.player]) for entry in match if is_rated(entry, match)]
    return changes


def _rated(match: Sequence[Entry], ratings: dict[int, Rating]) -> dict[int, Rating]:
    """Partners are a team, unless one of them left it."""
    teams: dict[tuple[int | None, int], list[int]] = {}
    for entry in match:
        teams.setdefault((entry.side, entry.place or 0), []).append(entry.player)
    before = {entry.player: ratings.get(entry.player, Rating()) for entry in match}
    # A team's skill is a sum, so someone without a human partner stands for both seats of their side.
    size = max(map(len, teams.values()))
    members = [team * (size // len(team)) for team in teams.values()]
    rated = _MODEL.rate(
        [[_MODEL.rating(before[player].mu, before[player].sigma) for player in team] for team in members],
        ranks=[place for _, place in teams],
    )
    return {
        player: Rating(result.mu, result.sigma, before[player].matches + 1)
        for team, results in zip(members, rated, strict=True)
        for player, result in zip(team, results, strict=True)
    }
