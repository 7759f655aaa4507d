"""Opening a solo table, and the private channel that it stands in.

A private channel is a negative number that holds its owner's id. So links, sessions and the rule of one table to a
channel serve solo tables as they are, and who may see one follows from its channel alone.
"""

from okey.chain import commitment_of
from okey.game import Level
from okey.rules import Rules
from okey.table import lobby
from okey.table.server_rules import Place, ServerRules
from okey.table.state import Seat, Solo, TableState
from okey.table.whole import Table

OWNER_SHIFT = 32


def private_channel(player: int, challenge: int | None = None) -> int:
    """A person has one for their own table, and one for each challenge."""
    return -(player << OWNER_SHIFT | (challenge or 0))


def owner_of(channel: int) -> int:
    """0 for a channel of Discord's."""
    return max(0, -channel) >> OWNER_SHIFT


def deal(
    place: Place, game: str, rules: Rules, level: Level, solo: Solo, server_rules: ServerRules, secret: str, now: float
) -> Table:
    """The owner of a private place against three computers. The same secret gives the same seats and tiles."""
    state = TableState(
        id=0,
        server=place.server,
        channel=place.channel,
        locale=place.locale,
        game_name=game,
        options=rules.changes(),
        commitment=commitment_of(secret),
        seats=(Seat(player=owner_of(place.channel)),),
        level=level,
        solo=solo,
        since=now,
    )
    return lobby.start(Table(state, secret), server_rules, now)
