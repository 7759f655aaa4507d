"""The ways in which fifteen tiles can end a hand, and what each costs the others."""

from typing import NamedTuple

from okey.classic.rules import ClassicRules
from okey.solver.distance import distance
from okey.solver.pieces import encode
from okey.solver.win import wins_by_melds, wins_by_pairs
from okey.tiles import Colour, Tile, Tiles, face_of, okey_of, without

ORDINARY_LOSS = 2


def loss_for(doublings: int) -> int:
    return ORDINARY_LOSS << doublings


class Finish(NamedTuple):
    tile: Tile
    """The tile put in the centre."""
    doublings: tuple[str, ...]

    @property
    def loss(self) -> int:
        return loss_for(len(self.doublings))


def finish_with(tile: Tile, rack: Tiles, indicator: Tile, rules: ClassicRules) -> Finish | None:
    """The finish that puts this tile of the rack in the centre, if the other fourteen win."""
    okey, shown = okey_of(indicator), without(rack, tile)
    plain, okeys = encode(shown, okey)
    pairs = rules.pairs and wins_by_pairs(plain, okeys)
    if not pairs and not wins_by_melds(plain, okeys):
        return None
    colours = {face_of(other, okey).colour for other in shown if other != okey}
    doubles = {
        "okey": tile == okey,
        "pairs": pairs,
        "red_black": rules.red_black_doubles and indicator.colour in (Colour.RED, Colour.BLACK),
        "one_colour": rules.one_colour_doubles and len(colours) == 1,
    }
    return Finish(tile, tuple(name for name, applies in doubles.items() if applies))


def best_finish(rack: Tiles, indicator: Tile, rules: ClassicRules) -> Finish | None:
    if distance(*encode(rack, okey_of(indicator)), rules.pairs, below=1):
        return None
    finishes = (finish_with(tile, rack, indicator, rules) for tile in sorted(set(rack)))
    return max(filter(None, finishes), key=lambda finish: finish.loss)
