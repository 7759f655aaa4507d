"""The controls of a turn in classic Okey."""

from bot.chat.screens.draw_buttons import draw_buttons
from bot.chat.screens.scene import Scene
from bot.chat.screens.screen import GOOD, PLAIN, PRIMARY, Component, Row, button, in_rows
from bot.text import words
from okey.classic.hand import ClassicView, why_not_show
from okey.classic.plans import finish_on_offer
from okey.moves import Discard
from okey.plans import Plan, Play
from okey.tiles import FALSE_JOKER, Tiles


def _tile_button(scene: Scene, order: Tiles, at: int, enabled: bool) -> Component:
    tile, okey = order[at], scene.table.okey
    label = scene.t("Okey") if tile == okey else words.face_sign(okey) if tile == FALSE_JOKER else str(tile.number)
    twin = order[:at].count(tile)
    return button(label, scene.move_id("move", Discard(tile), twin), emoji=words.emoji(tile, okey), enabled=enabled)


def controls(scene: Scene, view: ClassicView, order: Tiles, best: Play | None) -> list[Row]:
    t, table, wins = scene.t, view.table, finish_on_offer(view) is not None
    moves = draw_buttons(scene, view, take_style=GOOD if wins and view.must_draw else PRIMARY)
    lit = wins and view.must_discard
    moves.append(button(t("Declare"), scene.move_id("plan", Plan.DECLARE), GOOD if lit else PLAIN, enabled=lit))
    if why_not_show(view) is None:
        moves.append(
            button(t("Show {tile}", tile=words.face_sign(table.indicator)), scene.move_id("move", "show"), GOOD)
        )
    if view.must_draw and not table.stock:
        moves.append(button(t("Pass"), scene.move_id("move", "pass")))
    may_discard = view.must_discard and not table.last_chance
    return [moves, *in_rows([_tile_button(scene, order, at, may_discard) for at in range(len(order))])]
