"""What a rack's tiles can be used for, now and with one more tile: towards an opening, or to be rid of them."""

from collections.abc import Iterator
from functools import cache

from okey.solver.lookahead import Claim, Hope, Lookahead, look_ahead
from okey.solver.packing import OKEY, place
from okey.solver.pieces import FACE_AT, ONE, Meld, Piece, pieces_of, present
from okey.tiles import FACES, Tile, Tiles, tile_of
from okey.yuzbir.groups import Group

A_TILE = 512
"""What shedding a tile is worth, besides its number: more than all the numbers on a rack."""

_CLAIMS: dict[tuple[int, bool], dict[int, tuple[list[Claim], list[Hope]]]] = {}


@cache
def _shed(*faces: Tile) -> int:
    return sum([A_TILE + face.number for face in faces])


def _claims(piece: Piece, okeys: int, shedding: bool) -> tuple[list[Claim], list[Hope]]:
    def worth(meld: Meld, *drawn: Tile) -> int:
        if shedding:
            return _shed(*piece.faces, *drawn) + A_TILE * (len(meld.faces) - piece.size - len(drawn))
        return sum(face.number for face in meld.faces)

    uses: list[Claim] = []
    hopes: list[Hope] = []
    melds = [meld for meld in piece.homes if not meld.is_run or meld.faces[-1].number != 1]
    for holes in range(3):
        homes = [meld for meld in melds if len(meld.faces) == piece.size + holes]
        if homes and holes <= okeys:
            uses.append((piece.tiles + holes * OKEY, max(map(worth, homes))))
        if homes and 0 < holes <= okeys + 1:
            lacking = sorted((worth(meld, face), face) for meld in homes for face in {*meld.faces} - {*piece.faces})
            hopes.append((piece.tiles + (holes - 1) * OKEY, [*{face: worth for worth, face in lacking}.items()]))
    return uses, hopes


def _melds(rack: int, okeys: int, shedding: bool) -> tuple[list[Claim], list[Hope]]:
    uses: list[Claim] = []
    hopes: list[Hope] = []
    known = _CLAIMS.setdefault((okeys, shedding), {})
    for piece in pieces_of(rack):
        if piece.size + okeys < 2:
            break
        if (claims := known.get(piece.tiles)) is None:
            claims = known[piece.tiles] = _claims(piece, okeys, shedding)
        uses += claims[0]
        hopes += claims[1]
    return uses, hopes


@cache
def _run_ends(first: Tile, length: int) -> list[Tiles]:
    below = range(first.number - 1, max(0, first.number - 3), -1)
    above = range(first.number + length, min(14, first.number + length + 2))
    return [tuple(tile_of(first.colour, number) for number in end) for end in (below, above)]


def ends(groups: tuple[Group, ...]) -> Iterator[tuple[int, Tiles]]:
    """Each place on the table that has room, with the face that fits there and the one that would fit next."""
    for index, group in enumerate(groups):
        if group.kind == "run":
            for side, faces in enumerate(_run_ends(group.first, len(group.tiles))):
                if faces:
                    yield place(2 * index + side), faces
        elif group.kind == "set" and len(group.tiles) == 3:
            yield from ((place(2 * index), (face,)) for face in group.stands_for(0))


def towards_opening(rack: int, okeys: int, hoping: bool) -> Lookahead:
    """Its worth is in points."""
    uses, hopes = _melds(rack, okeys, shedding=False)
    return look_ahead(uses, hopes if hoping else ())


def towards_finishing(
    rack: int, okeys: int, groups: tuple[Group, ...], melds: bool, pairs: bool, hoping: bool
) -> Lookahead:
    """As if the player had opened. It takes on trust that a spare okey fits somewhere."""
    uses, hopes = _melds(rack, okeys, shedding=True) if melds else ([], [])
    uses += [(OKEY, A_TILE)] * bool(okeys)
    held = present(rack)
    for where, (near, *beyond) in ends(groups):
        hopes.append((where, [(near, _shed(near))]))
        if has_near := held & ONE[near]:
            uses.append((where + has_near, _shed(near)))
        for far in beyond:
            if has_far := held & ONE[far]:
                hopes.append((where + has_far, [(near, _shed(near, far))]))
            for bridge, worth in ((has_near, _shed(near, far)), (OKEY * bool(okeys), A_TILE + _shed(far))):
                if bridge:
                    hopes.append((where + bridge, [(far, worth)]))
                    uses += [(where + bridge + has_far, worth)] * bool(has_far)
    if pairs:
        for one, face in FACE_AT.items():
            if held & one:
                hopes.append((one, [(face, _shed(face, face))]))
                uses += [(2 * one, _shed(face, face))] * bool(rack & 2 * one)
                uses += [(one + OKEY, A_TILE + _shed(face))] * bool(okeys)
        hopes += [(OKEY, [(face, A_TILE + _shed(face)) for face in FACES])] * bool(okeys)
    return look_ahead(uses, hopes if hoping else ())
