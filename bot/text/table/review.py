"""A review, in words."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.text.games.wording import Wording
from bot.text.i18n import Translator
from okey.hand import Hand
from okey.review import Slip, own_turn
from okey.seats import HandSeat
from okey.views import TableView


def lesson(t: Translator, wording: Wording[Any], states: Sequence[Hand[TableView]], slip: Slip) -> tuple[str, str, str]:
    """Its title, what was done, and what would have been better."""
    state, reason = states[slip.step], slip.reason
    view = state.view(state.table.turn)
    made = wording.weigh(t, view, slip.made, reason.measure, reason.made)
    better = wording.weigh(t, view, slip.better, reason.measure, reason.better)
    title = t("**Turn {number}**", number=slip.turn), wording.loss(t, reason.regret)
    return (
        " · ".join(filter(None, title)),
        t("- Your choice: {advice}", advice=made),
        t("- Better: {advice}", advice=better),
    )


def step_title(t: Translator, states: Sequence[Hand[TableView]], step: int, who: Callable[[HandSeat], str]) -> str:
    """Each player's turns are counted apart, so it says whose this one is."""
    if not step:
        return t("**The deal**")
    table = states[step - 1].table
    return f"{t('**Turn {number}**', number=own_turn(table))} · {who(table.turn)}"
