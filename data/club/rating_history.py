"""Ratings over time. The ledger holds only places, so a league is rated again once, and then kept up to date."""

import asyncio
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Collection

from data.engine.database import Database, Session
from data.league.ratings import Change
from data.league.replay import Elsewhere, HandKey, Replay, voided_hands

_MOST_LEAGUES = 32

Point = tuple[float, int]
"""A time, and the rating then."""


class _Recording(Replay):
    def __init__(self, server: int, game: str, voided: Collection[HandKey], links: int) -> None:
        super().__init__(server, game, (), voided)
        self.basis = voided, links
        self.points: defaultdict[int, list[Point]] = defaultdict(list)

    def _keep(self, changes: list[Change]) -> None:
        super()._keep(changes)
        for player, at, rating in changes:
            self.points[player].append((at, rating.shown))


class RatingHistory:
    def __init__(self, database: Database, elsewhere: Elsewhere = asyncio.to_thread) -> None:
        self._database, self._elsewhere = database, elsewhere
        self._leagues: OrderedDict[tuple[int, str], _Recording] = OrderedDict()
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._links: Counter[int] = Counter()
        """By server: how often results have passed from a named player to a member, which rewrites the past."""

    def note_link(self, tx: Session, server: int) -> None:
        tx.on_commit(lambda: self._links.update([server]))

    async def of(self, server: int, game: str, player: int) -> list[Point]:
        """After each of their rated matches."""
        read = self._database.read
        async with self._locks[server]:
            # It is taken out meanwhile, so one that is interrupted half-way is never used again.
            league, voided = self._leagues.pop((server, game), None), await voided_hands(read, server, game)
            if league is None or league.basis != (voided, self._links[server]):
                league = _Recording(server, game, voided, self._links[server])
            await league.catch_up(read, self._elsewhere)
            self._leagues[server, game] = league
            if len(self._leagues) > _MOST_LEAGUES:
                self._leagues.popitem(last=False)
            return list(league.points.get(player, ()))
