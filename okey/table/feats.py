"""Feats: what a person did with their own moves, in a hand or over a match."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, get_args

from okey.seats import HandSeat, TableSeat, hand_seats
from okey.table.past import Summary
from okey.table.state import TableState
from okey.views import TableView
from okey.yuzbir.table import YuzbirTable

Feat = Literal[
    "win",
    "okey",
    "seven_pairs",
    "okey_on_pairs",
    "swift",
    "last_tile",
    "elden",
    "pairs_101",
    "big_opening",
    "streak",
    "match",
    "comeback",
    "hard",
]
FEATS: tuple[Feat, ...] = get_args(Feat)

SWIFT_TURNS = 5
BIG_OPENING = 150
STREAK = 3


class Deed(NamedTuple):
    player: int
    feat: Feat
    first_hand: int
    """It rests on the hands from this one to the one that has just ended."""


def in_person(state: TableState, hand: TableView) -> tuple[int, ...]:
    """Those who played a finished hand themselves. A turn that timed out is forgiven, unless it won the hand."""
    assert hand.result
    helped = {hand.events[step].seat for step in state.stood_in}
    if hand.result.winner is not None and len(hand.events) - 1 in state.timed_out:
        helped.add(hand.result.winner)
    stayed = [seat.player for seat in state.seats if seat.status == "here" or seat.kept]
    return tuple(
        player
        for seat, player in enumerate(state.counted)
        if player is not None and player in stayed and seat not in helped
    )


def _of_hand(hand: TableView, seat: HandSeat) -> dict[Feat, bool]:
    assert hand.result
    won = hand.result.winner == seat
    doublings = hand.result.doublings if won else ()
    found: dict[Feat, bool] = {
        "win": won,
        "okey": "okey" in doublings,
        "okey_on_pairs": "okey" in doublings and "pairs" in doublings,
        "last_tile": won and not hand.stock,
    }
    if not isinstance(hand, YuzbirTable):
        turn = hand.discards // hand.seats + 1
        return found | {"seven_pairs": "pairs" in doublings, "swift": won and turn <= SWIFT_TURNS}
    opening = hand.openings[seat]
    return found | {
        "elden": "elden" in doublings,
        "pairs_101": "pairs" in doublings,
        "big_opening": opening is not None and not opening.pairs and opening.worth >= BIG_OPENING,
    }


def _of_match(state: TableState, at: TableSeat, hands: Sequence[Summary]) -> dict[Feat, bool]:
    """A match must be won outright and on the score, not because those ahead have left."""
    assert state.match
    if any(seat.kept and seat.kept.place == 1 for seat in state.seats):  # Its leader was voted out.
        return {}
    rules, gain = state.rules, state.rules.gain
    rivals = [other for other in state.all_seats if rules.side(other) != rules.side(at)]
    for places in (state.places(), state.match.places(rules)):
        if any(places[other] <= places[at] for other in rivals):
            return {}
    return {
        "match": True,
        "comeback": any(all(gain * (hand.totals[other] - hand.totals[at]) > 0 for other in rivals) for hand in hands),
        "hard": state.level == "hard" and sum(state.seat(other).player is None for other in rivals) == 3,
    }


def deeds(state: TableState, hand: TableView, hands: Sequence[Summary], voided: Collection[int]) -> list[Deed]:
    """What the end of a hand earns. `hands` are all of the match's, with this one last."""
    found = []
    for seat, player in zip(hand_seats(hand.seats), state.counted, strict=True):
        if player is None or player not in hands[-1].in_person:
            continue
        at = state.at_table(seat)
        own = [player in past.in_person and number not in voided for number, past in enumerate(hands, 1)]
        wins = [is_own and past.winner == at for is_own, past in zip(own, hands, strict=True)]
        found += [Deed(player, feat, state.hand) for feat, is_done in _of_hand(hand, seat).items() if is_done]
        if sum(wins[-STREAK:]) == STREAK:
            found.append(Deed(player, "streak", state.hand - STREAK + 1))
        if state.ending == "finished" and all(own):
            found += [Deed(player, feat, 1) for feat, is_done in _of_match(state, at, hands).items() if is_done]
    return found
