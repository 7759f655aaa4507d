"""A player's private rack, which is enough to play from."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bot.chat.pictures import table as drawing
from bot.chat.pictures.canvas import to_png
from bot.chat.pictures.rack import rack
from bot.chat.pictures.rows import Laid, rows
from bot.chat.pictures.sprites import look
from bot.chat.screens import classic_controls, table, table_groups, yuzbir_controls
from bot.chat.screens.scene import Scene
from bot.chat.screens.screen import PRIMARY, Attachment, Component, Row, Screen, button, lines
from bot.text import words
from bot.text.i18n import N_
from data.players import Preferences
from okey.layout import Layout
from okey.plans import Play
from okey.tiles import Tile, Tiles
from okey.views import SeatView, TableView

SORTS = {
    "melds": N_("Sort: melds"),
    "pairs": N_("Sort: pairs"),
    "colour": N_("Sort: colour"),
    "number": N_("Sort: number"),
}

_MY_ORDER = N_("Sort: my order")
"""Offered to someone who has arranged their rack at the graphical table."""
_CONTROLS: dict[str, Callable[[Scene, Any, Tiles, Play | None], list[Row]]] = {
    "classic": classic_controls.controls,
    "101": yuzbir_controls.controls,
}


class Aside(NamedTuple):
    """Something said above the rack: a refusal, a question, a hint, the piles."""

    text: str = ""
    tiles: Sequence[tuple[str, Tiles]] = ()
    rows: Sequence[Row] | None = None
    """Controls in place of the usual ones."""


def _is_away(scene: Scene, view: SeatView[TableView]) -> bool:
    return scene.state.seat(scene.state.at_table(view.seat)).status == "away"


def _headline(scene: Scene, view: SeatView[TableView]) -> str:
    t, state, result = scene.t, scene.state, view.table.result
    if result and result.winner == view.seat:
        return t("🏆 **You won this hand!**")
    if result:
        return t("**This hand is over.** The result is in the channel.")
    if state.stage == "closed":
        return t("**The match is over.**")
    if _is_away(scene, view):
        return t("💤 You were away, so the computer holds your seat.")
    if state.paused:
        return table.pause_notice(scene)
    if not view.on_turn:
        return t("Waiting for the others. This rack updates itself when your turn comes.")
    return f"{scene.wording.prompt(t, view)} {t('Time is up {when}.', when=words.relative(scene.deadline))}"


def _offered(view: SeatView[TableView]) -> Tile | None:
    """Only on turn: this message is not redrawn at the others' moves, and must not show a stale tile."""
    return view.table.offered if view.on_turn else None


def _written(scene: Scene, view: SeatView[TableView], layout: Layout, aside: Aside) -> str:
    okey = view.table.okey
    return lines(
        *(f"{caption}: {words.signs(tiles, okey) or '–'}" for caption, tiles in aside.tiles),
        table.facts(scene),
        table_groups.written(scene),
        f"### {words.grouped((*layout.groups, layout.loose), okey)}" if view.rack else None,
        None if view.fresh is None else scene.t("New: {tile}", tile=words.sign(view.fresh, okey)),
    )


def _picture(scene: Scene, view: SeatView[TableView], layout: Layout, aside: Aside) -> Attachment:
    t, okey, offered = scene.t, view.table.okey, _offered(view)
    beside = [Laid([look(tile, okey) for tile in tiles], caption) for caption, tiles in aside.tiles if tiles]
    png = to_png(
        rows(table_groups.laid(scene)),
        rows(beside),
        drawing.strip(table.middle(scene), offered, t("To take")),
        rack(layout.groups, layout.loose, okey, view.fresh),
    )
    held = "; ".join(words.names(t, group, okey) for group in (*layout.groups, layout.loose) if group)
    alt = [t("Your rack: {tiles}.", tiles=held)]
    if view.fresh is not None:
        alt.append(t("New: {tile}", tile=words.name(t, view.fresh, okey)) + ".")
    if offered is not None:
        alt.append(t("You may take {tile}.", tile=words.name(t, offered, okey)))
    alt.append(table.facts_aloud(scene))
    alt += [f"{caption}: {words.names(t, tiles, okey)}." for caption, tiles in aside.tiles if tiles]
    return Attachment("rack.png", png, " ".join([*alt, table_groups.aloud(scene)]).strip())


def _moves(scene: Scene, view: SeatView[TableView], layout: Layout, best: Play | None) -> list[Row]:
    if _is_away(scene, view):
        return [[button(scene.t("I'm back"), scene.id("rack"), PRIMARY)]]
    return _CONTROLS[scene.state.game_name](scene, view, layout.tiles, best) if view.on_turn else []


def _tools(scene: Scene, view: SeatView[TableView], preferences: Preferences) -> list[Component]:
    t = scene.t
    tools = [button(t(SORTS.get(preferences.sort, _MY_ORDER)), scene.id("sort")), button(t("Piles"), scene.id("piles"))]
    if scene.hints:
        tools.append(button(t("Hint"), scene.id("hint"), enabled=view.on_turn))
    return [*tools, button(t("Text") if preferences.pictures else t("Pictures"), scene.id("pictures"))]


def rack_screen(
    scene: Scene,
    view: SeatView[TableView],
    layout: Layout,
    preferences: Preferences,
    aside: Aside | None,
    best: Play | None = None,
) -> Screen:
    t, aside = scene.t, aside or Aside()
    live = not view.table.result and scene.state.stage == "playing"
    controls = aside.rows
    if controls is None:
        controls = (
            [*_moves(scene, view, layout, best), _tools(scene, view, preferences), scene.web_button] if live else []
        )
    text = lines(
        aside.text,
        _headline(scene, view) if aside.rows is None else None,
        f"💡 {t(scene.wording.tip)}" if live and not preferences.has_played else None,
        scene.wording.status(t, view) if live else None,
        None if scene.pictures else _written(scene, view, layout, aside),
        words.small(" · ".join(table.seat_lines(scene, discards=False))),
        *(table.last_moves(scene, view.table.seats - 1, but=view.seat) if view.on_turn else ()),
    )
    return Screen(text, controls, _picture(scene, view, layout, aside) if scene.pictures else None)
