"""A player's league hands as they were scored, for a game in which few hands are won and every score counts."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field

from data.engine.database import Session
from data.league.replay import voided_hands
from data.serialization import SUMMARY

_PAGE = 1000


@dataclass
class Scores:
    hands: int = 0
    """Without the void ones."""
    total: int = 0
    could_open: int = 0
    """The hands that noted who opened."""
    opened: int = 0
    against: Counter[int] = field(default_factory=Counter)
    """By opponent, the league points won less those lost."""


def _add(scores: Scores, game: str, player: int, summaries: list[str]) -> None:
    for hand in map(SUMMARY.validate_json, summaries):
        if player not in hand.counted or not any(hand.change):
            continue
        seat = hand.counted.index(player)
        scores.hands += 1
        scores.total += hand.change[seat]
        if hand.opened:
            scores.could_open += 1
            scores.opened += hand.opened[seat]
        for (one, other), points in hand.moved(game).items():
            if one == player:
                scores.against[other] += points
            elif other == player:
                scores.against[one] -= points


async def scores_of(session: Session, server: int, game: str, player: int) -> Scores:
    """Of all time. A career can be long, so it is read in pages and added up in a thread."""
    voided, scores, last = await voided_hands(session, server, game), Scores(), 0
    while rows := await session.all(
        f"""SELECT ledger.id, ledger.table_id, hand, summary FROM ledger CROSS JOIN hands
            WHERE player_id = ? AND game = ? AND +kind = 'hand' AND ledger.hands != 0 AND ledger.id > ?
            AND hands.table_id = ledger.table_id AND number = hand ORDER BY ledger.id LIMIT {_PAGE}""",
        player,
        game,
        last,
    ):
        summaries = [summary for _, table, hand, summary in rows if (table, hand) not in voided]
        await asyncio.to_thread(_add, scores, game, player, summaries)
        last = rows[-1][0]
    return scores
