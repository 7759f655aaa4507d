"""Most tests run without workers. This fails them all the same if a search could not make the trip to one."""

import pickle
from functools import wraps

from bot.hall.runtime.search_pools import SearchPools
from bot.hall.runtime.worker import Raised

_tried = set()


def _try_once(kind, value):
    """Once for each kind, or every computer's move would pay for it."""
    if kind not in _tried:
        pickle.loads(pickle.dumps(value))
        _tried.add(kind)


def _checked(method, skipped):
    @wraps(method)
    async def checked(self, *given):
        work, *arguments = given[skipped:]
        function = getattr(work, "func", work)
        if not (getattr(function, "__module__", None) or "").startswith(("okey.", "data.", "bot.", "cogs.")):
            return await method(self, *given)  # A test's own stand-in.
        assert not function.__module__.startswith(("bot.chat.", "bot.web.", "cogs.")), (
            "a worker would import a front end"
        )
        kind = function.__module__, function.__qualname__, *map(type, arguments)
        _try_once(kind, (work, arguments))
        try:
            result = await method(self, *given)
        except Exception as error:
            _try_once((kind, type(error)), Raised(type(error), error.args, vars(error), ""))
            raise
        _try_once((kind, type(result)), result)
        return result

    return checked


def check_searches():
    for name in ("now", "for_player", "in_turn", "at_leisure", "before_leisure"):
        setattr(SearchPools, name, _checked(getattr(SearchPools, name), skipped=int(name == "for_player")))
