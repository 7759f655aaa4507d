"""The controls of a turn in classic Okey."""

from bot.chat.messages.screen import GOOD, PLAIN, PRIMARY, button
from bot.chat.table.rack.draw_buttons import draw_buttons
from bot.chat.table.rack.turn import Focus, Turn, marked
from bot.chat.table.scene import Scene
from bot.text import words
from okey.classic.hand import ClassicView, why_not_show
from okey.classic.plans import finish_on_offer
from okey.moves import Declare, Pass, Show
from okey.plans import Plan, Play


def controls(scene: Scene, view: ClassicView, best: Play | None, focus: Focus) -> Turn:
    t, table, wins = scene.t, view.table, view.on_turn and finish_on_offer(view) is not None
    moves = draw_buttons(scene, view, focus, take_style=GOOD if wins and view.must_draw else PRIMARY)
    lit = wins and view.must_discard
    declare = button(t("Declare"), scene.move_id("plan", Plan.DECLARE), GOOD if lit else PLAIN, enabled=lit)
    moves.append(marked(declare, isinstance(focus.advised, Declare)))
    if view.on_turn and why_not_show(view) is None:
        show = button(t("Show {tile}", tile=words.face_sign(table.indicator)), scene.move_id("move", "show"), GOOD)
        moves.append(marked(show, focus.advised == Show()))
    if view.must_draw and not table.stock:
        moves.append(marked(button(t("Pass"), scene.move_id("move", "pass")), focus.advised == Pass()))
    return Turn(moves, may_discard=view.must_discard and not table.last_chance)
