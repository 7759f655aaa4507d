"""Understanding a sheet: totals by player, a row for each match, or a row for each player in a match."""

import asyncio
import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from bot.text import words
from bot.text.i18n import N_
from bot.text.imports import cells
from bot.text.imports.cells import Cell, Rows, Spot
from bot.text.imports.files import readings_of
from bot.text.imports.headers import Kind, game_in, is_a_sum, kind_of
from bot.text.user_error import UserError
from data.spelling import likeness
from okey.past_results import Person, Result, Sheet

MOST_PEOPLE, _MOST_COLUMNS, _HEADER_WITHIN = 2000, 300, 30
_NO_HEADER = N_(
    "I found no headings that I know. "
    "Give the columns headings such as Player and Points, or Date and then each player's name."
)
Row = list[Spot]


class _Layout:
    def __init__(self, rows: Rows, header: int) -> None:
        width = min(_MOST_COLUMNS, max(map(len, rows[header:])))
        spots = [
            [Spot(at, column, value) for column, value in enumerate([*row, *[""] * width][:width])]
            for at, row in enumerate(rows[header:], header)
        ]
        self.head, self.kinds = spots[0], [kind_of(spot.text) for spot in spots[0]]
        headings = [spot.text for spot in self.head]
        self.body = [
            row
            for row in spots[1:]
            if any(spot.text for spot in row)
            and [spot.text for spot in row] != headings
            and not any(is_a_sum(spot.text) for spot in row[:3] if spot.text and not cells.is_number(spot))
        ]

    def columns(self, kind: Kind | None) -> list[int]:
        return [column for column, found in enumerate(self.kinds) if found == kind and self.head[column].text]

    def only(self, kind: Kind) -> int | None:
        found = self.columns(kind)
        if len(found) > 1:
            raise self.head[found[1]].fault(
                N_("Row {row}, column {column}: “{text}” means the same as an earlier heading. Rename or remove one.")
            )
        return found[0] if found else None


def _is_header(row: Sequence[Cell]) -> bool:
    kinds = [kind_of(str(cell)[:200]) for cell in row[:_MOST_COLUMNS] if str(cell).strip()]
    has_people_across = ("date" in kinds or "match" in kinds) and "name" not in kinds and kinds.count(None) > 1
    return ("name" in kinds and "points" in kinds) or has_people_across


class _Reader:
    def __init__(self, layout: _Layout, game: str, today: date) -> None:
        self._layout, self._game, self._today = layout, game, today
        self._people: dict[object, tuple[int, Person]] = {}

    def _person(self, spot: Spot, row: Row) -> int:
        column, name = self._layout.only("account"), cells.name(spot)
        found = re.fullmatch(r"id:(\d{1,19})", row[column].text) if column is not None else None
        account = int(found[1]) if found and 0 < int(found[1]) < 2**63 else None
        # "Ali (2)" is how a sheet tells a second Ali from the first.
        key = account or (likeness(name), *re.findall(r"\(\d+\)$", name))
        if key not in self._people and len(self._people) == MOST_PEOPLE:
            raise UserError(N_("That sheet has more than 2,000 names. Check that its Player column holds names."))
        return self._people.setdefault(key, (len(self._people), Person(name, account)))[0]

    def _game_of(self, row: Row) -> str:
        if (column := self._layout.only("game")) is None or not row[column].text:
            return self._game
        if game := game_in(row[column].text):
            return game
        raise row[column].fault(
            N_("Row {row}, column {column}: “{text}” is neither classic nor 101. If it numbers matches, head it Match.")
        )

    def _filled_down(self, kind: Kind) -> list[Spot] | None:
        """A merged cell, or one that was left empty, repeats the one above."""
        if (column := self._layout.only(kind)) is None:
            return None
        spots: list[Spot] = []
        for row in self._layout.body:
            spots.append(row[column] if row[column].text or not spots else spots[-1])
        return spots

    def _days(self) -> list[int | None]:
        spots = self._filled_down("date")
        return (
            [day.toordinal() for day in cells.dates(spots, self._today)] if spots else [None] * len(self._layout.body)
        )

    def _match(self, seats: list[tuple[Spot, Spot, Row]], day: int | None) -> Result:
        people = [self._person(name, row) for name, _, row in seats]
        if not 2 <= len(people) <= 4 or len(set(people)) < len(people):
            raise seats[-1][1].fault(
                N_(
                    "Row {row}, column {column}: a match needs two to four different players. "
                    "If a day had several matches, add a Match column."
                )
            )
        return Result(
            self._game_of(seats[0][2]), tuple(people), tuple(cells.number(score) for _, score, _ in seats), day
        )

    def _a_match_a_row(self, pairs: list[tuple[int | None, int]]) -> list[Result]:
        """Each pair is a name's column, or None if the heading is the name, and a score's."""
        results = []
        for row, day in zip(self._layout.body, self._days(), strict=True):
            seats = [
                (self._layout.head[score] if name is None else row[name], row[score], row)
                for name, score in pairs
                if row[score].text not in ("", "-", "–", "—") or (name is not None and row[name].text)
            ]
            results += [self._match(seats, day)] if seats else []
        return results

    def _totals(self, name: int, points: int) -> list[Result]:
        results: dict[tuple[str, int], Result] = {}
        for row in self._layout.body:
            game, person = self._game_of(row), self._person(row[name], row)
            if (game, person) in results:
                raise row[name].fault(
                    N_(
                        "Row {row}, column {column}: “{text}” has a total already. "
                        "If these rows are matches, add a Date or a Match column."
                    )
                )
            columns = self._layout.only("hands"), self._layout.only("wins")
            hands, wins = (max(0, cells.number(row[at])) if at is not None and row[at].text else 0 for at in columns)
            results[game, person] = Result(game, (person,), (cells.number(row[points]),), None, hands, min(wins, hands))
        return list(results.values())

    def _a_player_a_row(self, name: int, points: int) -> list[Result]:
        layout = self._layout
        if layout.body and not (last := layout.body[-1])[name].text and cells.is_number(last[points]):
            layout.body.pop()  # A sum without a label.
        matches, days = self._filled_down("match"), self._days()
        keys = [(day, matches[at].text if matches else "") for at, day in enumerate(days)]
        has_repeats = len({likeness(row[name].text) for row in layout.body}) < len(layout.body)
        if not any(days) and (matches is None or not has_repeats):
            if matches and all(2 <= size <= 4 for size in Counter(keys).values()):
                raise layout.head[matches[0].column].fault(
                    N_(
                        "Row {row}, column {column}: “{text}” could number the matches, or count each player's. "
                        "Add a Date column, or remove this one."
                    )
                )
            return self._totals(name, points)
        runs = [list(run) for _, run in groupby(zip(keys, layout.body, strict=True), lambda pair: pair[0])]
        if any(len(run) == 1 for run in runs):  # Sorted by something else than the match.
            first = {key: at for at, key in reversed(list(enumerate(keys)))}
            ordered = sorted(zip(keys, layout.body, strict=True), key=lambda pair: first[pair[0]])
            runs = [list(run) for _, run in groupby(ordered, lambda pair: pair[0])]
        return [self._match([(row[name], row[points], row) for _, row in run], run[0][0][0]) for run in runs]

    def read(self) -> Sheet:
        layout = self._layout
        names, scores = layout.columns("name"), layout.columns("points")
        if len(names) > 1 and len(scores) >= len(names):
            results = self._a_match_a_row(list(zip(names, scores, strict=False)))
        elif names:
            name, points = layout.only("name"), layout.only("points")
            assert name is not None and points is not None
            results = self._a_player_a_row(name, points)
        else:
            scored = [at for at in layout.columns(None) if any(cells.is_number(row[at]) for row in layout.body)]
            results = self._a_match_a_row([(None, at) for at in scored])
        in_order = sorted(results, key=lambda result: result.day or 0)
        return Sheet(tuple(person for _, person in self._people.values()), tuple(in_order))


def _understand(readings: dict[str, list[Rows]], game: str, today: date) -> Sheet:
    layouts = {}
    for sheet, ways in readings.items():
        headers = ((rows, at) for rows in ways for at in range(min(_HEADER_WITHIN, len(rows))) if _is_header(rows[at]))
        if (found := next(headers, None)) and (layout := _Layout(*found)).body:
            layouts[sheet] = layout
    if len(layouts) > 1:
        names = ", ".join(words.escape(name, 32) for name in list(layouts)[:5])
        raise UserError(N_("Several sheets hold results: {sheets}. Save each as a file of its own."), sheets=names)
    if not layouts or not (sheet_read := _Reader(next(iter(layouts.values())), game, today).read()).results:
        raise UserError(_NO_HEADER)
    return sheet_read


async def read_sheet(content: bytes, game: str, today: date, language: str) -> Sheet:
    """`game` is for rows that name none, and `language` is the admin's. Raises UserError."""
    return await asyncio.to_thread(_understand, await readings_of(content, language), game, today)
