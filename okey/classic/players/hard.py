"""`hard`: plays for the best prospects, with an eye on what the others collect.

The weights here and in `prospects` were fitted by playing simulated hands against three `easy` players.
"""

from collections.abc import Iterable
from math import log

from okey.classic.finish import ORDINARY_LOSS, Finish, best_finish, finish_with
from okey.classic.hand import ClassicView
from okey.classic.players.medium import distance_of, useful_tiles
from okey.classic.players.prospects import Prospects
from okey.classic.players.reading import Reading
from okey.classic.players.strategy import Strategy
from okey.moves import Declare, Discard, Move
from okey.tiles import Tile, Tiles, face_of, without


def _copies(reading: Reading, tiles: Iterable[Tile]) -> float:
    return sum(reading.live[tile] for tile in tiles) + 0.5  # Never zero, for its logarithm's sake.


def _prospects(view: ClassicView, reading: Reading, tiles: Tiles) -> Prospects:
    return Prospects(tiles, view.table.okey, reading.live, view.table.rules.pairs)


class Hard(Strategy):
    def takes(self, view: ClassicView, tile: Tile, wins: Finish | None) -> bool:
        table = view.table
        if wins and table.stock and not distance_of(view.rack, table):
            # It is playing on: only a better finish is worth giving up a draw for.
            settled = finish_with(tile, (*view.rack, tile), table.indicator, table.rules)
            return settled is None or wins.loss > settled.loss
        return super().takes(view, tile, wins)

    def wants(self, view: ClassicView, tile: Tile) -> bool:
        """A take must gain more than the draw that it replaces is likely to."""
        table, reading, rack = view.table, Reading(view), (*view.rack, tile)
        prospects = _prospects(view, reading, rack)
        spare = max(sorted(set(rack) - {table.okey}), key=prospects.without)
        gain = prospects.without(spare) - prospects.without(tile)
        if gain <= 0:
            return False
        kept, now = without(rack, spare), distance_of(view.rack, table)
        helping = _copies(reading, useful_tiles(view.rack, table, reading.live))
        gain += 1.15 * (distance_of(rack, table) < now) - 0.6 * (now == 1)
        if distance_of(kept, table) == now:
            gain += 0.65 * log(_copies(reading, useful_tiles(kept, table, reading.live)) / helping)
        return gain > 0.07 + 0.465 * now + 2.7 * helping / reading.live.total()

    def discard(self, view: ClassicView) -> Tile:
        table, reading = view.table, Reading(view)
        prospects, now = _prospects(view, reading, view.rack), distance_of(view.rack, table)
        plain = sorted(set(view.rack) - {table.okey})
        spare = {tile: prospects.without(tile) for tile in plain if distance_of(without(view.rack, tile), table) == now}
        hopeful = useful_tiles(view.rack, table, reading.live)
        appetite = reading.appetite((view.seat + 1) % table.seats)
        # The further its own rack is from a win, the more it gains by starving the next player instead.
        # With a partner it gains more still, since the time is bought for both.
        caution = 0.07 * (now - 1 + table.rules.teams)

        def merit(tile: Tile) -> float:
            helping = _copies(reading, useful_tiles(without(view.rack, tile), table, hopeful))
            return (
                spare[tile] + (2.8 if now == 1 else 1.2) * log(helping) - caution * appetite[face_of(tile, table.okey)]
            )

        return max((tile for tile in spare if spare[tile] > max(spare.values()) - 2.5), key=merit)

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
        rivals = 2 if table.rules.teams else table.seats - 1
        chance = 1 - (1 - copies / live.total()) ** 1.5  # A draw, and a discard that may be taken.
        risk = min(1.0, (table.seats - 1) * ((table.discards / table.seats + 2) / 32) ** 2)
        stake = rivals * finish.loss
        return Discard(spare) if (1 - risk) * chance * stake > risk * (stake + ORDINARY_LOSS) else Declare(finish.tile)
