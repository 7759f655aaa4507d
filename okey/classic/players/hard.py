"""`hard`: plays for the best prospects, with an eye on what the others collect."""

import json
import os
from math import log

from okey.classic.players.medium import useful_tiles
from okey.classic.players.prospects import Prospects
from okey.classic.players.strategy import Strategy
from okey.moves import Discard, Draw, Take
from okey.solver.pieces import ONE, pieces_of
from okey.tiles import FACES, Tiles, face_of, tile_for

P = dict(
    lam=0.04,
    floor=0.3,
    pairs=1.0,
    a=0.3,
    b=2.0,
    beta=0.0,
    conn=0.003,
    held=0.0,
    on=0.0,
    cool=0.5,
    warm=0.3,
    prev=0.0,
)
P.update(json.loads(os.environ.get("P", "{}")))

_MATES: list[Tiles] = [
    tuple(
        other
        for other in FACES
        if other != face and any(p.size == 2 and 1 in p.holes for p in pieces_of(ONE[face] + ONE[other]))
    )
    for face in FACES
]


def appetite(view, seat):
    okey = view.table.okey
    want = [1.0] * 52
    offered = None
    for event in view.table.events:
        if event.seat == seat:
            if isinstance(event.move, Take):
                for mate in _MATES[face_of(event.tile, okey)]:
                    want[mate] *= 1 + P["warm"]
            elif isinstance(event.move, Draw) and offered is not None:
                want[offered] *= 0.2
            elif isinstance(event.move, Discard):
                face = face_of(event.move.tile, okey)
                want[face] *= 0.2
                for mate in _MATES[face]:
                    want[mate] *= P["cool"]
        if isinstance(event.move, Discard):
            offered = face_of(event.move.tile, okey)
    return want


class Hard(Strategy):
    def chances(self, view):
        table, unseen = view.table, view.unseen()
        for e in table.events:
            if e.seat != view.seat and isinstance(e.move, Take) and unseen[e.tile] > 0:
                unseen[e.tile] -= 1
        ch = [P["lam"] * (unseen[tile_for(face, table.okey)] + P["floor"]) for face in FACES]
        if P["prev"]:
            w = appetite(view, (view.seat - 1) % table.seats)
            ch = [c * x ** -P["prev"] for c, x in zip(ch, w)]
        return unseen, ch

    def wants(self, view, tile):
        table = view.table
        unseen, chance = self.chances(view)
        rack = (*view.rack, tile)
        pr = Prospects(rack, table.okey, chance, P["pairs"] * table.rules.pairs)
        gain = log(max(pr.without(t) for t in set(rack) - {table.okey}) / pr.without(tile))
        if gain <= P["a"]:
            return False
        unseen = +unseen
        luck = sum(unseen[t] for t in useful_tiles(view.rack, table, unseen)) / unseen.total()
        return gain > P["a"] + P["b"] * luck

    def discard(self, view):
        table = view.table
        okey = table.okey
        unseen, chance = self.chances(view)
        pr = Prospects(view.rack, okey, chance, P["pairs"] * table.rules.pairs)
        want = appetite(view, (view.seat + 1) % table.seats)
        faces = {face_of(t, okey) for t in view.rack if t != okey}

        def score(t):
            f = face_of(t, okey)
            live = sum(unseen[tile_for(m, okey)] for m in _MATES[f]) / 14
            conn = (live + 2 * sum(m in faces for m in _MATES[f])) * (1 if view.rack.count(t) == 1 else 0.2)
            return log(pr.without(t)) - P["beta"] * want[f] * live**2 - P["conn"] * conn

        return max(sorted(set(view.rack) - {okey}), key=score)
