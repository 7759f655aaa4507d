"""What the public moves say about the hidden tiles."""

from collections import Counter

from okey.classic.hand import ClassicView
from okey.moves import Discard, Draw, Take
from okey.solver.pieces import ONE, pieces_of
from okey.tiles import FACES, Tile, face_of, tile_for

_WITH: list[list[tuple[Tile, Tile]]] = [[] for _ in FACES]
"""For each face, the pairs of faces that make a meld with it."""
for _piece in pieces_of(sum(ONE)):
    if _piece.size == 3 and 0 in _piece.holes:
        for _at, _face in enumerate(_piece.faces):
            _WITH[_face].append((_piece.faces[_at - 1], _piece.faces[_at - 2]))
_MATES = [{mate for pair in pairs for mate in pair} for pairs in _WITH]


class Reading:
    def __init__(self, view: ClassicView) -> None:
        self._table = view.table
        self._held: list[Counter[Tile]] = [Counter() for _ in view.table.piles]
        """By seat, the taken tiles that are still on its rack."""
        for seat, move, tile in view.table.events:
            if tile is not None and seat != view.seat:
                self._held[seat][tile] += 1
            elif isinstance(move, Discard):
                self._held[seat] -= Counter([move.tile])
        self.live = view.unseen() - sum(self._held, Counter())
        """The tiles that could still be drawn, for all that this seat knows."""

    def appetite(self, seat: int) -> list[float]:
        """By face, a measure of how likely another player is to make a meld with it."""
        okey = self._table.okey
        holds = [self.live[tile_for(face, okey)] + 2.0 * self._held[seat][tile_for(face, okey)] for face in FACES]
        wants, extends = [1.0] * len(FACES), [0.0] * len(FACES)
        offered = FACES[0]
        for mover, move, _ in self._table.events:
            if isinstance(move, Discard):
                offered = face_of(move.tile, okey)
            if mover != seat:
                continue
            if isinstance(move, Draw | Discard):  # They passed this tile over, or threw it away.
                wants[offered] *= 0.1
            for mate in _MATES[offered]:
                holds[mate] *= 0.6 if isinstance(move, Discard) else 1
                extends[mate] += 0.4 * isinstance(move, Take)
        return [wants[face] * (extends[face] + sum(holds[a] * holds[b] for a, b in _WITH[face]) / 8) for face in FACES]
