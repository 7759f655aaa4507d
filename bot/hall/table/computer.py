"""Moves that nobody asked for: a computer player's turn, a timed-out turn, a hand played out."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from okey.errors import IllegalMove
from okey.game import Game, Level
from okey.hand import Hand
from okey.moves import Discard, Draw, Move, Pass, Return
from okey.seats import HandSeat
from okey.views import SeatView, TableView

log = logging.getLogger(__name__)


def auto_moves(game: Game[Any], hand: Hand[TableView], level: Level | None, to_the_end: bool, where: str) -> list[Move]:
    """One turn's moves, or the rest of the hand's. With no level, the safe ones."""
    choosers: list[Callable[[SeatView[TableView]], Move]] = [game.safe_move]
    if level:
        choosers.insert(0, lambda view: game.choose(view, level))
    known, seat = len(hand.table.events), hand.table.turn
    while not hand.table.result and (to_the_end or hand.table.turn == seat):
        hand = _step(hand, choosers, where)
    return list(hand.moves[known:])


def plain_turn(hand: Hand[TableView]) -> list[Move]:
    """A legal turn that needs no search, for when searches end their workers."""
    known, seat = len(hand.table.events), hand.table.turn
    while not hand.table.result and hand.table.turn == seat:
        hand = _step(hand, [], "")
    return list(hand.moves[known:])


def round_until(game: Game[Any], hand: Hand[TableView], level: Level, seat: HandSeat, where: str) -> list[Move]:
    """The computers' moves, until it is this seat's turn or the hand is over."""
    known = len(hand.table.events)
    while not hand.table.result and hand.table.turn != seat:
        hand = _step(hand, [lambda view: game.choose(view, level), game.safe_move], where)
    return list(hand.moves[known:])


def _step(hand: Hand[TableView], choosers: list[Callable[[SeatView[TableView]], Move]], where: str) -> Hand[TableView]:
    view = hand.view(hand.table.turn)
    for choose in choosers:
        try:
            return hand.apply(choose(view))
        except Exception:
            log.exception("%s a computer player failed to choose", where)
    for move in (Draw(), Return(), Pass()):
        with suppress(IllegalMove):
            return hand.apply(move)
    return hand.apply(Discard(next((tile for tile in view.rack if tile != view.table.okey), view.rack[0])))
