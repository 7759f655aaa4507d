"""What an import has understood, before anything changes."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from babel.dates import format_date

from bot.chat.messages.screen import GOOD, RISKY, Component, Screen, button, control_id, lines
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from okey.games import GAMES
from okey.past_results import Result, Sheet

_MOST_NAMES, _EXAMPLES, _MOST_UNDO_BUTTONS = 18, 3, 4


class Choices(NamedTuple):
    is_turned: bool
    """The sheet's scores run the other way from the game's own."""
    counts_now: bool


class Overlap(NamedTuple):
    """What a sheet of totals may hold a second time."""

    imports: dict[int, bool]
    """Earlier ones of totals, each with whether it counts for this season."""
    points: dict[Result, int]
    """For each total whose person has points already, those."""


def _warnings(t: Translator, sheet: Sheet, overlap: Overlap, sign: int) -> list[str]:
    found = []
    if overlap.imports:
        found.append(t("⚠️ **Totals were imported before.** If this sheet is a newer version, undo that import first."))
    if overlap.points:
        changes = [
            f"{words.escape(sheet.people[total.people[0]].name, 20)} {had} → {had + sign * total.points[0]}"
            for total, had in overlap.points.items()
        ]
        found.append(
            t(
                "⚠️ **This adds to points that people have already:** {changes}. "
                "An export of this league would count them twice.",
                changes=" · ".join(changes[:_EXAMPLES] + ["…"] * (len(changes) > _EXAMPLES)),
            )
        )
    return found


def _example(t: Translator, sheet: Sheet, result: Result) -> str:
    seats = zip(result.people, result.points, strict=True)
    day = f"{format_date(date.fromordinal(result.day), 'long', t.language)}: " if result.day else ""
    return words.small(day + " · ".join(f"{words.escape(sheet.people[at].name, 20)} {points}" for at, points in seats))


def _listed(t: Translator, names: Sequence[str]) -> str:
    return " ".join(filter(None, [", ".join(names[:_MOST_NAMES]), "…" * (len(names) > _MOST_NAMES)]))


def preview_screen(
    t: Translator,
    id: int,
    sheet: Sheet,
    new: Sequence[Result],
    accounts: Sequence[int | None],
    choices: Choices,
    overlap: Overlap,
) -> Screen:
    """`accounts` has each of the sheet's people as a member, or None."""
    parts = [t("### Import")]
    for game in (game for game in GAMES if any(result.game == game for result in new)):
        count, title = sum(result.game == game for result in new), t(WORDINGS[game].title)
        low_wins = (sheet.has_matches and GAMES[game].rules().gain < 0) != choices.is_turned
        what = (
            t.plural("{n} match", "{n} matches", count)
            if sheet.has_matches
            else t.plural("{n} total", "{n} totals", count)
        )
        parts.append(f"**{title}: {what}.** {t('Low points are best.') if low_wins else t('High points are best.')}")
    parts += [_example(t, sheet, result) for result in new[:_EXAMPLES]]
    if skipped := len(sheet.results) - len(new):
        parts.append(
            t.plural(
                "{n} result was imported before, and is left out.",
                "{n} results were imported before, and are left out.",
                skipped,
            )
        )
    who = list(zip((words.escape(person.name, 20) for person in sheet.people), accounts, strict=True))
    if members := [f"{name} = <@{account}>" for name, account in who if account]:
        parts.append(t("**Members:** {names}", names=_listed(t, members)))
    if strangers := [name for name, account in who if not account]:
        parts.append(t("**Known by name only:** {names}", names=_listed(t, strangers)))
        parts.append(words.small(t("`/okey-admin link` gives such a name's results to a member, at any time.")))
    parts.append(
        t("It counts for this season and for all time.")
        if choices.counts_now
        else t("It counts for all time, and not for this season.")
    )
    warnings = _warnings(t, sheet, overlap, -1 if choices.is_turned else 1)
    parts += warnings or [t("Nothing changes until you press **Confirm**.")]

    def with_(action: str, these: Choices) -> str:
        return control_id(action, id, *map(int, these))

    # Each leads back to this preview, which then counts for the season if that import did.
    undo = [
        _undo(t, earlier, id, int(choices.is_turned), int(counts_now))
        for earlier, counts_now in overlap.imports.items()
    ]
    confirm = with_("import-confirm", choices)
    rows = [
        [
            button(t("Turn high and low round"), with_("import", choices._replace(is_turned=not choices.is_turned))),
            button(
                t("All time only") if choices.counts_now else t("This season too"),
                with_("import", choices._replace(counts_now=not choices.counts_now)),
            ),
        ],
        undo[-_MOST_UNDO_BUTTONS:],
        [button(t("Add on top"), confirm, RISKY) if warnings else button(t("Confirm"), confirm, GOOD)],
    ]
    return Screen(lines(*parts), rows)


def _undo(t: Translator, id: int, *preview: int) -> Component:
    return button(t("Undo import {number}", number=id), control_id("import-undo", id, *preview), RISKY)


def undo_screen(t: Translator, text: str, imports: Sequence[int]) -> Screen:
    return Screen(text, [[_undo(t, id) for id in imports[-_MOST_UNDO_BUTTONS:]]])
