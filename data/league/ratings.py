"""Skill ratings, from the places of finished matches."""

from collections.abc import Sequence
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


def rate(match: Sequence[Entry], ratings: dict[int, Rating]) -> None:
    """Update the ratings of one match's people. Partners are a team, unless one of them left it."""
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
    for team, results in zip(members, rated, strict=True):
        for player, result in zip(team, results, strict=True):
            ratings[player] = Rating(result.mu, result.sigma, before[player].matches + 1)
