"""Whether fourteen tiles win."""

from okey.solver.pieces import ONES, STARTING


def wins_by_melds(rack: int, okeys: int) -> bool:
    """The lowest tile must be in some meld: try each, and go on with what is left."""
    if not rack:
        return not okeys
    held = (rack | rack >> 1) & ONES
    reach, found = STARTING[held & -held]
    for piece in found[held & reach]:
        for holes in piece.holes:
            if holes > okeys:
                break
            if wins_by_melds(rack - piece.tiles, okeys - holes):
                return True
    return False


def wins_by_pairs(rack: int, okeys: int) -> bool:
    return (rack & ONES).bit_count() <= okeys
