"""The tables of a round, as tables."""

from okey.chain import commitment_of
from okey.table.lobby import why_not_for_the_league
from okey.table.server_rules import Place, ServerRules
from okey.table.state import Fixture, Friendly, Seat, TableState
from okey.table.whole import Table
from okey.tournament.secrets import deals_secret
from okey.tournament.state import SEATS, Tournament

LONGEST_TURN = 60
"""Seconds, whatever the server's pace: a hand has ten minutes."""


def turn_seconds(server_rules: ServerRules) -> int:
    return min(LONGEST_TURN, server_rules.turn_seconds)


def why_friendly(tournament: Tournament, server_rules: ServerRules) -> Friendly | None:
    """Of its tables, apart from how many people sit at each."""
    return why_not_for_the_league(
        tournament.game_name,
        tournament.rules,
        Place(tournament.server, tournament.parent or tournament.channel),
        server_rules,
    )


def fixture_of(tournament: Tournament, index: int) -> Fixture:
    """What one table of the latest round needs to know of it."""
    round = tournament.played[-1]
    others = (pairing for at, pairing in enumerate(round.pairings) if at != index)
    return Fixture(
        tournament=tournament.id,
        name=tournament.name,
        home=tournament.channel,
        round=len(tournament.played),
        number=index + 1,
        is_final=round.is_final,
        is_duplicate=round.is_duplicate,
        deals_at=round.deals_at,
        ends_at=round.ends_at,
        is_hurried=round.is_hurried,
        revealed=round.revealed,
        elsewhere=tuple(other.deals[-1] for other in others if len(other.deals) == round.revealed > 0),
    )


def table_of(
    tournament: Tournament, index: int, channel: int, server_rules: ServerRules, secret: str, now: float
) -> Table:
    round, size = tournament.played[-1], SEATS // tournament.per_table
    entrants = [*round.pairings[index].players, *[()] * SEATS][: tournament.per_table]
    # Duplicate tables draw the same lots, so without this every computer player would hold the same rack.
    turn = index % tournament.per_table
    seats = [
        Seat(player=player, side=side if size > 1 else 0, is_absent=player is not None, is_idle=player is not None)
        for side, players in enumerate(entrants[turn:] + entrants[:turn])
        for player in [*players, *[None] * size][:size]
    ]
    secret = deals_secret(secret, len(tournament.played), None if round.is_duplicate else index + 1)
    state = TableState(
        id=0,
        server=tournament.server,
        channel=channel,
        parent=tournament.parent or tournament.channel,
        locale=tournament.locale,
        game_name=tournament.game_name,
        options=tournament.options,
        commitment=commitment_of(secret),
        seats=tuple(seats),
        summoned=tuple(round.pairings[index].people),
        pace=turn_seconds(server_rules),
        fixture=fixture_of(tournament, index),
        since=now,
    )
    return Table(state, secret)
