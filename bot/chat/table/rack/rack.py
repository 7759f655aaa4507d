"""A player's private rack, which is enough to play from."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.messages.heights import HEADER, rows_height, text_height, wraps
from bot.chat.messages.screen import PRIMARY, Attachment, Row, Screen, button, in_rows, lines
from bot.chat.pictures.canvas import to_png
from bot.chat.pictures.rack import rack
from bot.chat.pictures.rows import Laid, rows
from bot.chat.pictures.sprites import look
from bot.chat.table.public import groups as table_groups
from bot.chat.table.public import table
from bot.chat.table.rack import classic_controls, fitting_groups, yuzbir_controls
from bot.chat.table.rack.tile_buttons import PLAYABLE, by_groups, playable_tiles, tile_buttons
from bot.chat.table.rack.turn import ADVISED, Controls, Focus, Turn, marked
from bot.chat.table.scene import Scene
from bot.text import words
from bot.text.i18n import N_
from bot.text.table.timeouts import own_timeout
from bot.text.table.turns import last_turns
from data.players import Preferences
from okey.layout import Layout
from okey.moves import Open
from okey.plans import Plan, Play
from okey.seats import HandSeat
from okey.tiles import Tiles
from okey.views import SeatView, TableView

SORTS = {
    "melds": N_("Sort: melds"),
    "pairs": N_("Sort: pairs"),
    "colour": N_("Sort: colour"),
    "number": N_("Sort: number"),
}

_MY_ORDER = N_("Sort: my order")
"""Offered to someone who has arranged their rack at the graphical table."""
_MOST_COMPONENTS = 38
"""Discord allows 40, of which the text and the picture take two."""
_MOST_MOVES = 3
_TALLEST = {"classic": 520, "101": 640}
"""In pixels, on a phone."""
_RACK_PICTURE = 150
_TABLE_TILE = 40
_CONTROLS: dict[str, Controls] = {
    "classic": classic_controls.controls,
    "101": yuzbir_controls.controls,
}


class Aside(NamedTuple):
    """Something said just above the controls: a refusal, a question, a hint, the piles."""

    text: str = ""
    tiles: Sequence[tuple[str, Tiles]] = ()
    rows: Sequence[Row] | None = None
    """Controls in place of the usual ones."""
    focus: Focus = Focus()
    shows_all: bool = False
    """The whole table and every control, in place of the tiles' buttons."""
    footnote: str = ""
    """Under the text, if there is room."""


def _is_away(scene: Scene, view: SeatView[TableView]) -> bool:
    return scene.state.seat(scene.state.at_table(view.seat)).status == "away"


def _headline(scene: Scene, view: SeatView[TableView]) -> str:
    t, state, result = scene.t, scene.state, view.table.result
    if result and result.winner == view.seat:
        return t("🏆 **You won this hand!**")
    if state.is_sealed:
        return t("This hand is over here. Its result comes when every table has finished it.")
    if result and state.solo:
        return t("**This hand is over.**")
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
    if state.solo:
        return scene.wording.prompt(t, view)
    return f"{scene.wording.prompt(t, view)} {t('Time is up {when}.', when=words.relative(scene.deadline))}"


def _written(scene: Scene, view: SeatView[TableView], layout: Layout | None, aside: Aside, whole: bool) -> str:
    okey, rack_lines = view.table.okey, []
    if layout and view.rack:
        rack_lines.append(f"### {words.grouped((*layout.groups, layout.loose), okey)}")
    if layout and view.fresh is not None:
        rack_lines.append(scene.t("New: {tile}", tile=words.sign(view.fresh, okey)))
    listed = (f"{caption}: {words.signs(tiles, okey) or '–'}" for caption, tiles in aside.tiles)
    return lines(*listed, table_groups.written(scene) if whole else None, *rack_lines)


def _picture(
    scene: Scene, view: SeatView[TableView], layout: Layout | None, aside: Aside, whole: bool
) -> Attachment | None:
    """Of what the buttons do not show. The rack is in it only if there is a layout."""
    t, okey = scene.t, view.table.okey
    beside = [Laid([look(tile, okey) for tile in tiles], caption) for caption, tiles in aside.tiles if tiles]
    if not (layout or beside):
        return None
    parts, alt = [rows(table_groups.laid(scene) if whole else [], _TABLE_TILE), rows(beside)], []
    if layout:
        parts.append(rack(layout.groups, layout.loose, okey, view.fresh))
        held = "; ".join(words.names(t, group, okey) for group in (*layout.groups, layout.loose) if group)
        alt.append(t("Your rack: {tiles}.", tiles=held))
    if layout and view.fresh is not None:
        alt.append(t("New: {tile}", tile=words.name(t, view.fresh, okey)) + ".")
    alt += [f"{caption}: {words.names(t, tiles, okey)}." for caption, tiles in aside.tiles if tiles]
    return Attachment("rack.png", to_png(*parts), " ".join([*alt, table_groups.aloud(scene) if whole else ""]).strip())


class _Controls(NamedTuple):
    rows: Sequence[Row]
    has_tiles: bool = False
    shows_groups: bool = False
    may_link: bool = False
    """The last row can take the button to the graphical table."""
    preview: str = ""


def _count(rows: Sequence[Row]) -> int:
    return sum(1 + len(row) for row in rows if row)


def _moves(turn: Turn, aside: Aside) -> Row:
    """The form for typing groups gives way if the row would wrap, unless it is there to put a mistake right."""
    moves = turn.buttons
    if wraps(moves) and (aside.focus.advised or not aside.text):
        moves = [move for move in moves if not move["custom_id"].startswith("type:")]
    return moves


def _controls(
    scene: Scene, view: SeatView[TableView], layout: Layout, preferences: Preferences, aside: Aside, best: Play | None
) -> _Controls:
    t, turn = scene.t, _CONTROLS[scene.state.game_name](scene, view, best, aside.focus)
    sort = button(t(SORTS.get(preferences.sort, _MY_ORDER)), scene.id("sort"))
    hint = [button(t("Hint"), scene.id("hint"), enabled=view.on_turn)] if scene.hints else []
    piles = button(t("Piles"), scene.id("piles"))
    pictures = button(t("Text") if preferences.pictures else t("Pictures"), scene.id("pictures"))
    every_tool: list[Row] = [[sort, *hint, piles], [pictures, *scene.web_button]]
    if scene.state.solo and not (scene.state.is_challenge or scene.state.is_coached):
        every_tool.append([button(t("New match…"), scene.id("solo-menu"))])
    if _is_away(scene, view):
        return _Controls([[button(t("I'm back"), scene.id("rack"), PRIMARY)], *every_tool])
    if aside.shows_all:
        return _Controls(
            [*in_rows(turn.buttons), turn.menu, *every_tool, [button(t("Back"), scene.id("rack"), PRIMARY)]],
            preview=turn.preview,
        )

    tools = [sort, *hint, button(t("More…"), scene.id("more"))]
    if aside.focus.whole_turn:
        follow = marked(button(t("Play this turn"), scene.move_id("plan", Plan.HINT)))
        others = [move for move in turn.buttons if not move["custom_id"].startswith("type:")]
        return _Controls([[follow, button(t("By myself"), scene.id("by-myself"))], *in_rows(others), tools])
    moves = _moves(turn, aside)
    if not turn.has_tiles:
        return _Controls([*in_rows(moves), turn.menu, tools], may_link=True, preview=turn.preview)
    buttons = tile_buttons(scene, view, layout, turn.may_discard, aside.focus.advised)
    grouped = by_groups(buttons, layout)
    below = [turn.menu, *(grouped or in_rows(buttons)), tools]
    whole = [*in_rows(moves), *below]
    if _count(whole) > _MOST_COMPONENTS:
        first = sorted(moves, key=lambda move: ADVISED not in move["label"])[:_MOST_MOVES]
        whole = [[move for move in moves if move in first], *below]
    return _Controls(
        whole,
        has_tiles=True,
        shows_groups=grouped is not None,
        may_link=_count(whole) < _MOST_COMPONENTS,
        preview=turn.preview,
    )


class _Room:
    """What is left of a phone's screen."""

    def __init__(self, pixels: float) -> None:
        self.left = pixels

    def takes(self, pixels: float, anyway: bool = False) -> bool:
        fits = anyway or not pixels or pixels <= self.left
        self.left -= pixels if fits else 0
        return fits

    def given(self, text: str | None) -> str | None:
        return text if self.takes(text_height(text)) else None


def legend_of(scene: Scene, view: SeatView[TableView]) -> str | None:
    if not playable_tiles(view):
        return None
    return words.small(scene.t("{mark} fits the table: discarding it costs 101", mark=f"**{PLAYABLE}**"))


def _computers_round(scene: Scene, view: SeatView[TableView]) -> str | None:
    """With no public table, this line is all that tells what the others did."""
    turns, seats = last_turns(scene.t, view.table, scene.who), view.table.seats
    others = (HandSeat((view.seat + step) % seats) for step in range(1, seats))
    told = " ".join(turns[seat] for seat in others if seat in turns)
    return words.small(words.clip(told, 600)) if told else None


def rack_screen(
    scene: Scene,
    view: SeatView[TableView],
    layout: Layout,
    preferences: Preferences,
    aside: Aside | None,
    best: Play | None = None,
) -> Screen:
    """What a move needs is at the bottom, where a phone looks: the okey, the prompt, an aside, and the controls.

    The rest is given room in the order of its use, for as long as the message fits the screen.
    """
    t, aside, okey = scene.t, aside or Aside(), view.table.okey
    live = not view.table.result and scene.state.stage == "playing"
    controls = _Controls(aside.rows or [])
    if aside.rows is None and live:
        controls = _controls(scene, view, layout, preferences, aside, best)
    if scene.state.solo and not live:
        controls = _Controls([[button(t("Result"), scene.id("solo-show"), PRIMARY)]])
    drawn = None if controls.has_tiles else layout
    whole = not live or (aside.shows_all and not aside.tiles)
    is_calm = live and not aside.text
    teaches = is_calm and not preferences.has_played and not fitting_groups.has_opened(view)
    names_groups = is_calm and controls.has_tiles and not controls.shows_groups and preferences.sort != "colour"
    tells_moves = not scene.state.solo and is_calm and not teaches and view.on_turn and not view.table.laid

    timeout = own_timeout(t, scene.view, scene.state.at_table(view.seat)) if not aside.text else None
    headline = _headline(scene, view) if aside.rows is None else None
    facts, prompt = table.facts(scene), lines(timeout, headline, aside.text)
    if aside.focus.whole_turn:
        # A long turn names so many tiles that the rack itself gives way.
        spare = (
            _TALLEST[scene.state.game_name] - HEADER - text_height(lines(facts, prompt)) - rows_height(controls.rows)
        )
        drawn = layout if spare >= _RACK_PICTURE else None
    written = None if scene.pictures else _written(scene, view, drawn, aside, whole)
    picture = _picture(scene, view, drawn, aside, whole) if scene.pictures else None
    needed = text_height(lines(written, facts, prompt)) + rows_height(controls.rows) + (_RACK_PICTURE if picture else 0)
    room = _Room(math.inf if aside.shows_all else _TALLEST[scene.state.game_name] - HEADER - needed)

    round = _computers_round(scene, view) if scene.state.solo and is_calm else None
    room.takes(text_height(round), anyway=True)
    status = [room.given(line) for line in ((scene.wording.status(t, view) or "") if live else "").splitlines()]
    # A hint to open has the groups in it already.
    preview = None if isinstance(aside.focus.advised, Open) else controls.preview
    room.takes(text_height(preview), anyway=True)
    footnote = room.given(aside.footnote)
    buttons = list(controls.rows)
    if controls.may_link and scene.web_button:
        # Hint stays in the last line, so that a doubled tap cannot land on a tile when a long hint ousts the link.
        linked = [*scene.web_button, buttons[-1][-1], *buttons[-1][:-1]]
        if room.takes(rows_height([linked]) - rows_height(buttons[-1:]), anyway=is_calm):
            buttons[-1] = linked
    legend = room.given(legend_of(scene, view) if is_calm and controls.has_tiles else None)
    lists_groups = not whole and not aside.tiles and aside.rows is None
    fitting = fitting_groups.within(scene, view, aside.focus.advised, room.left) if lists_groups else None
    room.takes(text_height(fitting), anyway=True)
    tip = room.given(words.small(f"💡 {scene.wording.tip(t, view.table.rules)}") if teaches else None)
    groups = room.given(words.small(words.grouped(layout.groups, okey)) if names_groups and layout.groups else None)
    seats = words.small(" · ".join(table.seat_lines(scene, discards=False)))
    scores = room.given(seats if not aside.text and not teaches else None)
    moves = room.given(lines(*table.last_moves(scene, view.table.seats - 1, but=view.seat)) if tells_moves else None)
    text = lines(scores, moves, round, written, fitting, facts, *status, groups, legend, tip, preview, prompt, footnote)
    return Screen(text, buttons, picture, picture_first=True)
