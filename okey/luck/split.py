"""A finished hand's result, split for each seat."""

from collections.abc import Collection
from typing import NamedTuple

from okey.games import GAMES
from okey.luck.errors import Mistake, mistakes
from okey.luck.tiles import deal_luck, draw_luck
from okey.record import Record
from okey.seats import HandSeat, hand_seats
from okey.tiles import Tile


class LuckyDraw(NamedTuple):
    turn: int
    """Among the player's own, counted from 1."""
    tile: Tile
    luck: float


class Split(NamedTuple):
    """All in the game's points. `luck` and `rest` are signed so that more is better, also in 101."""

    points: int
    """As the score sheet has them."""
    luck: float
    errors: float
    """What the player's own choices cost. Never below zero."""
    rest: float
    """The usual score, the others' play, and what the value misses. The result is luck − errors + rest."""
    luckiest: LuckyDraw | None
    """Of the player's own draws, if any was lucky."""
    mistakes: tuple[Mistake, ...]
    """The costliest first."""


def split(record: Record, left_out: Collection[int] = ()) -> tuple[Split, ...]:
    """By seat. `left_out` are the steps that are nobody's errors, such as moves that were made for a person."""
    game, states = GAMES[record.game], list(record.states())
    table = states[-1].table
    deal, draws = deal_luck(game, states[0]), list(draw_luck(game, states))
    slips = sorted(mistakes(game, states, left_out), key=lambda mistake: -mistake.loss)

    def of(seat: HandSeat) -> Split:
        gain, own = table.rules.gain, tuple(mistake for mistake in slips if mistake.seat == seat)
        luck = gain * (deal[seat] + sum(draw.by_seat[seat] for draw in draws))
        errors = sum((mistake.loss for mistake in own), 0.0)
        drawn = [LuckyDraw(it.turn, it.tile, gain * it.by_seat[seat]) for it in draws[1:] if it.seat == seat]
        luckiest = max((draw for draw in drawn if draw.luck > 0), key=lambda draw: draw.luck, default=None)
        return Split(table.points[seat], luck, errors, gain * table.points[seat] - luck + errors, luckiest, own)

    return tuple(map(of, hand_seats(table.seats)))
