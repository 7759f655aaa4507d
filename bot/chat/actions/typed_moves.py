"""Moves whose tiles a person types or picks, and the autocomplete that goes with them."""

from collections.abc import Callable, Sequence
from typing import cast

from discord.app_commands import Choice

from bot.chat.actions import moves
from bot.chat.actions.at_rack import Sitting, at_rack
from bot.chat.controls import control
from bot.chat.request import Interaction, Request
from bot.chat.screens.rack import Aside
from bot.chat.screens.screen import GOOD, button, control_id, form
from bot.text import words
from bot.text.complaint import Complaint
from bot.text.games import WORDINGS
from bot.text.i18n import N_, language_of
from bot.text.typed_tiles import Ambiguous, Reader
from okey.errors import NotATile
from okey.moves import Add, Lay, Move, Open, Swap
from okey.plans import Plan
from okey.table.state import TableState
from okey.tiles import Tile, Tiles
from okey.views import SeatView, TableView
from okey.yuzbir.groups import in_order
from okey.yuzbir.opening import best_offer, thrifty_offer
from okey.yuzbir.table import YuzbirTable, YuzbirView


def _reader(request: Request, state: TableState, view: SeatView[TableView]) -> Reader:
    """Letters are read in the languages that this person may be thinking in."""
    tables = language_of(request.store.servers.settings(state.server).language, state.locale)
    own = (request.t.language, request.interaction.locale.value[:2], tables)
    return Reader(view.table.okey, view.rack, tuple(dict.fromkeys(own)))


def _unreadable(text: str) -> Complaint:
    return Complaint(
        N_(
            "I cannot read “{text}” as tiles. Write a colour and a number, such as `red 5` or `R5`, or `okey`, or "
            "`false joker`."
        ),
        text=words.escape(text, 60),
    )


async def with_tile(request: Request, text: str, make: Callable[[Tile], Move]) -> None:
    def choose(sitting: Sitting) -> Sequence[Move]:
        view = sitting.view
        try:
            return [make(_reader(request, sitting.table.state, view).tile(text))]
        except Ambiguous as doubt:
            options = [(words.label(request.t, tile, view.table.okey), make(tile)) for tile in doubt.tiles]
            raise moves.which_tile(sitting, options) from None
        except NotATile:
            raise _unreadable(text) from None

    await moves.play(request, choose)


def _groups(sitting: Sitting, text: str) -> tuple[Tiles, ...]:
    t, view = sitting.request.t, sitting.view
    try:
        return _reader(sitting.request, sitting.table.state, view).groups(text)
    except Ambiguous as doubt:
        options = t.either([f"{words.label(t, tile, view.table.okey)} (`{tile}`)" for tile in doubt.tiles])
        raise Complaint(
            N_("Do you mean {options}? Type it again, with that tile as shown here."), options=options
        ) from None
    except NotATile:
        raise _unreadable(text) from None


def _put_down(sitting: Sitting, groups: Sequence[Tiles], make: Callable[[tuple[Tiles, ...]], Move]) -> list[Move]:
    return [make(tuple(in_order(group, sitting.view.table.okey) for group in groups))]


def _which_opening(sitting: Sitting) -> Aside | None:
    """The question for a player who could open with an okey, or keep it."""
    t, state, view = sitting.request.t, sitting.table.state, sitting.view
    if not isinstance(view.table, YuzbirTable) or not view.must_discard or view.table.openings[view.seat]:
        return None
    own = cast(YuzbirView, view)
    if (thrifty := thrifty_offer(own)) is None:
        return None
    keep = t("Open: {points}, keep the okey", points=thrifty.worth)
    spend = t("Open: {points}, use the okey", points=best_offer(own, pairs=False).worth)
    answers = [
        button(keep, control_id("plan", state.id, state.move, Plan.THRIFTY), GOOD),
        button(spend, control_id("plan", state.id, state.move, Plan.OPEN)),
    ]
    return Aside(t("❓ **You can open and still keep an okey. Which opening do you want?**"), rows=[answers])


async def _open_at_best(request: Request) -> None:
    async with at_rack(request) as sitting:
        if question := _which_opening(sitting):
            await sitting.show(question)
        else:
            await moves.play(request, Plan.OPEN, number=str(sitting.table.state.move))


async def open_with(request: Request, text: str | None) -> None:
    if text is None:
        await _open_at_best(request)
    else:
        await moves.play(request, lambda sitting: _put_down(sitting, _groups(sitting, text), Open))


async def lay(request: Request, text: str | None) -> None:
    if text is None:
        await moves.play(request, Plan.ALL)
    else:
        await moves.play(request, lambda sitting: _put_down(sitting, _groups(sitting, text), Lay))


async def add(request: Request, text: str, group: int, low: bool) -> None:
    await moves.play(request, lambda sitting: [Add(sum(_groups(sitting, text), ()), group, low)])


async def swap(request: Request, text: str, group: int) -> None:
    await with_tile(request, text, lambda tile: Swap(tile, group))


@control("type")
async def _typed_groups(request: Request, id: str, number: str, word: str) -> None:
    if request.values:
        make = Open if word == "open" else Lay
        await moves.play(
            request, lambda sitting: _put_down(sitting, _groups(sitting, request.values[0]), make), id, number
        )
        return
    async with at_rack(request, id):
        t, again = request.t, control_id("type", id, number, word)
        await request.ask(
            form(t("Type groups…"), again, t("Groups, with commas between them"), "R7 R8 R9, K10 B10 okey", 400)
        )


async def suggest_tiles(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Each different tile on the asker's own rack, those that fit it least first and an okey last."""
    request = Request(interaction)
    table = request.hall.at(request.channel)
    if table is None or (rack := table.window.glance(request.asker)) is None:
        return []
    view = rack.hand
    t, okey, wish = request.t, view.table.okey, words.fold(typed).replace(" ", "")
    try:
        meant: Tiles = (_reader(request, table.state, view).tile(typed),)
    except NotATile as error:
        meant = error.tiles if isinstance(error, Ambiguous) else ()
    wording = WORDINGS[table.state.game_name]
    ranked = await table.window.least_fitting(rack)
    choices = []
    for tile in sorted(ranked, key=lambda tile: tile not in meant):
        label, note = words.label(t, tile, okey), wording.discard_note(t, view, tile)
        if tile in meant or wish in words.fold(label).replace(" ", "") or str(tile).lower().startswith(wish):
            choices.append(Choice(name=f"{label} — {note}" if note else label, value=str(tile)))
    return choices[:25]
