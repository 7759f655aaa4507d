"""The hall answers with a result or with a refusal, as data."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from okey.errors import IllegalMove
from okey.table.refusal import Refusal, Refused

P = ParamSpec("P")
T = TypeVar("T")


def may_refuse(call: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T | Refusal]]:
    """Return what a step refuses. A fault, such as StorageFailed, is still raised."""

    @wraps(call)
    async def answered(*args: P.args, **kwargs: P.kwargs) -> T | Refusal:
        try:
            return await call(*args, **kwargs)
        except Refused as refused:
            return refused.refusal
        except IllegalMove as error:
            return Refusal(error.rule, error.facts)

    return answered
