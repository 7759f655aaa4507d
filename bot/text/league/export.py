"""The league as a CSV file."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from bot.text import words
from data.league.standings import Standing
from data.players import Players

COLUMNS = ("user_id", "name", "game", "points", "hands", "wins", "place", "rating", "user_id_text")


def as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, in any width of character."""
    plain = words.one_line(name)
    return f"'{plain}" if unicodedata.normalize("NFKC", plain).startswith(("=", "+", "-", "@")) else plain


def write_csv(columns: Sequence[str], rows: Iterable[Sequence[object]], separator: str) -> bytes:
    """Spreadsheets that split on the semicolon do so because their decimal mark is the comma."""
    text = io.StringIO()
    # Quoted, so that a separator in a name cannot start a cell in a spreadsheet that splits on the other one.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    text.write(separator.join(columns) + "\r\n")
    mark = "," if separator == ";" else "."
    for row in rows:
        writer.writerow(str(cell).replace(".", mark) if mark != "." and type(cell) is float else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")  # The mark tells Excel that it is UTF-8.


def as_csv(standings: dict[str, list[Standing]], players: Players, separator: str) -> bytes:
    return write_csv(COLUMNS, _rows(standings, players), separator)


def _rows(standings: dict[str, list[Standing]], players: Players) -> Iterator[Sequence[object]]:
    for game, rows in standings.items():
        for row in rows:
            user, name = players[row.player].user, as_text(players[row.player].name)
            rating = row.rating.shown if row.rating else ""
            # Excel keeps 15 digits of a number, and a Discord id has more.
            yield (
                user or "",
                name,
                game,
                row.points,
                row.hands,
                row.wins,
                row.place,
                rating,
                f"id:{user}" if user else "",
            )
