"""A person's move, from a command or a control."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import cast

from bot.chat.core.at_rack import PlayerAtRack, at_rack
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
from okey.plans import ConfirmReason, Plan
from okey.table.refusal import Refusal, Why
from okey.table.views import PublicView
from okey.tiles import Tiles, parse_tiles
from okey.yuzbir.table import YuzbirView

log = logging.getLogger(__name__)

Chooser = Callable[[PlayerAtRack], Awaitable[Sequence[Move]]]
"""Reads the moves from what the player typed, once it is known to be their turn."""


class Interrupt(Exception):
    """Show the rack with this above it, in place of moving."""

    def __init__(self, aside: Aside) -> None:
        self.aside = aside


async def play(
    request: Request,
    message: Sequence[Move] | Plan | Chooser,
    id: str | None = None,
    number: str | None = None,
    sure: bool = False,
) -> None:
    """`number` is the move number that a control was drawn at."""
    async with at_rack(request, id) as seated:
        table = seated.table
        # A command has no move number of its own. The one it met on arrival stops a twin from moving again.
        at_move = table.state.move if number is None else int(number)
        if table.state.paused == "access":
            check_permissions(request)
        try:
            outcome = await _make(seated, message, at_move, sure)
        except Interrupt as interrupt:
            await seated.show(interrupt.aside)
            return
        if isinstance(outcome, Refusal):
            await _refuse(seated, outcome)
        else:
            await seated.show()
            await _retire_tip(seated)


async def _make(
    seated: PlayerAtRack, message: Sequence[Move] | Plan | Chooser, at_move: int, sure: bool
) -> PublicView | Refusal:
    live, player = seated.table.live, seated.player
    if callable(message):
        if isinstance(turn := await live.turn(player, at_move), Refusal):
            return turn
        message = await message(seated)
    outcome = await live.play(player, message, at_move, sure)
    if isinstance(outcome, Refusal) and isinstance(outcome.why, ConfirmReason):
        rack, asked = seated.table.racks[player], (at_move, outcome.facts["move"])
        # Repeating the command is an answer to the question. A doubled click on the tile is not.
        if rack.warned == asked and seated.request.interaction.message is None:
            return await live.play(player, message, at_move, sure=True)
        rack.warned = asked
    return outcome


async def _refuse(seated: PlayerAtRack, refusal: Refusal) -> None:
    request, view = seated.request, seated.table.feed.public
    t = request.t
    scene = scene_of(t, view, request.store, pictures=False)
    reason = explain(t, refusal, scene.table.okey, scene.shown_names)
    if isinstance(refusal.why, ConfirmReason):
        answers = [
            button(t("No, go back"), scene.id("rack"), PRIMARY),
            button(t("Yes, do it"), scene.move_id("sure", refusal.facts["move"]), RISKY),
        ]
        move = cast(Discard, refusal.facts["move"])
        question, uses = f"⚠️ **{reason}**", []
        if refusal.why is ConfirmReason.TILE_COSTS:
            question = penalty_question(scene, move.tile)
        if refusal.why in (ConfirmReason.TILE_COSTS, ConfirmReason.WINS_AN_OKEY):
            uses = uses_of(scene, cast(YuzbirView, seated.view), move.tile)
        await seated.show(Aside(question, rows=[*([use] for use in uses), answers]))
    elif refusal.why is Why.STALE:
        await seated.show(Aside(reason))
    elif request.from_private_message and (isinstance(refusal.why, Rule) or refusal.why is Why.NOT_YOUR_TURN):
        await seated.show(Aside(f"⚠️ {reason}"))
    else:
        await request.private(reason)


async def _retire_tip(seated: PlayerAtRack) -> None:
    """The tip on a first rack stays for a whole round, so that it is seen beside a draw and a discard."""
    hand = seated.table.feed.public.hand
    if not seated.request.preferences.has_played and hand and hand.discards > hand.seats:
        try:
            await seated.request.store.players.prefer(seated.player, has_played=True)
        except StorageFailed:
            log.warning("%s a preference was not stored", seated.table.feed)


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

    async def show(_: PlayerAtRack) -> Sequence[Move]:
        focus = Focus(start=int(more.split("/")[1]), picked=_picked(request))
        raise Interrupt(Aside(request.t("The menu now holds the next choices."), focus=focus))

    await play(request, show, id, number)
    return True


def which_tile(seated: PlayerAtRack, moves: Sequence[tuple[str, Move]]) -> Interrupt:
    """Ask which of some moves was meant."""
    t, state = seated.request.t, seated.table.state
    answers = [button(label, control_id("move", state.id, state.move, move)) for label, move in moves]
    answers.append(button(t("No, go back"), control_id("rack", state.id)))
    return Interrupt(Aside(t("❓ **Which tile do you mean?**"), rows=[answers]))
