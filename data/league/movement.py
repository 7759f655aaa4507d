"""Closing a match in the league, and noting how it moved its players."""

from collections import Counter
from itertools import combinations

from data.database import Session
from data.league import ledger, pair_cap
from data.league.entries import Entry, match_entries
from data.league.ratings import Rating
from data.league.standings import Standing, standings
from data.stored_tables import summaries
from okey.table.state import Movement, TableState


def _places_without(rows: list[Standing], points: Counter[int], hands: Counter[int]) -> dict[int, int]:
    """The places as they would be without some hands, of those who would then have one."""
    totals = {
        row.player: row.points - points[row.player] for row in rows if row.hands > hands[row.player] or row.adjustments
    }
    return {
        player: 1 + sum(other > totals[player] for other in totals.values()) for player in hands if player in totals
    }


async def _is_capped(tx: Session, state: TableState, places: list[Entry], now: float) -> bool:
    """Only pairs who would be rated count, so that a friend who joins late cannot spoil the rating."""
    assert state.match
    rated = {entry.player for entry in places}
    if any(rated.issuperset(pair) for hand in await summaries(tx, state.id) for pair in hand.capped):
        return True
    seats = sorted((player, at) for at in state.all_seats if (player := state.seat(at).player) and player in rated)
    if len({state.match.points[at] for _, at in seats}) > 1:
        return False
    # Leaving a level match gives a rating away though no points move, so it uses up one of the pair's hands.
    walkovers = [
        (one, other)
        for (one, own), (other, theirs) in combinations(seats, 2)
        if state.seat(own).ranks_last != state.seat(theirs).ranks_last
        and state.rules.side(own) != state.rules.side(theirs)
    ]
    return bool(await pair_cap.spend(tx, state.server, walkovers, now))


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
    capped = bool(places) and await _is_capped(tx, state, places, now)
    rated = set() if capped else {entry.player for entry in places}
    await ledger.post(tx, [] if capped else places)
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
                    rated=row.player in rated,
                    capped=capped,
                )
            )
    placed = {moved.player for moved in movements}
    # The limit spans games and seasons, so it can leave someone without any hand that counts in this one.
    movements += [
        Movement(
            player=player,
            points=0,
            place=None,
            place_before=None,
            rating=None,
            rating_change=0,
            provisional=True,
            rated=False,
            capped=True,
        )
        for player in hands
        if capped and player not in placed
    ]
    return tuple(movements)
