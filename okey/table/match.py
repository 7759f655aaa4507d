"""The steps of a match: dealing and moving. Each is pure: a table in, a table out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from okey.chain import Luck, link_of
from okey.deal import deal, roll_for_dealer
from okey.moves import Move, Return
from okey.record import Proof
from okey.seats import HandSeat
from okey.table.outcome import settle
from okey.table.state import Seat, TableState
from okey.table.whole import Table

MISSES_UNTIL_AWAY = 2


def _with_heirs(state: TableState) -> TableState:
    """Seat those who were promised the next hand. If their seat has dropped out, they head the line."""
    assert state.match
    standing = state.match.standing
    for at, seat in zip(state.all_seats, state.seats, strict=True):
        heir, seat = seat.heir, replace(seat, heir=None, votes_out=None)
        if heir is not None and at in standing:
            first_hand = seat.first_hand if seat.player == heir else state.hand + 1
            seat = Seat(
                player=heir,
                side=seat.side,
                arrival=state.next_arrival,
                is_guest=seat.is_guest,
                first_hand=first_hand,
                missed_start=seat.missed_start,
                is_idle=seat.is_idle,
            )
        elif heir is not None:
            state = replace(state, line=(heir, *state.line))
        state = state.with_seat(at, seat)
    return state


def deal_next(table: Table, now: float) -> Table:
    state = _with_heirs(table.state)
    assert state.match
    number, dealt = state.hand + 1, state.match.standing
    luck = Luck(link_of(table.secret, number), state.cuts, number)
    starter = HandSeat(dealt.index(state.match.next_seat(state.match.dealer)))
    setup, dice = deal(state.game, luck, len(dealt), starter, duplicate=state.is_compared)
    dealer_dice = roll_for_dealer(luck, len(dealt))[1] if number == 1 else ()
    proof = Proof(
        commitment=state.commitment, link=luck.link, hand=number, cuts=state.cuts, dice=dice, dealer_dice=dealer_dice
    )
    counted = tuple(None if seat.status == "left" or seat.is_absent else seat.player for seat in map(state.seat, dealt))
    state = replace(state, hand=number, dealt=dealt, counted=counted, move=state.move + 1, since=now)
    state = replace(state, timed_out=(), stood_in=(), hinted=(), ready=())
    return Table(state, table.secret, state.game.begin(state.rules, setup), proof)


def next_hand(table: Table, player: int, hand: int, now: float) -> Table:
    """A player has read the result of this hand. The last of those present deals. A second press changes nothing."""
    state = table.state
    is_due = state.stage == "playing" and state.hand == hand and table.on_turn is None and not state.is_sealed
    if not is_due or player in state.ready:
        return table
    table = table.with_state(replace(state, ready=(*state.ready, player)))
    return deal_next(table, now) if table.state.all_are_ready and (state.solo or not state.paused) else table


def play(table: Table, moves: Iterable[Move], now: float) -> Table:
    """Make moves for whoever is on turn. Raises IllegalMove."""
    state, hand = table.state, table.hand
    assert hand and state.match
    before = hand.table
    for move in moves:
        hand = hand.apply(move)
    after = hand.table
    made = len(after.events) - len(before.events)
    turn_is_over = after.result or after.discards != before.discards
    match = state.match
    state = state.after_moves(made, since=now if turn_is_over else state.since)
    if after.result:
        state = replace(state, match=match.after(after))
    return settle(Table(state, table.secret, hand, table.proof), now)


def play_in_person(table: Table, moves: Iterable[Move], now: float) -> Table:
    """As `play`, by the seat's own person, which ends a row of missed turns."""
    at = table.on_turn
    assert at is not None
    seat = table.state.seat(at)
    if seat.missed or seat.is_idle:
        seat = replace(seat, missed=0, is_idle=False, status="here" if seat.missed else seat.status)
        table = table.with_state(table.state.with_seat(at, seat))
    # Only a time-out can return a tile for nothing.
    return play(table, [Return() if isinstance(move, Return) else move for move in moves], now)


def note_hint(table: Table, player: int) -> Table:
    state = table.state
    return table if player in state.hinted else table.with_state(replace(state, hinted=(*state.hinted, player)))


def _steps(table: Table, moves: Sequence[Move]) -> range:
    """The indexes that some moves will have among the hand's events."""
    assert table.hand
    known = len(table.hand.table.events)
    return range(known, known + len(moves))


def stand_in(table: Table, moves: Sequence[Move], now: float) -> Table:
    """As `play`, by the computer in a person's place."""
    state = replace(table.state, stood_in=(*table.state.stood_in, *_steps(table, moves)))
    return play(table.with_state(state), moves, now)


def time_out(table: Table, moves: Sequence[Move], now: float) -> Table:
    at = table.on_turn
    assert at is not None
    seat = table.state.seat(at)
    missed = seat.missed + 1
    seat = replace(seat, missed=missed, status="away" if missed >= MISSES_UNTIL_AWAY else "here")
    state = replace(table.state.with_seat(at, seat), timed_out=(*table.state.timed_out, *_steps(table, moves)))
    return play(table.with_state(state), moves, now)
