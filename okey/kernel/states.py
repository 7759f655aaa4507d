"""States that refer to each other, as the flat list that the kernel reads."""

from collections.abc import Callable, Sequence
from typing import TypeVar

State = TypeVar("State")


def numbered(
    first: State, parts: Callable[[State], tuple[int, Sequence[State | None]]]
) -> list[tuple[int, list[int | None]]]:
    """`parts` gives a state's number of free slots, and the states that can follow it."""
    states, places = [first], {id(first): 0}
    for state in states:
        for later in filter(None, parts(state)[1]):
            if places.setdefault(id(later), len(states)) == len(states):
                states.append(later)
    return [(free, [places.get(id(later)) for later in after]) for free, after in map(parts, states)]
