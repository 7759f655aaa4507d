"""Collecting garbage in small steps, since a collection stops every table while it lasts."""

import asyncio
import gc
import sys

_STEP_SECONDS, _STEPS_A_COUNT = 0.5, 20
_GROWTH = 2
"""A full collection takes 0.3 s at 300 tables, so it waits until there are this many times as many objects."""
_MOST_YOUNG = 20_000
"""Between two steps. Python's usual 700 would search what one request holds, before it can let go of it."""
_NEVER = 2**30


def collect_in_steps() -> None:
    """Python counts the objects made less those freed, so in a steady state its young generations grow unnoticed."""
    gc.set_threshold(_MOST_YOUNG, 1, _NEVER)
    loop = asyncio.get_running_loop()

    def step(number: int, after_last_full: int) -> None:
        gc.collect(1)
        if number % _STEPS_A_COUNT == 0 and sys.getallocatedblocks() > _GROWTH * after_last_full:
            gc.collect()
            after_last_full = sys.getallocatedblocks()
        loop.call_later(_STEP_SECONDS, step, number + 1, after_last_full)

    step(1, sys.getallocatedblocks())
