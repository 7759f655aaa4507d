"""The signs of whether the next player could use a discard."""

from typing import NamedTuple

from okey.moves import Discard
from okey.tiles import Tile, face_of
from okey.yuzbir.couples import COUPLES
from okey.yuzbir.hard.knowledge import TileKnowledge


class Signs(NamedTuple):
    closed: bool
    opened_with_pairs: bool
    held: float
    """If they have opened."""
    rounds: float
    needed: int
    pairs_allowed: bool
    their_last_number: int
    unseen_okeys: int
    number: int
    number_if_closed: int
    unseen_twins: int
    ways: int
    likely_ways: int
    """Without the couples of which they have discarded a tile."""
    they_discarded_it: bool
    they_passed_it: bool
    mates_discarded: int
    mates_passed: int
    fits: bool
    """For one who has opened."""
    nearly_fits: int


class Appetite:
    def __init__(self, knowledge: TileKnowledge) -> None:
        table, seat = knowledge.view.table, knowledge.view.seat
        following = (seat + 1) % table.seats
        self._knowledge, self._opening = knowledge, table.openings[following]
        theirs = [event.move for event in table.events if event.seat == following]
        self._discarded = [face_of(move.tile, knowledge.okey) for move in theirs if isinstance(move, Discard)]
        self._passed = {face_of(tile, knowledge.okey) for tile in table.piles[seat]}
        self._about_them = (
            self._opening is None,
            bool(self._opening and self._opening.pairs),
            min(knowledge.held[following], 12) if self._opening else 0,
            min(table.discards / table.seats, 8),
            table.needed(pairs=False),
            table.pairs_allowed,
            self._discarded[-1].number if self._discarded else 4,
            knowledge.unseen_okeys,
        )

    def signs(self, tile: Tile) -> Signs:
        knowledge, face, discarded = self._knowledge, face_of(tile, self._knowledge.okey), self._discarded
        unseen, is_open = knowledge.unseen, self._opening is not None
        likely = [couple for couple in COUPLES[face] if couple[0] not in discarded and couple[1] not in discarded]
        mates = {mate for couple in COUPLES[face] for mate in couple}
        return Signs(
            *self._about_them,
            number=face.number,
            number_if_closed=0 if is_open else face.number,
            unseen_twins=unseen[face],
            ways=knowledge.ways(face),
            likely_ways=sum([unseen[first] * unseen[second] for first, second in likely]),
            they_discarded_it=face in discarded,
            they_passed_it=face in self._passed,
            mates_discarded=len(mates.intersection(discarded)),
            mates_passed=len(mates & self._passed),
            fits=is_open and (knowledge.is_penalised(tile) or face in knowledge.swappable),
            nearly_fits=unseen[knowledge.nearly_fitting[face]] if is_open and face in knowledge.nearly_fitting else 0,
        )
