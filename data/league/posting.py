"""The way into the league: a table posts hand by hand, and a score pad or an import posts a whole match."""

from data.engine.database import Session
from data.league import ledger, pair_cap
from data.league.entries import Entry, hand_entries, hand_transfers
from data.league.movement import PostedHand, close_match
from okey.match_result import HandResult, LeagueMatch, MatchResult
from okey.table.state import Movement


async def post_hand(tx: Session, match: LeagueMatch, hand: HandResult, now: float) -> tuple[PostedHand, list[Entry]]:
    capped = await pair_cap.spend(tx, match.server, hand_transfers(match, hand), now)
    entries = hand_entries(match, hand, capped, now)
    await ledger.post(tx, entries)
    return PostedHand(hand.people, hand.points, capped), entries


async def post_match(tx: Session, result: MatchResult, now: float) -> tuple[Movement, ...]:
    """Returns how it moved each of its players."""
    hands = [(await post_hand(tx, result.match, hand, now))[0] for hand in result.hands]
    return await close_match(tx, result.match, hands, result.places, now)
