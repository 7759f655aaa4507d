"""The changes that a running match can go through. Each is pure: a snapshot in, a snapshot out."""

from collections.abc import Iterable

from bot.text.complaint import Complaint
from bot.text.i18n import N_
from okey.chain import Luck, link_of
from okey.deal import deal, roll_for_dealer
from okey.moves import Move
from okey.record import Proof
from okey.seats import HandSeat
from okey.table.state import Ending, Seat, Snapshot, TableState

MISSES_UNTIL_AWAY = 2
PLAYED_OUT: tuple[Ending, ...] = ("deserted", "unreachable")
"""The endings for which computers finish the hand at once."""


def check_not_closed(state: TableState) -> None:
    if state.stage == "closed":
        raise closed()


def closed() -> Complaint:
    return Complaint(N_("This table has closed. Use `/okey join` to open a new one."))


def deal_next(state: TableState, now: float) -> Snapshot:
    match, number = state.match, state.hand + 1
    assert match
    luck, dealt = Luck(link_of(state.secret, number), state.cuts, number), match.standing
    setup, dice = deal(state.game, luck, len(dealt), HandSeat(dealt.index(match.next_seat(match.dealer))))
    dealer_dice = roll_for_dealer(luck, len(dealt))[1] if number == 1 else ()
    proof = Proof(
        commitment=state.commitment, link=luck.link, hand=number, cuts=state.cuts, dice=dice, dealer_dice=dealer_dice
    )
    counted = tuple(None if state.seats[seat].status == "left" else state.seats[seat].player for seat in dealt)
    state = state.but(hand=number, dealt=dealt, counted=counted, move=state.move + 1, since=now)
    return Snapshot(state, state.game.begin(state.rules, setup), proof)


def seat_on_turn(snapshot: Snapshot) -> int | None:
    state, hand, _ = snapshot
    if hand is None or hand.table.result or state.stage != "playing":
        return None
    turn: int = hand.table.turn
    return state.dealt[turn]


def play(snapshot: Snapshot, moves: Iterable[Move], now: float) -> Snapshot:
    """Make moves for whoever is on turn. Raises IllegalMove."""
    state, hand, _ = snapshot
    assert hand and state.match
    before = hand.table
    for move in moves:
        hand = hand.apply(move)
    table = hand.table
    state = state.but(
        move=state.move + len(table.events) - len(before.events),
        since=now if table.result or table.discards != before.discards else state.since,
        match=state.match.after(table) if table.result else state.match,
    )
    return settle(snapshot._replace(state=state, hand=hand), now)


def with_seat(snapshot: Snapshot, seat: int, now: float, **changes: object) -> Snapshot:
    return settle(snapshot._replace(state=snapshot.state.with_seat(seat, **changes)), now)


def time_out(snapshot: Snapshot, moves: Iterable[Move], now: float) -> Snapshot:
    seat = seat_on_turn(snapshot)
    assert seat is not None
    missed = snapshot.state.seats[seat].missed + 1
    state = snapshot.state.with_seat(seat, missed=missed, status="away" if missed >= MISSES_UNTIL_AWAY else "here")
    return play(snapshot._replace(state=state), moves, now)


def come_back(snapshot: Snapshot, seat: int, now: float) -> Snapshot:
    state = snapshot.state
    if state.seats[seat].status != "away" or state.stage != "playing":
        return snapshot
    if seat == seat_on_turn(snapshot):
        snapshot = snapshot._replace(state=state.but(since=now))
    return with_seat(snapshot, seat, now, status="here", missed=0)


def set_reachable(snapshot: Snapshot, reachable: bool, now: float) -> Snapshot:
    """Pause while the bot cannot write in the channel."""
    state = snapshot.state
    if state.stage != "playing" or state.ending in PLAYED_OUT or (state.paused != "access") == reachable:
        return snapshot
    return settle(snapshot._replace(state=state.but(paused=None if reachable else "access", since=now)), now)


def wind_up(snapshot: Snapshot, ending: Ending, now: float) -> Snapshot:
    """End the table. A hand in play still counts, unless an admin ends it, so walking off avoids no loss."""
    state = snapshot.state
    if state.stage == "closed":
        return snapshot
    if state.stage == "lobby" or ending == "admin":
        return snapshot._replace(state=state.but(stage="closed", ending=ending, paused=None))
    return settle(snapshot._replace(state=state.but(ending=ending, paused=None)), now)


def still_in(state: TableState) -> list[Seat]:
    """The people who have neither left nor dropped out."""
    assert state.match
    seats = (state.seats[seat] for seat in state.match.standing)
    return [seat for seat in seats if seat.player is not None and seat.status != "left"]


def votes(state: TableState) -> tuple[int, int]:
    """The votes to end the match, and how many make a majority of the people present."""
    present = [seat for seat in still_in(state) if seat.status == "here"]
    return sum(seat.votes_to_end for seat in present), len(present) // 2 + 1


def settle(snapshot: Snapshot, now: float) -> Snapshot:
    """Work out what follows from who is still there: a pause, an end, or neither."""
    state, hand, _ = snapshot
    assert hand and state.match
    people, (cast, needed) = still_in(state), votes(state)
    ending = state.ending
    if ending not in PLAYED_OUT:
        if state.match.over:
            ending = "finished"
        elif not people:
            ending = "deserted"
        elif cast >= needed:
            ending = "vote"
    if ending and hand.table.result:
        return snapshot._replace(state=state.but(stage="closed", ending=ending, paused=None))
    all_away = all(seat.status == "away" for seat in people)
    paused = None if ending in PLAYED_OUT else "access" if state.paused == "access" else "away" if all_away else None
    if (ending, paused) == (state.ending, state.paused):
        return snapshot
    since = state.since if paused == state.paused else now
    return snapshot._replace(state=state.but(ending=ending, paused=paused, since=since))
