"""A review, in words."""

from collections.abc import Sequence
from typing import Any

from bot.text import words
from bot.text.games.wording import Wording
from bot.text.i18n import Translator
from okey.hand import Hand
from okey.review import Slip
from okey.views import TableView


def lesson(t: Translator, wording: Wording[Any], states: Sequence[Hand[TableView]], slip: Slip) -> tuple[str, str, str]:
    """Its title, what was done, and what would have been better."""
    state = states[slip.step]
    view = state.view(state.table.turn)
    return (
        t("**Turn {number}**", number=state.table.discards + 1),
        t("- Your choice: {advice}", advice=wording.advise(t, view, slip.made)),
        t("- Better: {advice}", advice=words.clip(wording.advise(t, view, slip.better), 220)),
    )


def step_title(t: Translator, states: Sequence[Hand[TableView]], step: int) -> str:
    return t("**Turn {number}**", number=states[step - 1].table.discards + 1) if step else t("**The deal**")
