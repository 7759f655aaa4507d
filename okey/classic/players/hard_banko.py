"""`hard` in banko: weighs its chance to win against what its rack costs if someone else does."""

from collections import Counter

from okey.classic.banko import REWARD, leftover, numbers_of
from okey.classic.finish import Finish
from okey.classic.hand import ClassicTable, ClassicView
from okey.classic.players.hard import Hard
from okey.classic.players.outlook import Survey, rounds_of
from okey.classic.players.reading import Reading
from okey.tiles import Tile, Tiles, face_of, without

# Costs are before the indicator's factor, which is the same for every choice in a hand.
USUAL_COST = 22
"""Of a loser's rack."""
_SAVED_BY_A_HELPER = 0.45
"""The share of a rack's cost that goes with a tile that shortens the distance."""
_WORTH_A_DETOUR = 4
"""A discard that lengthens the distance is weighed only if it saves this much more than any other."""


def _cost(tiles: Tiles, table: ClassicTable) -> int:
    return leftover(tiles, table.okey, table.rules.pairs).cost


def expected_score(chance: float, cost: float, table: ClassicTable) -> float:
    """The score to expect. The later it is, the more of the present cost is still there when the hand ends."""
    lasting = 0.3 + 0.05 * rounds_of(table)
    return (1 - chance) * (lasting * cost + (1 - lasting) * USUAL_COST) - chance * REWARD


class HardBanko(Hard):
    def wants(self, view: ClassicView, tile: Tile) -> bool:
        table, live = view.table, Reading(view).live
        taking = self._after_discards((*view.rack, tile), table, live)
        best = min(taking, key=taking.__getitem__)
        return best != tile and taking[best] < self._after_a_draw(view, live)

    def discard(self, view: ClassicView) -> Tile:
        table, reading = view.table, Reading(view)
        expected = self._after_discards(view.rack, table, reading.live)
        appetite = reading.appetite((view.seat + 1) % table.seats, self.weights.appetite)
        feeding = self.weights.take_gain / (table.seats - 1) * (REWARD + USUAL_COST)
        return min(expected, key=lambda tile: expected[tile] + feeding * appetite[face_of(tile, table.okey)])

    def stakes(self, table: ClassicTable, finish: Finish) -> tuple[float, float]:
        """As a lead over the others. A rack that plays on is whole, so it pays nothing if someone wins first."""
        others = table.seats - 1
        lead = (REWARD + USUAL_COST) << len(finish.doublings)
        return lead, lead - ((others - 1) * USUAL_COST - REWARD) / others

    def _after_discards(self, rack: Tiles, table: ClassicTable, live: Counter[Tile]) -> dict[Tile, float]:
        """The score to expect after each discard that is worth weighing."""
        ways, keeping = self.weights.ways, self.weights.keeping
        costs = {tile: _cost(without(rack, tile), table) for tile in sorted(set(rack) - {table.okey})}
        outlooks = Survey(rack, table, live).outlooks(ways)
        cheapest = min(costs, key=costs.__getitem__)
        if costs[cheapest] + _WORTH_A_DETOUR <= min(costs[tile] for tile in outlooks):
            outlooks[cheapest] = Survey(without(rack, cheapest), table, live).outlook(ways)
        return {tile: expected_score(outlook.chance(keeping), costs[tile], table) for tile, outlook in outlooks.items()}

    def _after_a_draw(self, view: ClassicView, live: Counter[Tile]) -> float:
        """A drawn tile helps, or else may take the place of a higher loose one."""
        table, okey = view.table, view.table.okey
        survey, left = Survey(view.rack, table, live), leftover(view.rack, okey, table.rules.pairs)
        highest = max((numbers_of((tile,), okey) for tile in left.loose), default=0)
        lower = sum(copies * max(0, highest - face_of(tile, okey).number) for tile, copies in live.items())
        saved = (survey.helpers() * _SAVED_BY_A_HELPER * left.cost + lower / 2) / live.total()
        return expected_score(survey.outlook(self.weights.ways).chance(self.weights.drawing), left.cost - saved, table)
