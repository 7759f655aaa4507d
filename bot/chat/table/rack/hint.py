"""The coach's advice, as it stands on a rack."""

from bot.chat.messages.screen import lines
from bot.chat.table.rack.rack import Aside
from bot.chat.table.rack.turn import Focus
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from okey.game import Advice
from okey.table.views import RackView

_MOST_USEFUL = 16
"""A longer list of tiles that help would say nothing, and push the prompt out of sight."""


def hint_aside(t: Translator, view: RackView, advice: Advice) -> Aside:
    said = f"💡 {WORDINGS[view.public.state.game_name].advise(t, view.hand, advice)}"
    if len(advice.turn) > 1:
        moves, _, reasons = said.partition("\n\n")
        is_told = reasons and not view.public.state.is_coached  # The chances are more than a learner can use.
        return Aside(lines(moves, words.small(reasons) if is_told else None), focus=Focus(whole_turn=True))
    helping = f"{t('Tiles that help')}: {words.signs(advice.useful, view.hand.table.okey)}"
    return Aside(
        said, focus=Focus(advice.move), footnote=words.small(helping) if 0 < len(advice.useful) <= _MOST_USEFUL else ""
    )
