"""The moves of both games, in the notation of a hand's record."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from okey.errors import NotAMove, NotATile
from okey.tiles import Tile, Tiles, parse_tile, parse_tiles, spell


@dataclass(frozen=True, slots=True)
class Move:
    word: ClassVar[str]

    @property
    def gain(self) -> int:
        """By how many tiles it makes the rack grow."""
        return 0

    def __str__(self) -> str:
        return self.word


class Draw(Move):
    word = "draw"
    gain = 1


class Take(Move):
    word = "take"
    gain = 1


class Show(Move):
    word = "show"


class Pass(Move):
    word = "pass"


class Return(Move):
    word = "return"
    gain = -1


class TimeoutReturn(Return):
    """A return that a time-out makes, at a table where any other costs a penalty."""

    def __str__(self) -> str:
        return "return timeout"


@dataclass(frozen=True, slots=True)
class TileMove(Move):
    tile: Tile

    def __str__(self) -> str:
        return f"{self.word} {self.tile}"


class Discard(TileMove):
    word = "discard"
    gain = -1


class Declare(TileMove):
    word = "declare"
    gain = -1


@dataclass(frozen=True, slots=True)
class GroupsMove(Move):
    groups: tuple[Tiles, ...]

    @property
    def gain(self) -> int:
        return -sum(map(len, self.groups))

    def __str__(self) -> str:
        return f"{self.word} {' | '.join(map(spell, self.groups))}"


class Open(GroupsMove):
    word = "open"


class Lay(GroupsMove):
    word = "lay"


@dataclass(frozen=True, slots=True)
class Add(Move):
    word = "add"
    tiles: Tiles
    group: int
    low: bool = False

    @property
    def gain(self) -> int:
        return -len(self.tiles)

    def __str__(self) -> str:
        return f"add {spell(self.tiles)} {self.group}{' low' if self.low else ''}"


@dataclass(frozen=True, slots=True)
class Swap(Move):
    word = "swap"
    tile: Tile
    group: int

    def __str__(self) -> str:
        return f"swap {self.tile} {self.group}"


_BARE = {move.word: move for move in (Draw(), Take(), Show(), Pass(), Return())}


@lru_cache(maxsize=512)  # A restart reads the same few moves many thousand times.
def parse_move(text: str) -> Move:
    try:
        match text.lower().replace("|", " | ").split():
            case [word] if word in _BARE:
                return _BARE[word]
            case ["return", "timeout"]:
                return TimeoutReturn()
            case ["discard", tile]:
                return Discard(parse_tile(tile))
            case ["declare", tile]:
                return Declare(parse_tile(tile))
            case ["open" | "lay" as word, *rest]:
                groups = tuple(map(parse_tiles, " ".join(rest).split("|")))
                if all(groups):
                    return Open(groups) if word == "open" else Lay(groups)
            case ["add", *tiles, group, "low"] if tiles and _is_number(group):
                return Add(tuple(map(parse_tile, tiles)), int(group), low=True)
            case ["add", *tiles, group] if tiles and _is_number(group):
                return Add(tuple(map(parse_tile, tiles)), int(group))
            case ["swap", tile, group] if _is_number(group):
                return Swap(parse_tile(tile), int(group))
    except NotATile as error:
        raise NotAMove(f"{text[:60]!r} is not a move: {error}") from None
    raise NotAMove(f"{text[:60]!r} is not a move")


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 6
