"""A set position on the real rack. Its controls are the rack's own, addressed to the position."""

from bot.chat.messages.screen import GOOD, Component, Row, Screen, button, control_id, lines
from bot.chat.table.rack.rack import Aside, legend_of, rack_screen
from bot.chat.table.rack.turn import Focus, marked
from bot.chat.table.scene import Scene
from bot.hall.learn.attempts import Shown
from bot.text import words
from bot.text.games.yuzbir_coach import play_text
from bot.text.i18n import Translator
from bot.text.learn.lessons import COACHED_HAND, LEARN
from bot.text.learn.positions import wording_of
from data.players import Preferences
from okey.layout import lay_out
from okey.learn import lessons
from okey.learn.position import View
from okey.moves import Add, Lay, Move, Open, Swap
from okey.plans import Plan

_KEPT = ("move", "plan", "pick", "groups", "tile")
"""The rack's actions that a position has too."""


def _addressed(key: str, row: Row) -> Row:
    """`move:0:7:draw` becomes `position-move:lesson-set:7:draw`."""
    kept: list[Component] = []
    for control in row:
        action, _table, *rest = control["custom_id"].split(":")
        if action in _KEPT:
            kept.append({**control, "custom_id": control_id(f"position-{action}", key, *rest)})
    return kept


def _onwards(t: Translator, shown: Shown) -> Row:
    if shown.following:
        return [button(t("Next"), control_id("position", shown.following), GOOD, "▶️")]
    if shown.position.kind == lessons.KIND:
        return [button(t(COACHED_HAND), control_id("learn-hand", shown.position.game), GOOD, "💡")]
    return []


def _named(scene: Scene, move: Move | None, focus: Focus) -> list[Row]:
    """A play as a button that says what it does, which the rack has only in its menu."""
    if not (isinstance(move, Add | Swap) or (isinstance(move, Lay) and len(move.groups) == 1)):
        return []
    play = button(play_text(scene.t, move, scene.table.okey), scene.move_id("move", move), GOOD)
    return [[marked(play, move == focus.advised)]]


def _opening(view: View, focus: Focus) -> str:
    """The rack leaves an advised opening's groups to the hint that names them."""
    return words.grouped(focus.advised.groups, view.table.okey) if isinstance(focus.advised, Open) else ""


def position_screen(scene: Scene, shown: Shown, note: str = "", focus: Focus | None = None) -> Screen:
    """`note` is why a move was not accepted, or a hint."""
    t, position, view = scene.t, shown.position, shown.rack.hand
    wording, back = wording_of(position), button(t(LEARN), control_id("learn"))
    shortcuts: list[Row] = []
    is_lesson = position.kind == lessons.KIND
    if shown.solution is None:
        aside = Aside(f"✅ **{t('Well done!')}** {wording.praise(t, position)}", rows=[])
        tools = [*_onwards(t, shown), back]
    else:
        focus = focus or Focus(shown.solution if position.is_guided else None)
        if position.tells_answer:
            is_taught = is_lesson and not (shown.rack.best and shown.rack.best.finishes)
            shortcuts = _named(scene, focus.advised or (shown.solution if is_taught else None), focus)
            note = note or _opening(view, focus)
        legend = legend_of(scene, view) if is_lesson and not note else None
        aside = Aside(lines(f"🎓 {wording.task(t, position)}", note, legend), focus=focus)
        hint = button(t("Hint"), control_id("position-hint", position.key, scene.state.move))
        table = button(t("Table and piles"), control_id("drill-table", position.key))
        tools = [hint if is_lesson else table, back]
    layout = lay_out(position.game, view, position.sort)
    rack = rack_screen(scene, view, layout, Preferences(), aside, shown.rack.best)
    # A lesson is about one play, which "Play all" would make without naming it, and has no room for other openings.
    hidden = (scene.move_id("plan", Plan.ALL), scene.move_id("groups")) if is_lesson else ()
    offered = ([control for control in row if control["custom_id"] not in hidden] for row in (*shortcuts, *rack.rows))
    rows = [_addressed(position.key, row) for row in offered]
    if position.is_guided and not is_lesson:  # A missed drill needs the room for its answer.
        rows = [row for row in rows if not all(control.get("disabled") for control in row)]
    return rack._replace(text=lines(f"### {wording.title(t, position)}", rack.text), rows=[*rows, tools])
