"""What a profile says of someone's luck and choices."""

from collections.abc import Sequence

from bot.chat.core.request import Request
from bot.chat.messages.screen import lines
from bot.hall.luck.cards import LuckCards
from bot.text import words
from bot.text.i18n import Translator
from bot.text.luck import history_lines, history_title, interval_note, period_words
from okey.table.luck import FEWEST_HANDS, HandLuck, periods


def history_text(t: Translator, history: Sequence[Sequence[HandLuck]]) -> str:
    """Only the scoring with the most hands is split into periods, or the profile would not fit a message."""
    parts = []
    for hands in history:
        parts += [f"**{history_title(t, hands)}**", *history_lines(t, hands)]
        if hands is max(history, key=len):
            parts += [words.small(": ".join(period_words(t, hands[0].scoring, span))) for span in periods(hands)]
    has_figures = any(len(hands) >= FEWEST_HANDS for hands in history)
    return lines(*parts, words.small(interval_note(t)) if has_figures else None)


async def luck_lines(request: Request, player: int, game: str) -> str | None:
    return history_text(request.t, await request.service(LuckCards).history(player, game))
