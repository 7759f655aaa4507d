from bot.text.challenge import outcome_text
from bot.text.i18n import translator
from okey.challenge.scoring import Outcome
from okey.nearness import Nearness


def test_a_rack_that_never_came_nearer_is_not_said_to_have_had_a_turn_0():
    told = [outcome_text(translator("en"), Outcome(-2, Nearness(6, turn), False)) for turn in (0, 1)]
    assert told == ["-2 · 6 tiles away as dealt", "-2 · 6 tiles away by turn 1"]
