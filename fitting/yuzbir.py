"""Fitting the networks of `hard` in 101.

First the appetite, from hands in which the next player's rack is looked at. Then the value, by fitted Q-learning: each
round plays with the latest network, and the network is fitted again to the choices of all rounds.
"""

from functools import partial

import numpy as np

from fitting import yuzbir_play
from fitting.cores import on_every_core
from fitting.learner import Array, Learner
from fitting.yuzbir_play import Choices
from okey.network import Network
from okey.yuzbir.hard.player import Forecast
from okey.yuzbir.hard.weights import INPUTS, Weights

_APPETITE_HANDS = 1200
_ROUNDS = (500, 1000, 1500, 2000, 3000)
_HIDDEN = [32, 16]
_POINTS = 60
"""The network's unit of score."""
_TRACE = 0.5
"""How far a target trusts what really followed, and not the network's own forecast of it: the lambda of TD."""
_SWEEPS, _STEPS = 4, 3500


def _fit_appetite(seed: int, effort: float, dice: np.random.Generator) -> Network:
    seeds = [f"{seed} offers {number}" for number in range(max(4, round(_APPETITE_HANDS * effort)))]
    rows = np.concatenate(on_every_core("What the next player can use", yuzbir_play.offers, seeds))
    learner = Learner(rows[:, :-1], [10, 1], 1, dice)
    learner.train(rows[:, :-1], rows[:, -1:], max(100, round(2 * _STEPS * min(effort, 1))), 0.01)
    return learner.network()


def _targets(learner: Learner, data: Choices) -> Array:
    """For each option that was played: the forecast of the next choice's best, corrected by what came after."""
    count, options, width = data.inputs.shape
    forecasts = learner.predict(data.inputs.reshape(-1, width)).reshape(count, options, -1)
    forecasts[..., :2] += data.known / _POINTS
    behind = forecasts[..., 0] - forecasts[..., 1]
    played, best = forecasts[:, 0], forecasts[np.arange(count), behind.argmin(axis=1)]
    targets = data.ending.copy()
    targets[:, :2] /= _POINTS
    waiting = np.isnan(targets[:, 0])
    while waiting.any():
        (ready,) = np.nonzero(waiting[:-1] & ~waiting[1:])
        targets[ready] = best[ready + 1] + _TRACE * (targets[ready + 1] - played[ready + 1])
        waiting[ready] = False
    targets[:, :2] -= data.known[:, 0] / _POINTS
    targets[:, 2:] = targets[:, 2:].clip(0, 1)
    return targets


def _improve(learner: Learner, data: Choices, effort: float) -> None:
    played = np.ascontiguousarray(data.inputs[:, 0])
    for _ in range(_SWEEPS):
        learner.train(played, _targets(learner, data), max(50, round(_STEPS * min(effort, 1))), 0.004)


def fit(seed: int, effort: float) -> str:
    dice, heads = np.random.default_rng(seed), len(Forecast._fields)
    weights = Weights(_fit_appetite(seed, effort, dice), [[(0, [0] * len(INPUTS["value"]))] * heads])
    learner, hands = None, list[Choices]()
    for turn, size in enumerate(_ROUNDS, 1):
        seeds = [f"{seed} {turn} {number}" for number in range(max(2, round(size * effort)))]
        hands += on_every_core(f"Round {turn} of {len(_ROUNDS)}", partial(yuzbir_play.choices, weights), seeds)
        data = Choices(*map(np.concatenate, zip(*hands, strict=True)))
        learner = learner or Learner(data.inputs[:, 0], [*_HIDDEN, heads], 2, dice)
        _improve(learner, data, effort)
        weights = weights._replace(value=learner.network(_POINTS))
    return weights.to_json()
