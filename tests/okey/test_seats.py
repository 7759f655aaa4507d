"""Whatever people do about seats, in any order, a table stays sound."""

import random
from contextlib import suppress

import pytest

from data.serialization import STATE
from data.settings.settings import ServerSettings
from okey.table import host, lobby, match, newcomers, presence
from okey.table.kept import Kept, with_kept
from okey.table.refusal import Refused
from okey.table.server_rules import Place

SERVER_RULES = ServerSettings(rules={"classic": {"start_points": 6}})


def _act(table, dice, player):
    state, other = table.state, dice.randint(1, 7)
    steps = [
        lambda: newcomers.join(table, player, SERVER_RULES, 0),
        lambda: newcomers.join(table, player, SERVER_RULES, 0),
        lambda: table.with_state(newcomers.take_over(state, player)),
        lambda: table.with_state(newcomers.line_up(state, player)),
        lambda: table.with_state(newcomers.stop_waiting(state, player)),
        lambda: table.with_state(host.ask(state, player)),
        lambda: table.with_state(host.lock(state, player, dice.random() < 0.3)),
        lambda: table.with_state(host.invite(state, player, [other])),
        lambda: presence.leave(table, player, 0) if len(state.still_in()) > 1 else table,
        lambda: presence.put_out(table, player, 0) if dice.random() < 0.1 else table,
        *[lambda: presence.vote_out(table, player, dice.choice([0, 0, 0, 1, 3, None]), 0)] * 5,
    ]
    return dice.choice(steps)()


def _play_on(table):
    if table.hand.table.result:
        return match.deal_next(table, 0)
    return match.play(table, [table.state.game.choose(table.hand.view(table.hand.table.turn), "easy")], 0)


@pytest.mark.parametrize("seed", range(12))
def test_nobody_has_two_places_and_a_hand_counts_for_whoever_was_dealt_in(seed):
    dice, table = random.Random(seed), lobby.new(Place(1, 2), SERVER_RULES, f"{seed:064x}", 0)
    for player in range(1, dice.randint(3, 5)):
        table = lobby.join(table, player, SERVER_RULES, 0)
    for step in range(700):
        before, player = table.state, dice.randint(1, 7)
        if before.stage == "closed":
            break
        if step == 5:
            table = lobby.start(table, SERVER_RULES, 0)
        elif table.hand and dice.random() < 0.5:
            table = _play_on(table)
        else:
            with suppress(Refused):
                table = _act(table, dice, player)
        state = table.state
        sitting = [seat.player for seat in state.still_in()]
        places = [*sitting, *state.heirs, *state.line, *state.asking]
        assert len(places) == len(set(places)) and len(state.people) == len(set(state.people))
        assert state.stage == "closed" or not set(places) & set(state.barred)
        assert not state.locked or set(places) - set(state.asking) <= {*state.invited, *state.people}
        assert state.host in sitting or not sitting
        assert STATE.validate_json(STATE.dump_json(state)) == state
        if before.match and state.hand == before.hand:
            assert state.counted == before.counted
            assert all(table.rack_view(other) is None for other in range(1, 8) if other not in state.counted)
        if state.match:
            assert all(
                seat.kept.place == place for seat, place in zip(state.seats, state.places(), strict=True) if seat.kept
            )


@pytest.mark.parametrize(
    ("others", "kept", "gone", "teams", "places"),
    [
        ((4, 1, 2, 3), {0: Kept(1, False)}, [0], False, (1, 2, 3, 4)),
        ((4, 3, 1, 2), {0: Kept(2, False)}, [0], False, (2, 4, 1, 3)),
        ((4, 1, 2, 3), {0: Kept(2, True)}, [0], False, (2, 1, 2, 4)),
        ((3, 3, 2, 1), {0: Kept(1, False), 1: Kept(3, False)}, [0, 1], False, (1, 3, 4, 2)),
        ((3, 3, 2, 1), {0: Kept(4, False)}, [0, 1], False, (4, 4, 2, 1)),
        ((3, 1, 2, 1), {0: Kept(1, True)}, [0], True, (1, 1, 2, 1)),
    ],
)
def test_the_others_make_room_for_a_place_that_is_kept(others, kept, gone, teams, places):
    assert with_kept(others, kept, gone, teams) == places
