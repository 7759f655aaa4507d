"""A score pad. It holds what people told of each hand, and the sheet is worked out from that."""

from typing import Any, Literal, NamedTuple

from pydantic.dataclasses import dataclass

from okey.match import Match
from okey.pad.entry import PadEntry, kind_of, points_of
from okey.real_tiles import RealMatch, ScoredHand
from okey.rules import Rules
from okey.seats import TableSeat
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place
from okey.table.state import CHECKED, Fixture, Friendly, Movement, rules_with

MOST_HANDS = 60
LAPSE_SECONDS = 2 * 86400
"""A pad that nobody touches for this long closes by itself."""


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Written:
    entry: PadEntry
    stamp: int
    """The pad's revision when it was written. A correction or an undo names it, and so never hits another hand."""
    by: tuple[int, ...]
    at: float


class Sheet(NamedTuple):
    hands: tuple[ScoredHand, ...]
    match: Match


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Pad:
    id: int = 0
    place: Place
    game_name: str
    options: dict[str, Any]
    people: tuple[int, ...]
    """By seat."""
    keeper: int | None = None
    """Who opened it. They may write on it without playing."""
    fixture: Fixture | None = None
    began_at: float
    changed_at: float
    revision: int = 1
    stage: Literal["open", "waiting", "kept", "dropped"] = "open"
    """It waits to be confirmed. One without hands is dropped, and any other is kept as a match."""
    hands: tuple[Written, ...] = ()
    keys: tuple[str, ...] = ()
    """Of the latest entries from pages, which send one again until they hear that it has arrived."""
    finisher: int | None = None
    friendly: Friendly | None = None
    match: int | None = None
    """Its number in the history, once it is kept."""
    movements: tuple[Movement, ...] = ()

    @property
    def rules(self) -> Rules:
        return rules_with(self.game_name, tuple(self.options.items()))

    @property
    def is_closed(self) -> bool:
        return self.stage in ("kept", "dropped")

    def sheet(self, hands: int | None = None) -> Sheet:
        """After so many hands, or all. People may play on when the rules end the match. Raises Refused."""
        rules, seats, scored = self.rules, len(self.people), []
        match = Match.begin(rules, seats, TableSeat(0))
        for number, written in enumerate(self.hands[:hands], 1):
            entry, dealt = written.entry, match.standing
            points = points_of(rules, entry, seats)
            is_contested = len({rules.side(seat) for seat in dealt}) > 1
            if not is_contested or not {entry.winner, entry.shown} <= {None, *dealt}:
                raise Refused(Why.PAD_PLAYER_IS_OUT, number=number)
            winner = None if entry.winner is None else TableSeat(entry.winner)
            changes = tuple(change * (seat in dealt) for seat, change in enumerate(points))
            scored.append(ScoredHand(changes, winner, entry.doublings, dealt))
            is_void = winner is None and kind_of(rules) != "101"
            match = match.scored(rules, [points[seat] for seat in dealt], is_void)
        return Sheet(tuple(scored), match)

    def takes_a_hand(self) -> bool:
        sides = {self.rules.side(seat) for seat in self.sheet().match.standing}
        return self.stage == "open" and len(sides) > 1 and len(self.hands) < MOST_HANDS

    def places(self) -> tuple[int, ...]:
        return self.sheet().match.places(self.rules)

    def confirmers(self) -> list[int]:
        """Those who did not win. If all are level, the opponents of whoever handed the pad in."""
        places, side = self.places(), self.rules.side
        if max(places) > 1:
            return [player for player, place in zip(self.people, places, strict=True) if place > 1]
        own = side(self.people.index(self.finisher)) if self.finisher in self.people else None
        return [player for seat, player in enumerate(self.people) if side(seat) != own]

    def real_match(self) -> RealMatch:
        hands, match = self.sheet()
        return RealMatch(
            self.place,
            self.game_name,
            self.rules,
            self.people,
            hands,
            self.began_at,
            self.rules.first_points,
            self.friendly,
            match.out_after,
            self.fixture,
        )
