"""Judging a second try at a position in which a clear mistake was made."""

from collections.abc import Sequence
from typing import Any, Literal

from okey.game import Game
from okey.hand import Hand
from okey.luck.errors import against_the_coach
from okey.moves import Add, Lay, Move, Open, Swap

_NEARLY = 1 / 3
"""A first move is nearly as good as the best if it loses less than this share of a clear mistake."""


def verdict(game: Game[Any], hand: Hand[Any], moves: Sequence[Move]) -> Literal["right", "wrong", "go on"]:
    """For all the moves of the try so far. Raises IllegalMove.

    Putting tiles on the table is no answer yet, since the mistake could still follow. The rest of such a turn need
    only be free of clear mistakes.
    """
    share = _NEARLY
    for move in moves:
        view, hand = hand.view(hand.table.turn), hand.apply(move)
        if against_the_coach(game, view, move)[1] >= share * game.value.clear_loss(view):
            return "wrong"
        if hand.table.result or not isinstance(move, Open | Lay | Add | Swap):
            return "right"
        share = 1
    return "go on"
