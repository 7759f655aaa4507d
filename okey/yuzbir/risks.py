"""What a player can expect to pay in the two café penalties, judged from their own view. In points."""

from okey.tiles import Tile, face_of, tile_for
from okey.yuzbir.couples import COUPLES
from okey.yuzbir.penalties import feeding_cost
from okey.yuzbir.rules import PENALTY, RACK_SIZE
from okey.yuzbir.table import YuzbirView

_USUAL_WAYS = 11
"""What `_ways_to_meld` gives for an ordinary discard."""
_SWAP_CHANCE = 0.4
"""That one unseen tile reaches an opponent who can swap it, if all the others are opponents."""


def may_feed(view: YuzbirView) -> bool:
    """Whether the next player could open with this one's next discard, at a price."""
    table = view.table
    is_closed = table.openings[(view.seat + 1) % table.seats] is None
    return table.rules.feeding_penalty and is_closed and table.stock > 0 and len(view.rack) > 1


def plain_feeding_risk(view: YuzbirView, tile: Tile) -> float:
    """By its number alone. Among computer players one 12 in four is opened with, and one 3 in twenty."""
    if not may_feed(view):
        return 0
    okey = view.table.okey
    chance = 0.04 + face_of(tile, okey).number ** 2 / 700
    return chance * (0.8 * feeding_cost(tile, okey) + 0.2 * feeding_cost(tile, okey, pairs=True))


def _ways_to_meld(view: YuzbirView, face: Tile) -> int:
    """How many couples of unseen tiles make a meld with it."""
    unseen, okey = view.unseen(), view.table.okey
    return sum(unseen[tile_for(first, okey)] * unseen[tile_for(second, okey)] for first, second in COUPLES[face])


def feeding_risk(view: YuzbirView, tile: Tile) -> float:
    """Also by what is left to meld it with, and by whether the next player has discarded or passed up its twin."""
    if not (risk := plain_feeding_risk(view, tile)):
        return 0
    table = view.table
    if tile in table.piles[(view.seat + 1) % table.seats]:
        risk *= 0.1
    elif tile in table.piles[view.seat]:
        risk *= 0.4
    return risk * (0.4 + 0.6 * _ways_to_meld(view, face_of(tile, table.okey)) / _USUAL_WAYS)


def okey_risk(view: YuzbirView) -> float:
    """For the okeys that this player has laid. One is safe once every tile that it stands for has been seen."""
    table = view.table
    if not table.rules.okey_taken_penalty or not table.stock:
        return 0
    unseen, chance = view.unseen(), _SWAP_CHANCE * len(table.opponents(view.seat)) / (table.seats - 1)
    copies = (
        sum(unseen[tile_for(face, table.okey)] for face in group.stands_for(index))
        for group in table.groups
        for index, layer in group.okeys
        if layer == view.seat
    )
    return sum(PENALTY * (1 - (1 - chance) ** count) for count in copies)


def ending_chance(view: YuzbirView) -> float:
    """Roughly, that the hand ends before this player's next turn."""
    table = view.table
    if table.stock < table.seats:
        return 1
    held = table.held(RACK_SIZE)
    return min(
        1, sum(0.8 / max(1, held[seat] - 1) if table.openings[seat] else 0.02 for seat in table.opponents(view.seat))
    )
