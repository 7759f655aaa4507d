"""A position as a table of its own, so that both front ends draw it as they draw any rack."""

from okey.learn.position import Position, Reached
from okey.match import Match
from okey.seats import TableSeat, table_seats
from okey.table.state import Seat, Solo, TableState
from okey.table.views import PublicView, RackView


def as_table(position: Position, reached: Reached, player: int, server: int, begun: int, move: int) -> RackView:
    """Nothing stores this table. `begun` is the move number at which the position was set up."""
    view, rules = reached.view, reached.view.table.rules
    seats = table_seats(view.table.seats)
    state = TableState(
        id=0,
        server=server,
        channel=0,
        stage="playing",
        game_name=position.game,
        options=rules.changes(),
        commitment="",
        seats=tuple(Seat(player=player if at == TableSeat(view.seat) else None) for at in seats),
        size=len(seats),
        solo=Solo(),
        since=0,
        match=Match.begin(rules, len(seats), seats[-1]),
        hand=begun,
        dealt=tuple(seats),
        move=move,
    )
    return RackView(PublicView(state, view.table), TableSeat(view.seat), view, reached.best)
