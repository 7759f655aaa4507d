"""How the daily 101 is worded, in chat and on the page."""

from collections.abc import Callable, Sequence
from datetime import date

from bot.text import daily, words
from bot.text.i18n import N_, Translator
from okey.daily.places import Placed
from okey.daily.problem import Goal, Melds, Position
from okey.errors import Rule
from okey.table.refusal import Refusal, Why
from okey.tiles import Tile
from okey.yuzbir.rules import OPENING_POINTS

NAME = N_("Daily 101")
TERMS = N_("One attempt, no clock. The obvious grouping is not the best.")
TASKS: dict[Goal, str] = {"opening": N_("Find the best opening"), "finish": N_("Find the finish")}
GOALS: dict[Goal, str] = {
    "opening": N_("Make runs and sets worth as many points as you can. A tile counts its number, and no 1 follows 13."),
    "finish": N_("Put all tiles but one into runs and sets. No 1 follows 13."),
}
_CLOSED = N_("That attempt is closed. Use `/daily game:101` for today's.")


def refusal_text(t: Translator, refusal: Refusal, okey: Tile | None = None) -> str:
    return (
        t(_CLOSED)
        if refusal.why in (Why.CLOSED, Why.FORGOTTEN, Rule.HAND_OVER)
        else daily.refusal_text(t, refusal, okey)
    )


def title(t: Translator, day: date) -> str:
    return daily.title(t, day, NAME)


def worth_text(t: Translator, position: Position, melds: Melds) -> str:
    if position.goal == "opening":
        return t("Points: {points}", points=position.worth(melds))
    return t("Tiles: {laid} of {most}", laid=position.worth(melds), most=len(position.rack) - 1)


def question(t: Translator, position: Position, melds: Melds) -> str:
    """It warns only of what the rules say, and never of how good the best answer is."""
    worth, warning = position.worth(melds), None
    if position.goal == "opening" and worth < OPENING_POINTS:
        warning = t("That is not enough to open.")
    if position.goal == "finish" and worth < len(position.rack) - 1:
        warning = t("That does not finish.")
    parts = f"{worth_text(t, position, melds)}.", warning, t("Hand it in? You have one attempt.")
    return " ".join(filter(None, parts))


def outcome(t: Translator, goal: Goal, short_by: int | None) -> str:
    """It names neither a tile nor a total, so those who have yet to play may read it."""
    if not short_by:
        return t("solved")
    if goal == "opening":
        return t.plural("{n} point short", "{n} points short", short_by)
    return t.plural("{n} tile short", "{n} tiles short", short_by)


def verdict(t: Translator, goal: Goal, short_by: int) -> str:
    return f"{'' if short_by else '🏆 '}{t(TASKS[goal])} · **{outcome(t, goal, short_by)}**"


def result_lines(
    t: Translator,
    goal: Goal,
    results: Sequence[Placed],
    name: Callable[[int], str],
    most: int,
    own: int | None = None,
    place: Callable[[int], str] = words.place,
) -> list[str]:
    return daily.best_few(
        t, results, lambda each: f"{place(each.place)} {name(each.player)} · {outcome(t, goal, each.score)}", most, own
    )
