"""The day's limit on the hands in which points move between the same two people."""

from collections.abc import Collection
from datetime import datetime, time, timedelta

from data.engine.database import Session
from data.engine.upsert import upsert
from data.settings.settings import ServerSettings
from data.settings.zones import zone_of
from okey.table.transfers import Pair

_SHORTEST_DAY = 22 * 3600
"""No change to summer time takes more than two hours."""


def _midnight_after(moment: float, zone_name: str) -> float:
    zone = zone_of(zone_name)
    tomorrow = datetime.fromtimestamp(moment, zone).date() + timedelta(days=1)
    return datetime.combine(tomorrow, time(), zone).timestamp()


async def _settings(tx: Session, server: int) -> ServerSettings:
    (stored,) = await tx.one("SELECT settings FROM servers WHERE id = ?", server)
    return ServerSettings.model_validate_json(stored)


async def running_days(tx: Session, server: int, player: int, now: float) -> list[tuple[int, float, int]] | None:
    """Each of a player's rivals today, with their day's end and its hands. None if the server has no limit."""
    if (await _settings(tx, server)).league_pair_hands is None:
        return None
    return await tx.all(
        """SELECT player_id + rival_id - ?1, ends_at, hands FROM pair_days
           WHERE ?1 IN (player_id, rival_id) AND ends_at > ?2""",
        *(player, now),
    )


async def spend(tx: Session, server: int, pairs: Collection[Pair], now: float) -> tuple[Pair, ...]:
    """Count a hand for each pair that has one left today, and return the others.

    A pair's day keeps the end that it began with, and the next ends about a day later at the soonest. So no change
    of the time zone brings extra days. Hands are counted without a limit too, so a new one holds at once.
    """
    if not pairs:
        return ()
    settings = await _settings(tx, server)
    wanted = " OR ".join(["(player_id = ? AND rival_id = ?)"] * len(pairs))
    rows = await tx.all(
        f"SELECT player_id, rival_id, ends_at, hands FROM pair_days WHERE {wanted}",
        *(player for pair in pairs for player in pair),
    )
    days = {(one, other): (ends_at, hands) for one, other, ends_at, hands in rows}
    capped = []
    for pair in pairs:
        ends_at, hands = days.get(pair, (0, 0))
        if now >= ends_at:
            ends_at, hands = _midnight_after(max(now, ends_at + _SHORTEST_DAY - 1), settings.time_zone), 0
        if settings.league_pair_hands is not None and hands >= settings.league_pair_hands:
            capped.append(pair)
        else:
            tx.queue(upsert("pair_days", "player_id, rival_id", "ends_at, hands"), *pair, ends_at, hands + 1)
    return tuple(capped)
