"""Okey 101 behind the game protocol."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from okey.game import Advice, Level
from okey.hand import Setup
from okey.moves import Discard, Draw, Move, Take
from okey.plans import Doubt, Plan, Play
from okey.rules import Rules
from okey.solver.grouping import Grouping
from okey.tiles import Tile, Tiles
from okey.yuzbir import players
from okey.yuzbir.arrange import most_valuable
from okey.yuzbir.hand import YuzbirHand, imagine
from okey.yuzbir.plans import doubt_about, moves_for
from okey.yuzbir.rules import PENALTY, PRESETS, YuzbirRules
from okey.yuzbir.shed import best_play
from okey.yuzbir.table import YuzbirTable, YuzbirView


class Yuzbir:
    name = "101"
    rules: type[Rules] = YuzbirRules
    presets: Mapping[str, Mapping[str, Any]] = PRESETS
    rack_size = 21
    stack_height = 7
    runs_wrap = False
    gain: Literal[1, -1] = -1

    def begin(self, rules: YuzbirRules, setup: Setup) -> YuzbirHand:
        table = YuzbirTable(rules, setup.indicator, setup.starter, len(setup.stock), ((),) * 4, (0,) * 4)
        return YuzbirHand(setup, table, setup.racks)

    def melds(self, tiles: Tiles, okey: Tile) -> Grouping:
        return most_valuable(tiles, okey)

    def must_search(self, view: YuzbirView) -> bool:
        return view.must_discard

    def search(self, view: YuzbirView) -> Play | None:
        return best_play(view) if view.must_discard else None

    def plan(self, view: YuzbirView, plan: Plan, best: Play | None) -> Sequence[Move]:
        return moves_for(view, plan, best)

    def doubt(self, view: YuzbirView, move: Move, best: Play | None) -> Doubt | None:
        return doubt_about(view, move, best)

    def choose(self, view: YuzbirView, level: Level) -> Move:
        return players.choose(view, level)

    def safe_move(self, view: YuzbirView) -> Move:
        return players.safe_move(view)

    def least_fitting(self, view: YuzbirView) -> Tiles:
        worth = players.worth_keeping(view, "medium")
        return tuple(sorted(worth, key=worth.__getitem__))

    def assess(self, view: YuzbirView, move: Move) -> Advice:
        after = view if isinstance(move, Draw) else imagine(view, move)
        useful = (
            tuple(sorted(tile for tile, _, _ in players.next_draws(after))) if isinstance(move, Draw | Discard) else ()
        )
        unseen = view.unseen()
        return Advice(move, self.distance(after), useful, sum(unseen[tile] for tile in useful))

    def regret(self, view: YuzbirView, move: Move, better: Move) -> float:
        """Roughly in points."""
        opened = view.table.openings[view.seat]
        if isinstance(move, Draw) and isinstance(better, Take):
            return 10 if opened else PENALTY / 2
        if not isinstance(move, Discard) or len(view.rack) == 1:
            return 0
        if isinstance(better, Discard):
            worth = players.worth_keeping(view, "hard")
            loss = min(PENALTY, worth[move.tile] - worth[better.tile])
            return loss if loss > 10 else 0
        play = best_play(view)
        assert play
        shed = len(view.rack) - len(play.left)
        return 2 * PENALTY if play.finishes else PENALTY * view.table.is_penalised(move.tile) + 5 * shed

    def distance(self, view: YuzbirView) -> int:
        """The tiles that are in no meld."""
        return len(most_valuable(view.rack, view.table.okey).loose)
