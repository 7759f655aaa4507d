"""What makes the tests cheaper without changing what they do."""

import copy
import difflib
import gc
import importlib
import pkgutil
from functools import cache
from types import SimpleNamespace

import simcord.backend.serializers
import simcord.components
import simcord.gateway
import simcord.http.router
import simcord.results
from simcord import _dpy_internals, _runtime

import cogs
from bot import config
from data.engine.sqlite.database import SqliteDatabase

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


def read_the_clock_quickly():
    """simcord's stand-in for `time.monotonic` runs an import statement at each call."""

    def monotonic():
        env = _runtime._selected_env(driver=False)
        return _dpy_internals._REAL_MONOTONIC() if env is None else env._virtual_time

    _dpy_internals._clock_monotonic = monotonic


def loading_cogs_once():
    """Returns a `load_extension`. discord.py's own runs the cog's file anew for every bot."""
    names = [found.name for found in pkgutil.iter_modules(cogs.__path__, "cogs.")]
    modules = {name: importlib.import_module(name) for name in names}

    async def load_extension(bot, name):
        await modules[name].setup(bot)
        bot._BotBase__extensions[name] = modules[name]

    return load_extension


@cache
def _close_matches(name, *how):
    return difflib.get_close_matches(name, config.Config.model_fields, *how)


def hurry_world(monkeypatch):
    """Each variable of the environment is checked for spelling once, and SQLite does not wait for the disk."""
    connect = SqliteDatabase._connect

    async def unsynced(database):
        session = await connect(database)
        await session.all("PRAGMA synchronous = OFF")
        return session

    monkeypatch.setattr(SqliteDatabase, "_connect", unsynced)
    monkeypatch.setattr(config, "get_close_matches", lambda name, _, *how: _close_matches(name, *how))


def collect_no_garbage():
    """While the tests are imported, which only makes objects."""
    gc.disable()


def collect_less_garbage():
    """Once every test has been imported."""
    gc.enable()
    gc.freeze()
    gc.set_threshold(50_000, 5, 10)
