"""Classic Okey's weights, from rounds of self-play. `medium` plays the first, and each fit plays the next."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from fitting.classic_regression import regress
from fitting.classic_turns import SelfPlay, Turn
from fitting.classic_values import Values
from fitting.cores import on_every_core
from okey.classic.players.outlook import pace_at
from okey.classic.players.weights import SHIPPED, Clues, Pace, Ways, Weights
from okey.tiles import FULL_SET

__all__ = ["SHIPPED", "fit"]

_HANDS = (60, 100, 160, 240, 700)
_NEUTRAL = Ways(1 / len(FULL_SET), 2 / len(FULL_SET), 3 / len(FULL_SET), 1, 1, 1, 1)
"""A missing tile weighs about the chance of drawing it, or an okey, and no factor changes that."""


def _pace(turns: Sequence[Turn]) -> Pace:
    won = np.array([turn.kept is None for turn in turns], dtype=float)
    return Pace(*regress(np.array([pace_at(turn.rounds) for turn in turns]), won).tolist())


def _appetite(turns: Sequence[Turn]) -> Clues:
    offers, taken = zip(*((turn.offer, turn.took) for turn in turns if turn.offer), strict=True)
    return Clues(*regress(np.array(offers, dtype=float), np.array(taken, dtype=float)).tolist())


def fit(seed: int, effort: float) -> str:
    weights: Weights | None = None
    ways, dealt = _NEUTRAL, 0
    for number, hands in enumerate(_HANDS, 1):
        is_last = number == len(_HANDS)  # It leaves `ways` alone, so that the other weights are fitted to them.
        deals = range(dealt, dealt := dealt + ceil(hands * effort))
        play = SelfPlay(seed, weights, ways, with_slopes=not is_last).play
        seats = [turns for hand in on_every_core(f"Round {number} of {len(_HANDS)}", play, deals) for turns in hand]
        turns = [turn for seat in seats for turn in seat]
        pace = _pace(turns)
        values = Values(seats, pace)
        weights = Weights(
            ways, values.keeping, values.drawing, _appetite(turns), values.take_gain(), pace, values.offer_worth()
        )
        if not is_last:
            ways = values.better_ways(ways)
    assert weights
    return weights.to_json()
