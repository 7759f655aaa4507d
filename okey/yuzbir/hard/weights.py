"""The fitted networks. `python -m fitting 101` writes the file."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from okey.network import Network
from okey.yuzbir.hard.appetite import Signs
from okey.yuzbir.hard.outlook import Finishing, Opening
from okey.yuzbir.hard.situation import Situation

SHIPPED = Path(__file__).with_name("weights.json")


class Stakes(NamedTuple):
    """Products of the other inputs, which a small network is slow to find for itself."""

    feeds: float
    feeds_an_opening: float
    feeds_a_finish: float
    at_risk: float
    last_cost: float


INPUTS = {
    "appetite": [*Signs._fields],
    "value": [*Situation._fields, *Opening._fields, *Finishing._fields, *Stakes._fields],
}


class Weights(NamedTuple):
    appetite: Network
    """The log odds that the next player could use a discard."""
    value: Network
    """A `Forecast`, without penalties that are known, and with its chances as log odds."""

    def to_json(self) -> str:
        parts = {name: {"inputs": INPUTS[name], "layers": network} for name, network in self._asdict().items()}
        return json.dumps(parts, separators=(",", ":")).replace("]],", "]],\n") + "\n"


def read(text: str) -> Weights:
    parts = json.loads(text)
    for name, inputs in INPUTS.items():
        if parts.get(name, {}).get("inputs") != inputs:
            raise ValueError(f"These weights have other inputs for {name!r}. Run `python -m fitting 101`.")
    return Weights(*(parts[name]["layers"] for name in Weights._fields))


@cache
def shipped() -> Weights:
    return read(SHIPPED.read_text("utf-8"))
