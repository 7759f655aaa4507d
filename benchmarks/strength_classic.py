"""The figures for classic Okey's `hard` that `okey arena` cannot make. Each is a difference on the same deals.

`hard` plays with a partner as it does alone, because `partners` shows no gain from doing otherwise.
"""

import argparse
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.options import MEASURING_SEED, at_least
from fitting.cores import on_every_core
from okey.arena import Arena, Outcome, Player, mean_with_margin, play_out
from okey.chain import Luck
from okey.classic.finish import ORDINARY_LOSS, Finish, best_finish
from okey.classic.hand import ClassicHand, ClassicTable, ClassicView
from okey.classic.players.hard import Hard
from okey.classic.players.weights import load_weights, shipped_weights
from okey.deal import deal
from okey.games import GAMES, preset_rules
from okey.moves import Move
from okey.seats import HandSeat

SEATS = 4
GAME, PARTNERS = GAMES["classic"], preset_rules("partners")
ALONE = PARTNERS.with_option("teams", False)


def print_refit(shipped: Sequence[Outcome], refitted: Sequence[Outcome]) -> None:
    for name, outcomes in (("shipped", shipped), ("refit", refitted)):
        share, margin = mean_with_margin([o.wins[0] for o in outcomes], [any(o.wins) for o in outcomes], SEATS)
        print(f"{name}: {share:.1%} ± {margin:.1%} of decided hands")
    gains = [new.wins[0] - old.wins[0] for old, new in zip(shipped, refitted, strict=True)]
    gain, margin = mean_with_margin(gains, [1] * len(gains), SEATS)
    print(f"refit less shipped: {gain:+.1%} ± {margin:.1%} of {len(gains)} hands")


def refit(player: Hard, hands: int, seed: int) -> None:
    arena = Arena(("hard", "easy", "easy", "easy"), seed)
    shipped = on_every_core("Shipped", arena.play, range(hands))
    print_refit(shipped, on_every_core("Refit", replace(arena, stand_ins={0: player.move}).play, range(hands)))


def unaware(view: ClassicView) -> Move:
    return Hard().move(replace(view, table=replace(view.table, rules=ALONE)))


def withholding(view: ClassicView) -> Move:
    """A pair bears two thirds of the next player's gain, and keeps two thirds of its own. Alone: a third, and all."""
    weights = shipped_weights()
    return Hard(weights._replace(take_gain=3 * weights.take_gain)).move(view)


class PairsStakes(Hard):
    """A finish is paid for once, and one of the three who could win first is the partner."""

    def stakes(self, table: ClassicTable, finish: Finish) -> tuple[float, float]:
        return finish.loss, (2 * (finish.loss + ORDINARY_LOSS) + (finish.loss - ORDINARY_LOSS)) / 3


class Idea(NamedTuple):
    """What a pair might do because they know that they are partners."""

    move: Player
    applies: Callable[[ClassicView], object]
    """Wherever it does not, the move is known to be that of an unaware player."""


IDEAS = {
    "withholding three times as much": Idea(withholding, lambda view: view.must_discard),
    "playing on for a pair's stakes": Idea(
        PairsStakes().move, lambda view: best_finish(view.rack, view.table.indicator, view.table.rules)
    ),
}


class Gain(NamedTuple):
    differed: bool = False
    wins: float = 0
    points: int = 0
    """In the lead over the other pair."""


def _score(hand: ClassicHand, side: int) -> tuple[float, int]:
    table = hand.table
    winner = table.result.winner
    return 0.5 if winner is None else PARTNERS.side(winner) == side, table.points[side] - table.points[1 - side]


def _gain(states: Sequence[ClassicHand], idea: Idea, side: int) -> Gain:
    """The hand is played again only from the first move that the idea changes."""
    for hand, event in zip(states, states[-1].table.events, strict=False):
        view = hand.view(event.seat)
        if PARTNERS.side(event.seat) == side and idea.applies(view) and (move := idea.move(view)) != event.move:
            players = [idea.move if PARTNERS.side(seat) == side else unaware for seat in range(SEATS)]
            wins, points = _score(play_out(GAME, hand.apply(move), players), side)
            usual_wins, usual_points = _score(states[-1], side)
            return Gain(True, wins - usual_wins, points - usual_points)
    return Gain()


def gains_on(seed: int, number: int) -> dict[str, list[Gain]]:
    """For each pair in turn. Seats draw from quarters of their own, so that one take does not shift everyone's luck."""
    luck = Luck(hashlib.sha256(f"{seed} {number}".encode()).hexdigest(), (), 1)
    setup, _ = deal(GAME, luck, SEATS, HandSeat(0))
    states = [GAME.begin(PARTNERS, replace(setup, quarters=True))]
    while not (hand := states[-1]).table.result:
        states.append(hand.apply(unaware(hand.view(hand.table.turn))))
    return {name: [_gain(states, idea, side) for side in range(2)] for name, idea in IDEAS.items()}


def print_partners(deals: Sequence[dict[str, list[Gain]]]) -> None:
    for name in IDEAS:
        differed, wins, points = zip(*(gain for gains in deals for gain in gains[name]), strict=True)
        every = [1] * len(wins)
        print(f"{name}: changes {sum(differed)} of {len(wins)} hands")
        print("  wins {:+.2%} ± {:.2%}".format(*mean_with_margin(wins, every, 2)))
        print("  lead in points a hand {:+.3f} ± {:.3f}".format(*mean_with_margin(points, every, 2)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength_classic", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    refitting = commands.add_parser("refit", help="other weights and the shipped ones, each against three `easy`")
    refitting.add_argument("file", type=Path)
    refitting.add_argument("--hands", type=at_least(2 * SEATS), default=4000)
    pairing = commands.add_parser("partners", help="a pair who use their partnership against a pair who do not")
    pairing.add_argument("--deals", type=at_least(2), default=1000)
    for command in (refitting, pairing):
        command.add_argument("--seed", type=at_least(MEASURING_SEED), default=2026)
    options = parser.parse_args()
    if options.command == "partners":
        print_partners(on_every_core("Playing", partial(gains_on, options.seed), range(options.deals)))
        return
    try:
        weights = load_weights(options.file)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    refit(Hard(weights), options.hands, options.seed)


if __name__ == "__main__":
    main()
