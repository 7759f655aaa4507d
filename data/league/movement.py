"""Closing a match in the league, and noting how it moved its players."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import combinations
from typing import NamedTuple

from data.engine.database import Session
from data.league import ledger, pair_cap
from data.league.entries import Entry, match_entries
from data.league.ratings import Rating, is_rated
from data.league.standings import Standing, standings
from okey.match_result import LeagueMatch, Placed
from okey.table.state import Movement
from okey.table.transfers import Pair, transfers


class PostedHand(NamedTuple):
    people: tuple[int | None, ...]
    points: tuple[int, ...]
    capped: tuple[Pair, ...]
    """Those between whom points would have moved, but for the day's limit."""


def _places_without(rows: list[Standing], points: Counter[int], hands: Counter[int]) -> dict[int, int]:
    """The places as they would be without some hands, of those who would then have one."""
    totals = {
        row.player: row.points - points[row.player] for row in rows if row.hands > hands[row.player] or row.adjustments
    }
    return {
        player: 1 + sum(other > totals[player] for other in totals.values()) for player in hands if player in totals
    }


async def _capped_pairs(
    tx: Session, match: LeagueMatch, hands: Iterable[PostedHand], places: list[Entry], now: float
) -> set[Pair]:
    """Those who had no hand left for this match. Reaching the limit in the course of it escapes no rating."""
    moved: set[Pair] = set()
    capped: set[Pair] = set()
    for hand in hands:
        moved |= transfers(hand.people, hand.points, match.scoring).keys() - hand.capped
        capped.update(hand.capped)
    # Leaving gives a rating away though no points move, so it uses up one of the pair's hands.
    walkovers = [
        (one.player, other.player)
        for one, other in combinations(sorted(places, key=lambda entry: entry.player), 2)
        if one.side != other.side and one.place != other.place and (one.player, other.player) not in moved | capped
    ]
    return (capped - moved) | set(await pair_cap.spend(tx, match.server, walkovers, now))


def _with_capped_sides(entry: Entry, places: list[Entry], capped: set[Pair]) -> Entry:
    """A pair of partners is still an opponent while one of the two is."""
    free = {o.side for o in places if (min(entry.player, o.player), max(entry.player, o.player)) not in capped}
    return entry._replace(capped_sides=sum(1 << (side or 0) for side in {other.side for other in places} - free))


async def close_match(
    tx: Session, match: LeagueMatch, posted: Iterable[PostedHand], ranking: Collection[Placed], now: float
) -> tuple[Movement, ...]:
    rows = await ledger.entries(tx, "table_id = ? AND +kind IN ('hand', 'void')", match.id)
    if not rows:
        return ()
    points: Counter[int] = Counter()
    hands: Counter[int] = Counter()
    for entry in rows:
        points[entry.player] += entry.points
        hands[entry.player] += entry.hands
    before = await standings(tx, match.server, match.game, match.season)
    has_void = any(entry.kind == "void" for entry in rows)
    places = [] if has_void else match_entries(match, ranking, now)
    pairs = await _capped_pairs(tx, match, posted, places, now) if places else set()
    places = [_with_capped_sides(entry, places, pairs) for entry in places]
    capped = {entry.player for entry in places if entry.capped_sides}
    rated = {entry.player for entry in places if is_rated(entry, places)}
    await ledger.post(tx, places if rated else [])
    old_places, old_ratings = _places_without(before, points, hands), {row.player: row.rating for row in before}
    movements = []
    for row in await standings(tx, match.server, match.game, match.season):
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
                    capped=row.player in capped,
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
        if player in capped and player not in placed
    ]
    return tuple(movements)
