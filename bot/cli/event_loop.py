"""The event loop that the bot runs on: uvloop's where that is installed, which it cannot be on Windows."""

import asyncio
from collections.abc import Coroutine
from importlib import import_module
from importlib.util import find_spec
from typing import Any, TypeVar

T = TypeVar("T")


def run_on_best_loop(work: Coroutine[Any, Any, T]) -> T:
    factory = import_module("uvloop").new_event_loop if find_spec("uvloop") else None
    with asyncio.Runner(loop_factory=factory) as runner:
        return runner.run(work)
