"""How the daily rack is worded, in chat and on the page."""

from collections.abc import Callable, Sequence
from datetime import date

from babel.dates import format_skeleton

from bot.text import words
from bot.text.i18n import N_, Translator
from bot.text.refusals import explain
from okey.daily.coach import Mark
from okey.daily.places import Placed
from okey.daily.puzzle import MOST_TURNS
from okey.daily.view import DailyView
from okey.errors import Rule
from okey.plans import ConfirmReason
from okey.table.refusal import Refusal, Why
from okey.tiles import Tile

GOAL = N_(
    "Get 14 tiles into runs ❤️4\u00a0❤️5\u00a0❤️6, sets ❤️7\u00a0🔷7\u00a0🔳7 or seven pairs, in few turns. ⭐ is wild."
)
NOTHING_TO_SHARE = N_("A result can be shared once, when the attempt is over.")
NOT_SHARED = N_("Discord did not let me post your result in this channel. You can try again, or in another.")
MARKS = N_("🟩 a good choice · 🟨 the coach would have chosen the other tile · 🟥 a discard that set you back")

_SQUARES = {Mark.SOUND: "🟩", Mark.OTHER_TILE: "🟨", Mark.SETBACK: "🟥"}
_REFUSALS: dict[object, str] = {
    Why.CLOSED: N_("That attempt is closed. Use `/daily` for today's rack."),
    Why.FORGOTTEN: N_("That attempt is closed. Use `/daily` for today's rack."),
    Rule.HAND_OVER: N_("That attempt is closed. Use `/daily` for today's rack."),
    Why.STALE: N_("That was out of date, so nothing changed."),
    Rule.DRAW_FIRST: N_("First take the face-up tile, or draw."),
    Rule.WRONG_CENTRE_TILE: N_("🎉 **Your rack wins: press Declare!**"),
    ConfirmReason.GIVES_AWAY_OKEY: N_("That is an okey, which is wild. Discard it?"),
}


def refusal_text(t: Translator, refusal: Refusal, okey: Tile | None = None) -> str:
    return t(_REFUSALS[refusal.why]) if refusal.why in _REFUSALS else explain(t, refusal, okey)


def title(t: Translator, day: date, name: str = N_("Daily rack")) -> str:
    return f"{t(name)} · {format_skeleton('MMMd', day, locale=t.language)}"


def progress(t: Translator, view: DailyView, par: int) -> str:
    return t("Turn {turn} of {most} · par {par}", turn=view.turn, most=MOST_TURNS, par=par)


def why_unranked(t: Translator, is_late: bool, is_ranked: bool) -> str | None:
    if is_late:
        return t("This rack's day is over. It counts for your streak, but not in the results.")
    if not is_ranked:
        return t("You played this rack before you erased your data, so you are ranked from tomorrow.")
    return None


def verdict(t: Translator, view: DailyView, par: int) -> str:
    turns = view.turn
    if not view.has_won:
        return t("**Not finished in {most} turns.** Par is {par}.", most=MOST_TURNS, par=par)
    cheer = "🏆 " if turns < par else "🎯 " if turns == par else ""
    return cheer + t.plural(
        "**Finished in {n} turn.** Par is {par}.", "**Finished in {n} turns.** Par is {par}.", turns, par=par
    )


def squares(marks: Sequence[Mark]) -> str:
    return "".join(_SQUARES[mark] for mark in marks)


def streak_text(t: Translator, days: int) -> str | None:
    return t.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", days) if days else None


def result_lines(
    t: Translator,
    results: Sequence[Placed],
    name: Callable[[int], str],
    most: int,
    own: int | None = None,
    place: Callable[[int], str] = words.place,
) -> list[str]:
    def line(result: Placed) -> str:
        mark = "–" if result.score is None else place(result.place)
        count = t("not finished") if result.score is None else t.plural("{n} turn", "{n} turns", result.score)
        return f"{mark} {name(result.player)} · {count}"

    return best_few(t, results, line, most, own)


def best_few(
    t: Translator, results: Sequence[Placed], line: Callable[[Placed], str], most: int, own: int | None
) -> list[str]:
    """And the reader, wherever they stand."""
    shown = [result for at, result in enumerate(results) if at < most or result.player == own]
    return list(filter(None, [*map(line, shown), words.and_more(t, len(results) - len(shown))]))
