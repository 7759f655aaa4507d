from itertools import permutations

import pytest

from bot.text.i18n import LANGUAGES
from bot.text.parsing.tiles import Reader, Unreadable
from okey.errors import IllegalMove, Rule
from okey.tiles import parse_tile, parse_tiles, spell
from okey.yuzbir.loosely import adding, readings
from tests.harness.deals import OPENER, hand_of, play
from tests.okey.test_yuzbir import OPEN

OKEY = parse_tile("Y9")
BLACK_AND_RED = {
    "en": ("black", "red", "and"),
    "tr": ("siyah", "kırmızı", "ve"),
    "de": ("schwarz", "rot", "und"),
    "nl": ("zwart", "rood", "en"),
    "fr": ("noir", "rouge", "et"),
    "ja": ("黒", "赤", "・"),
}
SHAPES = (
    "{k} 7 okey 9 {r} 1 2 3",
    "{k}7 okey 9, {r}1 2 3",
    "{k} 7 ⭐ 9 {also} {r} 1-2-3",
    "{k} 7 okey {k} 9 {r} 1 {r} 2 {r} 3",
    "7 {k} okey 9 {k} 1 {r} 2 {r} 3 {r}",
    "7 okey 9 {k} 1 2 3 {r}",
    "{k} 7 okey 9 {k}; {r} 1-2 3",
    "{k}７　オーケー　９，{r}１・２・３",
    "{k}7okey9{r}1 2 3",
    "  {k}\u00a07\tokey 9 /\n{r} 01 02 03. ",
    "K7 okey 9 R1 2 3",
    "K7 + okey + K9 | {r} 1 2 3",
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_two_groups_however_they_are_spelt(language):
    black, red, also = BLACK_AND_RED[language]
    reader = Reader(OKEY, parse_tiles("K7 Y9 K9 R1 R2 R3"), [language])
    for shape in SHAPES:
        text = shape.format(k=black, r=red, also=also)
        for variant in (text, text.upper(), text.title()):
            found = [readings(row, OKEY, may_mix=False) for row in reader.groups(variant)]
            assert [spell(group) for (only,) in found for group in only] == ["K7 Y9 K9", "R1 R2 R3"], variant


@pytest.mark.parametrize(
    ("text", "meant"),
    [("red 5 okey 5 black", "R5 Y9 K5"), ("black okey 8 9", "Y9 K8 K9"), ("yellow 8 false joker 10", "Y8 J Y10")],
)
def test_a_colour_is_lent_only_to_a_number_that_has_none(text, meant):
    assert spell(Reader(OKEY).tiles(text)) == meant


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("R1 R2 R3, Purple 5 6 7", "Purple"),
        ("R1 R2 R3 x4 R5", "x4"),
        ("kırmızı 12 13 14", "14"),
        ("R12 R13 R14", "R14"),
        ("R5 R6 R7, 5 6 7", "5 6 7"),
        ("R5 R6 R7 MAVİ", "MAVİ"),
        ("black okey", "black"),
        ("red blue 5, K1", "red blue 5"),
    ],
)
def test_the_part_that_cannot_be_read_is_named(text, part):
    with pytest.raises(Unreadable) as caught:
        Reader(OKEY, (), ["en"]).groups(text)
    assert caught.value.part == part


@pytest.mark.parametrize(
    ("row", "ways"),
    [
        ("R1 R2 R3 R4 R5 R6 K7 B7 Y7", ["R1 R2 R3 R4 R5 R6|K7 B7 Y7"]),
        ("R7 R8 R9 R10 B10 K10", ["R7 R8 R9|R10 B10 K10"]),
        ("R9 R8 R7 K3 K2 K1", ["R9 R8 R7|K3 K2 K1"]),
        ("R1 R1 B3 B3 K5 Y9", ["R1 R1|B3 B3|K5 Y9"]),
        ("R7 R8 R9 Y9 K1 K2 K3", ["R7 R8 R9 Y9|K1 K2 K3"]),
        ("R7 R8 R9 R10 B10 K10 Y10", ["R7 R8 R9|R10 B10 K10 Y10", "R7 R8 R9 R10|B10 K10 Y10"]),
        ("R7 R8 R9 Y9 K4 K5 K6", ["R7 R8 R9|Y9 K4 K5 K6", "R7 R8 R9 Y9|K4 K5 K6"]),
        ("R7 R8 R9 K1 K2 K5", ["R7 R8 R9|K1 K2 K5"]),
        ("R11 R12 R13 R1", ["R11 R12 R13 R1"]),
        ("R1", ["R1"]),
    ],
)
def test_a_row_is_cut_into_groups(row, ways):
    assert ["|".join(map(spell, way)) for way in readings(parse_tiles(row), OKEY, may_mix=False)] == ways


def added(tiles, number, low=False):
    hand = play(hand_of(f"{OPENER} {spell(tiles)}", game="101"), OPEN)
    for move in adding(hand.table, tiles, number, low):
        hand = hand.apply(move)
    return spell(hand.table.groups[number - 1].tiles)


@pytest.mark.parametrize(
    ("tiles", "number", "group"),
    [
        ("R7 R8 R9", 1, "R7 R8 R9 R10 R11 R12 R13"),
        ("K5 K6 K10 K11", 3, "K5 K6 K7 K8 K9 K10 K11"),
        ("K5 Y9", 3, "K5 Y9 K7 K8 K9"),
        ("K5 Y9 Y9 K11", 3, "K5 Y9 K7 K8 K9 Y9 K11"),
        ("Y1", 4, "R1 B1 K1 Y1"),
    ],
)
def test_tiles_are_added_in_any_order(tiles, number, group):
    assert {added(order, number) for order in permutations(parse_tiles(tiles))} == {group}


def test_an_okey_that_fits_both_ends_goes_where_it_is_sent():
    assert [added((OKEY,), 3, low) for low in (False, True)] == ["K7 K8 K9 Y9", "Y9 K7 K8 K9"]


def test_the_tile_with_no_place_is_the_one_refused():
    with pytest.raises(IllegalMove) as caught:
        added(parse_tiles("R8 R5 R9"), 1)
    assert (caught.value.rule, str(caught.value.facts["tile"])) == (Rule.DOES_NOT_FIT, "R5")


def test_a_recorded_add_still_means_its_order():
    with pytest.raises(IllegalMove):
        play(hand_of(f"{OPENER} R8 R9", game="101"), OPEN, "add R8 R9 1")
