"""Restrictions that outlast forget-me.

They pass to a successor: a new player with no name, account or hands. A trace holds a keyed hash of the account, by
which the person becomes that player if they come back. It is deleted then, or when the restrictions have ended.
"""

import hmac
import secrets
from dataclasses import replace
from typing import NamedTuple

from data.engine.database import Database, Session
from data.forgetting.stored import rewrite_table, rewrite_tournament, tables_in, tournaments_in
from data.league import pair_cap
from okey.table.state import TableState
from okey.tournament.state import Tournament

REMATCH_SECONDS = 86400
"""How long a kick is remembered after its table has closed, for a rematch."""
_RECENT_TABLES = 500


class Successor(NamedTuple):
    id: int
    tournaments: set[int]
    """Those that it is removed from."""


def _mark(key: str, user: int) -> str:
    return hmac.digest(bytes.fromhex(key), str(user).encode(), "sha256").hex()


async def _tables(tx: Session, server: int, now: float) -> list[TableState]:
    """Those that are open, and those that closed lately and had put someone out."""
    open = await tx.all("SELECT state FROM tables WHERE live AND +server_id = ? AND stage != 'closed'", server)
    closed = await tx.all(
        f"""SELECT state FROM (
                SELECT state, stage FROM tables WHERE server_id = ? AND channel_id > 0
                ORDER BY id DESC LIMIT {_RECENT_TABLES}
            ) AS recent WHERE stage = 'closed' AND state NOT LIKE '%"barred":[]%'""",
        server,
    )
    return tables_in(open) + [state for state in tables_in(closed) if now < state.since + REMATCH_SECONDS]


async def _removing(tx: Session, server: int, player: int) -> list[Tournament]:
    """The tournaments, not yet over, that a player has been removed from."""
    rows = await tx.all("SELECT state FROM tournaments WHERE live AND server_id = ?", server)
    return [tournament for tournament in tournaments_in(rows) if player in tournament.removed]


async def leave(tx: Session, server: int, player: int, user: int, now: float) -> Successor | None:
    """Pass a player's restrictions on. Returns the successor, or None if there was nothing to pass on."""
    tables, tournaments = await _tables(tx, server, now), await _removing(tx, server, player)
    barring = [state for state in tables if state.bars(player)]
    racks = await tx.all(
        """SELECT day, ends_at FROM daily_attempts JOIN daily_racks USING (server_id, day)
           WHERE player_id = ? AND ends_at > ? AND (moves != '' OR NOT is_ranked)""",
        *(player, now),
    )
    problems = await tx.all(
        """SELECT day, ends_at FROM daily_answers JOIN daily_racks USING (server_id, day)
           WHERE player_id = ? AND ends_at > ? AND (ended_at IS NOT NULL OR NOT is_ranked)""",
        *(player, now),
    )
    days = await pair_cap.running_days(tx, server, player, now)
    playing = [state for state in tables if state.stage == "playing" and not state.friendly and player in state.counted]
    rivals = {rival for state in playing for rival in state.counted if rival not in (None, player)}
    if days is None:
        days, rivals = [], set()
    if not (barring or tournaments or racks or problems or days or rivals):
        return None

    (successor,) = await tx.one("INSERT INTO players (server_id, name) VALUES (?, '') RETURNING id", server)
    for state in barring:
        rewrite_table(tx, replace(state, barred=(*state.barred, successor)))
    for tournament in tournaments:
        rewrite_tournament(tx, replace(tournament, removed=(*tournament.removed, successor)))
    tx.queue_many(
        "INSERT INTO daily_attempts (server_id, day, player_id, is_ranked) VALUES (?, ?, ?, FALSE)",
        ((server, day, successor) for day, _ in racks),
    )
    tx.queue_many(
        "INSERT INTO daily_answers (server_id, day, player_id, is_ranked) VALUES (?, ?, ?, FALSE)",
        ((server, day, successor) for day, _ in problems),
    )
    tx.queue_many("INSERT INTO pair_days VALUES (?, ?, ?, ?)", ((rival, successor, *day) for rival, *day in days))
    # The hand in play still moves points for the player who is forgotten, so it must cost the successor a hand.
    await pair_cap.spend(tx, server, [(rival, successor) for rival in rivals if rival], now)
    (pairs_end,) = await tx.one("SELECT max(ends_at) FROM pair_days WHERE rival_id = ?", successor)
    key, until = secrets.token_hex(32), max([now, pairs_end or now, *(ends_at for _, ends_at in racks + problems)])
    tx.queue("INSERT INTO traces VALUES (?, ?, ?, ?, ?)", successor, server, key, _mark(key, user), until)
    return Successor(successor, {tournament.id for tournament in tournaments})


async def find(session: Session, server: int, user: int) -> int | None:
    """The successor that waits for an account."""
    rows = await session.all("SELECT player_id, hash_key, hash FROM traces WHERE server_id = ?", server)
    return next((player for player, key, mark in rows if _mark(key, user) == mark), None)


async def take_up(tx: Session, server: int, user: int) -> None:
    if successor := await find(tx, server, user):
        tx.queue("UPDATE players SET user_id = ? WHERE id = ?", user, successor)
        tx.queue("DELETE FROM traces WHERE player_id = ?", successor)


async def drop_lapsed(database: Database, now: float) -> None:
    due = f"SELECT server_id, player_id FROM traces WHERE until <= ? AND {database.shard_set.sql()}"
    for server, player in await database.read.all(due, now):
        async with database.transaction() as tx:
            is_barred = any(state.bars(player) for state in await _tables(tx, server, now))
            if not is_barred and not await _removing(tx, server, player):
                tx.queue("DELETE FROM traces WHERE player_id = ?", player)
                tx.on_commit(database.owe_scrub)
