"""How banko's score is worded. The rest is as in classic Okey."""

from bot.text.i18n import N_, Translator
from okey.classic.banko import REWARD, factor
from okey.classic.hand import ClassicTable, ClassicView
from okey.moves import Show
from okey.seats import HandSeat

LESSON = (
    N_("Your rack sorts itself, and **Declare** lights up when it wins."),
    N_(
        "**Banko:** the **lowest** total wins. The winner of a hand scores −10, and the others the numbers on their "
        "ungrouped tiles. The indicator's colour multiplies both: yellow 2, blue 3, red 4, black 5. Pairs or an okey "
        "finish double them."
    ),
)
_SCORES = {
    "won": N_("finished: {sum}"),
    "partner": N_("the finisher's partner: {sum}"),
    "melds": N_("in no meld: {sum}"),
    "pairs": N_("in no pair, counted twice: {sum}"),
}


def status(t: Translator, view: ClassicView) -> str:
    cost, times = view.table.cost_of(view.rack), factor(view.table.indicator)
    figures = {"points": cost, "sum": f"{cost // times} × {times}"}
    if view.must_discard:
        return t("Cost after your cheapest discard: **{points}** ({sum})", **figures)
    return t("Cost if someone wins now: **{points}** ({sum})", **figures)


def cost_text(t: Translator, cost: int) -> str:
    return t("If the hand ends after this turn, your rack costs {points}.", points=cost)


def show_score(table: ClassicTable) -> int:
    return -REWARD * factor(table.indicator)


def explain_finish(t: Translator, table: ClassicTable, doublings: list[str]) -> str:
    parts = [t("The indicator's colour multiplies scores by {times}.", times=factor(table.indicator))]
    if doublings:
        reasons = t.all_of(doublings)
        parts.append(t("Scores count {times} times, for {reasons}.", times=1 << len(doublings), reasons=reasons))
    if table.rules.teams:
        parts.append(t("Partners add their scores."))
    return " ".join([*parts, t("The lowest total wins.")])


def _has_shown(table: ClassicTable, seat: HandSeat) -> bool:
    return any(isinstance(event.move, Show) and event.seat == seat for event in table.events)


def _product(table: ClassicTable, seat: HandSeat) -> str:
    return " × ".join(map(str, table.scores[seat].terms)) if table.scores else ""


def explain_score(t: Translator, table: ClassicTable, seat: HandSeat) -> str:
    parts = [t(_SCORES[table.scores[seat].reason], sum=_product(table, seat))] if table.scores else []
    if _has_shown(table, seat):
        parts.append(t("gösterge: {points}", points=show_score(table)))
    return " · ".join(parts)


def formula(table: ClassicTable, seat: HandSeat) -> str:
    product = _product(table, seat)
    return f"{product} - {-show_score(table)}" if product and _has_shown(table, seat) else product
