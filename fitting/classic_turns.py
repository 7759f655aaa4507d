"""Hands of self-play, logged turn by turn."""

from dataclasses import dataclass
from math import exp
from typing import NamedTuple

from okey.arena import Arena
from okey.classic.finish import Finish
from okey.classic.hand import ClassicView
from okey.classic.players.hard import Hard
from okey.classic.players.medium import Medium
from okey.classic.players.outlook import Outlook, Survey, rounds_of
from okey.classic.players.reading import Reading
from okey.classic.players.weights import Clues, Ways, Weights
from okey.game import LEVELS
from okey.moves import Declare, Discard, Move, Take
from okey.tiles import face_of, without

SEATS = 4
_NUDGE = 0.01
"""The change in a constant's logarithm over which a slope is taken."""


class Turn(NamedTuple):
    rounds: float
    offer: Clues | None
    """What the previous player knew about the tile that they offered. The starter's first turn has none."""
    took: bool
    kept: Outlook | None
    """None for a win."""
    slopes: tuple[float, ...]
    """How the kept rack's prospects change with the logarithm of each constant of `Ways`."""


class _Prompt(Hard):
    """It never plays on, so that a rack's chance to win is its chance to be complete first."""

    def finish(self, view: ClassicView, finish: Finish) -> Move:
        return Declare(finish.tile)


@dataclass(frozen=True)
class SelfPlay:
    seed: int
    weights: Weights | None
    """Without any, `medium` plays."""
    ways: Ways
    with_slopes: bool

    def play(self, deal: int) -> list[list[Turn]]:
        """Each seat's turns."""
        player = _Prompt(self.weights) if self.weights else Medium()
        turns: list[list[Turn]] = [[] for _ in range(SEATS)]
        offer: Clues | None = None

        def logged(view: ClassicView) -> Move:
            nonlocal offer
            move, table = player.move(view), view.table
            if view.must_discard:
                took = bool(table.events) and table.events[-1].move == Take()
                turn = Turn(rounds_of(table), offer, took, None, ())
                if isinstance(move, Discard):
                    turn = self._with_rack(turn, view, move)
                    offer = Reading(view).clues((view.seat + 1) % SEATS)[face_of(move.tile, table.okey)]
                turns[view.seat].append(turn)
            return move

        Arena((LEVELS[-1],) * SEATS, self.seed, stand_ins=dict.fromkeys(range(SEATS), logged)).play(deal * SEATS)
        return turns

    def _with_rack(self, turn: Turn, view: ClassicView, move: Discard) -> Turn:
        survey = Survey(without(view.rack, move.tile), view.table, Reading(view).live)
        kept = survey.outlook(self.ways)
        if not self.with_slopes:
            return turn._replace(kept=kept)
        prospects, slopes = survey.prospects(self.ways), []
        for name, value in self.ways._asdict().items():
            prospects.reweigh(self.ways._replace(**{name: value * exp(_NUDGE)}))
            slopes.append((prospects.without() - kept.terms.prospects) / _NUDGE)
        return turn._replace(kept=kept, slopes=tuple(slopes))
