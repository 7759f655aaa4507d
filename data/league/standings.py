"""Reading the league."""

from itertools import accumulate
from typing import NamedTuple

from data.database import Database, Session
from data.league.ledger import ALL_TIME
from data.league.ratings import Rating

_RECENT_HANDS = 200
"""A career this short is charted hand by hand, and a longer one day by day."""


class Standing(NamedTuple):
    place: int
    player: int
    points: int
    hands: int
    wins: int
    okey_wins: int
    pairs_wins: int
    rating: Rating | None


class Rivalry(NamedTuple):
    rival: int
    hands: int
    wins: int
    losses: int


class Profile(NamedTuple):
    standing: Standing | None
    best_streak: int
    practice_hands: int
    practice_wins: int
    rivalries: list[Rivalry]
    history: list[tuple[float, int]]
    """The running total of points, with its time."""


async def standings(session: Session, server: int, game: str, season: int) -> list[Standing]:
    rows = await session.all(
        """SELECT rank() OVER (ORDER BY points DESC), id, points, hands, wins, okey_wins, pairs_wins,
                  mu, sigma, matches
           FROM players CROSS JOIN standings ON standings.player_id = id CROSS JOIN careers USING (player_id, game)
           WHERE server_id = ? AND game = ? AND season = ? AND user_id IS NOT NULL AND (hands OR adjustments)
           ORDER BY points DESC, wins DESC, id""",
        server,
        game,
        season,
    )
    return [Standing._make((*row[:7], Rating(*row[7:]) if row[9] else None)) for row in rows]


class League:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def standings(self, server: int, game: str, season: int) -> list[Standing]:
        return await standings(self._database.read, server, game, season)

    async def profile(self, server: int, game: str, player: int) -> Profile:
        read, key = self._database.read, (player, game)
        mine = "player_id = ? AND game = ?"
        standing = next((row for row in await self.standings(server, game, ALL_TIME) if row.player == player), None)
        career = await read.one(f"SELECT best_streak, practice_hands, practice_wins FROM careers WHERE {mine}", *key)
        rivalries = await read.all(
            f"""SELECT rival_id, hands, wins, losses FROM rivalries JOIN players ON id = rival_id
                WHERE {mine} AND hands AND user_id IS NOT NULL ORDER BY hands DESC, id LIMIT 6""",
            *key,
        )
        if standing and standing.hands > _RECENT_HANDS:
            steps = await read.all(f"SELECT day * 86400, points FROM days WHERE {mine} ORDER BY day", *key)
        else:
            steps = await read.all(f"SELECT at, points FROM ledger WHERE {mine} AND points ORDER BY id", *key)
        history = list(zip((at for at, _ in steps), accumulate(points for _, points in steps), strict=True))
        streak, hands, wins = career or (0, 0, 0)
        return Profile(standing, streak, hands, wins, [Rivalry(*row) for row in rivalries], history)

    async def voided_hands(self, table: int) -> set[int]:
        rows = await self._database.read.all("SELECT hand FROM ledger WHERE table_id = ? AND kind = 'void'", table)
        return {hand for (hand,) in rows}
