"""The course of the night: its start, each round, and its end. Each step is pure."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from okey.chain import commitment_of
from okey.table.refusal import Refused, Why
from okey.table.state import TableState
from okey.tournament import entry
from okey.tournament.scoring import results_of, seats_of
from okey.tournament.seating import seat_round
from okey.tournament.secrets import deals_secret, lot_of
from okey.tournament.standings import standings
from okey.tournament.state import FEWEST_PEOPLE, FINAL_FROM, Cause, Meeting, Round, Tournament

READY_SECONDS = 60
HAND_SECONDS = 10 * 60
OVERTIME_SECONDS = 5 * 60
BREAK_SECONDS = 30
LATE_START_SECONDS = 15 * 60
"""How long a tournament that is due waits for enough people."""
SIGN_UP_SECONDS = 60 * 86400
"""After which one that has no time to start lapses."""

Tables = Sequence[tuple[int, ...]]


def start(cup: Tournament, secret: str) -> Tournament:
    """Duplicate play needs two tables. Without them the night is played in the ordinary way."""
    entry.check_not_over(cup)
    if cup.stage != "sign-up":
        raise Refused(Why.TOURNAMENT_HAS_STARTED)
    if len(cup.people) < FEWEST_PEOPLE:
        raise Refused(Why.TOO_FEW_ENTRANTS, least=FEWEST_PEOPLE, number=len(cup.people))
    entrants = entry.paired(cup)
    return replace(
        cup,
        stage="running",
        entrants=entrants,
        lot=lot_of(secret),
        final=len(cup.people) >= FINAL_FROM if cup.final is None else cup.final,
        duplicate=cup.duplicate and len(entrants) > cup.per_table,
    )


def call_off(cup: Tournament, cause: Cause) -> Tournament:
    entry.check_not_over(cup)
    return replace(cup, stage="cancelled", cause=cause)


def cut_short(cup: Tournament, cause: Cause) -> Tournament:
    """Drop the round that could not be opened. Those before it decide, if there were any."""
    return replace(finish(replace(cup, played=cup.played[:-1])), cause=cause)


def has_more_to_play(cup: Tournament) -> bool:
    """By the plan, whoever is left to play it."""
    had_final = any(round.is_final for round in cup.played)
    return not had_final and (len(cup.played) < cup.rounds or bool(cup.final))


def field(cup: Tournament) -> list[int]:
    """The entrants who play on, the best first."""
    return [line.entrant for line in standings(cup) if cup.playing(line.entrant)]


def what_is_next(cup: Tournament) -> Literal["round", "final", "end"]:
    left = len(field(cup))
    if not has_more_to_play(cup) or left < 2:
        return "end"
    if len(cup.played) < cup.rounds and (left > cup.per_table or not cup.duplicate):
        return "round"
    return "final" if cup.final and cup.played else "end"


def tables_for(cup: Tournament) -> Tables:
    """Who meets whom next. It can take a good part of a second."""
    if what_is_next(cup) == "final":
        return [tuple(field(cup)[: cup.per_table])]
    past = [[meeting.entrants for meeting in round.meetings] for round in cup.played]
    return seat_round(field(cup), past, cup.per_table)


def finish(cup: Tournament) -> Tournament:
    """Nobody wins who never saw a match out, nor a night that the computers played alone."""
    results = [result for round in cup.played for meeting in round.meetings for result in meeting.results or ()]
    if any(result.came for result in results) and not any(result.moved for result in results):
        return call_off(cup, "no moves")
    if not standings(cup)[0].contenders:
        return call_off(cup, "too few")
    is_short = sum(not round.is_final for round in cup.played) < cup.rounds or has_more_to_play(cup)
    return replace(cup, stage="finished", cause="too few" if is_short else None)


def timed_from(round: Round, hands: int, now: float) -> Round:
    """Until the last table has dealt, its end is reckoned from the latest moment at which that can be."""
    deals_at = now + READY_SECONDS
    return replace(round, deals_at=deals_at, ends_at=deals_at + hands * HAND_SECONDS, running_at=now)


def dealt(round: Round, hands: int, now: float) -> Round:
    return replace(round, ends_at=now + hands * HAND_SECONDS)


def draw(cup: Tournament, tables: Tables, secret: str, now: float) -> Tournament:
    is_final = what_is_next(cup) == "final"
    is_duplicate = cup.duplicate and not is_final
    round = Round(
        meetings=tuple(Meeting(entrants=table, players=tuple(map(cup.playing, table))) for table in tables),
        is_final=is_final,
        is_duplicate=is_duplicate,
        commitment=commitment_of(deals_secret(secret, len(cup.played) + 1, None)) if is_duplicate else None,
        drawn_at=now,
        deals_at=now,
        ends_at=now,
    )
    return replace(cup, played=(*cup.played, timed_from(round, cup.hands, now)))


def after_outage(round: Round, lost: float, now: float) -> Round:
    """Give back the time in which nobody could play, and the minute to get ready."""
    drawn_at = round.drawn_at if round.is_open else now
    return replace(round, drawn_at=drawn_at, deals_at=now + READY_SECONDS, ends_at=round.ends_at + lost, running_at=now)


def miss_start(cup: Tournament) -> Tournament:
    """Its people have gone by now. The sign-up stays, for a moderator to start."""
    return replace(cup, starts_at=None, missed_start=cup.starts_at)


def reveal(
    cup: Tournament, hands: int, states: Sequence[TableState], deals: Sequence[Sequence[tuple[int, ...]]]
) -> Tournament:
    """Note the deals that are over at every table. `states` and `deals` are by table."""
    round = cup.played[-1]
    meetings = tuple(
        replace(meeting, seats=tuple(seats[0] for seats in seats_of(meeting, state)), deals=tuple(points[:hands]))
        for meeting, state, points in zip(round.meetings, states, deals, strict=True)
    )
    return cup.with_round(replace(round, meetings=meetings, revealed=hands))


def void(cup: Tournament, state: TableState, hands: Mapping[int, tuple[int, ...]]) -> Tournament:
    """Score a table as if some hands had not been played. `hands` has their points by seat. No draw is made again."""

    def corrected(meeting: Meeting) -> Meeting:
        if meeting.table != state.id:
            return meeting
        meeting = replace(meeting, voided={**meeting.voided, **hands})
        return replace(meeting, results=meeting.results and results_of(meeting, state))

    return replace(cup, played=tuple(replace(r, meetings=tuple(map(corrected, r.meetings))) for r in cup.played))


def score(cup: Tournament, closed: Mapping[int, TableState], now: float) -> Tournament:
    """Book tables that have closed, by their index. Whoever was not there at the end sits out from now on."""
    for index, state in closed.items():
        round = cup.played[-1]
        meeting = round.meetings[index]
        cup = cup.with_meeting(index, replace(meeting, results=results_of(meeting, state)))
        for seat in state.seats:
            is_gone = seat.status == "left" or (seat.is_absent and state.match is not None)
            if seat.player is not None and is_gone and seat.player not in round.keen:
                cup = entry.rest(cup, seat.player)
    round = cup.played[-1]
    if all(meeting.results is not None for meeting in round.meetings):
        cup = cup.with_round(replace(round, closed_at=now, keen=()))
    return cup
