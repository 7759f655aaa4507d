"""A tournament's round on real tiles: each table gets a pad, and hands it in."""

from dataclasses import replace

from okey.pad.state import Pad
from okey.table.state import TableState
from okey.tournament import rounds
from okey.tournament.scoring import PLACE_POINTS
from okey.tournament.state import SEATS, Result, Tournament
from okey.tournament.tables import fixture_of

_BYE = Result(place=1, points=sum(PLACE_POINTS) // SEATS, margin=0)
"""For an entrant who is left without an opponent: what a table gives on average."""
_NOT_PLAYED = Result(place=SEATS, points=0, margin=0, came=False, moved=False)


def has_a_bye(tournament: Tournament, index: int) -> bool:
    return len(tournament.played[-1].pairings[index].entrants) < 2


def pad_of(tournament: Tournament, index: int, now: float) -> Pad:
    """Partners sit opposite."""
    entrants = tournament.played[-1].pairings[index].players
    return Pad(
        place=tournament.place,
        game_name=tournament.game_name,
        options=tournament.options,
        people=tuple(player for one_of_each in zip(*entrants, strict=True) for player in one_of_each),
        fixture=fixture_of(tournament, index),
        began_at=now,
        changed_at=now,
    )


def book(tournament: Tournament, index: int, match: TableState | None, now: float) -> Tournament:
    """A table's match, or None for a bye or a pad that was closed empty."""
    if tournament.in_play is None:
        return tournament
    pairing = tournament.in_play.pairings[index]
    if match:
        return rounds.score(tournament.with_pairing(index, replace(pairing, table=match.id)), {index: match}, now)
    results = (_BYE if has_a_bye(tournament, index) else _NOT_PLAYED,) * len(pairing.entrants)
    return rounds.score(tournament.with_pairing(index, replace(pairing, results=results)), {}, now)
