"""A rack's chance to win, fitted to the chance of the same player's rack one turn later."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from fitting.classic_regression import RIDGE, Array, logistic, regress
from fitting.classic_turns import SEATS, Turn
from okey.classic.players.outlook import Outlook, pace_at
from okey.classic.players.weights import FURTHEST, Pace, Terms, Ways, chance

_SWEEPS = 20
"""Each carries a win back by one turn, and no player has this many."""
_DAMPING = 0.1
_LONGEST_STEP = 0.4
"""These two keep a change in the logarithms of `Ways` to where their slopes still hold."""
_PROSPECTS = Terms._fields.index("prospects")


def _columns(outlooks: Sequence[Outlook | None]) -> Array:
    """Each distance has columns of its own."""
    columns = np.zeros((len(outlooks), FURTHEST, len(Terms._fields)))
    for index, outlook in enumerate(outlooks):
        if outlook:
            columns[index, outlook.row] = outlook.terms
    return columns.reshape(len(outlooks), -1)


def _by_distance(weights: Array) -> tuple[Terms, ...]:
    return tuple(Terms(*row) for row in weights.reshape(FURTHEST, -1).tolist())


class Values:
    """The others' wins enter by their fitted pace, and not as they happened, which would only add noise."""

    def __init__(self, seats: Sequence[Sequence[Turn]], pace: Pace) -> None:
        steps = [(turn.kept, turn.slopes, then) for turns in seats for turn, then in pairwise(turns) if turn.kept]
        racks, thens = [rack for rack, _, _ in steps], [then for _, _, then in steps]
        self._slopes = np.array([slopes for _, slopes, _ in steps])
        self._rows = np.array([rack.row for rack in racks])
        self._shares = np.exp([rack.terms.helpers for rack in racks])
        self._drew = np.array([not then.took for then in thens])
        self._won = np.array([then.kept is None for then in thens])
        self._closer = np.array([not then.kept or then.kept.distance < rack.distance for rack, _, then in steps])
        others = [(rack.terms.rounds + np.arange(1, SEATS) / SEATS).tolist() for rack in racks]
        self._lasts = np.prod([[1 - chance(pace, pace_at(rounds)) for rounds in each] for each in others], axis=1)
        self._before, self._after = _columns(racks), _columns([then.kept for then in thens])
        self._waiting = _columns(
            [rack._replace(terms=rack.terms._replace(rounds=then.rounds)) for rack, _, then in steps]
        )
        self._keeping = np.zeros(self._before.shape[1])
        for _ in range(_SWEEPS):
            self._keeping = regress(self._before, self._lasts * self._steadied())
        self._drawing = regress(self._waiting[self._drew], self._steadied()[self._drew])
        self.keeping, self.drawing = _by_distance(self._keeping), _by_distance(self._drawing)

    def _later(self) -> Array:
        return np.where(self._won, 1.0, logistic(self._after @ self._keeping))

    def _steadied(self) -> Array:
        """The chances one turn later, less the luck of drawing a helper, which is most of their noise."""
        later = self._later()
        for row in np.unique(self._rows[self._drew]):
            draws = self._drew & (self._rows == row)
            hits, shares = self._closer[draws], self._shares[draws]
            if hits.any() and not hits.all():
                jump = later[draws][hits].mean() - later[draws][~hits].mean()
                later[draws] -= jump * (hits - shares * hits.sum() / shares.sum())
        return later

    def take_gain(self) -> float:
        return float(np.mean((self._later() - logistic(self._waiting @ self._drawing))[~self._drew]))

    def offer_worth(self) -> float:
        return float((self._won & ~self._drew).sum() / self._shares[self._rows == 0].sum())

    def better_ways(self, ways: Ways) -> Ways:
        """One step of Gauss-Newton: the slopes join the regression, and their weights are the changes to make."""
        worth = self._keeping.reshape(FURTHEST, -1)[self._rows, _PROSPECTS]
        columns = np.hstack([self._before, self._slopes * worth[:, None]])
        ridge = np.array([RIDGE] * len(self._keeping) + [_DAMPING] * len(ways))
        step = regress(columns, self._lasts * self._steadied(), ridge)[-len(ways) :]
        return Ways(*(ways * np.exp(step.clip(-_LONGEST_STEP, _LONGEST_STEP))).tolist())
