"""The words of a set position, whatever its kind."""

from typing import Protocol

from bot.text.i18n import Translator
from bot.text.learn.drills import DrillWording
from bot.text.learn.lessons import LessonWording
from bot.text.refusals import explain
from okey.errors import Rule
from okey.learn import drill, lessons
from okey.learn.position import Mistake, Position
from okey.table.refusal import Refusal


class PositionWording(Protocol):
    def title(self, t: Translator, position: Position) -> str: ...

    def task(self, t: Translator, position: Position) -> str:
        """One sentence."""

    def praise(self, t: Translator, position: Position) -> str:
        """Once it is solved."""

    def fault(self, t: Translator, position: Position, mistake: Mistake) -> str:
        """Why a legal move was not accepted."""


_WORDINGS: dict[str, PositionWording] = {lessons.KIND: LessonWording(), drill.KIND: DrillWording()}


def wording_of(position: Position) -> PositionWording:
    return _WORDINGS[position.kind]


def explain_mistake(t: Translator, position: Position, mistake: Mistake) -> str:
    if isinstance(mistake.why, Rule):
        return explain(t, Refusal(mistake.why, dict(mistake.facts)), position.start.table.okey)
    return wording_of(position).fault(t, position, mistake)
