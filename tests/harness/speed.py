"""What makes the tests cheaper without changing what they do."""

import copy
import gc
from types import SimpleNamespace

import simcord.backend.serializers
import simcord.components
import simcord.gateway
import simcord.http.router
import simcord.results

_PLAIN = frozenset((str, int, bool, float, type(None)))


def _deepcopy(value):
    kind = type(value)
    if kind is dict:
        return {key: item if type(item) in _PLAIN else _deepcopy(item) for key, item in value.items()}
    if kind is list:
        return [_deepcopy(item) for item in value]
    return value if kind in _PLAIN else copy.deepcopy(value)


def copy_json_quickly():
    """simcord copies every payload several times, which took a tenth of a chat test."""
    for module in (simcord.backend.serializers, simcord.components, simcord.results):
        module.deepcopy = _deepcopy
    for module in (simcord.gateway, simcord.http.router):
        module.copy = SimpleNamespace(copy=copy.copy, deepcopy=_deepcopy)


def collect_less_garbage():
    """Once every test has been imported."""
    gc.freeze()
    gc.set_threshold(50_000, 5, 10)
