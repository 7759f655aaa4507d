"""Logistic regression by Newton's method."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

RIDGE = 0.001
"""Just enough to give a weight a value when the positions say nothing about it."""
_MOST_STEPS = 30


def logistic(sums: Array) -> Array:
    return np.asarray((1 + np.tanh(sums / 2)) / 2)


def regress(measures: Array, targets: Array, ridge: Array | float = RIDGE) -> Array:
    """The weights of the columns. A target may be a chance as well as 0 or 1."""
    weights = np.zeros(measures.shape[1])
    for _ in range(_MOST_STEPS):
        chances = logistic(measures @ weights)
        curvature = (measures.T * (chances * (1 - chances))) @ measures + np.eye(len(weights)) * ridge
        step = np.linalg.solve(curvature, measures.T @ (targets - chances) - ridge * weights)
        weights += step
        if np.abs(step).max() < 1e-6:
            break
    return weights
