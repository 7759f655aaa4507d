"""Luck, errors and drills."""

import random
from dataclasses import replace

import pytest

from okey.arena import Arena, play_out
from okey.errors import IllegalMove
from okey.games import GAMES, PRESETS, preset_rules
from okey.luck.drills import verdict
from okey.luck.errors import mistakes
from okey.luck.split import split
from okey.luck.tiles import deal_luck, draw_luck
from okey.moves import Discard, Draw, Return, Take, parse_move
from okey.record import Record
from okey.tiles import parse_tile, without
from tests.harness.deals import JUNK, OPENER, WINNER, hand_of, play

ONE_AWAY = WINNER.replace("R3", "B13")


def states_of(game, hand):
    return list(Record.of(GAMES[game], hand).states())


@pytest.mark.parametrize(("game", "rules"), [("classic", {}), ("classic", {"banko": True}), ("101", {"teams": True})])
def test_over_all_that_could_be_drawn_everyones_luck_is_nothing(game, rules):
    start = hand_of(game=game, rules=rules, seed=3)
    first, lucks = Discard(start.racks[0][0]), []
    for tile in start.stock:
        setup = replace(start.setup, stock=(tile, *without(start.stock, tile)))
        hand = GAMES[game].begin(start.table.rules, setup).apply(first).apply(Draw())
        lucks.append(list(draw_luck(GAMES[game], states_of(game, hand)))[1].by_seat)
    assert [sum(seat) for seat in zip(*lucks, strict=True)] == pytest.approx([0] * 4, abs=1e-9)
    assert all(max(seat) > 0 > min(seat) for seat in zip(*lucks, strict=True))


def test_a_rack_that_is_dealt_ready_is_luck_for_its_side_and_against_the_other():
    luck = deal_luck(GAMES["classic"], hand_of(JUNK, ONE_AWAY, rules={"teams": True}))
    assert luck[1] == luck[3] > 0.3 and luck[0] == luck[2] == pytest.approx(-luck[1])


def test_the_winning_draw_is_the_luckiest_and_the_parts_add_up():
    hand = play(hand_of(f"{JUNK} Y4", ONE_AWAY, stock="R3"), "discard Y4", "draw", "declare B13")
    seats = split(Record.of(GAMES["classic"], hand))
    assert seats[1].luckiest[:2] == (1, parse_tile("R3")) and seats[1].errors == 0
    assert [seat.luck - seat.errors + seat.rest for seat in seats] == pytest.approx([-2, 0, -2, -2])


def test_in_101_more_luck_is_better_though_fewer_points_are():
    hand = hand_of(f"{OPENER} Y9 Y9 B3 B4 B5 Y3 Y4 Y5 K13", game="101")
    winner, *others = split(Record.of(GAMES["101"], play_out(GAMES["101"], hand, ["hard"] * 4)))
    assert winner.points < -100 and winner.luck > 100
    assert all(seat.points > 400 and seat.luck < -100 for seat in others)
    assert winner.luck + winner.rest == pytest.approx(-winner.points)


def test_throwing_away_a_win_is_a_clear_mistake_unless_the_move_was_made_for_them():
    hand = play(hand_of(f"{JUNK} Y4", ONE_AWAY, stock="R3"), "discard Y4", "draw", "discard K6")
    states = states_of("classic", hand)
    (slip,) = (mistake for mistake in mistakes(GAMES["classic"], states) if mistake.seat == 1)
    assert (slip.step, slip.turn, str(slip.better), slip.is_clear) == (2, 1, "declare B13", True)
    assert 1 < slip.loss < 8 / 3
    assert not [mistake for mistake in mistakes(GAMES["classic"], states, {2}) if mistake.seat == 1]


def test_errors_do_not_depend_on_tiles_that_the_player_could_not_see():
    def loss(seed):
        hand = play(hand_of(f"{OPENER} Y3 Y6 Y12 K2 K6 B4 B7 Y1 Y9", game="101", seed=seed), "discard Y9")
        return next(mistakes(GAMES["101"], states_of("101", hand))).loss

    assert loss(1) == loss(2) > 101


def test_a_drill_takes_any_move_that_is_nearly_as_good():
    hand = hand_of("R1 R2 R3 B1 B2 B3 K5 K6 K7 R11 B11 K11 Y2 Y13 B7")

    def said(move):
        return verdict(GAMES["classic"], hand, [parse_move(move)])

    assert [said(f"discard {tile}") for tile in ("Y13", "K6", "R2")] == ["right", "wrong", "wrong"]
    junk = hand_of(f"{JUNK} K1")
    assert sum(verdict(GAMES["classic"], junk, [Discard(tile)]) == "right" for tile in junk.racks[0]) > 3
    with pytest.raises(IllegalMove):
        said("draw")


def test_a_drill_in_101_goes_on_until_the_discard():
    game, hand = GAMES["101"], hand_of(f"{OPENER} B3 B4 B5 B6 Y3 Y4 Y5 Y6 K13", game="101")
    *laying, last = play_out(game, hand, ["hard"] * 4).moves
    assert verdict(game, hand, laying) == "go on"
    assert verdict(game, hand, [*laying, last]) == "right"
    assert verdict(game, hand, [last]) == "wrong"


def careless(game, dice):
    def choose(view):
        if view.must_draw and view.table.stock and dice.random() < 0.4:
            return Draw() if getattr(view.table, "returned", False) else Take()
        if getattr(view.table, "taken", None) is not None and dice.random() < 0.5:
            return Return()
        move = game.choose(view, "easy")
        return Discard(dice.choice(view.rack)) if isinstance(move, Discard) and dice.random() < 0.3 else move

    return choose


@pytest.mark.parametrize(
    ("preset", "seats", "changes"),
    [
        ("colours", 3, {}),
        ("banko", 4, {"teams": True, "show_indicator": True}),
        ("101_rising", 4, {"return_penalty": True, "feeding_penalty": True, "wait_after_opening": True}),
        ("101", 4, {"opening": 51, "okey_taken_penalty": True}),
    ],
)
def test_the_coach_makes_no_errors_and_a_careless_player_does_under_any_rules(preset, seats, changes):
    game, rules = PRESETS[preset], preset_rules(preset).model_copy(update=changes)
    arena = Arena(("hard",) * seats, 5, preset, True, rules, {1: careless(game, random.Random(1))})
    errors = [seat.errors for seat in split(Record.parse(arena.play(0).record))]
    assert errors.pop(1) > 0 and not any(errors)
