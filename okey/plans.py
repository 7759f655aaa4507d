"""What a game can work out for a player, and what it asks about first."""

from enum import StrEnum, auto
from typing import NamedTuple

from okey.moves import Move
from okey.tiles import Tiles


class Plan(StrEnum):
    """Moves that are asked for by their purpose. Buttons in channels carry these names."""

    DECLARE = auto()
    OPEN = auto()
    PAIRS = auto()
    ALL = auto()
    THRIFTY = auto()
    """Open with melds, keeping an okey that the most valuable opening would spend."""
    HINT = auto()
    """Play what the hint says. The table allows it only where it gives hints."""


class ConfirmReason(StrEnum):
    """Why a legal move is probably a slip."""

    PASSES_UP_A_WIN = auto()
    RACK_WINS = auto()
    GIVES_AWAY_OKEY = auto()
    OKEY_COSTS = auto()
    TILE_COSTS = auto()
    COULD_FINISH = auto()
    WINS_AN_OKEY = auto()
    MAY_FEED = auto()
    OKEY_EXPOSED = auto()
    FORFEITS_SHOW = auto()
    TAKE_COSTS = auto()
    RETURN_COSTS = auto()


class Play(NamedTuple):
    """Tiles put on the table within one turn."""

    moves: tuple[Move, ...]
    left: Tiles
    """The rack before the discard."""

    @property
    def finishes(self) -> bool:
        return len(self.left) == 1
