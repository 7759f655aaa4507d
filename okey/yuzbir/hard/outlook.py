"""How near a rack is to opening and to finishing, now and after each tile that could come."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from okey.solver.grouping import count
from okey.solver.lookahead import Lookahead
from okey.solver.packing import OKEY
from okey.solver.pieces import ONE, ONES, encode
from okey.tiles import Tile, Tiles, face_of, tile_for, without
from okey.yuzbir.hard.knowledge import TileKnowledge
from okey.yuzbir.hard.uses import A_TILE, towards_finishing, towards_opening
from okey.yuzbir.rules import UNOPENED_SCORE
from okey.yuzbir.scoring import cost_now

_POINTS_SLACK = 40
_TILES_SLACK = 7 * A_TILE // 2
"""One tile seldom makes up for more."""
_FEWEST_DISCARDS = 3


class Opening(NamedTuple):
    """All nought once the player has opened."""

    building: bool = False
    lacking: int = 0
    ready: bool = False
    margin: int = 0
    opens_next: float = 0
    """This and the next three are about the next tile, while the rack is short."""
    halfway_next: float = 0
    gains_next: float = 0
    mean_gain: float = 0
    lead_in_time: float = 0
    """By how many deviations the draws that are left should pass what is lacking."""
    pairs_ready: bool = False
    one_pair_short: float = 0
    two_pairs_short: float = 0
    """Both are the chance to draw a twin, or nought."""
    left_after_pairs: int = 0


class Finishing(NamedTuple):
    okeys: int
    swaps: int
    loose: int
    none_loose: bool
    one_loose: bool
    two_loose: bool
    three_loose: bool
    loose_points: int
    highest_loose: int
    okey_to_spare: float
    """1 if all but an okey can go, and less for each other tile that would stay."""
    can_spare: bool
    """Whether a tile that could be played can be the last discard instead."""
    stuck: float
    """How few ways the loose tiles have to join a group that is still hidden."""
    most_stuck: float
    nearly_fitting: int
    finishes_next: float
    """This and the next four are about the next tile, once the rack can open."""
    one_loose_next: float
    two_loose_next: float
    mean_tiles_shed: float
    mean_points_shed: float
    kept_back: int
    """Tiles that could be played."""
    cost_now: int
    """By the usual rules, under which the network was fitted."""


class Outlook:
    """For a rack and what each discard would leave of it."""

    def __init__(self, knowledge: TileKnowledge) -> None:
        view, table, okey = knowledge.view, knowledge.view.table, knowledge.okey
        self._knowledge, self._opened = knowledge, table.openings[view.seat]
        self._needed, self._needed_pairs = table.needed(pairs=False), table.needed(pairs=True)
        self._points: Lookahead | None = None
        self._is_building = False
        if not self._opened:
            self._points = towards_opening(*encode(view.rack, okey), hoping=False)
            if self._points.worth(count(view.rack, okey)) < self._needed:
                self._points, self._is_building = towards_opening(*encode(view.rack, okey), hoping=True), True
        self._only_pairs = bool(self._opened and self._opened.pairs)
        rack, okeys = encode(view.rack, okey)[0], self._swapped(view.rack).count(okey)
        self._shedding = towards_finishing(
            rack, okeys, table.groups, not self._only_pairs, table.pairs_allowed, hoping=not self._is_building
        )

    def _swapped(self, rack: Tiles) -> Tiles:
        """A tile that can be swapped for an okey is as good as one."""
        okey = self._knowledge.okey
        for faces in self._knowledge.swaps:
            if held := [tile for face in faces if (tile := tile_for(face, okey)) in rack]:
                rack = (*without(rack, held[0]), okey)
        return rack

    def spare_tiles(self) -> list[Tile]:
        """The discards that are worth weighing."""
        knowledge, rack, okey = self._knowledge, self._knowledge.view.rack, self._knowledge.okey
        tiles = sorted(set(rack))
        tiles = [tile for tile in tiles if not knowledge.is_penalised(tile)] or tiles

        def kept(tile: Tile) -> int:
            if self._points and self._is_building:
                return self._points.worth(count(without(rack, tile), okey))
            return self._shedding.worth(count(self._swapped(without(rack, tile)), okey)) // A_TILE

        worth = {tile: kept(tile) for tile in tiles}
        tiles.sort(key=lambda tile: -worth[tile])
        near_pairs = not self._opened and self._pairs(rack) >= self._needed_pairs - 1
        return [
            tile
            for at, tile in enumerate(tiles)
            if at < _FEWEST_DISCARDS or worth[tile] == worth[tiles[0]] or (near_pairs and rack.count(tile) == 1)
        ]

    def helping(self, tiles: Iterable[Tile]) -> list[Tile]:
        """Which of some tiles would bring an opening nearer or, once the rack has one, could be played."""
        knowledge, rack, okey = self._knowledge, self._knowledge.view.rack, self._knowledge.okey
        if self._points and self._is_building:
            ahead, counted, slack = self._points, count(rack, okey), _POINTS_SLACK
        else:
            ahead, counted, slack = self._shedding, count(self._swapped(rack), okey), _TILES_SLACK
        now, after = ahead.worth(counted), ahead.with_each(counted, slack)
        twins = rack if not self._opened and self._pairs(rack) >= self._needed_pairs - 2 else ()
        faces = {face for face, worth in enumerate(after) if worth > now} | knowledge.swappable
        return [tile for tile in tiles if tile == okey or tile in twins or face_of(tile, okey) in faces]

    def may_finish(self) -> bool:
        """False only if the rack cannot finish in this turn, but for rare plays that build on each other."""
        rack, okey = self._swapped(self._knowledge.view.rack), self._knowledge.okey
        return self._only_pairs or self._shedding.worth(count(rack, okey)) // A_TILE >= len(rack) - 1

    def _pairs(self, rack: Tiles) -> int:
        natural, okeys = encode(rack, self._knowledge.okey)
        return (natural >> 1 & ONES).bit_count() + okeys

    def _next(self, after: list[int], now: int, swapping: bool) -> list[tuple[float, int]]:
        """The chance and the gain of each tile that would help. An okey is as good as the best of them."""
        knowledge, most = self._knowledge, max(after) - now
        wild = knowledge.swappable if swapping else ()
        gains = [
            (copies / knowledge.hidden, most if face in wild else worth - now)
            for face, (copies, worth) in enumerate(zip(knowledge.unseen, after, strict=True))
            if copies and (worth > now or face in wild)
        ]
        return [*gains, (knowledge.unseen_okeys / knowledge.hidden, most)]

    def opening(self, rack: Tiles, draws: int) -> Opening:
        if self._points is None:
            return Opening()
        knowledge, okey = self._knowledge, self._knowledge.okey
        worth, short = self._points.worth(counted := count(rack, okey)), self._needed_pairs - self._pairs(rack)
        lacking, gains = max(0, self._needed - worth), []
        if self._is_building:
            gains = self._next(self._points.with_each(counted, _POINTS_SLACK), worth, swapping=False)
        mean = sum([chance * gain for chance, gain in gains])
        spread = sqrt(draws * sum([chance * gain * gain for chance, gain in gains]) + 25)
        singles = [face_of(tile, okey) for tile in rack if short <= 2 and tile != okey and rack.count(tile) == 1]
        twin = (sum([knowledge.unseen[face] for face in singles]) + knowledge.unseen_okeys) / knowledge.hidden
        return Opening(
            building=lacking > 0,
            lacking=min(lacking, 80),
            ready=not lacking,
            margin=min(max(0, worth - self._needed), 40),
            opens_next=sum([chance for chance, gain in gains if gain >= lacking]),
            halfway_next=sum([chance for chance, gain in gains if 2 * gain >= lacking]),
            gains_next=sum([chance for chance, _ in gains]),
            mean_gain=mean,
            lead_in_time=max(0, 3 + (draws * mean - lacking) / spread) if gains else 0,
            pairs_ready=short <= 0,
            one_pair_short=twin * (short == 1),
            two_pairs_short=twin * (short == 2),
            left_after_pairs=sum([face.number for face in singles if face not in knowledge.fitting]) * (short <= 1),
        )

    def finishing(self, held: Tiles) -> Finishing:
        knowledge, okey, rack = self._knowledge, self._knowledge.okey, self._swapped(held)
        packing = self._shedding.packing(counted := count(rack, okey))
        worth, rest = sum([worth for _, worth in packing]), counted - sum([needs for needs, _ in packing])
        # What the packing needs of the table's places borrows from above the tiles, and leaves their fields alone.
        faces = sorted({face_of(tile, okey) for tile in rack if tile != okey})
        loose = [face for face in faces for _ in range(rest // ONE[face] & 3)]
        unit = 2 if self._only_pairs else 3
        can_spare = any(worth // A_TILE not in (2, unit) for _, worth in packing)
        gains = []
        if not self._is_building:
            gains = self._next(self._shedding.with_each(counted, _TILES_SLACK), worth, swapping=True)
            gains.append((1 - sum([chance for chance, _ in gains]), 0))
        leaves, shed = [0.0] * 4, 0.0
        for chance, gain in gains:
            tiles = (worth + gain) // A_TILE - worth // A_TILE
            left = len(loose) - tiles  # After the discard.
            if left < 0:  # A tile must be kept to discard, even if that breaks a group.
                left = 0 if can_spare or (len(rack) + 1) % unit else unit - 1
            leaves[min(left, 3)] += chance
            shed += chance * tiles
        stuck = [4 / (4 + knowledge.ways(face)) for face in loose]
        doubles = knowledge.view.table.rules.doubling != "never"
        beside_okey = len(rack) - self._shedding.worth(counted - OKEY) // A_TILE if okey in rack and doubles else 0
        return Finishing(
            okeys=held.count(okey),
            swaps=rack.count(okey) - held.count(okey),
            loose=len(loose),
            none_loose=not loose,
            one_loose=len(loose) == 1,
            two_loose=len(loose) == 2,
            three_loose=len(loose) == 3,
            loose_points=sum([face.number for face in loose]),
            highest_loose=max([face.number for face in loose], default=0),
            okey_to_spare=beside_okey and 1 / beside_okey,
            can_spare=can_spare,
            stuck=sum(stuck),
            most_stuck=max(stuck, default=0),
            nearly_fitting=sum(
                [knowledge.unseen[knowledge.nearly_fitting[f]] for f in loose if f in knowledge.nearly_fitting]
            ),
            finishes_next=leaves[0],
            one_loose_next=sum(leaves[:2]),
            two_loose_next=sum(leaves[:3]),
            mean_tiles_shed=shed,
            mean_points_shed=sum([chance * gain for chance, gain in gains]) - A_TILE * shed,
            kept_back=len(rack) - len(loose),
            cost_now=cost_now(held, okey, self._opened, UNOPENED_SCORE),
        )
