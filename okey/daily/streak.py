"""Days in a row."""

from collections.abc import Iterable


def streak(played: Iterable[int], today: int) -> int:
    """Of days by their numbers. Today breaks none while it lasts."""
    days = set(played)
    first = last = today if today in days else today - 1
    while first in days:
        first -= 1
    return last - first
