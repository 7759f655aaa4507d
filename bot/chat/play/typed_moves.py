"""Moves whose tiles a person types or picks, and the autocomplete that goes with them."""

from collections.abc import Callable, Sequence
from typing import cast

from discord.app_commands import Choice

from bot.chat.core.at_rack import PlayerAtRack, at_rack
from bot.chat.core.controls import control
from bot.chat.core.request import Interaction, Request
from bot.chat.messages.screen import GOOD, PRIMARY, button, control_id, lines
from bot.chat.play import moves
from bot.chat.play.groups_form import groups_form, quote
from bot.chat.table.rack.rack import Aside
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import N_, language_of
from bot.text.parsing.tiles import LONGEST, Ambiguous, Reader, TooLong, Unreadable
from bot.text.refusals import explain
from bot.text.user_error import UserError
from okey.errors import IllegalMove, NotATile
from okey.moves import Add, Declare, Lay, Move, Open, Swap
from okey.plans import Plan
from okey.table.refusal import Refusal
from okey.table.state import TableState
from okey.tiles import Tile, Tiles, flatten, holds
from okey.views import SeatView, TableView
from okey.yuzbir.finishing import finish_with
from okey.yuzbir.groups import in_order
from okey.yuzbir.hand import imagine
from okey.yuzbir.loosely import Reading, adding, readings
from okey.yuzbir.opening import best_offer, thrifty_offer
from okey.yuzbir.table import YuzbirTable, YuzbirView


def _reader(request: Request, state: TableState, view: SeatView[TableView]) -> Reader:
    """Letters are read in the languages that this person may be thinking in."""
    tables = language_of(request.store.servers.settings(state.server).language, state.locale)
    own = (request.t.language, request.interaction.locale.value[:2], tables)
    return Reader(view.table.okey, view.rack, tuple(dict.fromkeys(own)))


def _unreadable(error: Unreadable) -> UserError:
    if isinstance(error, TooLong):
        return UserError(
            N_("That is too long to be tiles from your rack. Type at most {most} characters."), most=LONGEST
        )
    return UserError(
        N_(
            "I cannot read “{text}” as tiles. Write a colour and a number, such as `red 5` or `R5`, or `okey`, or "
            "`false joker`."
        ),
        text=words.escape(error.part, 60),
    )


def _as_101(view: SeatView[TableView]) -> YuzbirView | None:
    return cast(YuzbirView, view) if isinstance(view.table, YuzbirTable) else None


def _tile(seated: PlayerAtRack, text: str) -> Tile:
    """Raises Ambiguous."""
    try:
        return _reader(seated.request, seated.table.state, seated.view).tile(text)
    except Unreadable as error:
        raise _unreadable(error) from None


async def with_tile(request: Request, text: str, make: Callable[[Tile], Move]) -> None:
    async def choose(seated: PlayerAtRack) -> Sequence[Move]:
        try:
            return [make(_tile(seated, text))]
        except Ambiguous as confirm_reason:
            options = [
                (words.label(request.t, tile, seated.view.table.okey), make(tile)) for tile in confirm_reason.tiles
            ]
            raise moves.which_tile(seated, options) from None

    await moves.play(request, choose)


def _reason(seated: PlayerAtRack, error: IllegalMove) -> str:
    return explain(seated.request.t, Refusal(error.rule, error.facts), seated.view.table.okey)


def _which_last_tile(seated: PlayerAtRack, tiles: Tiles) -> Aside:
    t, state, okey = seated.request.t, seated.table.state, seated.view.table.okey
    answers = [button(words.label(t, tile, okey), control_id("finish", state.id, state.move, tile)) for tile in tiles]
    answers.append(button(t("No, go back"), control_id("rack", state.id)))
    return Aside(t("❓ **Which tile do you mean?**"), rows=[answers])


async def declare(request: Request, text: str, id: str | None = None, number: str | None = None) -> None:
    """In 101, that is putting down every other tile and discarding this one."""
    async with at_rack(request, id) as seated:
        if id is None and not _as_101(seated.view):
            await with_tile(request, text, Declare)
            return
        at_move = seated.table.state.move if number is None else int(number)
        rack = await seated.table.feed.rack(seated.player)
        message: Sequence[Move] | Plan = Plan.DECLARE  # Out of turn or out of date, it is refused like any other.
        if rack and rack.public.state.move == at_move and (view := _as_101(rack.hand)) and view.on_turn:
            try:
                message = await request.hall.search_pools.for_player(
                    seated.player, finish_with, view, _tile(seated, text), rack.best
                )
            except Ambiguous as confirm_reason:
                await seated.show(_which_last_tile(seated, confirm_reason.tiles))
                return
            except IllegalMove as error:
                await request.private(_reason(seated, error))
                return
        await moves.play(request, message, id, str(at_move))


@control("finish")
async def _finish(request: Request, id: str, number: str, tile: str) -> None:
    await declare(request, tile, id, number)


def _groups(seated: PlayerAtRack, text: str) -> tuple[Tiles, ...]:
    t, view = seated.request.t, seated.view
    try:
        return _reader(seated.request, seated.table.state, view).groups(text)
    except Ambiguous as confirm_reason:
        options = t.either([f"{words.label(t, tile, view.table.okey)} (`{tile}`)" for tile in confirm_reason.tiles])
        raise UserError(
            N_("Do you mean {options}? Type it again, with that tile as shown here."), options=options
        ) from None
    except Unreadable as error:
        raise _unreadable(error) from None


def _cut_up(view: YuzbirView, row: Tiles) -> Reading:
    okey, opening = view.table.okey, view.table.openings[view.seat]
    first, *others = readings(row, okey, may_mix=bool(opening and not opening.pairs and view.table.pairs_allowed))
    if others:
        raise UserError(
            N_("Those tiles can be grouped in more than one way. Put commas between the groups:\n{one}\n{other}"),
            one=f"- {words.grouped(first, okey)}",
            other=f"- {words.grouped(others[0], okey)}",
        )
    return first


def _as_groups(view: YuzbirView, rows: tuple[Tiles, ...]) -> tuple[Tiles, ...]:
    return tuple(in_order(group, view.table.okey) for row in rows for group in _cut_up(view, row))


async def _put_down(seated: PlayerAtRack, text: str, make: Callable[[tuple[Tiles, ...]], Move]) -> list[Move]:
    rows = _groups(seated, text)
    if all(len(row) == 1 for row in rows):  # The commas were between the tiles.
        rows = (flatten(rows),)
    view = _as_101(seated.view)
    if view is None or not holds(view.rack, flatten(rows)):
        return [make(rows)]  # The game refuses it, and says why.
    return [make(await seated.request.hall.search_pools.in_thread(seated.player, _as_groups, view, rows))]


def _which_opening(seated: PlayerAtRack) -> Aside | None:
    """The question for a player who could open with an okey, or keep it."""
    t, state, view = seated.request.t, seated.table.state, _as_101(seated.view)
    if view is None or not view.must_discard or view.table.openings[view.seat]:
        return None
    if (thrifty := thrifty_offer(view)) is None:
        return None
    keep = t("Open: {points}, keep the okey", points=thrifty.worth)
    spend = t("Open: {points}, use the okey", points=best_offer(view, pairs=False).worth)
    answers = [
        button(keep, control_id("plan", state.id, state.move, Plan.THRIFTY), GOOD),
        button(spend, control_id("plan", state.id, state.move, Plan.OPEN)),
    ]
    return Aside(t("❓ **You can open and still keep an okey. Which opening do you want?**"), rows=[answers])


async def _open_at_best(request: Request) -> None:
    async with at_rack(request) as seated:
        if question := _which_opening(seated):
            await seated.show(question)
        else:
            await moves.play(request, Plan.OPEN, number=str(seated.table.state.move))


async def open_with(request: Request, text: str | None) -> None:
    if text is None:
        await _open_at_best(request)
    else:
        await moves.play(request, lambda seated: _put_down(seated, text, Open))


async def lay(request: Request, text: str | None) -> None:
    if text is None:
        await moves.play(request, Plan.ALL)
    else:
        await moves.play(request, lambda seated: _put_down(seated, text, Lay))


async def add(request: Request, text: str, group: int, low: bool) -> None:
    async def choose(seated: PlayerAtRack) -> Sequence[Move]:
        tiles, view = flatten(_groups(seated, text)), _as_101(seated.view)
        if view is None or not holds(view.rack, tiles):
            return [Add(tiles, group, low)]  # The game refuses it, and says why.
        return await request.hall.search_pools.for_player(seated.player, adding, view.table, tiles, group, low)

    await moves.play(request, choose)


async def swap(request: Request, text: str, group: int) -> None:
    await with_tile(request, text, lambda tile: Swap(tile, group))


async def _from_form(seated: PlayerAtRack, word: str, form_id: str) -> list[Move]:
    """A form cannot be answered by a form, so text that will not do is answered with a button that reopens it."""
    t, text = seated.request.t, seated.request.values[0]
    try:
        message = await _put_down(seated, text, Open if word == "open" else Lay)
        if view := _as_101(seated.view):
            imagine(view, *message)
    except UserError as user_error:
        reason = user_error.text(t)
    except IllegalMove as error:
        reason = _reason(seated, error)
    else:
        return message
    answers = [
        button(t("Edit what I typed"), form_id, PRIMARY),
        button(t("No, go back"), control_id("rack", seated.table.state.id)),
    ]
    raise moves.Interrupt(Aside(lines(quote(text), f"⚠️ {reason}"), rows=[answers]))


@control("type")
async def _typed_groups(request: Request, id: str, number: str, word: str) -> None:
    form_id = control_id("type", id, number, word)
    if request.values:
        await moves.play(request, lambda seated: _from_form(seated, word, form_id), id, number)
        return
    async with at_rack(request, id):
        await request.ask(groups_form(request.t, form_id, request.interaction.message))


async def suggest_tiles(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Each different tile on the asker's own rack, those that fit it least first and an okey last."""
    request = Request(interaction)
    table = request.hall.at(request.channel)
    if table is None or (rack := table.feed.glance(request.asker)) is None:
        return []
    view = rack.hand
    t, okey, message = request.t, view.table.okey, words.fold(typed).replace(" ", "")
    try:
        meant: Tiles = (_reader(request, table.state, view).tile(typed),)
    except NotATile as error:
        meant = error.tiles if isinstance(error, Ambiguous) else ()
    wording = WORDINGS[table.state.game_name]
    ranked = await table.feed.least_fitting(rack)
    choices = []
    for tile in sorted(ranked, key=lambda tile: tile not in meant):
        label, note = words.label(t, tile, okey), wording.discard_note(t, view, tile)
        if tile in meant or message in words.fold(label).replace(" ", "") or str(tile).lower().startswith(message):
            choices.append(Choice(name=f"{label} — {note}" if note else label, value=str(tile)))
    return choices[:25]
