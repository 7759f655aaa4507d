"""What a table's match, and a duplicate deal, are worth."""

from itertools import product
from typing import NamedTuple

from okey.nearness import merit
from okey.seats import TableSeat
from okey.table.state import Seat, TableState
from okey.tournament.state import SEATS, Pairing, Result, Round

PLACE_POINTS = (6, 4, 2, 0)
_BY_SIZE = {4: PLACE_POINTS, 3: (6, 3, 0), 2: (6, 0)}
"""Only a table with real tiles can be short. Its places are worth as much on average."""


def seats_of(pairing: Pairing, state: TableState) -> list[list[TableSeat]]:
    """For each entrant, where its people sit."""
    return [[at for at in state.all_seats if state.seat(at).player in players] for players in pairing.players]


def _saw_it_out(seat: Seat) -> bool:
    """A hand can end before someone's first turn, which is not held against them."""
    return not seat.ranks_last and not (seat.is_idle and (seat.missed or seat.status == "away"))


def results_of(pairing: Pairing, state: TableState) -> tuple[Result, ...]:
    """Of a table that has closed, however early. Computer players take up places, and equal places share."""
    match, side, seated = state.match, state.rules.side, seats_of(pairing, state)
    totals = match.points if match else (0,) * SEATS
    points = [
        state.rules.gain * (totals[at] - sum(hand[at] for hand in pairing.voided.values())) for at in state.all_seats
    ]
    margins = [SEATS * own - round(SEATS * sum(points) / len(points)) for own in points]

    def is_gone(at: TableSeat) -> bool:
        """Nobody is a no-show at a table that never dealt."""
        return state.seat(at).ranks_last if match else state.seat(at).status == "left"

    forfeited = {side(seats[0]) for seats in seated if all(map(is_gone, seats))}
    # A pair's place is its side's, whichever of the two sat it out. Those who forfeit are level.
    ranks = [(False, 0) if side(at) in forfeited else (True, points[at]) for at in state.all_seats]

    def result(seats: list[TableSeat]) -> Result:
        at = seats[0]
        gone = tuple(seat.player for seat in map(state.seat, seats) if seat.player and not _saw_it_out(seat))
        moved = not all(state.seat(seat).is_idle for seat in seats)
        came = not all(state.seat(seat).is_absent for seat in seats)
        if side(at) in forfeited:
            return Result(place=SEATS, points=0, margin=min(margins), forfeited=True, came=came, gone=gone, moved=moved)
        above, level = sum(rank > ranks[at] for rank in ranks), ranks.count(ranks[at])
        share = sum(_BY_SIZE[len(points)][above : above + level]) // level
        return Result(place=above + 1, points=share, margin=margins[at], came=came, gone=gone, moved=moved)

    return tuple(map(result, seated))


class DealScore(NamedTuple):
    points: int
    possible: int


def _matchpoints(own: Pairing, other: Pairing, deal: int, seat: int, gain: int) -> int:
    """2 for doing better with the same rack than another table did, and 1 for a tie."""
    can_break_ties = all(deal < len(table.nearness) and table.nearness[deal] for table in (own, other))
    ours, theirs = (
        merit(table.deals[deal][seat], table.nearness[deal][seat] if can_break_ties else None, gain)
        for table in (own, other)
    )
    return 1 + (ours > theirs) - (ours < theirs)


def duplicate_share(round: Round, pairing: Pairing, index: int, gain: int) -> DealScore:
    """An entrant's part of the revealed deals. A deal that is unfinished or voided at a table ties with it."""
    others = [other for other in round.pairings if other is not pairing]
    deals = max(len(table.deals) for table in round.pairings)
    points = deals * len(others)
    for deal, other in product(range(len(pairing.deals)), others):
        if deal < len(other.deals) and deal + 1 not in (*pairing.voided, *other.voided):
            points += _matchpoints(pairing, other, deal, pairing.seats[index], gain) - 1
    has_forfeited = pairing.results is not None and pairing.results[index].forfeited
    return DealScore(0 if has_forfeited else points, 2 * deals * len(others))
