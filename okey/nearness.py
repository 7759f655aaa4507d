"""Breaking a tie between two who held the same rack: by how near each came to finishing, and then by how soon."""

from typing import Any, NamedTuple

from okey.game import Game
from okey.hand import Hand
from okey.seats import hand_seats


class Nearness(NamedTuple):
    """Less is better."""

    distance: int
    """The tiles from finishing at the end of the hand, as the review's chart shows it. 0 for the winner."""
    turn: int
    """The seat's own turn after which it first was that near. 0 if it was dealt so."""


def nearness(game: Game[Any], finished: Hand[Any]) -> tuple[Nearness, ...]:
    """By seat."""
    hand = game.begin(finished.table.rules, finished.setup)
    seats = hand_seats(hand.table.seats)
    by_turn = [[game.distance(hand.view(seat))] for seat in seats]
    for move in finished.moves:
        before, hand = hand.table, hand.apply(move)
        if hand.table.result or hand.table.discards != before.discards:
            by_turn[before.turn].append(game.distance(hand.view(before.turn)))

    def of(distances: list[int], has_won: bool) -> Nearness:
        if has_won:
            return Nearness(0, len(distances) - 1)
        return Nearness(distances[-1], next(turn for turn, then in enumerate(distances) if then <= distances[-1]))

    return tuple(of(by_turn[seat], seat == finished.table.result.winner) for seat in seats)


def merit(points: int, near: Nearness | None, gain: int) -> tuple[int, ...]:
    """More is better."""
    return (gain * points, -near.distance, -near.turn) if near else (gain * points,)
