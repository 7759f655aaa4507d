"""The score sheet (yazboz): a row for each hand, and a column for each player."""

import re
from collections.abc import Sequence

from bot.chat.messages.screen import Component, Screen, button, control_id, lines, pager
from bot.text import words
from bot.text.i18n import Translator
from okey.table.past import SheetRow, Summary, sheet_rows
from okey.table.state import TableState

SHEET_PAGE = 15
_COLUMN = 6
"""Four of them fit a phone."""
_FIXED_WIDTH = re.compile(r"[^0-9A-Za-zÀ-ÖØ-öø-ſΑ-ωЀ-џ]")


def sheet_button(t: Translator, state: TableState) -> Component:
    return button(t("Score sheet"), control_id("sheet", state.id))


def _heads(names: Sequence[str]) -> list[str]:
    """A code block can neither escape nor align every character, so a name keeps only its plain letters."""
    heads = [words.clip(_FIXED_WIDTH.sub("", name), _COLUMN) for name in names]
    return [head if head and heads.count(head) == 1 else words.SEAT_MARKS[at] for at, head in enumerate(heads)]


def grid(names: Sequence[str], hands: Sequence[SheetRow]) -> str:
    rows = [["", *(f"{head} "[:_COLUMN] for head in _heads(names))]]
    for row in hands:
        changes = ["·" if change is None else words.signed(change) for change in row.changes]
        rows.append([str(row.hand), *(change + " *"[at == row.winner] for at, change in enumerate(changes))])
    rows.append(["=", *(f"{total} " for total in hands[-1].totals)])
    first, *rest = (max(map(len, column)) for column in zip(*rows, strict=True))
    widths = [first, *(max(_COLUMN, width) for width in rest)]
    written = [" ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)) for row in rows]
    written.insert(-1, "-" * (len(written[0]) - 1))
    return "```\n" + "\n".join(line.rstrip() for line in written) + "\n```"


def sheet_screen(
    t: Translator, state: TableState, names: Sequence[str], summaries: Sequence[Summary], page: int | None
) -> Screen:
    """It opens at the latest hands. A page's total is that after its last hand."""
    title = f"### {t('Score sheet')}"
    if not summaries:
        return Screen(lines(title, t("No hand has ended yet.")))
    last = (len(summaries) - 1) // SHEET_PAGE
    page = last if page is None else max(0, min(page, last))
    hands = sheet_rows(summaries)[page * SHEET_PAGE : (page + 1) * SHEET_PAGE]
    seats = []
    for at, seat, total in zip(state.all_seats, state.seats, summaries[-1].totals, strict=True):
        side = f" ({t('side {side}', side='AB'[seat.side])})" if state.rules.teams else ""
        seats.append(words.NBSP.join([words.SEAT_MARKS[at], words.escape(names[at]), f"**{total}**"]) + side)
    start = summaries[0].totals[summaries[0].dealt[0]] - summaries[0].change[0]
    notes = [
        t("Everyone began with {points}.", points=start) if start else None,
        t("The lowest total wins.") if state.rules.gain < 0 else None,
        t("A star marks the winner of a hand."),
        t("Partners share one score.") if state.rules.teams else None,
    ]
    return Screen(
        lines(title, " · ".join(seats), grid(names, hands), words.small(" ".join(filter(None, notes)))),
        [pager(t, control_id("sheet", state.id), page, page < last)] if last else [],
    )
