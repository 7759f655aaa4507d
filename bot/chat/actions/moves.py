"""A person's move, from a command or a control."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

from bot.chat.actions.at_rack import Sitting, at_rack
from bot.chat.actions.finding import check_permissions, playing_seat
from bot.chat.controls import control
from bot.chat.request import Request
from bot.chat.screens.rack import Aside
from bot.chat.screens.screen import PRIMARY, RISKY, button, control_id
from bot.hall import clock
from bot.text.complaint import Complaint
from bot.text.i18n import N_
from bot.text.refusals import QUESTIONS, explain
from data.errors import StorageFailed
from okey.errors import IllegalMove, Rule
from okey.moves import Move, parse_move
from okey.plans import Plan
from okey.table import match
from okey.table.state import Snapshot
from okey.views import SeatView

log = logging.getLogger(__name__)

Chooser = Callable[[Sitting], Sequence[Move]]
"""Works out the moves from the player's view, once it is known to be their turn."""


class Interrupt(Exception):
    """Show the rack with this above it, in place of moving."""

    def __init__(self, aside: Aside) -> None:
        self.aside = aside


def _check_turn(sitting: Sitting, number: int) -> SeatView[Any]:
    request, table = sitting.request, sitting.table
    playing_seat(request, table.state)
    if number != table.state.move:
        raise Interrupt(Aside(request.t("That button was out of date, so nothing changed. This is your rack now.")))
    if table.state.paused == "access":
        check_permissions(request)
    view = sitting.view
    if view.table.result:
        raise IllegalMove(Rule.HAND_OVER)
    if not view.on_turn:
        name = table.scene(request.t, pictures=False).who(view.table.turn)
        raise Complaint(N_("It is not your turn: {name} is playing. Your rack updates when it is."), name=name)
    return view


def _ask_first(sitting: Sitting, view: SeatView[Any], move: Move) -> None:
    """Interrupt a move that is probably a slip. Making it again, by button or by command, confirms it."""
    t, state, rack = sitting.request.t, sitting.table.state, sitting.table.racks[sitting.player]
    if doubt := state.game.doubt(view, move, state.game.search(view)):
        # A doubled click on the tile is not an answer to the question.
        if rack.warned == (state.move, move) and sitting.request.interaction.message is None:
            return
        rack.warned = state.move, move
        answers = [
            button(t("No, go back"), control_id("rack", state.id), PRIMARY),
            button(t("Yes, do it"), control_id("sure", state.id, state.move, move), RISKY),
        ]
        raise Interrupt(Aside(f"⚠️ **{t(QUESTIONS[doubt])}**", rows=[answers]))


async def play(
    request: Request, choose: Chooser, id: str | None = None, number: str | None = None, sure: bool = False
) -> None:
    """`number` is the move number that a control was drawn at."""
    async with at_rack(request, id) as sitting:
        table = sitting.table
        # A command has no move number of its own. The one it met on arrival stops a twin from moving again.
        expected = table.state.move if number is None else int(number)

        def step(snapshot: Snapshot) -> Snapshot:
            view = _check_turn(sitting, expected)
            moves = choose(sitting)
            if snapshot.state.seats[sitting.seat].missed:
                snapshot = snapshot._replace(state=snapshot.state.with_seat(sitting.seat, missed=0))
            after = match.play(snapshot, moves, clock.now())
            if not sure:
                _ask_first(sitting, view, moves[0])
            return after

        try:
            await table.change(step)
        except Interrupt as interrupt:
            await sitting.show(interrupt.aside)
        except IllegalMove as error:
            reason = explain(request.t, error, sitting.view.table.okey)
            await (sitting.show(Aside(f"⚠️ {reason}")) if request.from_private_message else request.private(reason))
        else:
            await sitting.show()
            await _retire_tip(sitting)


async def _retire_tip(sitting: Sitting) -> None:
    """The tip on a first rack stays for a whole round, so that it is seen beside a draw and a discard."""
    hand = sitting.table.now.hand
    if not sitting.request.preferences.has_played and hand and hand.table.discards > hand.table.seats:
        try:
            await sitting.request.store.players.prefer(sitting.player, has_played=True)
        except StorageFailed:
            log.warning("%s a preference was not stored", sitting.table)


async def make(request: Request, move: Move, sure: bool = False) -> None:
    await play(request, lambda _: [move], sure=sure)


@control("plan")
async def _plan(request: Request, id: str | None, number: str | None, name: str) -> None:
    def choose(sitting: Sitting) -> Sequence[Move]:
        game = sitting.table.state.game
        return game.plan(sitting.view, Plan(name), game.search(sitting.view))

    await play(request, choose, id, number)


async def follow_plan(request: Request, name: str) -> None:
    """Let the game work out the moves: the best declaration, the suggested opening, all that can be laid."""
    await _plan(request, None, None, name)


@control("move")
async def _move(request: Request, id: str, number: str, move: str, _twin: str = "") -> None:
    await play(request, lambda _: [parse_move(move)], id, number)


@control("sure")
async def _sure(request: Request, id: str, number: str, move: str) -> None:
    await play(request, lambda _: [parse_move(move)], id, number, sure=True)


@control("pick")
async def _pick(request: Request, id: str, number: str, _menu: str) -> None:
    await _move(request, id, number, request.values[0])


def which_tile(sitting: Sitting, moves: Sequence[tuple[str, Move]]) -> Interrupt:
    """Ask which of some moves was meant."""
    t, state = sitting.request.t, sitting.table.state
    answers = [button(label, control_id("move", state.id, state.move, move)) for label, move in moves]
    answers.append(button(t("No, go back"), control_id("rack", state.id)))
    return Interrupt(Aside(t("❓ **Which tile do you mean?**"), rows=[answers]))
