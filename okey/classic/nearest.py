"""The groups by which a rack's distance from a win is counted."""

from okey.solver.distance import fitted_pieces, melds_distance, pairs_distance
from okey.solver.grouping import completed, most_pairs
from okey.solver.pieces import encode
from okey.tiles import Tile, Tiles, tile_for


def nearest_groups(tiles: Tiles, okey: Tile, pairs: bool) -> list[Tiles]:
    """Whole groups, and those that lack tiles. An okey goes where it makes a meld, and else to the shortest group."""
    rack, okeys = encode(tiles, okey)
    if pairs and pairs_distance(rack, okeys) < melds_distance(rack, okeys):
        return list(most_pairs(tiles, okey).groups)
    groups = []
    for piece in fitted_pieces(rack):
        tightest = piece.homes[0]
        holes = len(tightest.faces) - piece.size
        if holes <= okeys:
            groups.append(completed(piece, tightest, okey))
            okeys -= holes
        else:
            groups.append(tuple(tile_for(face, okey) for face in tightest.faces if face in piece.faces))
    for _ in range(okeys if groups else 0):
        shortest = groups.index(min(groups, key=len))
        group = groups[shortest]
        ends_a_run = group[-1] != okey and group[-1].number in (1, 13)
        groups[shortest] = (okey, *group) if ends_a_run else (*group, okey)
    return groups
