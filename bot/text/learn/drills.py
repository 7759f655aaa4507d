"""The words of the drills."""

from bot.text.games import WORDINGS
from bot.text.i18n import N_, Translator
from okey.learn.drill import Drill
from okey.learn.position import Mistake, Position

DRILLS = N_("Drills")


def deck_text(t: Translator, size: int, due: int) -> str:
    if due:
        return t.plural("{n} drill from your own mistakes is due.", "{n} drills from your own mistakes are due.", due)
    return t("No drill is due now.") if size else t("Clear mistakes from your own hands come back here as drills.")


def _compared(t: Translator, drill: Position) -> str:
    assert isinstance(drill, Drill)
    weigh, slip, reason = WORDINGS[drill.game].weigh, drill.slip, drill.slip.reason
    made = t("**You played then:** {advice}", advice=weigh(t, drill.start, slip.made, reason.measure, reason.made))
    better = t("**The coach:** {advice}", advice=weigh(t, drill.start, slip.better, reason.measure, reason.better))
    return f"\n{made}\n{better}"


class DrillWording:
    def title(self, t: Translator, position: Position) -> str:
        assert isinstance(position, Drill)
        return t("Drill · match {match}, hand {hand}", match=position.origin.table, hand=position.origin.hand)

    def task(self, t: Translator, position: Position) -> str:
        if position.is_guided:
            return t("**Missed.** It comes back soon.") + _compared(t, position)
        return t("You were here before. Find a better move.")

    def praise(self, t: Translator, position: Position) -> str:
        return _compared(t, position)

    def fault(self, t: Translator, position: Position, mistake: Mistake) -> str:
        return t("The coach has a clearly better move.")
