"""The moves of Okey 101."""

from typing import Any, Self

from okey.errors import IllegalMove, Rule
from okey.hand import LONGEST_HAND, Hand, Setup, put
from okey.moves import Add, Discard, Draw, Lay, Move, Open, Return, Swap, Take
from okey.seats import HandSeat
from okey.tiles import Tile, Tiles, flatten
from okey.views import Result
from okey.yuzbir import scoring
from okey.yuzbir.groups import Group, read_group
from okey.yuzbir.penalties import charge_for
from okey.yuzbir.table import Charge, Opening, YuzbirTable, YuzbirView


class YuzbirHand(Hand[YuzbirTable]):
    __slots__ = ()

    def _apply(self, move: Move) -> Self:
        match move:
            case Draw():
                return self._draw()
            case Take():
                if self.table.returned:
                    raise IllegalMove(Rule.DRAW_AFTER_RETURN)
                return self._take(taken=self.table.offered)
            case Return():
                return self._return(move)
            case Discard(tile):
                return self._end_turn(tile)
            case Open():
                return self._open(move)
            case Lay():
                return self._lay(move)
            case Add():
                return self._add(move)
            case Swap():
                return self._swap(move)
        raise IllegalMove(Rule.NOT_IN_THIS_GAME)

    def _return(self, move: Return) -> Self:
        table, source = self.table, self.table.previous
        if (tile := table.taken) is None:
            raise IllegalMove(Rule.NOTHING_TO_RETURN)
        piles = put(table.piles, source, (*table.piles[source], tile))
        hand = self._after(move, self._rack[:-1], None, tile, piles=piles, taken=None, has_drawn=False)
        return hand._charged(charge_for(table, move))

    def _open(self, move: Open) -> Self:
        table = self.table
        if table.openings[table.turn]:
            raise IllegalMove(Rule.ALREADY_OPEN)
        groups = self._read(move.groups)
        pairs = groups[0].kind == "pair"
        if any((group.kind == "pair") != pairs for group in groups):
            raise IllegalMove(Rule.MIXED_OPENING)
        worth = len(groups) if pairs else sum(group.value for group in groups)
        if worth < (needed := table.needed(pairs)):
            raise IllegalMove(Rule.TOO_FEW_PAIRS if pairs else Rule.OPENING_TOO_LOW, worth=worth, needed=needed)
        openings = put(table.openings, table.turn, Opening(pairs, worth, table.discards))
        hand = self._placed(move, flatten(move.groups), groups=table.groups + groups, openings=openings)
        return hand._void() if pairs and table.pairs_would_void else hand._charged(charge_for(table, move))

    def _lay(self, move: Lay) -> Self:
        opening, groups = self._opening(), self._read(move.groups)
        for group in groups:
            if group.kind != "pair" and opening.pairs:
                raise IllegalMove(Rule.PAIRS_ONLY)
            if group.kind == "pair" and not self.table.pairs_allowed:
                raise IllegalMove(Rule.NO_PAIRS_YET)
        return self._placed(move, flatten(move.groups), groups=self.table.groups + groups)

    def _add(self, move: Add) -> Self:
        opening, group = self._opening(), self._group(move.group)
        self._rack_without(*move.tiles)
        added = self.table.added + (move.group,) * len(move.tiles)
        for tile in move.tiles:
            if (longer := group.added(tile, move.low, self.table.turn)) is None:
                raise IllegalMove(Rule.DOES_NOT_FIT, tile=tile, group=move.group)
            group = longer
        if opening.pairs and added.count(move.group) > 2:
            raise IllegalMove(Rule.TWO_TILES_A_MELD)
        return self._placed(move, move.tiles, groups=put(self.table.groups, move.group - 1, group), added=added)

    def _swap(self, move: Swap) -> Self:
        self._opening()
        if (group := self._group(move.group).swapped(move.tile)) is None:
            raise IllegalMove(Rule.NO_OKEY_FOR_TILE, tile=move.tile, group=move.group)
        groups = put(self.table.groups, move.group - 1, group)
        hand = self._placed(move, (move.tile,), gained=(self.table.okey,), groups=groups)
        return hand._charged(charge_for(self.table, move))

    def _opening(self) -> Opening:
        self._check_drawn()
        if (opening := self.table.openings[self.table.turn]) is None:
            raise IllegalMove(Rule.OPEN_FIRST, needed=self.table.needed(False), pairs=self.table.needed(True))
        if self.table.must_wait(self.table.turn):
            raise IllegalMove(Rule.WAIT_AFTER_OPENING)
        return opening

    def _group(self, number: int) -> Group:
        if not 1 <= number <= len(self.table.groups):
            raise IllegalMove(Rule.NO_SUCH_GROUP, group=number)
        return self.table.groups[number - 1]

    def _read(self, written: tuple[Tiles, ...]) -> tuple[Group, ...]:
        self._rack_without(*flatten(written))
        groups = []
        for tiles in written:
            if (group := read_group(tiles, self.table.okey, self.table.turn)) is None:
                raise IllegalMove(Rule.NOT_A_GROUP, tiles=tiles)
            groups.append(group)
        return tuple(groups)

    def _placed(self, move: Move, tiles: Tiles, gained: Tiles = (), **changes: Any) -> Self:
        rack = self._rack_without(*tiles) + gained
        if self.table.taken is not None and self.table.taken not in tiles:
            raise IllegalMove(Rule.USE_TAKEN_TILE, tile=self.table.taken)
        if not rack:
            raise IllegalMove(Rule.KEEP_A_TILE)
        fresh = gained[0] if gained else None if self.fresh in tiles else self.fresh
        return self._after(move, rack, fresh, taken=None, **changes)

    def _end_turn(self, tile: Tile) -> Self:
        table, seat = self.table, self.table.turn
        if table.taken is not None:
            raise IllegalMove(Rule.USE_TAKEN_TILE, tile=table.taken)
        hand = self._discard(tile, added=())
        if not hand.racks[seat]:
            return hand._scored(Result("win", seat, scoring.doublings(table, seat, tile), last_tile=tile))
        hand = hand._charged(charge_for(table, Discard(tile)))
        if not table.stock:
            return hand._scored(Result("exhausted"))
        return hand._void() if hand.table.discards == LONGEST_HAND else hand

    def _charged(self, charge: Charge | None) -> Self:
        if charge is None:
            return self
        hand = self._with(charges=(*self.table.charges, charge))
        return hand._with(points=self.table.rules.by_side(hand.table.penalties))

    def _scored(self, result: Result) -> Self:
        table, multiplier = self.table, self.table.rules.multiplier(len(result.doublings))
        scores = tuple(
            scoring.score(table, seat, rack, result.winner, multiplier) for seat, rack in enumerate(self.racks)
        )
        points = table.rules.by_side([score.total for score in scores])
        return self._with(result=result, scores=scores, points=points)

    def _void(self) -> Self:
        return self._with(result=Result("void"), points=(0,) * self.table.seats)


def imagine(view: YuzbirView, *moves: Move) -> YuzbirView:
    """A view after some of its own moves, none of them a draw. It needs no hidden tile. Raises IllegalMove."""
    hand = YuzbirHand(_NO_SETUP, view.table, put(((),) * view.table.seats, view.seat, view.rack), view.fresh)
    for move in moves:
        hand = hand._apply(move)
    return hand.view(view.seat)


_NO_SETUP = Setup(HandSeat(0), Tile(0), (), ())
