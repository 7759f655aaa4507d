"""`hard`: plays for the best chance to win, with an eye on what the next player collects."""

from okey.classic.finish import ORDINARY_LOSS, Finish, best_finish, finish_with
from okey.classic.hand import ClassicTable, ClassicView
from okey.classic.players.medium import distance_of
from okey.classic.players.outlook import Survey, pace_at, rounds_of
from okey.classic.players.reading import Reading
from okey.classic.players.strategy import Strategy
from okey.classic.players.weights import Weights, chance, shipped_weights
from okey.moves import Declare, Discard, Move
from okey.tiles import Tile, face_of, without


class Hard(Strategy):
    def __init__(self, weights: Weights | None = None) -> None:
        self._given = weights

    @property
    def weights(self) -> Weights:
        """The shipped file is read at the first move, so that fitting can run without one."""
        return self._given or shipped_weights()

    def takes(self, view: ClassicView, tile: Tile, wins: Finish | None) -> bool:
        table = view.table
        if wins and table.stock and not distance_of(view.rack, table):
            # It is playing on: only a better finish is worth giving up a draw for.
            settled = finish_with(tile, (*view.rack, tile), table.indicator, table.rules)
            return settled is None or wins.loss > settled.loss
        return super().takes(view, tile, wins)

    def wants(self, view: ClassicView, tile: Tile) -> bool:
        """A take must leave a better chance than the draw that it replaces."""
        table, live, weights = view.table, Reading(view).live, self.weights
        taken = Survey((*view.rack, tile), table, live)
        helpers = {spare: taken.helpers(spare) for spare in taken.spares()}
        if helpers.get(tile) == max(helpers.values()):
            return False  # It neither shortens the distance nor adds a helper, which a draw might.
        taking = max(outlook.chance(weights.keeping) for outlook in taken.outlooks(weights.ways).values())
        return taking > Survey(view.rack, table, live).outlook(weights.ways).chance(weights.drawing)

    def discard(self, view: ClassicView) -> Tile:
        table, reading, weights = view.table, Reading(view), self.weights
        outlooks = Survey(view.rack, table, reading.live).outlooks(weights.ways)
        appetite = reading.appetite((view.seat + 1) % table.seats, weights.appetite)
        cost = weights.take_gain / (table.seats - 1)  # What the next player gains, the others lose in equal parts.

        def merit(tile: Tile) -> float:
            return outlooks[tile].chance(weights.keeping) - cost * appetite[face_of(tile, table.okey)]

        return max(outlooks, key=merit)

    def finish(self, view: ClassicView, finish: Finish) -> Move:
        """Play on for an okey finish if the chance of it next turn outweighs that of someone winning first."""
        table, live = view.table, Reading(view).live
        if finish.tile == table.okey or table.okey not in view.rack or table.stock <= table.seats:
            return Declare(finish.tile)

        def doubling(spare: Tile) -> int:
            racks = ((tile, (*without(view.rack, spare), tile)) for tile in live)
            finishes = ((tile, best_finish(rack, table.indicator, table.rules)) for tile, rack in racks)
            return sum(live[tile] for tile, better in finishes if better and better.loss > finish.loss)

        spares = [tile for tile in sorted(set(view.rack)) if finish_with(tile, view.rack, table.indicator, table.rules)]
        copies, spare = max((doubling(tile), tile) for tile in spares)
        doubles = 1 - (1 - copies / live.total()) ** (1 + self.weights.offer_worth)
        risk = 1 - (1 - chance(self.weights.pace, pace_at(rounds_of(table)))) ** (table.seats - 1)
        gain, loss = self.stakes(table, finish)
        return Discard(spare) if (1 - risk) * doubles * gain > risk * loss else Declare(finish.tile)

    def stakes(self, table: ClassicTable, finish: Finish) -> tuple[float, float]:
        """The points that playing on gains if the finish doubles, and loses if someone wins first."""
        stake = (table.seats - 1) * finish.loss
        return stake, stake + ORDINARY_LOSS
