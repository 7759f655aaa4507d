"""Leaving a table, and voting to end its match."""

from bot.chat.core.controls import control
from bot.chat.core.find_table import find_table
from bot.chat.core.request import Request, unless_refused
from bot.chat.messages.screen import RISKY, Screen, button, control_id
from bot.text.table.seats import LEAVING_ALONE
from bot.text.tournament.words import LEAVING_A_ROUND
from okey.table.checks import playing_seat
from okey.table.presence import check_has_play_left


@control("leave")
async def leave(request: Request, id: str | None = None) -> None:
    table, clicked = await find_table(request, id), request.interaction.message
    is_the_lobbys_button = clicked is not None and not clicked.flags.ephemeral
    t, was_waiting = request.t, table.state.is_waiting(request.asker)
    before = table.state
    is_dealt_in = before.match is not None and before.match.hands < before.hand and request.asker in before.counted
    unless_refused(await table.live.leave(request.asker, lobby_only=is_the_lobbys_button))
    if was_waiting:
        await request.replace(t("You are no longer waiting for a seat here."))
        return
    left = t("You have left. The computer plays your seat, this hand still counts for you, and you rank last.")
    if not is_dealt_in:
        left = t("You have left. The computer plays your seat, and you rank last.")
    if any(seat.is_voted_out and seat.player == request.asker for seat in table.state.seats):
        left = t("You have left. You were voted out, so you keep the place that you have when this hand ends.")
    await request.replace(left if table.state.match else t("You have left the table."))


@control("vote")
async def vote(request: Request, id: str | None = None) -> None:
    table = await find_table(request, id)
    unless_refused(await table.live.vote(request.asker))
    t, state = request.t, table.state
    if state.stage == "closed":
        await request.replace(t("**The match is over.**"))
    elif state.ending:
        await request.replace(t("The players voted to end the match after this hand."))
    else:
        cast, needed = state.votes()
        await request.replace(
            t("Your vote is in: {cast} of the {needed} needed to end the match.", cast=cast, needed=needed)
        )


@control("quit")
async def _ask(request: Request, id: str) -> None:
    t, state = request.t, (await find_table(request, id)).state
    playing_seat(state, request.asker)
    check_has_play_left(state)
    if state.fixture or len(state.still_in()) == 1:
        text = t(LEAVING_A_ROUND if state.fixture else LEAVING_ALONE)
        await request.private(Screen(text, [[button(t("Leave"), control_id("leave", id), RISKY)]]))
        return
    buttons = [
        button(t("Vote to end the match"), control_id("vote", id)),
        button(t("Leave"), control_id("leave", id), RISKY),
    ]
    text = t(
        "A majority can end the match after this hand. If you leave, the computer plays your seat and you rank last."
    )
    await request.private(Screen(text, [buttons]))
