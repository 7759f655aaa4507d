"""Weighing the ways to play a turn. A partner counts as one of the others: playing for both showed no gain."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from okey.moves import Discard, Draw, Move, Return, Take
from okey.network import chance, outputs
from okey.tiles import Tile, Tiles, without
from okey.yuzbir.hand import imagine
from okey.yuzbir.hard.appetite import Appetite
from okey.yuzbir.hard.knowledge import TileKnowledge
from okey.yuzbir.hard.outlook import Outlook
from okey.yuzbir.hard.plays import Moves, plays
from okey.yuzbir.hard.situation import Situation, situation
from okey.yuzbir.hard.weights import Stakes, Weights, shipped
from okey.yuzbir.penalties import feeding_cost
from okey.yuzbir.risks import may_feed, okey_risk
from okey.yuzbir.rules import PENALTY, RACK_SIZE, UNOPENED_SCORE
from okey.yuzbir.scoring import doublings
from okey.yuzbir.shed import can_use_discard
from okey.yuzbir.table import YuzbirView

_GLANCED_DISCARDS = 2
_MEAN_NUMBER = 7
_STAYS_CLOSED = 0.35
"""Roughly, the chance that an opponent who has not opened never does."""


class Forecast(NamedTuple):
    """Of how the hand ends for a seat."""

    own: float
    others: float
    """Their mean."""
    finishes: float
    opens: float


class Option(NamedTuple):
    """A way to play the rest of a turn, or to draw."""

    moves: Moves
    forecast: Forecast
    feeds: float
    """The chance that the next player could use the discard."""
    inputs: Sequence[float]
    known: Sequence[float]
    """The part of the forecast's two scores that does not come from the network."""

    @property
    def behind(self) -> float:
        """The points by which the player can expect to end the hand above the others. Low is good."""
        return self.forecast.own - self.forecast.others


def by_party(view: YuzbirView, points: Sequence[float]) -> list[float]:
    """Points by seat as the player's own, and the others' mean."""
    return [points[view.seat], (sum(points) - points[view.seat]) / (len(points) - 1)]


class Hard:
    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights or shipped()

    def __call__(self, view: YuzbirView) -> Move:
        if view.must_draw and not can_use_discard(view):
            return Draw()
        if view.must_discard and len(firsts := {moves[:1] for moves in plays(view)}) == 1 and () not in firsts:
            return firsts.pop()[0]
        best = self.best(view)
        return best.moves[0] if best else Return()

    def best(self, view: YuzbirView) -> Option | None:
        """None if a taken tile cannot be used."""
        return min(self.options(view), key=lambda option: option.behind, default=None)

    def options(self, view: YuzbirView) -> list[Option]:
        if not view.must_draw:
            return [option for moves, after in plays(view).items() for option in self.endings(after, moves)]
        taking = self.options(imagine(view, Take())) if can_use_discard(view) else []
        taking = [option._replace(moves=(Take(), *option.moves)) for option in taking]
        finishing = [option for option in taking if option.forecast.finishes == 1]
        return finishing or [*taking, self.drawing(view)]

    def at_a_glance(self, view: YuzbirView) -> Option:
        """Nearly `best`, for a rack that has drawn, in a fraction of the time.

        The network knows what tiles that could be played are worth, so plays are searched for only when the hand may
        end. Of the discards, only the likeliest are weighed.
        """
        knowledge = TileKnowledge(view)
        outlook = Outlook(knowledge)
        if view.table.stock < view.table.seats or outlook.may_finish():
            options = self.options(view)
        else:
            spare = outlook.spare_tiles()
            spare.sort(key=lambda tile: (tile != view.fresh, tile.number))
            options = self._endings(knowledge, outlook, (), spare[:_GLANCED_DISCARDS])
        return min(options, key=lambda option: option.behind)

    def after(self, view: YuzbirView, move: Move) -> Option | None:
        """The best way on from any legal move, also one that is no option of its own. None for a useless take."""
        if isinstance(move, Draw):
            return self.drawing(view)
        if isinstance(move, Discard):
            return self.endings(view, discards=[move.tile])[0]
        if (moved := imagine(view, move)).table.result:
            return self.endings(moved, (move,))[0]
        rest = self.best(moved)
        return rest and rest._replace(moves=(move, *rest.moves))

    def drawing(self, view: YuzbirView) -> Option:
        knowledge = TileKnowledge(view)
        known = by_party(view, view.table.penalties)
        known[0] += okey_risk(view)
        return self._option(view, (Draw(),), situation(knowledge), Outlook(knowledge), view.rack, known, 0)

    def endings(self, view: YuzbirView, made: Moves = (), discards: Iterable[Tile] | None = None) -> list[Option]:
        """The ways to end the turn with a discard now, after the moves that were made."""
        table = view.table
        if table.result:  # Everyone has opened with pairs.
            return [Option(made, Forecast(0, 0, 0, 1), 0, (), (0, 0))]
        if len(view.rack) == 1:
            return [_finish(view, made)]
        knowledge = TileKnowledge(view)
        outlook = Outlook(knowledge)
        return self._endings(knowledge, outlook, made, discards or outlook.spare_tiles())

    def _endings(
        self, knowledge: TileKnowledge, outlook: Outlook, made: Moves, discards: Iterable[Tile]
    ) -> list[Option]:
        view, table = knowledge.view, knowledge.view.table
        around, appetite, penalties = situation(knowledge), Appetite(knowledge), by_party(view, table.penalties)
        exposed, is_charged, options = okey_risk(view), may_feed(view), []
        for tile in discards:
            feeds = chance(*outputs(self._weights.appetite, appetite.signs(tile))) if table.stock else 0
            paid = (
                exposed
                + PENALTY * knowledge.is_penalised(tile)
                + is_charged * feeds * feeding_cost(tile, knowledge.okey)
            )
            known, kept = [penalties[0] + paid, penalties[1]], without(view.rack, tile)
            options.append(self._option(view, (*made, Discard(tile)), around, outlook, kept, known, feeds))
        return options

    def _option(
        self,
        view: YuzbirView,
        moves: Moves,
        around: Situation,
        outlook: Outlook,
        rack: Tiles,
        known: list[float],
        feeds: float,
    ) -> Option:
        finishing = outlook.finishing(rack)
        stakes = Stakes(
            feeds=feeds,
            feeds_an_opening=feeds * (not around.next_opened),
            feeds_a_finish=feeds * around.next_nearness,
            at_risk=(not around.to_draw) * around.nearness * (finishing.cost_now - finishing.loose_points),
            last_cost=around.no_draw * finishing.cost_now,
        )
        inputs = [*map(float, (*around, *outlook.opening(rack, around.draws), *finishing, *stakes))]
        own, others, finishes, opens = outputs(self._weights.value, inputs)
        own, others = own + known[0], others + known[1]
        if not view.table.stock:  # The hand ends with this discard.
            own, finishes, opens = finishing.cost_now + known[0], -50, -50
        forecast = Forecast(own, others, min(chance(finishes), 0.99), around.opened or chance(opens))
        return Option(moves, _with_unopened_score(view, forecast, around, feeds), feeds, inputs, known)


def _with_unopened_score(view: YuzbirView, forecast: Forecast, around: Situation, feeds: float) -> Forecast:
    """The network knows only the usual score for never opening. What a table adds to it falls on whoever may not."""
    if not (extra := view.table.rules.unopened_score - UNOPENED_SCORE):
        return forecast
    closed = 1 - around.opponents_opened - feeds * (not around.next_opened) / (view.table.seats - 1)
    own = forecast.own + extra * (1 - forecast.opens)
    return forecast._replace(own=own, others=forecast.others + extra * closed * _STAYS_CLOSED)


def _finish(view: YuzbirView, made: Moves) -> Option:
    """Its scores are those of the rules, with a rough guess at what the others hold."""
    table, last = view.table, view.rack[0]
    multiplier, held = table.rules.multiplier(len(doublings(table, view.seat, last))), table.held(RACK_SIZE)
    unopened = table.rules.unopened_score
    points = list(map(float, table.penalties))
    points[view.seat] -= PENALTY * multiplier
    for seat in table.opponents(view.seat):
        opening = table.openings[seat]
        points[seat] += multiplier * (_MEAN_NUMBER * held[seat] * (1 + opening.pairs) if opening else unopened)
    own, others = known = by_party(view, points)
    return Option((*made, Discard(last)), Forecast(own, others, 1, 1), 0, (), known)
