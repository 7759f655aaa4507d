"""The score pad's arithmetic, and what it takes for one hand."""

from dataclasses import replace

import pytest

from bot.text.pad.parsing import read_company, read_figures, read_own_points, write_figures
from bot.text.user_error import UserError
from data.settings.settings import ServerSettings
from okey.games import PRESETS, preset_rules
from okey.pad import steps
from okey.pad.entry import Figures, PadEntry, points_of
from okey.pad.state import Pad
from okey.table.refusal import Refused
from okey.table.server_rules import Place


def told(winner, figures=",,,", how="", **more):
    each = tuple(read_figures(typed, "")[0] for typed in figures.split(","))
    return PadEntry(winner=winner, doublings=tuple(how.split()), figures=each, **more)


def rules(preset, **options):
    return PRESETS[preset].rules(**preset_rules(preset).changes() | options)


def pad_of(preset, *entries, seats=4, **options):
    game, changes = PRESETS[preset].name, rules(preset, **options).changes()
    people = tuple(range(1, seats + 1))
    pad = Pad(place=Place(1, 1), game_name=game, options=changes, people=people, began_at=0, changed_at=0)
    for number, entry in enumerate(entries, 1):
        pad = replace(steps.write(pad, number, 0, entry, 1, 0), revision=pad.revision + 1)
    return pad


@pytest.mark.parametrize(
    ("played", "entry", "points"),
    [
        (rules("classic"), told(1), (-2, 0, -2, -2)),
        (rules("classic"), told(0, ",", "okey pairs"), (0, -8)),
        (rules("colours"), told(0, ",,", "okey red_black one_colour", shown=1), (-1, -16, -17)),
        (rules("cafe"), told(None, shown=2), (-1, -1, 0, -1)),
        (rules("partners"), told(0, how="okey", shown=3), (-1, -4, -1, -4)),
        (rules("partners"), told(0, ",=-3,,"), (0, -3, 0, -3)),
        (rules("banko"), told(0, ",17,10p,0", colour=3), (-50, 85, 100, 0)),
        (rules("banko", teams=True), told(0, ",17,40,3", "okey", colour=1), (-40, 80, -40, 80)),
        (rules("banko", show_indicator=True), told(1, "5,,=7", colour=0, shown=0), (-20, -40, 7)),
        (rules("banko"), told(None), (0, 0, 0, 0)),
        (rules("101"), told(0, ",35,20p,"), (-101, 35, 40, 202)),
        (rules("101"), told(0, "+101,35+101,20p,+202", "okey elden"), (-303, 241, 160, 1010)),
        (rules("101", doubling="once", unopened_score=404), told(1, ",", "okey pairs"), (808, -202)),
        (rules("101"), told(None, "5,,12p,=1"), (5, 202, 24, 1)),
        (rules("101_partners"), told(0, ",35,99+101,"), (0, 237, 0, 237)),
        (rules("101", feeding_penalty=True), told(0, ",35+70"), (-101, 105)),
    ],
)
def test_a_hand_scores_by_the_rules(played, entry, points):
    assert points_of(played, entry, len(points)) == points


@pytest.mark.parametrize(
    ("preset", "entry", "why"),
    [
        ("no_pairs", told(0, how="pairs"), "no_such_finish"),
        ("classic", told(0, how="elden"), "no_such_finish"),
        ("classic", told(0, how="okey okey"), "no_such_finish"),
        ("classic", told(0, shown=1), "no_such_finish"),
        ("101", told(0, ",,"), "no_such_finish"),
        ("banko", told(0, ",1,2,3"), "needs_colour"),
        ("banko", told(0, ",1,,3", colour=0), "needs_sums"),
        ("101", told(0, ",p,,"), "needs_sums"),
        ("101", told(0, ",12+13,,"), "odd_penalty"),
    ],
)
def test_what_cannot_have_happened_is_refused(preset, entry, why):
    with pytest.raises(Refused, match=why):
        pad_of(preset, entry)


def test_whoever_drops_out_loses_no_more_and_ranks_by_how_long_they_lasted():
    pad = pad_of("classic", told(0, ",=-4,"), told(0, ",,", "okey pairs"), seats=3, start_points=4)
    assert pad.sheet().match.points == (4, 0, -6) and pad.places() == (1, 3, 2) and not pad.takes_a_hand()
    match = pad.real_match()
    assert match.state(1, 1).places() == (1, 3, 2) and match.results()[1].people == (1, 3)
    with pytest.raises(Refused, match="is_out"):  # Then the second hand would have been played alone.
        steps.write(pad, 1, 1, told(0, ",,", "okey"), 1, 0)


def test_the_same_hand_counts_once_and_the_same_result_again_counts():
    pad = pad_of("classic", told(0))

    def hands(*entries):
        after = pad
        for number, player, at, key in entries:
            after = steps.write(after, number, 0, told(0), player, at, key)
        return len(after.hands)

    assert hands((1, 2, 999, None)) == hands((2, 2, 30, None)) == 1
    assert hands((2, 2, 300, None)) == hands((2, 1, 5, None)) == hands((1, 2, 1, "a"), (2, 2, 1, "b")) == 2
    undone = steps.undo(steps.write(pad, 2, 0, told(1), 1, 0, "a"), 2)
    assert steps.write(undone, 2, 0, told(1), 1, 9, "a") == undone
    with pytest.raises(Refused, match="differs"):
        steps.write(pad, 1, 0, told(1), 2, 0)
    with pytest.raises(Refused, match="has_changed"):
        steps.undo(undone, 2)


def test_who_may_confirm():
    league = ServerSettings(league_real_tiles=True, rules={"classic": preset_rules("partners").changes()})
    won, level = pad_of("partners", told(0)), pad_of("partners", told(0), told(1))
    assert steps.finish(won, won.revision, 1, [1, 2], league).confirmers() == [2, 4]
    assert steps.finish(level, level.revision, 2, [1, 2], league).confirmers() == [1, 3]
    assert steps.finish(won, won.revision, 1, [1, 3], league).friendly == "unconfirmed"


@pytest.mark.parametrize(
    ("typed", "figures"),
    [
        (" ３５ ", Figures(left=35)),
        ("35 ÇİFT", Figures(left=35, pairs=True)),
        ("35ç +101 + 101", Figures(left=35, pairs=True, penalties=202)),
        ("−50", Figures(typed=-50)),
        ("= 0", Figures(typed=0)),
        ("=-7", Figures(typed=-7)),
        ("0", Figures(left=0)),
    ],
)
def test_figures_are_read_as_typed_and_written_back(typed, figures):
    assert read_figures(typed, "") == (figures, False)
    assert read_figures(write_figures(figures, True), "") == (figures, True)


@pytest.mark.parametrize("typed", ["3 5", "3,5", "1.000", "405", "=99999", "35-2", "lots", "--5"])
def test_a_doubtful_figure_is_refused(typed):
    with pytest.raises(UserError):
        read_figures(typed, "Ali")


def test_players_and_own_points_as_people_type_them():
    assert read_company("<@1><@!2> Ali  Veli") == ([1, 2, "Ali", "Veli"], False)
    assert read_company("Ali Rıza, Veli;") == (["Ali Rıza", "Veli"], False)
    assert read_company("Ali & <@1>, Cem + Can") == (["Ali", "Cem", 1, "Can"], True)
    assert read_own_points("0, −3 ?", 3) == [0, -3, None]
    for typed in ("@everyone, Ali", "<@&5>, Ali", "x.example, Ali", "A" * 33):
        with pytest.raises(UserError):
            read_company(typed)
