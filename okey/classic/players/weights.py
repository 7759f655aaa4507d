"""The numbers that `hard` plays by, and their file. `python -m fitting classic` makes it."""

import json
from collections.abc import Iterable
from functools import cache
from math import tanh
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter, ValidationError

SHIPPED = Path(__file__).with_name("weights.json")
FURTHEST = 5
"""Racks that are further from a win are rare, and share this distance's weights."""

_Number = Annotated[float, Field(allow_inf_nan=False)]
_Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class Ways(NamedTuple):
    """What a way to win weighs in a rack's prospects."""

    no_copy: _Positive
    one_copy: _Positive
    two_copies: _Positive
    """A missing tile, by how many of its copies are live. An okey could stand in even for none."""
    two_holes: _Positive
    lone_tile: _Positive
    """Factors for a slot that lacks two tiles: they can come in either order, and a lone tile can go several ways."""
    pairs: _Positive
    """A factor for seven pairs."""
    flattening: _Positive
    """Each way's weight is raised to this power. Below 1, it favours having many ways over having one good one."""


class Terms(NamedTuple):
    """What is measured of fourteen tiles, or the weight of each measure in their chance to win."""

    base: _Number
    prospects: _Number
    helpers: _Number
    """The logarithm of the share of live tiles that would shorten the distance."""
    okeys: _Number
    rounds: _Number


class Clues(NamedTuple):
    """What is known about a player and a face, or the weight of each clue in the chance that they take it."""

    base: _Number
    refused: _Number
    """Whether they have passed it over or thrown it away."""
    company: _Number
    """The logarithm of the number of pairs of tiles that they could hold, and that make a meld with it."""
    near_taken: _Number
    near_thrown: _Number
    """How many of their takes, and of their discards, could share a meld of three with it."""


class Pace(NamedTuple):
    """How late it is, or the weights of that in the chance that a player wins on one turn."""

    base: _Number
    rounds: _Number
    """The logarithm of the round's number."""


_ByDistance = Annotated[tuple[Terms, ...], Field(min_length=FURTHEST, max_length=FURTHEST)]


class Weights(NamedTuple):
    ways: Ways
    keeping: _ByDistance
    """For a rack after its discard, by its distance from 1 up."""
    drawing: _ByDistance
    """The same for one that is about to draw."""
    appetite: Clues
    take_gain: _Number
    """What a take adds to the taker's chance to win, on average."""
    pace: Pace
    offer_worth: _Number
    """How often the discard on offer completes a rack, for each time that a draw would."""

    def to_json(self) -> str:
        def spelt(value: float | tuple[float, ...] | tuple[Terms, ...]) -> str:
            if isinstance(value, Ways | Terms | Clues | Pace):
                return json.dumps({name: float(f"{number:.4g}") for name, number in value._asdict().items()})
            if isinstance(value, tuple):
                return "[\n" + ",\n".join(f"    {spelt(row)}" for row in value) + "\n  ]"
            return f"{value:.4g}"

        return "{\n" + ",\n".join(f'  "{name}": {spelt(value)}' for name, value in self._asdict().items()) + "\n}\n"


def chance(weights: Iterable[float], measures: Iterable[float]) -> float:
    """The logistic function of the weighted sum."""
    return (1 + tanh(sum(weight * measure for weight, measure in zip(weights, measures, strict=True)) / 2)) / 2


def parse_weights(text: str | bytes) -> Weights:
    """Raises ValueError."""
    try:
        return TypeAdapter(Weights).validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc'])) or 'the whole'}: {first['msg']}") from None


def load_weights(path: Path) -> Weights:
    """Raises OSError or ValueError."""
    try:
        return parse_weights(path.read_bytes())
    except ValueError as error:
        raise ValueError(f"{path} does not hold the weights of classic Okey ({error})") from None


@cache
def shipped_weights() -> Weights:
    return load_weights(SHIPPED)
