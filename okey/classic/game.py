"""Classic Okey behind the game protocol."""

from collections.abc import Mapping, Sequence
from typing import Any

from okey.classic import coach
from okey.classic.finish import best_finish
from okey.classic.hand import ClassicHand, ClassicTable, ClassicView
from okey.classic.plans import confirm_reason_for, moves_for
from okey.classic.players.easy import Easy
from okey.classic.players.hard import Hard
from okey.classic.players.hard_banko import HardBanko
from okey.classic.players.medium import Medium, distance_of, least_fitting
from okey.classic.players.strategy import Strategy
from okey.classic.rules import PRESETS, ClassicRules
from okey.classic.value import ClassicValue
from okey.game import Advice, Level
from okey.hand import Setup
from okey.moves import Declare, Discard, Draw, Move, Take
from okey.plans import ConfirmReason, Plan, Play
from okey.reasons import Reason
from okey.rules import Rules
from okey.solver.grouping import Grouping, most_in_melds
from okey.tiles import Tile, Tiles

_PLAYERS: dict[Level, Strategy] = {"easy": Easy(), "medium": Medium(), "hard": Hard()}
_BANKO_PLAYERS: dict[Level, Strategy] = {**_PLAYERS, "hard": HardBanko()}


class Classic:
    name = "classic"
    rules: type[Rules] = ClassicRules
    presets: Mapping[str, Mapping[str, Any]] = PRESETS
    rack_size = 14
    stack_height = 5
    has_quarters = True
    runs_wrap = True
    value = ClassicValue()

    def begin(self, rules: ClassicRules, setup: Setup) -> ClassicHand:
        seats = len(setup.racks)
        table = ClassicTable(rules, setup.indicator, setup.starter, len(setup.stock), ((),) * seats, (0,) * seats)
        return ClassicHand(setup, table, setup.racks)

    def melds(self, tiles: Tiles, okey: Tile) -> Grouping:
        return most_in_melds(tiles, okey)

    def must_search(self, view: ClassicView) -> bool:
        return False

    def search_is_quick(self, view: ClassicView) -> bool:
        return True

    def search(self, view: ClassicView) -> Play | None:
        return None

    def plan(self, view: ClassicView, plan: Plan, best: Play | None) -> Sequence[Move]:
        return moves_for(view, plan)

    def confirm_reason(self, view: ClassicView, move: Move, best: Play | None) -> ConfirmReason | None:
        return confirm_reason_for(view, move)

    def choose(self, view: ClassicView, level: Level) -> Move:
        return (_BANKO_PLAYERS if view.table.rules.banko else _PLAYERS)[level].move(view)

    def safe_move(self, view: ClassicView) -> Move:
        table = view.table
        if not table.has_drawn:
            return Draw() if table.stock else Take()
        finish = best_finish(view.rack, table.indicator, table.rules)
        return Declare(finish.tile) if finish else Discard(least_fitting(view)[0])

    def least_fitting(self, view: ClassicView) -> Tiles:
        return least_fitting(view)

    def assess(self, view: ClassicView, move: Move) -> Advice:
        return coach.assess(view, move)

    def hint(self, view: ClassicView) -> Advice:
        return coach.assess(view, self.choose(view, "hard"))

    def reason(self, view: ClassicView, move: Move, better: Move) -> Reason | None:
        return coach.reason(view, move, better)

    def distance(self, view: ClassicView) -> int:
        return distance_of(view.rack, view.table)
