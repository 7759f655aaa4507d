"""Working out again what depends on the order of a league's rows: ratings and streaks.

A long league takes seconds. So it is read in small pages and rated off the event loop, and nearly all of that can be
done before a transaction begins, which then only has to catch up with the rows that came meanwhile.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable

from data.engine.database import Session
from data.league.entries import Entry
from data.league.ledger import COLUMNS, add_up, count_matches, entries, store_ratings
from data.league.ratings import Change, Rating, changes_from

_PAGE = 400

HandKey = tuple[int | None, int | None]
"""A table's id, and a hand's number."""
Elsewhere = Callable[..., Awaitable[list[Change]]]
"""Calls a function with some arguments, away from the event loop. A thread still slows it, and a process does not."""


async def voided_hands(session: Session, server: int, game: str) -> set[HandKey]:
    return set(
        await session.all(
            "SELECT table_id, hand FROM ledger WHERE server_id = ? AND game = ? AND kind = 'void'", server, game
        )
    )


class Replay:
    """All ratings of one server's game, and some players' streaks, as they are without some hands."""

    def __init__(self, server: int, game: str, players: Iterable[int], voided: Collection[HandKey]) -> None:
        self._server, self._game = server, game
        self._voided = voided
        self._unrated = {table for table, _ in voided}
        self._ratings: dict[int, Rating] = {}
        self._rated_to = 0
        self._streaks = dict.fromkeys(players, (0, 0, 0))
        """By player: the last row that was read, the present streak, and the best."""

    async def catch_up(self, session: Session, elsewhere: Elsewhere = asyncio.to_thread) -> None:
        """`elsewhere` gets the full pages. Give none in a transaction, which must not wait in another line."""
        while await self._rate_a_page(session, elsewhere):
            pass
        for player in self._streaks:
            while await self._count_a_page(session, player):
                pass

    async def _rate_a_page(self, session: Session, elsewhere: Elsewhere) -> bool:
        rows = await session.all(
            f"""SELECT id, {COLUMNS} FROM ledger
                WHERE server_id = ? AND game = ? AND kind = 'match' AND id > ? ORDER BY id LIMIT {_PAGE}""",
            self._server,
            self._game,
            self._rated_to,
        )
        places = [Entry(*row[1:]) for row in rows]
        more = len(rows) == _PAGE
        if more:  # The page may end in the middle of a match.
            places = [place for place in places if place.table != places[-1].table]
        if places:
            self._rated_to = rows[len(places) - 1][0]
            rated = [place for place in places if place.table not in self._unrated]
            before = {place.player: self._ratings[place.player] for place in rated if place.player in self._ratings}
            self._keep(await (elsewhere if more else asyncio.to_thread)(changes_from, rated, before))
        return more

    def _keep(self, changes: list[Change]) -> None:
        self._ratings.update((change.player, change.rating) for change in changes)

    async def _count_a_page(self, session: Session, player: int) -> bool:
        last, streak, best = self._streaks[player]
        rows = await session.all(
            f"""SELECT id, table_id, hand, wins FROM ledger
                WHERE player_id = ? AND game = ? AND +kind = 'hand' AND hands != 0 AND id > ?
                ORDER BY id LIMIT {_PAGE}""",
            player,
            self._game,
            last,
        )
        for _, table, hand, wins in rows:
            if (table, hand) not in self._voided:
                streak = streak + 1 if wins else 0
                best = max(best, streak)
        self._streaks[player] = rows[-1][0] if rows else last, streak, best
        return len(rows) == _PAGE

    def store(self, tx: Session) -> None:
        tx.queue_many(
            "UPDATE careers SET streak = ?, best_streak = ? WHERE player_id = ? AND game = ?",
            ((streak, best, player, self._game) for player, (_, streak, best) in self._streaks.items()),
        )
        tx.queue(
            """UPDATE careers SET matches = 0, mu = NULL, sigma = NULL
               WHERE game = ? AND player_id IN (SELECT id FROM players WHERE server_id = ?)""",
            self._game,
            self._server,
        )
        store_ratings(tx, self._game, self._ratings)


async def rebuild(tx: Session) -> None:
    """Throw away every sum, and work it out again from the ledger."""
    for sums in ("standings", "careers", "rivalries", "days"):
        tx.queue(f"DELETE FROM {sums}")
    for server, game in await tx.all("SELECT DISTINCT server_id, game FROM ledger"):
        rows = await entries(tx, "server_id = ? AND game = ?", server, game)
        add_up(tx, rows)
        unrated = {row.table for row in rows if row.kind == "void"}
        count_matches(tx, [row for row in rows if row.table not in unrated])
        replay = Replay(server, game, {row.player for row in rows}, await voided_hands(tx, server, game))
        await replay.catch_up(tx)
        replay.store(tx)
