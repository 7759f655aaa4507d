from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

_Use = TypeVar("_Use", bound=tuple[Any, ...])
_States = Sequence[tuple[int, Sequence[int | None]]]

SOURCES: int

class Lookahead(Generic[_Use]):
    def __init__(self, uses: Iterable[_Use], hopes: Iterable[tuple[int, Sequence[tuple[int, int]]]] = ()) -> None: ...
    def worth(self, rack: int, /) -> int: ...
    def packing(self, rack: int, /) -> list[_Use]: ...
    def thrifty_packing(self, rack: int, /) -> list[_Use]: ...
    def with_each(self, rack: int, slack: int, /) -> list[int]: ...

class Pieces:
    def __init__(self, pieces: list[Any], states: _States, /) -> None: ...
    def most(self, rack: int, best: int, enough: int, /) -> int: ...

class Fits:
    def __init__(self, fits: list[Any], states: _States, /) -> None: ...
    def wanted(self, rack: int, most_holes: int, /) -> dict[int, int]: ...
    def prospects(
        self,
        rack: int,
        okeys: int,
        chances: Sequence[float],
        one_copy: float,
        two_holes: float,
        lone_tile: float,
        flattening: float,
        most_holes: int,
        negligible: float,
        /,
    ) -> dict[int, float]: ...

def outputs(network: Sequence[Sequence[tuple[float, Sequence[float]]]], inputs: Sequence[float], /) -> list[float]: ...
