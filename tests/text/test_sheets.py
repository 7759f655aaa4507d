"""However a club's sheet is laid out and saved, it reads the same, or is refused with the place of the doubt."""

import random
from datetime import date

import pytest

from bot.text.i18n import translator
from bot.text.imports.files import MOST_BYTES, MOST_ROWS, MOST_UNPACKED_BYTES
from bot.text.imports.sheet import read_sheet
from bot.text.user_error import UserError
from data.imports.imports import hashes
from tests.harness.workbooks import ods, xlsx, zipped

TODAY = date(2026, 12, 31)
MATCHES = [
    (date(2026, 3, 4), {"Işık": 20, "Şükrü": -2, "Çağla": 14, "İpek": 8}),
    (date(2026, 3, 25), {"Işık": 4, "Jürgen": 1200, "İpek": 16}),
]
ACROSS = [
    ["Tarih", "Işık", "Şükrü", "Çağla", "İpek", "Jürgen"],
    [date(2026, 3, 4), 20, -2, 14, 8, ""],
    [date(2026, 3, 25), 4, "", "", 16, 1200],
]
DOWN = [["Tarih", "Oyuncu", "Puan"], *([day, *seat] for day, seats in MATCHES for seat in seats.items())]
IN_PAIRS = [
    ["Datum", *(f"{word} {seat}" for seat in range(1, 5) for word in ("Spieler", "Punkte"))],
    *([day, *(cell for seat in seats.items() for cell in seat)] for day, seats in MATCHES),
]


def csv(rows, mark=";", encoding="utf-8", dates="%d.%m.%Y", end="\r\n"):
    lines = (mark.join(f"{cell:{dates}}" if isinstance(cell, date) else str(cell) for cell in row) for row in rows)
    return end.join(lines).encode(encoding)


def dressed(rows):
    return [["Çınaraltı Okey Ligi, 2026"], [], rows[0], [], *rows[1:], ["", ""], ["TOPLAM", "", 1260]]


async def read(content, language="en"):
    sheet = await read_sheet(content, "classic", TODAY, language)
    return [
        (
            result.day and date.fromordinal(result.day),
            {sheet.people[at].name: points for at, points in zip(result.people, result.points, strict=True)},
        )
        for result in sheet.results
    ]


async def refusal(content):
    with pytest.raises(UserError) as caught:
        await read(content)
    return caught.value.text(translator("en"))


@pytest.mark.parametrize("rows", [ACROSS, DOWN, IN_PAIRS], ids=["across", "down", "in pairs"])
async def test_every_way_of_saving_reads_the_same(rows):
    files = [xlsx([["Notlar"]], dressed(rows)), ods(dressed(rows)), csv(rows, end="\r")]
    files += [
        csv(shape, mark, encoding)
        for shape in (rows, dressed(rows))
        for mark in ";,\t"
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1254")
    ]
    files += [csv(rows, dates=dates) for dates in ("%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%y 20:30", "%d Mart %Y")]
    for content in files:
        assert await read(content) == MATCHES, content
    assert len({frozenset(hashes(await read_sheet(content, "classic", TODAY, "tr"))) for content in files[2:]}) == 1


@pytest.mark.parametrize(
    ("headings", "name", "encoding"),
    [
        ("PLAYER;Points", "Zoë", "cp1252"),
        ("İSİM;PUANI", "Ayşe", "cp1254"),
        ("isim;puan", "Işıl", "cp1254"),
        ("Spieler;Punkte", "Jörg Weiß", "cp1252"),
        ("Naam;Punten", "Daniël", "cp1252"),
        ("Joueur;Points", "Hélène", "cp1252"),
        ("名前;得点", "さくら", "cp932"),
    ],
)
async def test_totals_in_six_languages(headings, name, encoding):
    content = f"{headings}\n{name};1.200,00\nCem;-7\n".encode(encoding)
    assert await read(content, "ja" if encoding == "cp932" else "en") == [
        (None, {name: 1200}),
        (None, {"Cem": -7}),
    ]


async def test_a_name_in_capitals_is_the_same_person():
    rows = [["Maç", "Oyuncu", "Puan"], [1, "Işık", 5], ["", "Cem", 1], [2, "IŞIK", 3], ["", " cem ", 2]]
    assert await read(csv(rows)) == [(None, {"Işık": 5, "Cem": 1}), (None, {"Işık": 3, "Cem": 2})]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Date;Ali;Cem\n03/04/2026;1;2", "Row 2, column A: “03/04/2026” could be day first or month first"),
        ("Date;Ali;Cem\n31.02.2026;1;2", "Row 2, column A: “31.02.2026” is not a date in the past"),
        ("Liga\n\nName;Punkte\nAli;1.200", "Row 4, column B: “1.200” could be thousands or a fraction"),
        ("Name;Points\nAli;2,5", "Row 2, column B: “2,5” is not a whole number"),
        ("Name;Points\nAli;2\nALİ;3", "Row 3, column A: “ALİ” has a total already"),
        ("Name;Points;Total\nAli;2;3", "Row 1, column C: “Total” means the same as an earlier heading"),
        ("Date;A;B;C;D;E\n1.1.2026;1;2;3;4;5", "Row 2, column F: a match needs two to four different players"),
        ("Name;Game;Points\nAli;7;3", "Row 2, column B: “7” is neither classic nor 101"),
        ("Ali;12\nCem;7", "I found no headings"),
        ("", "I found no headings"),
    ],
)
async def test_what_could_mean_two_things_is_refused_with_its_place(text, expected):
    assert (await refusal(text.encode())).replace("\\", "").startswith(expected)


async def test_files_past_a_limit_or_of_another_kind_are_refused():
    bomb = zipped({"xl/workbook.xml": " " * (MOST_UNPACKED_BYTES + 1)})
    for content in (b"x" * (MOST_BYTES + 1), b"a;b\n" * (MOST_ROWS + 1), b"a;b\r" * (MOST_ROWS + 1), bomb):
        assert (await refusal(content)).startswith("That file is too large")
    far_corner = xlsx(DOWN, extra='<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')
    for content in (b"PK not a zip", zipped({"a.txt": ""}), b"\xd0\xcf\x11\xe0\0\0\0\0 an old .xls", far_corner):
        assert (await refusal(content)).startswith("I cannot read that file")
    assert "Sayfa1, Sayfa2" in await refusal(xlsx(DOWN, ACROSS))


async def test_a_damaged_sheet_is_read_or_refused_and_never_crashes():
    dice, outcomes = random.Random(29), set()
    junk = ["", "-", "0", "9" * 30, "²", "٣", "1e9", "32.13.0", "Mart", '"', "Oyuncu", "Puan", "Maç", "Toplam", "("]
    for _ in range(300):
        rows = [list(row) for row in dice.choice([ACROSS, DOWN, IN_PAIRS])]
        for _ in range(dice.randint(1, 3)):
            row = dice.choice(rows)
            row[dice.randrange(len(row))] = dice.choice(junk)
        try:
            outcomes.add(bool(await read(csv(rows))))
        except UserError:
            outcomes.add(False)
    assert outcomes == {True, False}
