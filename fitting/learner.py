"""Training a network of `okey.network`: back-propagation with Adam, on standardised inputs."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from okey.network import Network

Array = NDArray[np.float32]
_BATCH = 512
_DECAY = 0.4
"""Of the weights. With much less, networks fitted to two halves of the same hands often disagree on the best move."""


class Learner:
    """The last `chances` outputs are log odds, fitted by cross-entropy, and the others by squared error."""

    def __init__(self, sample: Array, sizes: list[int], chances: int, dice: np.random.Generator) -> None:
        self._dice, self._scores = dice, sizes[-1] - chances
        self._mean, self._spread = sample.mean(axis=0), sample.std(axis=0) + np.float32(1e-3)
        self._parts: list[Array] = []
        for inputs, units in pairwise([sample.shape[1], *sizes]):
            weights = dice.normal(0, inputs**-0.5, (inputs, units))
            self._parts += [weights.astype(np.float32), np.zeros(units, np.float32)]

    def _layers(self, inputs: Array) -> list[Array]:
        layers = [(inputs - self._mean) / self._spread]
        for at in range(0, len(self._parts), 2):
            sums = layers[-1] @ self._parts[at] + self._parts[at + 1]
            layers.append(sums if at == len(self._parts) - 2 else np.maximum(sums, 0))
        layers[-1][:, self._scores :] = (1 + np.tanh(layers[-1][:, self._scores :] / 2)) / 2
        return layers

    def predict(self, inputs: Array) -> Array:
        """With chances."""
        return np.concatenate([self._layers(inputs[at : at + 8192])[-1] for at in range(0, len(inputs), 8192)])

    def train(self, inputs: Array, targets: Array, steps: int, rate: float) -> None:
        """The rate falls to nought, so that the last batches leave no noise of their own."""
        means = [np.zeros_like(part) for part in self._parts]
        squares = [np.zeros_like(part) for part in self._parts]
        for step in range(1, steps + 1):
            batch = self._dice.integers(len(inputs), size=_BATCH)
            *layers, last = self._layers(inputs[batch])
            error, slopes = (last - targets[batch]) / _BATCH, list[Array]()
            for depth in reversed(range(len(layers))):
                slopes[:0] = layers[depth].T @ error, error.sum(axis=0)
                if depth:
                    error = error @ self._parts[2 * depth].T * (layers[depth] > 0)
            pace = rate * min(step / 50, 1 - (step - 1) / steps)
            for part, slope, mean, square in zip(self._parts, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += max(0.002, 1 / step) * (slope * slope - square)
                part -= pace * (mean / (np.sqrt(square) + 1e-8) + _DECAY * part)

    def network(self, scale: float = 1) -> Network:
        """For raw inputs, with the scores times `scale`, to four digits."""
        parts = [part.astype(np.float64) for part in self._parts]
        parts[0] /= self._spread[:, None]
        parts[1] -= self._mean @ parts[0]
        for part in parts[-2:]:
            part[..., : self._scores] *= scale
        return [
            [(_short(bias), [_short(weight) for weight in unit]) for bias, unit in zip(biases, weights.T, strict=True)]
            for weights, biases in zip(parts[::2], parts[1::2], strict=True)
        ]


def _short(number: float) -> float:
    return float(f"{number:.4g}")
