"""An admin voids a hand or a match, in the league and in its tournament."""

from collections.abc import Awaitable, Callable

from bot.chat.core.moderators import admins_note
from bot.chat.core.request import Request
from bot.chat.messages.screen import lines
from bot.hall.league.calendar import Calendar
from bot.text.i18n import N_
from bot.text.user_error import UserError
from data.admin_log import Note
from okey.table.state import TableState

Correction = Callable[[Request, TableState, int | None, Note | None], Awaitable[str | None]]
"""Takes the void to what else counts the match. It returns what to tell the admin, or None if nothing changed."""


async def void(request: Request, table: int, hand: int | None, reason: str, correct: Correction) -> None:
    note = await admins_note(request, "void", f"{table} / {hand}" if hand else str(table), reason)
    t, state = request.t, await request.store.history.state(request.server, table)
    if state and state.stage != "closed" and hand is None:
        raise UserError(
            N_("That match is still running. Void one of its hands, or close it first with `/okey-admin end`.")
        )
    voided = await request.store.corrections.void(request.server, table, hand, note)
    request.service(Calendar).wake()  # A past season may have other winners now.
    # If this second step fails, the same command does it alone the next time.
    corrected = await correct(request, state, hand, None if voided else note) if state else None
    if not voided and not corrected:
        earned = await request.store.league.earned(table) if state else None
        if earned and earned.voided and hand in (None, *earned.voided):
            raise UserError(N_("That is voided already, so it has no league points left to take."))
        raise UserError(
            N_("There are no league points to void there. `/league history` lists matches and their hands.")
        )
    in_league = t.plural(
        "{n} hand is voided, and its match no longer counts for ratings.",
        "{n} hands are voided, and their match no longer counts for ratings.",
        voided,
    )
    await request.private(lines(in_league if voided else None, corrected))
