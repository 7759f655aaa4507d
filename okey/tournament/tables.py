"""The tables of a round, as tables."""

from okey.chain import commitment_of
from okey.table.lobby import why_not_for_the_league
from okey.table.server_rules import House, Place
from okey.table.state import Fixture, Friendly, Seat, TableState
from okey.table.whole import Table
from okey.tournament.secrets import deals_secret
from okey.tournament.state import SEATS, Tournament

LONGEST_TURN = 60
"""Seconds, whatever the server's pace: a hand has ten minutes."""


def turn_seconds(house: House) -> int:
    return min(LONGEST_TURN, house.turn_seconds)


def why_friendly(cup: Tournament, house: House) -> Friendly | None:
    """Of its tables, apart from how many people sit at each."""
    return why_not_for_the_league(cup.game_name, cup.rules, Place(cup.server, cup.parent or cup.channel), house)


def fixture_of(cup: Tournament, index: int) -> Fixture:
    """What one table of the latest round needs to know of it."""
    round = cup.played[-1]
    others = (meeting for at, meeting in enumerate(round.meetings) if at != index)
    return Fixture(
        tournament=cup.id,
        name=cup.name,
        home=cup.channel,
        round=len(cup.played),
        number=index + 1,
        is_final=round.is_final,
        is_duplicate=round.is_duplicate,
        deals_at=round.deals_at,
        ends_at=round.ends_at,
        is_hurried=round.is_hurried,
        revealed=round.revealed,
        elsewhere=tuple(other.deals[-1] for other in others if len(other.deals) == round.revealed > 0),
    )


def table_of(cup: Tournament, index: int, channel: int, house: House, secret: str, now: float) -> Table:
    round, size = cup.played[-1], SEATS // cup.per_table
    entrants = [*round.meetings[index].players, *[()] * SEATS][: cup.per_table]
    # Duplicate tables draw the same lots, so without this every computer player would hold the same rack.
    turn = index % cup.per_table
    seats = [
        Seat(player=player, side=side if size > 1 else 0, is_absent=player is not None, is_idle=player is not None)
        for side, players in enumerate(entrants[turn:] + entrants[:turn])
        for player in [*players, *[None] * size][:size]
    ]
    secret = deals_secret(secret, len(cup.played), None if round.is_duplicate else index + 1)
    state = TableState(
        id=0,
        server=cup.server,
        channel=channel,
        parent=cup.parent or cup.channel,
        locale=cup.locale,
        game_name=cup.game_name,
        options=cup.options,
        commitment=commitment_of(secret),
        seats=tuple(seats),
        summoned=tuple(round.meetings[index].people),
        pace=turn_seconds(house),
        fixture=fixture_of(cup, index),
        since=now,
    )
    return Table(state, secret)
