"""What the public moves say about the hidden tiles."""

from collections import Counter
from math import log1p

from okey.classic.hand import ClassicView
from okey.classic.players.weights import Clues, chance, shipped_weights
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
            elif isinstance(move, Discard) and self._held[seat].get(move.tile):
                self._held[seat][move.tile] -= 1
        self.live = view.unseen() - sum(self._held, Counter())
        """The tiles that could still be drawn, for all that this seat knows."""

    def clues(self, seat: int) -> list[Clues]:
        """By face, what is known about another player's use for it."""
        okey = self._table.okey
        holds = [self.live[tile] + self._held[seat][tile] for tile in (tile_for(face, okey) for face in FACES)]
        refused: set[Tile] = set()
        near_taken: Counter[Tile] = Counter()
        near_thrown: Counter[Tile] = Counter()
        offered = FACES[0]
        for mover, move, _ in self._table.events:
            if isinstance(move, Discard):
                offered = face_of(move.tile, okey)
            if mover != seat:
                continue
            if isinstance(move, Draw | Discard):
                refused.add(offered)
            if isinstance(move, Take | Discard):
                (near_taken if isinstance(move, Take) else near_thrown).update(_MATES[offered])
        company = [log1p(sum([holds[first] * holds[second] for first, second in pairs])) for pairs in _WITH]
        return [Clues(1, face in refused, company[face], near_taken[face], near_thrown[face]) for face in FACES]

    def appetite(self, seat: int, weights: Clues | None = None) -> list[float]:
        """By face, the chance that another player would take it."""
        return [chance(weights or shipped_weights().appetite, clues) for clues in self.clues(seat)]
