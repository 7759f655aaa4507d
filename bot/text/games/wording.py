"""What the screens need to know about a game."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple

from bot.chat.screens.screen import PRIMARY, Component, Row, button
from bot.text import words
from bot.text.i18n import Translator
from okey.game import Advice
from okey.moves import Move
from okey.solver.grouping import Grouping
from okey.tiles import Tile, Tiles
from okey.views import SeatView, TableT

if TYPE_CHECKING:
    from bot.chat.screens.scene import Scene


class Preset(NamedTuple):
    title: str
    minutes: int


class TableGroup(NamedTuple):
    number: int
    owner: int
    tiles: tuple[tuple[Tile, Tiles], ...]
    """Each tile, with the faces that it stands for if it is an okey."""


class GameStyle(Generic[TableT]):
    title: str
    presets: Mapping[str, Preset]
    tip: str
    """One line for a player's first rack."""
    lesson: Sequence[str]
    """The game in under a minute."""

    def melds(self, tiles: Tiles, okey: Tile) -> Grouping:
        raise NotImplementedError

    def groups(self, table: TableT) -> list[TableGroup]:
        return []

    def prompt(self, t: Translator, view: SeatView[TableT]) -> str:
        """What the player on turn has to do."""
        raise NotImplementedError

    def status(self, t: Translator, view: SeatView[TableT]) -> str | None:
        return None

    def controls(self, scene: "Scene", view: SeatView[TableT], order: Tiles) -> list[Row]:
        """For the player on turn. `order` is the rack as it is drawn."""
        raise NotImplementedError

    def discard_note(self, t: Translator, view: SeatView[TableT], tile: Tile) -> str:
        """A few words beside a tile in a list of discards."""
        return ""

    def plan(self, view: SeatView[TableT], name: str) -> Sequence[Move]:
        """The moves that the game works out for a player, such as the best `declare`. Raises IllegalMove."""
        raise NotImplementedError

    def warning(self, t: Translator, view: SeatView[TableT], move: Move) -> str | None:
        """What to ask before a legal move that is probably a slip."""
        raise NotImplementedError

    def advise(self, t: Translator, view: SeatView[TableT], advice: Advice) -> str:
        """A move and its outcome, in a sentence or two."""
        raise NotImplementedError

    def explain_finish(self, t: Translator, table: TableT) -> str | None:
        raise NotImplementedError

    def explain_score(self, t: Translator, table: TableT, seat: int) -> str | None:
        return None

    def formula(self, table: TableT, seat: int) -> str:
        """A seat's change as a sum, without words."""
        raise NotImplementedError


def draw_buttons(
    scene: "Scene", view: SeatView[TableT], may_take: bool = True, take_style: int = PRIMARY
) -> list[Component]:
    """They keep their places all turn, so that a doubled tap cannot land on a tile."""
    t, offered = scene.t, view.table.offered if view.must_draw else None
    take = t("Take") if offered is None else t("Take {tile}", tile=words.sign(offered, view.table.okey))
    return [
        button(t("Draw"), scene.move_id("move", "draw"), PRIMARY, enabled=view.must_draw and view.table.stock > 0),
        button(take, scene.move_id("move", "take"), take_style, enabled=offered is not None and may_take),
    ]
