"""The scores at the end of a hand of 101."""

from okey.tiles import Tile, Tiles, face_of
from okey.yuzbir.rules import PENALTY, YuzbirRules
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


def score_from(
    rules: YuzbirRules, seat: int, finisher: int | None, multiplier: int, left: int | None, pairs: bool, penalties: int
) -> Score:
    """From figures alone, as a score pad has them. `left` is the rack's sum, or None for someone who did not open."""
    if seat == finisher:
        return Score("finished", -PENALTY, multiplier, penalties)
    if finisher is not None and rules.side(seat) == rules.side(finisher):
        return Score("partner", 0, 1, penalties)
    if left is None:
        return Score("closed", rules.unopened_score, multiplier, penalties)
    reason, factor = ("pairs", 2) if pairs else ("melds", 1)
    return Score(reason, left, factor * multiplier, penalties)


def score(table: YuzbirTable, seat: int, rack: Tiles, finisher: int | None, multiplier: int) -> Score:
    rules, opening, penalties = table.rules, table.openings[seat], table.penalties[seat]
    if opening is None:
        return score_from(rules, seat, finisher, multiplier, None, False, penalties)
    if finisher is None or rules.side(seat) != rules.side(finisher):
        penalties += PENALTY * rack.count(table.okey)
    return score_from(rules, seat, finisher, multiplier, numbers_on(rack, table.okey), opening.pairs, penalties)
