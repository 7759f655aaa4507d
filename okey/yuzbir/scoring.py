"""The scores at the end of a hand of 101."""

from okey.tiles import Tile, Tiles, face_of
from okey.yuzbir.rules import PENALTY
from okey.yuzbir.table import Opening, Score, YuzbirTable


def doublings(table: YuzbirTable, finisher: int, last_tile: Tile) -> tuple[str, ...]:
    """Why a finish doubles. `table` is as it was before the last discard."""
    opening = table.openings[finisher]
    assert opening
    doubles = {
        "okey": last_tile == table.okey,
        "pairs": opening.pairs,
        "elden": opening.turn == table.discards and table.openings.count(None) == table.seats - 1,
    }
    return tuple(name for name, applies in doubles.items() if applies)


def numbers_on(rack: Tiles, okey: Tile) -> int:
    return sum(face_of(tile, okey).number for tile in rack if tile != okey)


def cost_now(rack: Tiles, okey: Tile, opening: Opening | None, unopened: int) -> int:
    """What a rack scores if the hand ends with it, and nothing is doubled for the finish."""
    if opening is None:
        return unopened
    return numbers_on(rack, okey) * (2 if opening.pairs else 1) + PENALTY * rack.count(okey)


def score(table: YuzbirTable, seat: int, rack: Tiles, finisher: int | None, multiplier: int) -> Score:
    opening, penalties = table.openings[seat], table.penalties[seat]
    if seat == finisher:
        return Score("finished", -PENALTY, multiplier, penalties)
    if finisher is not None and table.rules.side(seat) == table.rules.side(finisher):
        return Score("partner", 0, 1, penalties)
    if opening is None:
        return Score("closed", table.rules.unopened_score, multiplier, penalties)
    penalties += PENALTY * rack.count(table.okey)
    reason, factor = ("pairs", 2) if opening.pairs else ("melds", 1)
    return Score(reason, numbers_on(rack, table.okey), factor * multiplier, penalties)
