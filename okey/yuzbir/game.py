"""Okey 101 behind the game protocol."""

from collections.abc import Mapping, Sequence
from typing import Any

from okey.game import Advice, Level
from okey.hand import Setup
from okey.moves import Move
from okey.plans import ConfirmReason, Plan, Play
from okey.reasons import Reason
from okey.rules import Rules
from okey.solver.grouping import Grouping
from okey.tiles import Tile, Tiles
from okey.yuzbir import coach, players
from okey.yuzbir import review as hindsight
from okey.yuzbir.arrange import most_valuable
from okey.yuzbir.finish_bound import may_finish
from okey.yuzbir.guarding import safest_equal
from okey.yuzbir.hand import YuzbirHand
from okey.yuzbir.hard.player import Hard
from okey.yuzbir.plans import confirm_reason_for, moves_for
from okey.yuzbir.rules import PRESETS, RACK_SIZE, YuzbirRules
from okey.yuzbir.shed import best_play, can_play
from okey.yuzbir.table import YuzbirTable, YuzbirView
from okey.yuzbir.value import YuzbirValue


class Yuzbir:
    name = "101"
    rules: type[Rules] = YuzbirRules
    presets: Mapping[str, Mapping[str, Any]] = PRESETS
    rack_size = RACK_SIZE
    stack_height = 7
    has_quarters = False
    runs_wrap = False
    value = YuzbirValue()

    def begin(self, rules: YuzbirRules, setup: Setup) -> YuzbirHand:
        seats = len(setup.racks)
        piles, points, openings = ((),) * seats, (0,) * seats, (None,) * seats
        table = YuzbirTable(rules, setup.indicator, setup.starter, len(setup.stock), piles, points, openings=openings)
        return YuzbirHand(setup, table, setup.racks)

    def melds(self, tiles: Tiles, okey: Tile) -> Grouping:
        return most_valuable(tiles, okey)

    def must_search(self, view: YuzbirView) -> bool:
        """Until a player has opened, their best play is offered only if it finishes."""
        return view.must_discard and (bool(view.table.openings[view.seat]) or (can_play(view) and may_finish(view)))

    def search_is_quick(self, view: YuzbirView) -> bool:
        """What takes long is to try openings, and places for okeys."""
        return bool(view.table.openings[view.seat]) and view.table.okey not in view.rack

    def search(self, view: YuzbirView) -> Play | None:
        best = best_play(view) if view.must_discard else None
        return best and safest_equal(view, best, best_play)

    def plan(self, view: YuzbirView, plan: Plan, best: Play | None) -> Sequence[Move]:
        return moves_for(view, plan, best)

    def confirm_reason(self, view: YuzbirView, move: Move, best: Play | None) -> ConfirmReason | None:
        return confirm_reason_for(view, move, best)

    def choose(self, view: YuzbirView, level: Level) -> Move:
        return Hard()(view) if level == "hard" else players.choose(view, level)

    def safe_move(self, view: YuzbirView) -> Move:
        return players.safe_move(view)

    def least_fitting(self, view: YuzbirView) -> Tiles:
        worth = players.worth_keeping(view, "medium")
        return tuple(sorted(worth, key=worth.__getitem__))

    def assess(self, view: YuzbirView, move: Move) -> Advice:
        return coach.assess(view, move)

    def hint(self, view: YuzbirView) -> Advice:
        return coach.hint(view)

    def reason(self, view: YuzbirView, move: Move, better: Move) -> Reason | None:
        return hindsight.reason(view, move, better)

    def distance(self, view: YuzbirView) -> int:
        """The tiles that are in no meld."""
        return coach.loose(view)
