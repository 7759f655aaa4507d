"""A person's move, from a command or a control."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import cast

from bot.chat.core.at_rack import Sitting, at_rack
from bot.chat.core.controls import control
from bot.chat.core.find_table import check_permissions
from bot.chat.core.request import Request
from bot.chat.messages.screen import PRIMARY, RISKY, button, control_id
from bot.chat.table.rack.fitting_groups import penalty_question
from bot.chat.table.rack.rack import Aside
from bot.chat.table.rack.turn import Focus
from bot.chat.table.rack.yuzbir_controls import MORE, uses_of
from bot.chat.table.scene import scene_of
from bot.text.refusals import explain
from data.engine.errors import StorageFailed
from okey.errors import Rule
from okey.moves import Discard, Move, Open, parse_move
from okey.plans import Doubt, Plan
from okey.table.refusal import Refusal, Why
from okey.table.views import PublicView
from okey.tiles import Tiles, parse_tiles
from okey.yuzbir.table import YuzbirView

log = logging.getLogger(__name__)

Chooser = Callable[[Sitting], Awaitable[Sequence[Move]]]
"""Reads the moves from what the player typed, once it is known to be their turn."""


class Interrupt(Exception):
    """Show the rack with this above it, in place of moving."""

    def __init__(self, aside: Aside) -> None:
        self.aside = aside


async def play(
    request: Request,
    wish: Sequence[Move] | Plan | Chooser,
    id: str | None = None,
    number: str | None = None,
    sure: bool = False,
) -> None:
    """`number` is the move number that a control was drawn at."""
    async with at_rack(request, id) as sitting:
        table = sitting.table
        # A command has no move number of its own. The one it met on arrival stops a twin from moving again.
        at_move = table.state.move if number is None else int(number)
        if table.state.paused == "access":
            check_permissions(request)
        try:
            outcome = await _make(sitting, wish, at_move, sure)
        except Interrupt as interrupt:
            await sitting.show(interrupt.aside)
            return
        if isinstance(outcome, Refusal):
            await _refuse(sitting, outcome)
        else:
            await sitting.show()
            await _retire_tip(sitting)


async def _make(
    sitting: Sitting, wish: Sequence[Move] | Plan | Chooser, at_move: int, sure: bool
) -> PublicView | Refusal:
    live, player = sitting.table.live, sitting.player
    if callable(wish):
        if isinstance(turn := await live.turn(player, at_move), Refusal):
            return turn
        wish = await wish(sitting)
    outcome = await live.play(player, wish, at_move, sure)
    if isinstance(outcome, Refusal) and isinstance(outcome.why, Doubt):
        rack, asked = sitting.table.racks[player], (at_move, outcome.facts["move"])
        # Repeating the command is an answer to the question. A doubled click on the tile is not.
        if rack.warned == asked and sitting.request.interaction.message is None:
            return await live.play(player, wish, at_move, sure=True)
        rack.warned = asked
    return outcome


async def _refuse(sitting: Sitting, refusal: Refusal) -> None:
    request, view = sitting.request, sitting.table.window.public
    t = request.t
    scene = scene_of(t, view, request.store, pictures=False)
    reason = explain(t, refusal, scene.table.okey, scene.shown_names)
    if isinstance(refusal.why, Doubt):
        answers = [
            button(t("No, go back"), scene.id("rack"), PRIMARY),
            button(t("Yes, do it"), scene.move_id("sure", refusal.facts["move"]), RISKY),
        ]
        move = cast(Discard, refusal.facts["move"])
        question, uses = f"⚠️ **{reason}**", []
        if refusal.why is Doubt.TILE_COSTS:
            question = penalty_question(scene, move.tile)
        if refusal.why in (Doubt.TILE_COSTS, Doubt.WINS_AN_OKEY):
            uses = uses_of(scene, cast(YuzbirView, sitting.view), move.tile)
        await sitting.show(Aside(question, rows=[*([use] for use in uses), answers]))
    elif refusal.why is Why.STALE:
        await sitting.show(Aside(reason))
    elif request.from_private_message and (isinstance(refusal.why, Rule) or refusal.why is Why.NOT_YOUR_TURN):
        await sitting.show(Aside(f"⚠️ {reason}"))
    else:
        await request.private(reason)


async def _retire_tip(sitting: Sitting) -> None:
    """The tip on a first rack stays for a whole round, so that it is seen beside a draw and a discard."""
    hand = sitting.table.window.public.hand
    if not sitting.request.preferences.has_played and hand and hand.discards > hand.seats:
        try:
            await sitting.request.store.players.prefer(sitting.player, has_played=True)
        except StorageFailed:
            log.warning("%s a preference was not stored", sitting.table.window)


async def make(request: Request, move: Move, sure: bool = False) -> None:
    await play(request, [move], sure=sure)


@control("plan")
async def _plan(request: Request, id: str, number: str, name: str) -> None:
    await play(request, Plan(name), id, number)


@control("move")
async def _move(request: Request, id: str, number: str, move: str, _twin: str = "") -> None:
    await play(request, [parse_move(move)], id, number)


@control("sure")
async def _sure(request: Request, id: str, number: str, move: str) -> None:
    await play(request, [parse_move(move)], id, number, sure=True)


@control("pick")
async def _pick(request: Request, id: str, number: str, _menu: str) -> None:
    if not await _turn_page(request, id, number):
        await _move(request, id, number, request.values[0])


@control("groups")
async def _opening(request: Request, id: str, number: str) -> None:
    if not await _turn_page(request, id, number):
        await play(request, [Open(_picked(request))], id, number)


def _picked(request: Request) -> tuple[Tiles, ...]:
    return tuple(parse_tiles(value.split("/")[1]) for value in request.values if not value.startswith(MORE))


async def _turn_page(request: Request, id: str, number: str) -> bool:
    """Show more of a long menu, if that is what was picked."""
    more = next((value for value in request.values if value.startswith(MORE)), None)
    if more is None:
        return False

    async def show(_: Sitting) -> Sequence[Move]:
        focus = Focus(start=int(more.split("/")[1]), picked=_picked(request))
        raise Interrupt(Aside(request.t("The menu now holds the next choices."), focus=focus))

    await play(request, show, id, number)
    return True


def which_tile(sitting: Sitting, moves: Sequence[tuple[str, Move]]) -> Interrupt:
    """Ask which of some moves was meant."""
    t, state = sitting.request.t, sitting.table.state
    answers = [button(label, control_id("move", state.id, state.move, move)) for label, move in moves]
    answers.append(button(t("No, go back"), control_id("rack", state.id)))
    return Interrupt(Aside(t("❓ **Which tile do you mean?**"), rows=[answers]))
