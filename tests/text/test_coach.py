"""What hints and reviews say, read as a player reads it."""

import random
import re
from collections import Counter

import pytest

from bot.text.games import WORDINGS
from bot.text.i18n import translator
from bot.text.table.review import lesson, step_title
from okey.chain import Luck
from okey.deal import deal
from okey.games import GAMES, PRESETS
from okey.moves import Discard, Draw, Take, parse_move
from okey.reasons import Measure
from okey.review import costliest, end_of_turn, slip_at, steps_of
from okey.yuzbir.coach import helpers
from tests.harness.deals import JUNK, OPENER, hand_of, play
from tests.okey.test_yuzbir import FIVE_PAIRS, OPEN, OPEN_PAIRS

T = translator("en")
CAFE_PENALTIES = {"feeding_penalty": True, "okey_taken_penalty": True}
MORE, LESS = 1, -1
FIGURES = {
    "distance": (r"(\d+) tiles? from winning", LESS),
    "helpers": (r"(\d+) tiles? that you might draw", MORE),
    "chance": (r"(?<!then )(?<!use it is )\b(\d+)%", MORE),
    "opening": (r"to open is then (\d+)%", MORE),
    "finishing": (r"to finish is then (\d+)%", MORE),
    "usable": (r"can use it is (\d+)%", LESS),
    "room": (r"add to the table: (\d+)", LESS),
    "score": (r"expect to score about (-?\d+)", LESS),
    "penalty": (r"That costs (\d+)", LESS),
    "held": (r"end the turn with (\d+)", LESS),
    "melds": (r"worth (\d+)", MORE),
    "pairs": (r"hold (\d+) pair", MORE),
    "cost": (r"your rack costs (\d+)", LESS),
    "feeding": (r"feeding an opening with it averages about (\d+)", LESS),
    "exposure": (r"taken then averages about (\d+)", LESS),
    "charged": (r"an opponent a penalty of (\d+)", MORE),
    "forgone": (r"forgoes (\d+)", LESS),
}
DISCARDS_IN_101 = ("melds", "pairs", "helpers", "penalty", "cost", "opening", "finishing", "usable", "score")
SINGLES = "R1 R2 R5 R8 R11 B3 B6 B9 K4 K11 K13"
IN_WORDS = {
    "No opponent gets a penalty": "an opponent a penalty of 0",
    "rack then wins": "0 tiles from winning",
    "can then finish": "end the turn with 0",
    "passes up|gives up|is then void": "forgoes 1",
}


def figures(text):
    """Each so that more is better."""
    for phrase, figure in IN_WORDS.items():
        text = re.sub(phrase, figure, text)
    found = {name: sign * int(hit[1]) for name, (pattern, sign) in FIGURES.items() if (hit := re.search(pattern, text))}
    return {"penalty": 0, "forgone": 0} | found


def careless_hand(preset, seed, **options):
    """`easy` players, who now and then draw, take or discard at random."""
    dice, game = random.Random(f"{preset} {seed}"), PRESETS[preset]
    rules = game.rules(**game.presets[preset], **options)
    states = [game.begin(rules, deal(game, Luck(dice.randbytes(32).hex(), (), 1), 4, 0)[0])]
    while not (hand := states[-1]).table.result:
        view = hand.view(hand.table.turn)
        move = game.choose(view, "easy")
        if view.seat == 0 and hand.table.stock and dice.random() < 0.35:
            if view.must_draw:
                move = Take() if game.name == "classic" and move == Draw() else Draw()
            elif getattr(hand.table, "taken", None) is None:
                move = Discard(dice.choice(view.rack))
        states.append(hand.apply(move))
    return game, states


@pytest.mark.parametrize(
    ("preset", "options", "seeds", "expected"),
    [
        ("cafe", {}, range(16), {"take chance", "draw distance", "discard distance", "discard helpers"}),
        ("101", {}, range(10), {f"discard {name}" for name in DISCARDS_IN_101} | {"open finishing", "lay finishing"}),
        ("101", CAFE_PENALTIES, (10, 29, 31), {"discard feeding", "discard charged", "draw held", "lay exposure"}),
    ],
)
def test_the_better_move_looks_better_in_every_figure_shown(preset, options, seeds, expected):
    seen = Counter()
    for seed in seeds:
        game, states = careless_hand(preset, seed, **options)
        slips = list(filter(None, (slip_at(game, states, step) for step in steps_of(states, 0))))
        for slip in slips:
            title, *told = lesson(T, WORDINGS[game.name], states, slip)
            made, better = map(figures, told)
            assert made.keys() == better.keys(), told
            assert made != better and all(better[name] >= made[name] for name in made), told
            loss = f" · about {round(slip.reason.regret)} points lost" * (game.name == "101")
            own = 1 + sum(seat == 0 and move.word == "discard" for seat, move, _ in states[slip.step].table.events)
            assert title == f"**Turn {own}**{loss}"
            assert step_title(T, states, end_of_turn(states, slip), "seat {}".format) == f"**Turn {own}** · seat 0"
            seen.update(f"{slip.made.move.word} {name}" for name in made if made[name] != better[name])
        turns = {slip.turn for slip in slips}
        assert sorted(slip.turn for slip in costliest(slips, most=len(slips))) == sorted(turns)
    assert expected <= set(seen)


def test_a_take_is_counted_after_its_best_discard():
    game, states = careless_hand("classic", 0)
    offers = [hand for hand in states[:30] if hand.table.offered is not None]
    for hand in offers:
        seat = hand.table.turn
        taken = hand.apply(Take()).view(seat)
        discards = [game.assess(taken, Discard(tile)) for tile in set(taken.rack)]
        advice = game.assess(hand.view(seat), Take())
        assert (advice.distance, -advice.copies) == min((each.distance, -each.copies) for each in discards)
    assert len(offers) > 10


def test_a_hint_to_take_in_101_says_what_the_turn_can_end_with():
    rest = "Y1 Y3 Y5 K3 K13 B4 B7 R4 R6"
    view = play(hand_of("R13", f"{OPENER.replace('R13', '')} {rest}", game="101"), "discard R13").view(1)
    hint = WORDINGS["101"].advise(T, view, GAMES["101"].assess(view, Take()))
    assert hint == "Take red 13. It must go on the table at once. You can end the turn with 7 tiles."


def test_an_okey_laid_for_nothing_is_the_reviews_reason_and_keeping_it_the_hints():
    game, wording = GAMES["101"], WORDINGS["101"]
    hand = hand_of(f"{OPENER} Y2 Y4 Y7 B3 B6 K3 K5 R5 Y9", game="101", rules=CAFE_PENALTIES)
    states = [hand, hand.apply(game.choose(hand.view(0), "easy"))]
    _, made, better = lesson(T, wording, states, slip_at(game, states, 0))
    assert figures(made)["exposure"] < figures(better)["exposure"] == 0
    view = hand.apply(game.choose(hand.view(0), "medium")).view(0)
    assert "Keep the okey for now" in wording.advise(T, view, game.assess(view, game.choose(view, "hard")))


def review_of(hand, *moves):
    """The lesson for the last move."""
    states = [play(hand, *moves[:made]) for made in range(len(moves) + 1)]
    return lesson(T, WORDINGS["101"], states, slip_at(GAMES["101"], states, len(moves) - 1))


def hint_for(hand):
    game, view = GAMES["101"], hand.view(hand.table.turn)
    return WORDINGS["101"].advise(T, view, game.assess(view, game.choose(view, "hard")))


def test_a_review_names_a_finish_that_was_passed_up_and_a_penalty_that_was_not_brought():
    _, made, better = review_of(hand_of(f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 B5 R3", game="101"), "discard R3")
    assert made.endswith("You end the turn with 21 tiles.") and better.endswith("You can then finish the hand.")
    rack = f"{OPENER.replace('R13', '')} Y1 Y3 Y5 K3 K13 B4 B7 R4 R6"
    _, made, better = review_of(hand_of("R13", rack, game="101", rules=CAFE_PENALTIES), "discard R13", "draw")
    assert made.endswith("No opponent gets a penalty.") and better.endswith("a penalty of 130 or more.")


def test_a_review_shows_the_tiles_of_a_group_that_it_names():
    hand = hand_of(f"{OPENER} R9 Y2 Y3 Y6 Y12 B3 B6 K3 K13", game="101")
    game, view = GAMES["101"], play(hand, OPEN).view(0)
    told = WORDINGS["101"].weigh(T, view, game.assess(view, parse_move("add R9 1")), Measure.HELD, 7)
    assert re.findall(r"\d+", told.partition(".")[0]) == ["9", "1", "10", "11", "12", "13"]


def test_a_hint_in_101_says_why_to_wait_what_the_discard_risks_and_what_the_rack_costs():
    hand = hand_of(f"{OPENER} Y2 Y3 Y4 B3 B4 K3 K4 R5 Y12", game="101", rules={"feeding_penalty": True})
    told = re.fullmatch(
        r"Discard \w+ (\d+)\. The chance that the next player can use it is \d+%\. You would then pay (\d+) or more\."
        r" Wait to open: .* to finish is (\d+)% if you wait, and (\d+)% if you play now\."
        r" If the hand ends first, you pay 202 or more instead of \d\d\.",
        hint_for(hand),
    )
    number, fed, waiting, opening = map(int, told.groups())
    assert waiting > opening and fed == 10 * number


def test_the_cost_in_a_hint_is_what_the_rack_then_scores():
    hand = hand_of(f"{OPENER} Y2 Y3 Y4 B3 B6 K3 Y7 R5 Y12", game="101")
    hand = play(hand, "open R10 R11 R12 R13 | B10 B11 B12 | K7 K8 K9 | R1 B1 K1 | Y2 Y3 Y4")
    hint = hint_for(hand)
    assert hint.startswith("Discard yellow 12.") and hint.endswith(f"your rack costs {3 + 6 + 3 + 7 + 5}.")


def test_a_cost_says_what_is_doubled_and_what_an_okey_adds():
    view = play(hand_of(f"{FIVE_PAIRS} {SINGLES} Y9", game="101"), OPEN_PAIRS).view(0)
    assert (
        WORDINGS["101"]
        .advise(T, view, GAMES["101"].assess(view, parse_move("discard K13")))
        .endswith(
            f"costs {2 * 60 + 101}. Tiles count double after pairs. That includes 101 for each okey that you keep."
        )
    )


def test_the_tiles_that_help_are_those_that_could_be_played():
    def helping(hand):
        return {str(tile) for tile in helpers(hand.view(0))}

    hand = hand_of(f"{FIVE_PAIRS} {SINGLES} B13", game="101")
    twins = {*SINGLES.split(), "B13"}
    assert twins < helping(hand) and "R3" in helping(hand)
    assert helping(play(hand, OPEN_PAIRS)) == twins
    hand = play(hand_of(f"{OPENER} Y2 Y3 Y6 Y12 B3 B6 K3 K13 R5", game="101"), OPEN)
    fitting = {"R9", "B9", "B13", "K6", "K10", "Y1"}
    assert helping(hand) == fitting | {"R3", "R6"}


def test_taking_a_useless_tile_in_101_leaves_the_racks_worth_alone():
    rack = "R10 R11 R12 B10 B11 B12 K7 K8 K9 Y1 Y3 Y5 K2 K13 B4 B7 R4 R6 R1 R1 B2"
    hand, wording = play(hand_of("Y7", rack.replace("B7", "B8"), game="101"), "discard Y7"), WORDINGS["101"]
    for view in (hand.view(1), play(hand, "take").view(1)):
        assert wording.status(T, view) == "To open: **90 of 101** · **1 of 5 pairs**"
    assert "return it" in wording.prompt(T, view) and "cannot" in wording.prompt(T, view)


@pytest.mark.parametrize("game", WORDINGS)
def test_the_starter_is_told_to_tap_and_never_to_draw(game):
    wording, view = WORDINGS[game], hand_of(JUNK, game=game).view(0)
    tip = wording.tip(T, GAMES[game].rules())
    assert len(tip) <= 85 and "draw" not in tip.lower()
    assert "tap a tile" in wording.prompt(T, view).lower()
