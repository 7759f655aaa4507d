"""A moderator puts someone out of a table, or closes it."""

import logging

from bot.chat.core.find_table import find_table
from bot.chat.core.moderators import (
    Person,
    admins_note,
    check_admin,
    check_impartial,
    check_may_remove,
    check_moderator,
    check_no_stake,
    plays_for_the_league,
)
from bot.chat.core.notices import tell_person, tell_table
from bot.chat.core.request import Request, unless_refused
from bot.chat.messages.names import name_of
from bot.chat.messages.screen import lines
from bot.chat.table.writers.chat_table import ChatTable
from bot.text import words
from bot.text.i18n import N_
from bot.text.user_error import UserError
from data.admin_log import Note
from data.engine.errors import StorageFailed
from okey.seats import TableSeat
from okey.table.refusal import Refused, Why
from okey.table.state import TableState

log = logging.getLogger(__name__)


def _ranks_last(state: TableState, at: TableSeat) -> bool:
    return state.seat(at).ranks_last and not state.seat(at).is_voted_out


async def kick(request: Request, person: Person, reason: str) -> None:
    check_moderator(request)
    check_may_remove(request, person)
    t, live = request.t, (await find_table(request)).live
    player = request.store.players.find(request.server, person.id)
    if player is None or player.id not in live.state.involved:
        raise Refused(Why.NOT_IN_THE_MATCH)
    actor, before = (await request.enrol()).id, live.state
    check_impartial(request, before, player.id)
    check_no_stake(request, before)
    detail = f"{before.id} (<#{before.channel}>)"
    note = Note(request.clock.now(), actor, "kick", detail, player.id, words.one_line(reason))
    unless_refused(await live.put_out(player.id, note))

    name = name_of(t, request.store.players, player.id)
    parts = [t("**{name}** is out of this table, and cannot sit at it again.", name=name)]
    at = live.state.seat_of(player.id)
    if before.match and at is not None and before.seat(at) in before.still_in() and _ranks_last(live.state, at):
        parts.append(t("The computer plays their seat, and they rank last."))
    try:
        await request.hall.end_web_tokens(request.server, before.channel, player.id)
    except StorageFailed as failure:
        log.warning("%s keeps the sessions of someone who was put out: storage is %s", live, failure.cause)
        parts.append(
            t("The database failed before I could end their links. They can watch with them, but not play here.")
        )
    await request.private(lines(*parts, await tell_person(request, person, note, [before])))


async def end_table(request: Request, channel: int | None, reason: str) -> None:
    check_moderator(request)
    t, live = request.t, (await table_to_end(request, channel)).live
    actor = (await request.enrol()).id
    # It gives nobody the win, but it may spare them a loss, so the admins are to see that.
    action = "end own" if plays_for_the_league(live.state, actor) else "end"
    note = Note(request.clock.now(), actor, action, str(live.state.id), reason=words.one_line(reason))
    await live.wind_up("admin", note)
    if not request.store.database.has_changed():  # It had closed a moment before.
        raise Refused(Why.CLOSED)
    if await tell_table(request, live.state, note):
        text = t("I told the table that you closed it.")
    else:
        text = t("I could not post in its channel. Please tell its players why.")
    await request.private(
        lines(t("The table is closed. Finished hands still count, and the one in play does not."), text)
    )


async def table_to_end(request: Request, channel: int | None) -> ChatTable:
    table = request.chat.at(channel) if channel else await find_table(request)
    if table is None or table.state.server != request.server:
        raise UserError(N_("There is no table in that channel."))
    check_no_stake(request, table.state)
    return table


async def end_as_admin(request: Request, channel: int | None) -> None:
    check_admin(request)
    table = await table_to_end(request, channel)
    note = await admins_note(request, "end", str(table.state.id))
    await table.live.wind_up("admin", note)
    await request.private(request.t("The table is closed. Finished hands still count, and the one in play does not."))
