"""The penalties that a move of 101 brings, on its maker or on someone else."""

from okey.moves import Discard, Move, Open, Return, Swap, TimeoutReturn
from okey.tiles import Tile, face_of
from okey.yuzbir.rules import FEEDING_MELDS, FEEDING_PAIRS, PENALTY
from okey.yuzbir.table import Charge, YuzbirTable


def feeding_cost(tile: Tile, okey: Tile, pairs: bool = False) -> int:
    """An okey and a false joker both count as the okey's printed number."""
    return face_of(tile, okey).number * (FEEDING_PAIRS if pairs else FEEDING_MELDS)


def charge_for(table: YuzbirTable, move: Move) -> Charge | None:
    """For a legal move of the player on turn that neither finishes the hand nor voids it."""
    at, rules = len(table.events), table.rules
    match move:
        case Discard(tile) if table.is_penalised(tile):
            return Charge(at, table.turn, "discard", PENALTY)
        case Open(groups) if rules.feeding_penalty and table.taken is not None:
            return Charge(at, table.previous, "feeding", feeding_cost(table.taken, table.okey, len(groups[0]) == 2))
        case Return() if rules.return_penalty and not isinstance(move, TimeoutReturn):
            return Charge(at, table.turn, "return", PENALTY)
        case Swap(tile, number) if rules.okey_taken_penalty:
            found = table.groups[number - 1].okey_for(tile)
            if found and found[1] in table.opponents(table.turn):
                return Charge(at, found[1], "okey taken", PENALTY)
    return None
