import pytest

from bot.text import words
from bot.text.i18n import LANGUAGES, translator
from bot.text.parsing.tiles import Ambiguous, Reader
from okey.errors import NotATile
from okey.tiles import FULL_SET, parse_tile, parse_tiles, spell

OKEY = parse_tile("Y9")
READINGS = {
    "R5": "r5|5r|R 5|5 R|red 5|RED-5|5 red|kırmızı 5|KIRMIZI 5|kirmizi5|KİRMİZİ 5|rouge 5|rood 5|rot 5|"
    "赤5|赤の５|Ｒ５|🔴5|❤️ 5|🟥 red 5| `r5` |r05",
    "B12": "green 12|yeşil12|grün 12|GRUN 12|vert 12|青12|緑 12|🟢12|blauw 12|12b",
    "K13": "k13|siyah 13|SİYAH 13|noir 13|zwart 13|schwarz 13|黒13|⚫13",
    "Y1": "y1|sarı 1|SARI1|jaune 1|geel 1|gelb 1|黄色1|🟡1",
    "Y9": "okey|OKEY|⭐|オーケー|yellow 9",
    "J": "J|j|false joker|False-Joker|sahte okey|SAHTE OKEY|joker|faux joker|偽オーケー|🍀",
}


@pytest.mark.parametrize("tile", READINGS)
def test_tiles_as_people_type_them(tile):
    for text in READINGS[tile].split("|"):
        assert str(Reader(OKEY).tile(text)) == tile, text


@pytest.mark.parametrize(
    "text", ["", "red", "5", "r0", "r14", "r5 b6", "purple 5", "red blue 5", "r5.5", "r" + "9" * 5000, "s5", "\0"]
)
def test_what_is_no_tile(text):
    with pytest.raises(NotATile):
        Reader(OKEY).tile(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_label_and_sign_reads_back(language):
    t, reader = translator(language), Reader(OKEY, (), [language])
    for tile in set(FULL_SET):
        assert reader.tile(words.label(t, tile, OKEY)) == reader.tile(words.name(t, tile, OKEY)) == tile
        assert reader.tile(words.sign(tile, OKEY)) == tile


@pytest.mark.parametrize(
    ("language", "rack", "text", "meant"),
    [
        ("tr", "R5 K5", "K5", "K5"),
        ("tr", "R5", "K5", "K5"),
        ("tr", "R5 K5", "k5", "K5 R5"),
        ("tr", "R5 K5", "5K", "K5 R5"),
        ("tr", "R5", "k5", "R5"),
        ("tr", "K5", "k5", "K5"),
        ("tr", "Y5 K5", "s5", "Y5 K5"),
        ("tr", "B5", "m5", "B5"),
        ("de", "Y5 B5", "g5", "Y5 B5"),
        ("fr", "Y5 J", "j 5", "Y5"),
        ("en", "R5 K5", "k5", "K5"),
        ("en", "B5 K5", "b5", "B5 K5"),
        ("en", "K5", "b5", "B5"),
        ("en", "J", "yellow 9", "J"),
        ("en", "J Y9", "yellow 9", "J Y9"),
        ("en", "J Y9", "Y9", "Y9"),
    ],
)
def test_a_tile_is_never_guessed(language, rack, text, meant):
    try:
        found = (Reader(OKEY, parse_tiles(rack), [language]).tile(text),)
    except Ambiguous as confirm_reason:
        found = confirm_reason.tiles
    assert spell(found) == meant


def test_groups():
    groups = Reader(OKEY).groups("red 7 8 9, 10 black 10 blue okey | r5 6r R7; sahte okey Y10 y11")
    assert list(map(spell, groups)) == ["R7 R8 R9", "K10 B10 Y9", "R5 R6 R7", "J Y10 Y11"]
