"""The course of the night: its start, each round, and its end. Each step is pure."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from okey.chain import commitment_of
from okey.table.past import Summary
from okey.table.refusal import Refused, Why
from okey.table.state import TableState
from okey.tournament import entry
from okey.tournament.scoring import results_of, seats_of
from okey.tournament.seating import seat_round
from okey.tournament.secrets import deals_secret, lot_of
from okey.tournament.standings import standings
from okey.tournament.state import FEWEST_PEOPLE, FINAL_FROM, Cause, Pairing, Round, Tournament

READY_SECONDS = 60
HAND_SECONDS = 10 * 60
OVERTIME_SECONDS = 5 * 60
BREAK_SECONDS = 30
LATE_START_SECONDS = 15 * 60
"""How long a tournament that is due waits for enough people."""
SIGN_UP_SECONDS = 60 * 86400
"""After which one that has no time to start lapses."""

Tables = Sequence[tuple[int, ...]]


def start(tournament: Tournament, secret: str) -> Tournament:
    """Duplicate play needs two tables. Without them the night is played in the ordinary way."""
    entry.check_not_over(tournament)
    if tournament.stage != "sign-up":
        raise Refused(Why.TOURNAMENT_HAS_STARTED)
    if len(tournament.people) < FEWEST_PEOPLE:
        raise Refused(Why.TOO_FEW_ENTRANTS, least=FEWEST_PEOPLE, number=len(tournament.people))
    entrants = entry.paired(tournament)
    return replace(
        tournament,
        stage="running",
        entrants=entrants,
        lot=lot_of(secret),
        final=len(tournament.people) >= FINAL_FROM if tournament.final is None else tournament.final,
        duplicate=tournament.duplicate and len(entrants) > tournament.per_table,
    )


def call_off(tournament: Tournament, cause: Cause) -> Tournament:
    entry.check_not_over(tournament)
    return replace(tournament, stage="cancelled", cause=cause)


def cut_short(tournament: Tournament, cause: Cause) -> Tournament:
    """Drop the round that could not be opened. Those before it decide, if there were any."""
    return replace(finish(replace(tournament, played=tournament.played[:-1])), cause=cause)


def has_more_to_play(tournament: Tournament) -> bool:
    """By the plan, whoever is left to play it."""
    had_final = any(round.is_final for round in tournament.played)
    return not had_final and (len(tournament.played) < tournament.rounds or bool(tournament.final))


def field(tournament: Tournament) -> list[int]:
    """The entrants who play on, the best first."""
    return [line.entrant for line in standings(tournament) if tournament.playing(line.entrant)]


def what_is_next(tournament: Tournament) -> Literal["round", "final", "end"]:
    left = len(field(tournament))
    if not has_more_to_play(tournament) or left < 2:
        return "end"
    if len(tournament.played) < tournament.rounds and (left > tournament.per_table or not tournament.duplicate):
        return "round"
    return "final" if tournament.final and tournament.played else "end"


def tables_for(tournament: Tournament) -> Tables:
    """Who meets whom next. It can take a good part of a second."""
    if what_is_next(tournament) == "final":
        return [tuple(field(tournament)[: tournament.per_table])]
    past = [[pairing.entrants for pairing in round.pairings] for round in tournament.played]
    return seat_round(field(tournament), past, tournament.per_table)


def finish(tournament: Tournament) -> Tournament:
    """Nobody wins who never saw a match out, nor a night that the computers played alone."""
    results = [result for round in tournament.played for pairing in round.pairings for result in pairing.results or ()]
    if any(result.came for result in results) and not any(result.moved for result in results):
        return call_off(tournament, "no moves")
    if not standings(tournament)[0].contenders:
        return call_off(tournament, "too few")
    is_short = sum(not round.is_final for round in tournament.played) < tournament.rounds or has_more_to_play(
        tournament
    )
    return replace(tournament, stage="finished", cause="too few" if is_short else None)


def timed_from(round: Round, hands: int, now: float) -> Round:
    """Until the last table has dealt, its end is reckoned from the latest moment at which that can be."""
    deals_at = now + READY_SECONDS
    return replace(round, deals_at=deals_at, ends_at=deals_at + hands * HAND_SECONDS, running_at=now)


def dealt(round: Round, hands: int, now: float) -> Round:
    return replace(round, ends_at=now + hands * HAND_SECONDS)


def draw(tournament: Tournament, tables: Tables, secret: str, now: float) -> Tournament:
    is_final = what_is_next(tournament) == "final"
    is_duplicate = tournament.duplicate and not is_final
    round = Round(
        pairings=tuple(Pairing(entrants=table, players=tuple(map(tournament.playing, table))) for table in tables),
        is_final=is_final,
        is_duplicate=is_duplicate,
        commitment=commitment_of(deals_secret(secret, len(tournament.played) + 1, None)) if is_duplicate else None,
        drawn_at=now,
        deals_at=now,
        ends_at=now,
    )
    return replace(tournament, played=(*tournament.played, timed_from(round, tournament.hands, now)))


def after_outage(round: Round, lost: float, now: float) -> Round:
    """Give back the time in which nobody could play, and the minute to get ready."""
    drawn_at = round.drawn_at if round.is_open else now
    return replace(round, drawn_at=drawn_at, deals_at=now + READY_SECONDS, ends_at=round.ends_at + lost, running_at=now)


def miss_start(tournament: Tournament) -> Tournament:
    """Its people have gone by now. The sign-up stays, for a moderator to start."""
    return replace(tournament, starts_at=None, missed_start=tournament.starts_at)


def reveal(
    tournament: Tournament, hands: int, states: Sequence[TableState], deals: Sequence[Sequence[Summary]]
) -> Tournament:
    """Note the deals that are over at every table. `states` and `deals` are by table."""
    round = tournament.played[-1]
    pairings = tuple(
        replace(
            pairing,
            seats=tuple(seats[0] for seats in seats_of(pairing, state)),
            deals=tuple(deal.change for deal in played[:hands]),
            nearness=tuple(deal.nearness for deal in played[:hands]),
        )
        for pairing, state, played in zip(round.pairings, states, deals, strict=True)
    )
    return tournament.with_round(replace(round, pairings=pairings, revealed=hands))


def void(tournament: Tournament, state: TableState, hands: Mapping[int, tuple[int, ...]]) -> Tournament:
    """Score a table as if some hands had not been played. `hands` has their points by seat. No draw is made again."""

    def corrected(pairing: Pairing) -> Pairing:
        if pairing.table != state.id:
            return pairing
        pairing = replace(pairing, voided={**pairing.voided, **hands})
        return replace(pairing, results=pairing.results and results_of(pairing, state))

    return replace(
        tournament, played=tuple(replace(r, pairings=tuple(map(corrected, r.pairings))) for r in tournament.played)
    )


def score(tournament: Tournament, closed: Mapping[int, TableState], now: float) -> Tournament:
    """Book tables that have closed, by their index. Whoever was not there at the end sits out from now on."""
    for index, state in closed.items():
        round = tournament.played[-1]
        pairing = round.pairings[index]
        tournament = tournament.with_pairing(index, replace(pairing, results=results_of(pairing, state)))
        for seat in state.seats:
            is_gone = seat.status == "left" or (seat.is_absent and state.match is not None)
            if seat.player is not None and is_gone and seat.player not in round.keen:
                tournament = entry.rest(tournament, seat.player)
    round = tournament.played[-1]
    if all(pairing.results is not None for pairing in round.pairings):
        tournament = tournament.with_round(replace(round, closed_at=now, keen=()))
    return tournament
