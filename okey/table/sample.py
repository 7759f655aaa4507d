"""A hand that nobody played, for trying out messages."""

from typing import NamedTuple

from okey.games import PRESETS
from okey.hand import Hand
from okey.record import Record
from okey.review import Slip, costliest, distances, slip_at, steps_of
from okey.seats import HandSeat
from okey.table import lobby, match
from okey.table.luck import HandLuck, Moment
from okey.table.past import PastHand, Summary
from okey.table.server_rules import Place, ServerRules
from okey.table.views import PublicView, RackView
from okey.views import TableView

PLAYERS = (1, 2, 3, 4)
SAMPLE_LUCK = HandLuck(
    "101", -1234, 1234, False, Moment(123, 11, 12, "J", "R13"), Moment(123, 11, 12, "discard J", "R13")
)
_SECRET = "25" * 32
_STEPS_REVIEWED = 6


class SampleHand(NamedTuple):
    lobby: PublicView
    turn: RackView
    """The last one after its draw, when the table is at its fullest."""
    past: PastHand
    states: list[Hand[TableView]]
    story: list[list[int]]
    slips: list[Slip]


def sample_hand(preset: str, place: Place, server_rules: ServerRules, now: float) -> SampleHand:
    game, table = PRESETS[preset], lobby.new(place, server_rules, _SECRET, now)
    state = lobby.with_preset(table.state, preset, server_rules)
    for player in PLAYERS:
        state = lobby.with_player(state, player)
        state = lobby.with_cut(state, state.all_seats[-1], "W" * lobby.LONGEST_CUT)
    table = lobby.start(table.with_state(state), server_rules, now)
    turns: list[RackView] = []
    while table.hand and (at := table.on_turn) is not None:
        view = table.rack_view(table.state.people[at])
        assert view
        if view.hand.table.has_drawn and not (turns and turns[-1].seat == at):
            turns.append(view)
        table = match.play(table, [game.choose(view.hand, "easy")], now)
    hand, ended = table.hand, table.state
    assert hand and hand.table.result and ended.match
    winner = hand.table.result.winner
    summary = Summary(
        dealt=ended.dealt,
        counted=ended.counted,
        winner=None if winner is None else ended.at_table(winner),
        change=hand.table.points,
        totals=ended.match.points,
        out=(),
        league=dict.fromkeys(PLAYERS, -1000),
    )
    record = Record.of(game, hand, table.proof)
    states = list(record.states())
    slips = costliest(slip_at(game, states, step) for step in steps_of(states, HandSeat(0))[:_STEPS_REVIEWED])
    best = game.search(turns[-1].hand) if game.must_search(turns[-1].hand) else None
    past = PastHand(ended, 1, record, summary)
    return SampleHand(PublicView(state), turns[-1]._replace(best=best), past, states, distances(game, states), slips)
