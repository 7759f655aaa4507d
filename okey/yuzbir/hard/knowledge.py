"""The public table as one seat counts it, by face. A false joker counts as its face, and okeys apart."""

from okey.tiles import FACES, Tile, face_of
from okey.yuzbir.couples import COUPLES
from okey.yuzbir.hard.uses import ends
from okey.yuzbir.rules import RACK_SIZE
from okey.yuzbir.table import YuzbirView


class TileKnowledge:
    def __init__(self, view: YuzbirView) -> None:
        table = view.table
        self.view, self.okey = view, table.okey
        self.unseen, self.unseen_okeys = [2] * len(FACES), 2
        for tile in view.rack + table.face_up:
            if tile == self.okey:
                self.unseen_okeys -= 1
            else:
                self.unseen[face_of(tile, self.okey)] -= 1
        self.hidden = sum(self.unseen) + self.unseen_okeys
        self.held = table.held(RACK_SIZE)
        room = [faces for _, faces in ends(table.groups)]
        self.fitting = {faces[0] for faces in room}
        self.nearly_fitting = {far: near for near, *beyond in room for far in beyond}
        """Faces that would fit a run after one other, with that other."""
        self.swaps = [group.stands_for(at) for group in table.groups if group.laid_by for at, _ in group.okeys]
        """For each okey on the table, the faces that it can be had for."""
        self.swappable = {face for faces in self.swaps for face in faces}
        self._ways: dict[Tile, int] = {}

    def is_penalised(self, tile: Tile) -> bool:
        return tile == self.okey or face_of(tile, self.okey) in self.fitting

    def ways(self, face: Tile) -> int:
        """How many couples of unseen tiles make a meld with it."""
        if face not in self._ways:
            self._ways[face] = sum([self.unseen[first] * self.unseen[second] for first, second in COUPLES[face]])
        return self._ways[face]
