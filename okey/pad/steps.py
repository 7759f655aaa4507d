"""Writing on a pad, and closing it. Each step is pure, and raises Refused."""

from collections.abc import Collection
from dataclasses import replace

from okey.hand import put
from okey.pad.entry import PadEntry, points_of
from okey.pad.state import MOST_HANDS, Pad, Written
from okey.table.lobby import why_not_for_the_league
from okey.table.refusal import Refused, Why
from okey.table.server_rules import ServerRules
from okey.table.state import Friendly

SAME_HAND_SECONDS = 60
"""No hand is played this quickly, so the same result from someone else is the same hand."""
_KEYS_KEPT = 2 * MOST_HANDS


def _check_open(pad: Pad) -> None:
    if pad.stage != "open":
        raise Refused(Why.PAD_IS_FINISHED)


def _with_hands(pad: Pad, hands: tuple[Written, ...]) -> Pad:
    after = replace(pad, hands=hands)
    after.sheet()  # It refuses what cannot have happened.
    return after


def _is_same(pad: Pad, one: PadEntry, other: PadEntry) -> bool:
    rules, seats = pad.rules, len(pad.people)
    return one.winner == other.winner and points_of(rules, one, seats) == points_of(rules, other, seats)


def _seconded(pad: Pad, index: int, player: int) -> Pad:
    written = pad.hands[index]
    if player in written.by:
        return pad
    return replace(pad, hands=put(pad.hands, index, replace(written, by=(*written.by, player))))


def _enter(pad: Pad, number: int, entry: PadEntry, player: int, now: float) -> Pad:
    if number <= len(pad.hands) and _is_same(pad, pad.hands[number - 1].entry, entry):
        return _seconded(pad, number - 1, player)
    _check_open(pad)
    if number <= len(pad.hands):
        raise Refused(Why.PAD_HAND_DIFFERS, number=number)
    last = pad.hands[-1] if pad.hands else None
    if last and player not in last.by and now - last.at < SAME_HAND_SECONDS and _is_same(pad, last.entry, entry):
        return _seconded(pad, len(pad.hands) - 1, player)
    if len(pad.hands) >= MOST_HANDS:
        raise Refused(Why.PAD_IS_FULL, most=MOST_HANDS)
    return _with_hands(pad, (*pad.hands, Written(entry=entry, stamp=pad.revision, by=(player,), at=now)))


def index_of(pad: Pad, stamp: int) -> int:
    for index, written in enumerate(pad.hands):
        if written.stamp == stamp:
            return index
    raise Refused(Why.PAD_HAS_CHANGED)


def write(pad: Pad, number: int, stamp: int, entry: PadEntry, player: int, now: float, key: str | None = None) -> Pad:
    """Enter hand `number`, or with a stamp, correct the hand that has it."""
    if key in pad.keys:
        return pad
    if stamp:
        _check_open(pad)
        index = index_of(pad, stamp)
        corrected = replace(pad.hands[index], entry=entry, stamp=pad.revision)
        after = _with_hands(pad, put(pad.hands, index, corrected))
    else:
        after = _enter(pad, number, entry, player, now)
    return replace(after, keys=(*after.keys, key)[-_KEYS_KEPT:]) if key else after


def undo(pad: Pad, stamp: int) -> Pad:
    _check_open(pad)
    index = index_of(pad, stamp)
    return _with_hands(pad, pad.hands[:index] + pad.hands[index + 1 :])


def why_friendly(pad: Pad, server_rules: ServerRules) -> Friendly | None:
    """Even if it is confirmed."""
    if not server_rules.league_real_tiles:
        return "real tiles"
    if len(pad.people) < server_rules.league_min_people:
        return "people"
    return why_not_for_the_league(pad.game_name, pad.rules, pad.place, server_rules)


def close_unconfirmed(pad: Pad, server_rules: ServerRules) -> Pad:
    if pad.is_closed:
        return pad
    if not pad.hands:
        return replace(pad, stage="dropped")
    return replace(pad, stage="kept", friendly=why_friendly(pad, server_rules) or "unconfirmed")


def finish(pad: Pad, revision: int, player: int, members: Collection[int], server_rules: ServerRules) -> Pad:
    """It waits only if something hangs on it, and one of `members`, or a tournament's moderator, could confirm it."""
    if pad.stage != "open":
        return pad
    if revision != pad.revision:
        raise Refused(Why.PAD_HAS_CHANGED)
    pad = replace(pad, finisher=player)
    could_count = why_friendly(pad, server_rules) is None and any(other in members for other in pad.confirmers())
    if pad.hands and (could_count or pad.fixture):
        return replace(pad, stage="waiting")
    return close_unconfirmed(pad, server_rules)


def reopen(pad: Pad) -> Pad:
    if pad.is_closed:
        raise Refused(Why.PAD_IS_FINISHED)
    return replace(pad, stage="open", finisher=None)


def confirm(pad: Pad, revision: int, player: int, is_moderator: bool, server_rules: ServerRules) -> Pad:
    """A moderator from outside the table can settle a tournament's pad, but cannot make it count for the league."""
    if pad.is_closed:
        return pad
    if pad.stage != "waiting" or revision != pad.revision:
        raise Refused(Why.PAD_HAS_CHANGED)
    if player in pad.confirmers():
        return replace(pad, stage="kept", friendly=why_friendly(pad, server_rules))
    if pad.fixture and is_moderator and player not in pad.people:
        return close_unconfirmed(pad, server_rules)
    raise Refused(Why.PAD_NOT_YOURS_TO_CONFIRM)
