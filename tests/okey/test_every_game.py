"""What holds for every game behind the protocol."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from okey.arena import Arena, mean_with_margin, play_out
from okey.chain import Luck
from okey.deal import deal
from okey.errors import IllegalMove
from okey.game import LEVELS
from okey.games import PRESETS
from okey.moves import Declare, Discard, Draw, Pass, Return, Show, Take
from okey.record import Record
from okey.tiles import FULL_SET, flatten

HOUSE_RULES = [
    ("banko", {"teams": True, "show_indicator": True, "pairs": False}),
    ("101", {"opening": 51, "wait_after_opening": True}),
    ("101", {"opening": 81, "doubling": "once", "return_penalty": True}),
    ("101", {"opening": 121, "doubling": "never", "unopened_score": 404}),
    ("101_partners", {"wait_after_opening": True, "return_penalty": True, "okey_taken_penalty": True, "rising": True}),
]


def dealt(preset, dice, **changes):
    game = PRESETS[preset]
    rules = game.rules(**game.presets[preset], **changes)
    seats = dice.choice(rules.seats)
    return game, game.begin(rules, deal(game, Luck(dice.randbytes(32).hex(), (), 1), seats, dice.randrange(seats))[0])


def with_hidden_tiles_shuffled(hand, seat, dice):
    others = [at for at in range(hand.table.seats) if at != seat]
    hidden = [*hand.stock, *flatten(hand.racks[at] for at in others)]
    dice.shuffle(hidden)
    racks = tuple(rack if at == seat else tuple(hidden.pop() for _ in rack) for at, rack in enumerate(hand.racks))
    fresh = hand.fresh if seat == hand.table.turn else None
    return replace(hand, racks=racks, fresh=fresh, setup=replace(hand.setup, racks=(), stock=tuple(hidden)))


@pytest.mark.parametrize(("preset", "changes"), [*((preset, {}) for preset in PRESETS), *HOUSE_RULES])
@pytest.mark.parametrize("seed", range(4))
def test_random_play(preset, changes, seed):
    dice = random.Random(f"{preset} {seed}")
    game, hand = dealt(preset, dice, **changes)
    for _ in range(5000):
        if hand.table.result:
            break
        view = hand.view(hand.table.turn)
        tile = dice.choice(view.rack)
        wild = dice.choice([Draw(), Take(), Pass(), Show(), Return(), Discard(tile), Declare(tile)])
        if dice.random() < 0.4:
            with suppress(IllegalMove):
                hand = hand.apply(wild)
        else:
            hand = hand.apply(game.safe_move(view) if dice.random() < 0.2 else game.choose(view, dice.choice(LEVELS)))

        last = hand.table.events[-1].move if hand.table.events else None
        centre = (last.tile,) if isinstance(last, Declare) else ()
        assert Counter(hand.table.face_up + flatten(hand.racks) + hand.stock + centre) == Counter(FULL_SET)
        seat = dice.randrange(hand.table.seats)
        assert with_hidden_tiles_shuffled(hand, seat, dice).view(seat) == hand.view(seat)
    assert hand.table.result
    assert Record.parse(Record.of(game, hand).to_json()).replay() == hand


@pytest.mark.parametrize(("preset", "moves", "points"), [("classic", 47, (-2, -2, 0)), ("colours", 48, (-5, -5, 0))])
def test_easy_stays_the_same_yardstick(preset, moves, points):
    game, hand = dealt(preset, random.Random(7))
    hand = play_out(game, hand, ["easy"] * 4)
    assert (len(hand.moves), hand.table.points) == (moves, points)


def test_the_arena_rotates_seats_over_one_deal():
    arena = Arena(("hard", "easy", "easy", "easy"), seed=3, keep_records=True)
    records = [Record.parse(arena.play(number).record) for number in range(5)]
    assert [record.players.index("hard") for record in records] == [0, 1, 2, 3, 0]
    assert [record.racks == records[0].racks for record in records] == [True] * 4 + [False]
    assert arena.play(1).points[0] == records[1].replay().table.points[1]


def test_the_interval_treats_a_deals_hands_as_one():
    mean, margin = mean_with_margin([1, 1, 0, 0] * 50, [1] * 200, block=2)
    assert (mean, round(margin, 3)) == (0.5, 0.098)
