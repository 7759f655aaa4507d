"""Computer players against each other, with seats rotating over the same deals."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from okey.chain import Luck, hashed
from okey.deal import deal, roll_for_dealer
from okey.game import Game, Level
from okey.games import PRESETS, preset_rules
from okey.hand import Hand
from okey.moves import Move
from okey.record import Proof, Record
from okey.rules import Rules
from okey.seats import HandSeat
from okey.views import SeatView

Player = Callable[[SeatView[Any]], Move]


class Outcome(NamedTuple):
    void: bool
    wins: tuple[bool, ...]
    points: tuple[int, ...]
    """Both by player, in the order given, whatever seats they had."""
    record: str | None


@dataclass(frozen=True)
class Arena:
    levels: tuple[Level, ...]
    seed: int
    preset: str = "classic"
    keep_records: bool = False
    rules: Rules | None = None
    """In place of the preset's own."""
    stand_ins: Mapping[int, Player] = field(default_factory=dict)
    """Who plays in place of a level, by its index: a player with other weights, or one that is being fitted."""

    def play(self, number: int) -> Outcome:
        """One hand. It depends on nothing but the seed and its number, so any process can play it."""
        game, rules, seats = PRESETS[self.preset], self.rules or preset_rules(self.preset), len(self.levels)
        deal_number, shift = divmod(number, seats)
        luck = Luck(hashlib.sha256(f"{self.seed} {deal_number}".encode()).hexdigest(), (), 1)
        dealer, dealer_dice = roll_for_dealer(luck, seats)
        setup, dice = deal(game, luck, seats, HandSeat((dealer + 1) % seats))
        seated = [(seat - shift) % seats for seat in range(seats)]
        levels = [self.levels[player] for player in seated]
        hand = play_out(game, game.begin(rules, setup), [self.stand_ins.get(at, self.levels[at]) for at in seated])

        result, order = hand.table.result, [(player + shift) % seats for player in range(seats)]
        wins = tuple(result.winner is not None and rules.side(result.winner) == rules.side(seat) for seat in order)
        record = None
        if self.keep_records:
            proof = Proof(commitment=hashed(luck.link, 1), link=luck.link, hand=1, dice=dice, dealer_dice=dealer_dice)
            record = Record.of(game, hand, proof).with_players(tuple(levels)).to_json()
        return Outcome(result.kind == "void", wins, tuple(hand.table.points[seat] for seat in order), record)


def play_out(game: Game[Any], hand: Hand[Any], players: Sequence[Level | Player]) -> Hand[Any]:
    while not hand.table.result:
        view, player = hand.view(hand.table.turn), players[hand.table.turn]
        hand = hand.apply(player(view) if callable(player) else game.choose(view, player))
    return hand


def mean_with_margin(values: Sequence[float], weights: Sequence[float], block: int) -> tuple[float, float]:
    """The ratio of two sums, and the half-width of its 95% interval.

    The hands of one deal are not independent, so each `block` of them counts as one observation.
    """
    starts = range(0, len(values), block)
    tops, bottoms = ([sum(series[at : at + block]) for at in starts] for series in (values, weights))
    if not sum(bottoms):
        return 0.0, 0.0
    ratio = sum(tops) / sum(bottoms)
    errors = [top - ratio * bottom for top, bottom in zip(tops, bottoms, strict=True)]
    return ratio, 1.96 * stdev(errors) / sqrt(len(errors)) / fmean(bottoms) if len(errors) > 1 else 0.0
