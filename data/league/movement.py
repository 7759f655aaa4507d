"""Closing a match in the league, and noting how it moved its players."""

from collections import Counter

from data.database import Session
from data.league import ledger
from data.league.entries import match_entries
from data.league.ratings import Rating
from data.league.standings import Standing, standings
from okey.table.state import Movement, TableState


def _places_without(rows: list[Standing], points: Counter[int], hands: Counter[int]) -> dict[int, int]:
    """The places as they would be without some hands, of those who would then have one."""
    totals = {
        row.player: row.points - points[row.player] for row in rows if row.hands > hands[row.player] or row.adjustments
    }
    return {
        player: 1 + sum(other > totals[player] for other in totals.values()) for player in hands if player in totals
    }


async def close_match(tx: Session, state: TableState, now: float) -> tuple[Movement, ...]:
    rows = await ledger.entries(tx, "table_id = ? AND +kind IN ('hand', 'void')", state.id)
    if not rows:
        return ()
    points: Counter[int] = Counter()
    hands: Counter[int] = Counter()
    for entry in rows:
        points[entry.player] += entry.points
        hands[entry.player] += entry.hands
    before = await standings(tx, state.server, state.game_name, state.season)
    has_void = any(entry.kind == "void" for entry in rows)
    places = [] if has_void else match_entries(state, now)
    await ledger.post(tx, places)
    old_places, old_ratings = _places_without(before, points, hands), {row.player: row.rating for row in before}
    movements = []
    for row in await standings(tx, state.server, state.game_name, state.season):
        if row.player in hands:
            rating = row.rating or Rating()
            movements.append(
                Movement(
                    player=row.player,
                    points=points[row.player],
                    place=row.place,
                    place_before=old_places.get(row.player),
                    rating=row.rating.shown if row.rating else None,
                    rating_change=rating.shown - (old_ratings[row.player] or Rating()).shown,
                    provisional=rating.provisional,
                    rated=bool(places),
                )
            )
    return tuple(movements)
