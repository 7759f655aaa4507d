"""The coach's advice, as it stands on a rack."""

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
    helping = f"{t('Tiles that help')}: {words.signs(advice.useful, view.hand.table.okey)}"
    return Aside(
        f"💡 {WORDINGS[view.public.state.game_name].advise(t, view.hand, advice)}",
        focus=Focus(whole_turn=True) if len(advice.turn) > 1 else Focus(advice.move),
        footnote=words.small(helping) if 0 < len(advice.useful) <= _MOST_USEFUL else "",
    )
