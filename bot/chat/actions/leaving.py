"""Leaving a table, and voting to end its match."""

from bot.chat.actions.finding import find_table, playing_seat, seat_of
from bot.chat.controls import control
from bot.chat.request import Request
from bot.chat.screens.screen import RISKY, Screen, button, control_id
from bot.hall import clock
from okey.table import lobby, match
from okey.table.state import Snapshot


def without_player(snapshot: Snapshot, seat: int) -> Snapshot:
    state = snapshot.state
    if state.match is None:
        return Snapshot(lobby.leave(state, seat).but(since=clock.now()))
    if seat not in state.match.standing:
        return snapshot  # Someone who has dropped out keeps the place that they earned.
    return match.with_seat(snapshot, seat, clock.now(), status="left")


@control("leave")
async def leave(request: Request, id: str | None = None) -> None:
    table = await find_table(request, id)

    def step(snapshot: Snapshot) -> Snapshot:
        match.check_not_closed(snapshot.state)
        clicked = request.interaction.message
        if snapshot.hand and clicked and not clicked.flags.ephemeral:
            lobby.check_open(snapshot.state)  # The lobby's button, a moment too late, must not cost a match.
        find = playing_seat if snapshot.hand else seat_of
        return without_player(snapshot, find(request, snapshot.state)[0])

    await table.change(step)
    t = request.t
    left = t("You have left. The computer plays your seat, this hand still counts for you, and you rank last.")
    await request.replace(left if table.state.match else t("You have left the table."))


@control("vote")
async def vote(request: Request, id: str | None = None) -> None:
    table = await find_table(request, id)

    def step(snapshot: Snapshot) -> Snapshot:
        seat, _ = playing_seat(request, snapshot.state)
        return match.with_seat(snapshot, seat, clock.now(), votes_to_end=True, status="here")

    await table.change(step)
    t, state = request.t, table.state
    if state.stage == "closed":
        await request.replace(t("**The match is over.**"))
    elif state.ending:
        await request.replace(t("The players voted to end the match after this hand."))
    else:
        cast, needed = match.votes(state)
        await request.replace(
            t("Your vote is in: {cast} of the {needed} needed to end the match.", cast=cast, needed=needed)
        )


@control("quit")
async def _ask(request: Request, id: str) -> None:
    playing_seat(request, (await find_table(request, id)).state)
    t = request.t
    buttons = [
        button(t("Vote to end the match"), control_id("vote", id)),
        button(t("Leave"), control_id("leave", id), RISKY),
    ]
    text = t(
        "A majority can end the match after this hand. If you leave, the computer plays your seat and you rank last."
    )
    await request.private(Screen(text, [buttons]))
