"""Collecting garbage in small steps, since a collection stops every table while it lasts."""

import asyncio
import gc
import sys
import time

_STEP_SECONDS, _STEPS_A_COUNT = 0.25, 40
_GROWTH = 2
"""A full collection takes half a second at 300 tables, so it waits until there are this many times as many objects."""
_MOST_YOUNG = 20_000
"""Between two steps. Python's usual 700 would search what one request holds, before it can let go of it."""
_NEVER = 2**30
_COSTLY_SECONDS, _LITTLE, _SKIPS = 0.001, 20, 3
"""A busy bot's young objects are nearly all in use. After a costly step that frees little, the next few are skipped."""


def collect_in_steps() -> None:
    """Python counts the objects made less those freed, so in a steady state its young generations grow unnoticed."""
    gc.set_threshold(_MOST_YOUNG, 1, _NEVER)
    loop = asyncio.get_running_loop()

    def step(number: int, after_last_full: int, skips: int) -> None:
        if skips:
            gc.freeze()  # Any garbage among them waits for the full collection.
            skips -= 1
        else:
            began, freed = time.thread_time(), gc.collect(1)
            skips = _SKIPS if freed <= _LITTLE and time.thread_time() - began > _COSTLY_SECONDS else 0
        if number % _STEPS_A_COUNT == 0 and sys.getallocatedblocks() > _GROWTH * after_last_full:
            gc.unfreeze()
            gc.collect()
            after_last_full = sys.getallocatedblocks()
        loop.call_later(_STEP_SECONDS, step, number + 1, after_last_full, skips)

    step(1, sys.getallocatedblocks(), 0)
