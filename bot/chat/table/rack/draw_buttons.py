"""The two buttons with which a turn begins, in either game."""

from bot.chat.messages.screen import PRIMARY, Component, button
from bot.chat.table.rack.turn import Focus, marked
from bot.chat.table.scene import Scene
from bot.text import words
from okey.moves import Draw, Take
from okey.views import SeatView, TableT


def draw_buttons(
    scene: Scene, view: SeatView[TableT], focus: Focus, may_take: bool = True, take_style: int = PRIMARY
) -> list[Component]:
    """They keep their places all turn, so that a doubled tap cannot land on a tile."""
    t, offered = scene.t, view.table.offered if view.must_draw else None
    take = t("Take") if offered is None else t("Take {tile}", tile=words.sign(offered, view.table.okey))
    draw = button(t("Draw"), scene.move_id("move", "draw"), PRIMARY, enabled=view.must_draw and view.table.stock > 0)
    taking = button(take, scene.move_id("move", "take"), take_style, enabled=offered is not None and may_take)
    return [marked(draw, focus.advised == Draw()), marked(taking, focus.advised == Take())]
