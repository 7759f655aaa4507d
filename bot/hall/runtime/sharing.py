"""Sharing a result in a channel once."""

from collections.abc import Awaitable, Callable


async def share_once(note: Callable[[bool], Awaitable[bool]], post: Callable[[], Awaitable[bool]]) -> bool | None:
    """Whether `post` got it out, or None if there is nothing more to share. It is noted first, so never twice."""
    if not await note(True):
        return None
    is_posted = False
    try:
        is_posted = await post()
    finally:
        if not is_posted:
            await note(False)
    return is_posted
