"""Waiting for what happens outside the simulated Discord, which cannot wait for it."""

import asyncio
import inspect


async def eventually(find, patience=10, pause=0.001):
    """The first true thing that `find` gives. It may be a coroutine function."""
    async with asyncio.timeout(patience):
        while True:
            if found := await find() if inspect.iscoroutinefunction(find) else find():
                return found
            await asyncio.sleep(pause)
