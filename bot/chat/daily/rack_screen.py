"""One turn of the daily rack, on one phone screen."""

from bot.chat.messages.heights import HEADER, rows_height, text_height
from bot.chat.messages.screen import (
    GOOD,
    PLAIN,
    PRIMARY,
    RISKY,
    Component,
    Row,
    Screen,
    button,
    control_id,
    in_rows,
    lines,
)
from bot.chat.table.rack.rack import SORTS
from bot.chat.table.rack.tile_buttons import by_groups
from bot.hall.daily.daily_view import DailyState
from bot.text import daily, words
from bot.text.i18n import Translator
from okey.daily.view import DailyView
from okey.layout import Layout, Sort, as_arranged
from okey.moves import Discard

TALLEST = 520
"""In pixels, on a phone."""


def daily_id(action: str, daily_state: DailyState, *arguments: object) -> str:
    return control_id(f"daily-{action}", daily_state.day.date, *arguments)


def _move_id(daily_state: DailyState, move: object, *arguments: object) -> str:
    return daily_id("move", daily_state, daily_state.view.move, move, *arguments)


def today_button(t: Translator, daily_state: DailyState) -> Row:
    return [button(t("Today's rack"), control_id("daily-today"), PRIMARY)] if daily_state.is_past else []


def _moves(t: Translator, daily_state: DailyState, wins: bool) -> Row:
    """They keep their places all turn, so that a doubled tap cannot land on a tile."""
    shown, okey = daily_state.view.shown, daily_state.view.okey
    take = t("Take") if shown is None else t("Take {tile}", tile=words.sign(shown, okey))
    return [
        button(t("Draw"), _move_id(daily_state, "draw"), PRIMARY, enabled=shown is not None),
        button(take, _move_id(daily_state, "take"), PRIMARY, enabled=shown is not None),
        button(t("Declare"), _move_id(daily_state, "declare"), GOOD if wins else PLAIN, enabled=wins),
    ]


def _tiles(daily_state: DailyState, layout: Layout) -> list[Component]:
    view, order = daily_state.view, layout.tiles
    return [
        button(
            words.sign(tile, view.okey),
            _move_id(daily_state, Discard(tile), order[:at].count(tile)),
            PRIMARY if tile == view.fresh and tile not in order[at + 1 :] else PLAIN,
        )
        for at, tile in enumerate(order)
    ]


def _prompt(t: Translator, view: DailyView, wins: bool) -> str:
    if view.shown is not None:
        tile = words.sign(view.shown, view.okey)
        return t("▶️ **Take {tile}, or draw a hidden tile.** The other is lost.", tile=tile)
    assert view.fresh is not None
    text = t("🎉 **Your rack wins: press Declare!**") if wins else t("▶️ **Tap a tile to discard it.**")
    return lines(t("New: {tile}", tile=words.sign(view.fresh, view.okey)), text)


def _false_joker(t: Translator, view: DailyView) -> str | None:
    in_sight = words.signs((*view.rack, *filter(None, [view.shown])), view.okey)
    text = t("🍀 is not wild: it counts as {tile}.", tile=words.face_sign(view.okey))
    return words.small(text) if words.CLOVER in in_sight else None


def rack_screen(t: Translator, daily_state: DailyState, sort: Sort, has_web: bool, note: str | None = None) -> Screen:
    """A note takes the place of the goal. What is not needed for a move is given room in the order of its use."""
    view, wins = daily_state.view, daily_state.view.finish is not None
    slots = daily_state.slots if sort == "mine" else None
    layout = as_arranged(view.rack, slots) if slots else view.laid_out(sort)
    order = t("Sort: my order") if slots else t(SORTS.get(sort, SORTS["melds"]))
    tools = [button(order, daily_id("sort", daily_state))]
    if has_web:
        tools.insert(0, button(t("Graphical table"), control_id("daily-web"), emoji="🖐️"))
    tiles = _tiles(daily_state, layout)
    rows = [_moves(t, daily_state, wins), *in_rows(tiles), tools, today_button(t, daily_state)]
    heading, prompt = (
        f"**{t('Daily rack')}** · {daily.progress(t, daily_state.view, daily_state.par)}",
        _prompt(t, view, wins),
    )
    note = None if note and note in prompt else note
    unranked = None if note else daily.why_unranked(t, daily_state.is_late, daily_state.is_ranked)
    note = note or (unranked and words.small(unranked))
    room = TALLEST - HEADER - rows_height(rows) - text_height(lines(heading, prompt, note))

    def given(text: str | None, anyway: bool = False) -> str | None:
        nonlocal room
        if not anyway and text_height(text) > room:
            return None
        room -= text_height(text)
        return text

    goal = given(words.small(t(daily.GOAL)), anyway=not note)
    joker = given(_false_joker(t, view))
    terms = None if view.turns else given(words.small(t("One attempt, no clock. Par is the coach's count.")))
    groups = None
    # The rows are as many before and after the draw, so that a doubled tap cannot land on a tile.
    if (grouped := by_groups(tiles, layout)) and len(grouped) == len(in_rows(tiles)):
        rows[1:-2] = grouped
    elif layout.groups and sort != "colour":
        groups = given(words.small(words.grouped(layout.groups, view.okey)))
    return Screen(lines(heading, goal, terms, joker, groups, note, prompt), rows)


def confirm_screen(t: Translator, daily_state: DailyState, question: str) -> Screen:
    buttons = [
        button(t("No, go back"), daily_id("look", daily_state), PRIMARY),
        button(t("Yes, do it"), _move_id(daily_state, Discard(daily_state.view.okey), "sure"), RISKY),
    ]
    return Screen(question, [buttons])
