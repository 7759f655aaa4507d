"""A small neural network."""

from collections.abc import Sequence
from math import exp
from operator import mul

from okey import kernel

Layer = Sequence[tuple[float, Sequence[float]]]
"""For each unit, its bias and its weights."""
Network = Sequence[Layer]


def outputs(network: Network, inputs: Sequence[float]) -> list[float]:
    """Every layer but the last is cut off at zero."""
    if kernel.IS_BUILT:
        return kernel.compiled.outputs(network, inputs)
    *hidden, last = network
    for layer in hidden:
        sums = [sum(map(mul, weights, inputs), bias) for bias, weights in layer]
        inputs = [total if total > 0 else 0.0 for total in sums]
    return [sum(map(mul, weights, inputs), bias) for bias, weights in last]


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 50)))
