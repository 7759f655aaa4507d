"""Drills from real hands, and the figures of a profile."""

from dataclasses import replace

import pytest

from bot.chat.luck.profile import history_text
from bot.text.i18n import translator
from bot.text.luck import verdict
from data.settings.settings import ServerSettings
from okey.learn.drill import Fault, Origin, drill_at
from okey.learn.position import reach, try_moves
from okey.moves import Draw
from okey.table.luck import HandLuck, estimate, findings
from okey.table.sample import sample_hand
from okey.table.server_rules import Place


@pytest.mark.parametrize("preset", ["classic", "101"])
def test_a_drill_refuses_the_mistake_accepts_the_coach_and_shows_no_hidden_tile(preset):
    sample = sample_hand(preset, Place(1, 1), ServerSettings(), 0)
    record, summary = sample.past.record, sample.past.summary
    steps = [step for found in findings(record, summary, 1) for step in found.drills]
    assert steps
    timed_out = replace(summary, timed_out=tuple(range(len(record.moves))))
    assert {(it.luck.errors, it.luck.is_unaided, it.drills) for it in findings(record, timed_out, 1)} == {
        (0, False, ())
    }
    for step in steps:
        drill, hand = drill_at(record, Origin(1, 1, step)), sample.states[step]
        assert drill.start == hand.view(hand.table.turn)
        assert try_moves(drill, (), record.moves[step]).why is Fault.LOSES_TOO_MUCH
        made = ()
        while move := reach(drill, made).solution:
            assert try_moves(drill, made, move) == (*made, move)
            made += (move,)
        if drill.start.must_draw and drill.start.table.stock:
            assert drill.after([Draw()]).rack == drill.start.rack


def test_an_interval_is_students():
    assert estimate([1, 2, 3, 4]) is None
    assert estimate([1, 2, 3, 4, 5]) == pytest.approx((3, 1.963, 5), abs=0.01)


def test_the_words_of_a_card_and_a_profile():
    t = translator("en")
    assert verdict(t, HandLuck("101", -38.2, 5.6, True)) == "The tiles cost you 38 points. Your choices cost 6."
    assert verdict(t, HandLuck("banko", 0.4, 0.2, True)) == "The tiles were about average. Your choices cost nothing."
    assert "1,3 Punkte" in verdict(translator("de"), HandLuck("classic", 1.26, 0, True))
    hands = [HandLuck("101", (-40, 50)[at % 2], 10 * (at >= 10), at >= 10) for at in range(20)]
    text = history_text(t, [hands]).replace("\u00a0", " ")
    assert "Tiles: +5.0 ± 21.6 points a hand, within what chance gives." in text
    assert "they cost 10.0 ± 0.0 points a hand. That is from the 10 hands" in text
    assert "Hands 1–10: tiles +5.0 ± 33.9 · choices –" in text
    assert "less lucky than most" in history_text(t, [[hand._replace(luck=hand.luck - 30) for hand in hands]])
