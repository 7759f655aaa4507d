"""Collecting garbage in small steps, since a collection stops every table while it lasts."""

import asyncio
import gc

_STEP_SECONDS = 0.1
_STEPS_TO_A_FULL_ONE = 1200
"""A full collection takes 0.3 s at 300 tables. Rarer ones would let too much memory wait."""


def collect_in_steps() -> None:
    """Python counts the objects made less those freed, so in a steady state its young generations grow unnoticed."""
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _STEPS_TO_A_FULL_ONE)
    loop = asyncio.get_running_loop()

    def step() -> None:
        gc.collect(2 if gc.get_count()[2] >= _STEPS_TO_A_FULL_ONE else 1)
        loop.call_later(_STEP_SECONDS, step)

    step()
