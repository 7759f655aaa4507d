"""What a front end needs to be told about a game, in words."""

from collections.abc import Mapping
from typing import Generic, NamedTuple

from bot.text.i18n import Translator
from okey.game import Advice
from okey.reasons import Measure
from okey.rules import Rules
from okey.seats import HandSeat
from okey.tiles import Tile
from okey.views import SeatView, TableT


class Preset(NamedTuple):
    title: str
    minutes: int


class Wording(Generic[TableT]):
    title: str
    presets: Mapping[str, Preset]
    shows_scores = False
    """Whether its league tells of matches and scores, because hands won would say little."""

    def tip(self, t: Translator, rules: Rules) -> str:
        """One line for a player's first rack. It is true at any moment of a turn."""
        raise NotImplementedError

    def lesson(self, t: Translator, rules: Rules) -> list[str]:
        """The game in under a minute, as it is played under these rules."""
        raise NotImplementedError

    def prompt(self, t: Translator, view: SeatView[TableT]) -> str:
        """What the player on turn has to do."""
        raise NotImplementedError

    def status(self, t: Translator, view: SeatView[TableT]) -> str | None:
        return None

    def caution(self, t: Translator, view: SeatView[TableT]) -> str | None:
        """What an option can cost this player now. It stands on their rack, so that no question need be asked."""
        return None

    def discard_note(self, t: Translator, view: SeatView[TableT], tile: Tile) -> str:
        """A few words beside a tile in a list of discards."""
        return ""

    def advise(self, t: Translator, view: SeatView[TableT], advice: Advice) -> str:
        """A move and its outcome, in a sentence or two."""
        raise NotImplementedError

    def weigh(self, t: Translator, view: SeatView[TableT], advice: Advice, measure: Measure, figure: int) -> str:
        """A move with the one figure by which a review compares it with another."""
        raise NotImplementedError

    def loss(self, t: Translator, regret: float) -> str | None:
        """What a choice lost, if the game's coach counts that in points."""
        return None

    def explain_finish(self, t: Translator, table: TableT) -> str | None:
        raise NotImplementedError

    def explain_score(self, t: Translator, table: TableT, seat: HandSeat) -> str | None:
        return None

    def formula(self, table: TableT, seat: HandSeat) -> str:
        """A seat's change as a sum, without words."""
        raise NotImplementedError


def helpers_text(t: Translator, copies: int) -> str:
    return t.plural("{n} tile that you might draw would help.", "{n} tiles that you might draw would help.", copies)
