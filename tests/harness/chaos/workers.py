"""Killing the bot's workers, and seeing that none outlives it."""

import asyncio
import time
from contextlib import suppress

import psutil

_PATIENCE = 60


def children_of(process):
    try:
        return psutil.Process(process.pid).children()
    except psutil.NoSuchProcess:
        return []


def _workers_of(process):
    found = []
    for child in filter(_is_running, children_of(process)):
        with suppress(psutil.NoSuchProcess):
            found += [child] * ("spawn_main" in " ".join(child.cmdline()))
    return found


async def _wait_for(is_so, fault):
    give_up = time.monotonic() + _PATIENCE
    while not is_so():
        assert time.monotonic() < give_up, fault
        await asyncio.sleep(0.05)


async def kill_workers(process):
    """Returns how many it had, once there is a new one."""
    killed = _workers_of(process)
    for worker in killed:
        with suppress(psutil.NoSuchProcess):
            worker.kill()
    await _wait_for(lambda: not killed or set(_workers_of(process)) - set(killed), "a worker was not replaced")
    return len(killed)


def _is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


async def check_that_they_end(orphans):
    await _wait_for(lambda: not any(map(_is_running, orphans)), "a worker outlived the bot")
