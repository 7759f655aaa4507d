"""A quick test that rules out most racks of 101 that cannot finish, and never one that can."""

from collections.abc import Iterator
from functools import cache

from okey.solver.packing import OKEY, Use, best_packing
from okey.solver.pieces import ONE, ByPiece, encode
from okey.tiles import FACES, Tile, face_of
from okey.yuzbir.groups import Group
from okey.yuzbir.opening import best_opening
from okey.yuzbir.table import YuzbirView


@cache
def _melds(okeys: int) -> ByPiece[Use[None]]:
    """Each is worth its tiles that are not okeys."""
    return ByPiece(
        lambda piece: [Use(piece.tiles + holes * OKEY, piece.size, None) for holes in piece.holes[:1] if holes <= okeys]
    )


def _taken_by(group: Group, faces: set[Tile], okeys: int) -> Iterator[Tile]:
    """Three tiles on one end of a run would be a meld of their own, so two at each end do."""
    yield from (face_of(tile, group.okey) for tile in group.fitting + group.swapping if tile != group.okey)
    if group.kind == "run":
        for near, far in ((-1, -2), (len(group.tiles), len(group.tiles) + 1)):
            if 1 <= group.first.number + far <= 13 and (okeys or group.first + near in faces):
                yield FACES[group.first + far]


def may_finish(view: YuzbirView) -> bool:
    """It lets every group take all that fits it, and gives the rack every okey that it could win."""
    table, okey = view.table, view.table.okey
    rack, held = encode(view.rack, okey)
    faces = {face_of(tile, okey) for tile in view.rack if tile != okey}
    won = sum(len(group.laid_by) for group in table.groups if any(tile in view.rack for tile in group.swapping))
    okeys = min(2, held + won)
    placed = faces.intersection(face for group in table.groups for face in _taken_by(group, faces, okeys))
    uses = [*_melds(okeys)(rack), *(Use(ONE[face], 1, None) for face in placed)]
    if table.pairs_allowed or best_opening(view, pairs=True):
        uses += [Use(2 * ONE[face], 2, None) for face in faces] + [Use(ONE[face] + OKEY, 1, None) for face in faces]
    return best_packing(rack + okeys * OKEY, uses)[0] >= len(view.rack) - held - 1
