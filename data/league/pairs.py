"""Which way a season's points went between each two people."""

import asyncio
from collections import Counter, defaultdict
from typing import NamedTuple

from data.engine.database import Session
from data.league.replay import voided_hands
from data.serialization import SUMMARY
from okey.table.transfers import Pair

_PAGE = 1000

_Moved = defaultdict[Pair, list[tuple[int, int]]]
"""For each pair and hand: the match, and what the first got from the second."""


class OneSided(NamedTuple):
    taker: int
    giver: int
    points: int
    """Less those that went back."""
    hands_for: int
    hands_against: int
    matches: list[int]
    """Those in which the taker gained on the giver, the largest gain first."""


def _add(moved: _Moved, game: str, hands: list[tuple[int, str]]) -> None:
    for table, stored in hands:
        for pair, points in SUMMARY.validate_json(stored).moved(game).items():
            moved[pair].append((table, points))


def _ranked(moved: _Moved) -> list[OneSided]:
    found = []
    for (taker, giver), hands in moved.items():
        if sum(points for _, points in hands) < 0:
            taker, giver, hands = giver, taker, [(table, -points) for table, points in hands]
        gains: Counter[int] = Counter()
        for table, points in hands:
            gains[table] += points
        if gains.total():
            won, matches = sum(points > 0 for _, points in hands), [table for table, _ in (+gains).most_common()]
            found.append(OneSided(taker, giver, gains.total(), won, len(hands) - won, matches))
    return sorted(found, key=lambda pair: (-pair.points, pair.hands_against, pair.taker, pair.giver))


async def one_sided(session: Session, server: int, game: str, season: int) -> list[OneSided]:
    """The most points first. A season can be long, so it is read in pages and added up in a thread."""
    skipped, last = await voided_hands(session, server, game), 0
    moved: _Moved = defaultdict(list)
    while rows := await session.all(
        f"""SELECT max(id), table_id, hand, summary FROM (
                SELECT id, table_id, hand FROM ledger
                WHERE server_id = ? AND game = ? AND kind = 'hand' AND season = ? AND id > ? ORDER BY id LIMIT {_PAGE}
            ) AS page JOIN hands USING (table_id) WHERE number = hand GROUP BY table_id, hand, summary ORDER BY 1""",
        server,
        game,
        season,
        last,
    ):
        hands = [(table, summary) for _, table, hand, summary in rows if (table, hand) not in skipped]
        await asyncio.to_thread(_add, moved, game, hands)
        last, table, hand, _ = rows[-1]
        skipped.add((table, hand))  # The page may have ended among this hand's rows.
    return await asyncio.to_thread(_ranked, moved)
