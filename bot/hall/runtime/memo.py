"""Work that is done once, however many ask for it."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """The latest few results. An asker who is cancelled does not take the work from the others."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._works: OrderedDict[Hashable, asyncio.Task[T]] = OrderedDict()

    async def get(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        task = self._works.get(key)
        has_failed = task and task.done() and (task.cancelled() or task.exception())
        if task is None or has_failed:
            task = self._works[key] = asyncio.create_task(work())
            # If it fails when every asker has gone, nobody need hear of it: the next one tries again.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        self._works.move_to_end(key)
        if len(self._works) > self._most:
            self._works.popitem(last=False)
        return await asyncio.shield(task)
