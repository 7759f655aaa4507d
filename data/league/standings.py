"""Reading the league."""

from itertools import accumulate
from typing import NamedTuple

from data.engine.database import Database, Session
from data.league import feats, pairs
from data.league.ledger import ALL_TIME, entries
from data.league.ratings import Rating
from data.league.scores import Scores, scores_of
from okey.games import GAMES
from okey.table.feats import Feat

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
    adjustments: int
    matches_played: int
    matches_won: int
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
    feats: list[Feat]
    """Of both games."""


class Earned(NamedTuple):
    """What one match stands at in the ledger."""

    points: dict[int, int]
    """By player, without the voided hands."""
    hands: set[int]
    voided: set[int]


async def standings(session: Session, server: int, game: str, season: int) -> list[Standing]:
    rows = await session.all(
        """SELECT rank() OVER (ORDER BY points DESC), id, points, hands, wins, okey_wins, pairs_wins,
                  adjustments, matches_played, matches_won, mu, sigma, matches
           FROM players CROSS JOIN standings CROSS JOIN careers
           WHERE standings.player_id = id AND careers.player_id = id AND careers.game = standings.game
           AND server_id = ? AND standings.game = ? AND season = ? AND (user_id IS NOT NULL OR is_named)
           AND (hands != 0 OR adjustments != 0)
           ORDER BY points DESC, wins DESC, id""",
        server,
        game,
        season,
    )
    return [Standing._make((*row[:10], Rating(*row[10:]) if row[12] else None)) for row in rows]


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
                WHERE {mine} AND hands != 0 AND (user_id IS NOT NULL OR is_named) ORDER BY hands DESC, id""",
            *key,
        )
        if standing and standing.hands > _RECENT_HANDS:
            steps = await read.all(f"SELECT day * 86400, points FROM days WHERE {mine} ORDER BY day", *key)
        else:
            steps = await read.all(f"SELECT at, points FROM ledger WHERE {mine} AND points != 0 ORDER BY id", *key)
        history = list(zip((at for at, _ in steps), accumulate(points for _, points in steps), strict=True))
        streak, hands, wins = career or (0, 0, 0)
        return Profile(
            standing, streak, hands, wins, [Rivalry(*row) for row in rivalries], history, await self.feats(player)
        )

    async def scores(self, server: int, game: str, player: int) -> Scores:
        return await scores_of(self._database.read, server, game, player)

    async def feats(self, player: int) -> list[Feat]:
        return await feats.held_by(self._database.read, player)

    async def one_sided(self, server: int, game: str, season: int) -> list[pairs.OneSided]:
        return await pairs.one_sided(self._database.read, server, game, season)

    async def earned(self, table: int) -> Earned:
        found = Earned({}, set(), set())
        for row in await entries(self._database.read, "table_id = ? AND +kind IN ('hand', 'void')", table):
            found.points[row.player] = found.points.get(row.player, 0) + row.points
            (found.voided if row.kind == "void" else found.hands).add(row.hand or 0)
        return found

    async def last_played(self, server: int) -> str | None:
        """The game of the server's latest league hand."""
        sql = "SELECT max(id) FROM ledger WHERE server_id = ? AND game = ? AND kind = 'hand'"
        latest = {game: (await self._database.read.one(sql, server, game))[0] or 0 for game in GAMES}
        return max(latest, key=latest.__getitem__) if any(latest.values()) else None
