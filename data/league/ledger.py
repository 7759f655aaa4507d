"""Writing to the ledger, and keeping the sums that follow from it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from data.engine.database import Session
from data.league.entries import Entry
from data.league.ratings import Rating, rate

ALL_TIME = 0
BEFORE_THE_LEAGUE = -1
"""The season of imported results that count only for all time."""
COLUMNS = """server_id, game, season, player_id, kind, at, table_id, hand, side, place, capped_sides,
             points, hands, wins, okey_wins, pairs_wins"""


async def entries(session: Session, where: str, *values: object) -> list[Entry]:
    rows = await session.all(f"SELECT {COLUMNS} FROM ledger WHERE {where} ORDER BY id", *values)
    return [Entry(*row) for row in rows]


async def post(tx: Session, rows: Sequence[Entry]) -> None:
    """Append rows of one server and game."""
    if not rows:
        return
    tx.queue_many(f"INSERT INTO ledger ({COLUMNS}) VALUES ({', '.join('?' * len(Entry._fields))})", rows)
    add_up(tx, rows)
    count_matches(tx, rows)
    _extend_streaks(tx, rows)
    if places := [row for row in rows if row.kind == "match"]:
        ratings = {}
        for player in {row.player for row in places}:
            if found := await tx.one(
                "SELECT mu, sigma, matches FROM careers WHERE player_id = ? AND game = ? AND matches != 0",
                player,
                rows[0].game,
            ):
                ratings[player] = Rating(*found)
        for _, match in groupby(places, lambda row: row.table):
            rate(list(match), ratings)
        store_ratings(tx, rows[0].game, ratings)


def _adjustments(row: Entry) -> int:
    """A void without a match takes an imported total back."""
    return 1 if row.kind == "adjust" else -1 if row.kind == "void" and row.table is None else 0


def reversal(row: Entry, now: float) -> Entry:
    sums = {name: -getattr(row, name) for name in ("points", "hands", "wins", "okey_wins", "pairs_wins")}
    return row._replace(kind="void", at=now, **sums)


def add_up(tx: Session, rows: Sequence[Entry]) -> None:
    tx.queue_many(
        """INSERT INTO careers (player_id, game, practice_hands, practice_wins) VALUES (?1, ?2, ?3, ?4)
           ON CONFLICT (player_id, game) DO UPDATE SET
           practice_hands = careers.practice_hands + ?3, practice_wins = careers.practice_wins + ?4""",
        ((row.player, row.game, *((row.hands, row.wins) if row.kind == "practice" else (0, 0))) for row in rows),
    )
    scoring = [row for row in rows if row.kind in ("hand", "void", "adjust")]
    tx.queue_many(
        """INSERT INTO standings AS was VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, 0, 0)
           ON CONFLICT (player_id, game, season) DO UPDATE SET
           points = was.points + ?4, hands = was.hands + ?5, wins = was.wins + ?6, okey_wins = was.okey_wins + ?7,
           pairs_wins = was.pairs_wins + ?8, adjustments = was.adjustments + ?9""",
        (
            (row.player, row.game, season, *row[-5:], _adjustments(row))
            for row in scoring
            for season in (ALL_TIME, row.season)
        ),
    )
    tx.queue_many(
        """INSERT INTO days VALUES (?1, ?2, ?3, ?4)
           ON CONFLICT (player_id, game, day) DO UPDATE SET points = days.points + ?4""",
        ((row.player, row.game, int(row.at // 86400), row.points) for row in scoring),
    )
    played = [row for row in scoring if row.hands]
    hands = [list(hand) for _, hand in groupby(played, lambda row: (row.table, row.hand, row.kind))]
    tx.queue_many(
        """INSERT INTO rivalries AS was VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (player_id, game, rival_id)
           DO UPDATE SET hands = was.hands + ?4, wins = was.wins + ?5, losses = was.losses + ?6""",
        (
            (row.player, row.game, rival.player, row.hands, row.wins, rival.wins)
            for hand in hands
            for row in hand
            for rival in hand
            if rival.side != row.side
        ),
    )


def count_matches(tx: Session, rows: Iterable[Entry], each: int = 1) -> None:
    """Add the places among some rows to the standings. With -1, take them out again."""
    tx.queue_many(
        """UPDATE standings SET matches_played = matches_played + ?4, matches_won = matches_won + ?5
           WHERE player_id = ?1 AND game = ?2 AND season = ?3""",
        (
            (row.player, row.game, season, each, each * (row.place == 1))
            for row in rows
            if row.kind == "match"
            for season in (ALL_TIME, row.season)
        ),
    )


def _extend_streaks(tx: Session, rows: Iterable[Entry]) -> None:
    tx.queue_many(
        """UPDATE careers SET streak = (streak + 1) * ?3,
           best_streak = CASE WHEN (streak + 1) * ?3 > best_streak THEN streak + 1 ELSE best_streak END
           WHERE player_id = ?1 AND game = ?2""",
        ((row.player, row.game, row.wins) for row in rows if row.kind == "hand" and row.hands),
    )


def store_ratings(tx: Session, game: str, ratings: dict[int, Rating]) -> None:
    tx.queue_many(
        "UPDATE careers SET mu = ?, sigma = ?, matches = ? WHERE player_id = ? AND game = ?",
        ((*rating, player, game) for player, rating in ratings.items()),
    )
