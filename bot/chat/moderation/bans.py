"""A moderator bans someone from playing in the server, lifts a ban, or lists them."""

from bot.chat.core.controls import control
from bot.chat.core.moderators import (
    Person,
    check_impartial,
    check_may_remove,
    check_moderator,
    check_not_a_rival,
    check_outranks,
    is_admin,
)
from bot.chat.core.notices import tell_person
from bot.chat.core.request import Request
from bot.chat.messages.names import name_of
from bot.chat.messages.screen import Screen, lines, pager
from bot.hall.tournament.tournaments import Tournaments
from bot.text import words
from bot.text.i18n import N_
from bot.text.moderation import ban_ends, ban_term
from bot.text.user_error import UserError
from data.admin_log import Note
from data.moderation.bans import Ban
from okey.table.state import TableState

_PAGE = 5


def _is_at(state: TableState, player: int) -> bool:
    return state.is_waiting(player) or player in [seat.player for seat in state.still_in()]


async def ban(request: Request, person: Person, reason: str, days: int | None) -> None:
    check_moderator(request)
    check_may_remove(request, person)
    if is_admin(request, person):
        raise UserError(N_("An admin cannot be banned, since they could lift the ban themselves."))
    if not (reason := words.one_line(reason)):
        raise UserError(N_("Give a reason that they can read."))
    t, store, server = request.t, request.store, request.server
    actor = (await request.enrol()).id
    # Even someone who never played is stored: the log names them, and forget-me is how they erase the reason.
    player = (await store.players.enrol(server, person.id, person.display_name)).id
    states = [table.state for table in request.hall.of_server(server)]
    for state in states:
        check_impartial(request, state, player)
    for live_tournament in request.service(Tournaments).of_server(server):
        if player in live_tournament.state.people and player not in live_tournament.state.removed:
            check_not_a_rival(request, live_tournament.state)
    note = Note(request.clock.now(), actor, "ban", str(days or ""), player, reason)
    replaced = await store.bans.impose(server, person.id, Ban(ban_ends(note), reason), note)
    await request.hall.turn_away(server)

    name, term = name_of(t, store.players, player), ban_term(t, ban_ends(note))
    parts = [t("**{name}** is banned from Okey in this server {term}.", name=name, term=term)]
    if replaced:
        parts.append(t("This replaces an earlier ban ({term}).", term=ban_term(t, replaced.until)))
    if tables := [state for state in states if _is_at(state, player)]:
        parts.append(
            t.plural("They lose their place at {n} table.", "They lose their place at {n} tables.", len(tables))
        )
    await request.private(lines(*parts, await tell_person(request, person, note, tables)))


async def unban(request: Request, person: Person) -> None:
    check_moderator(request)
    check_outranks(request, person)
    t, store, server = request.t, request.store, request.server
    player = store.players.find(server, person.id)  # Someone who was forgotten stays so.
    note = Note(request.clock.now(), (await request.enrol()).id, "unban", subject=player.id if player else None)
    if not await store.bans.lift(server, person.id, note):
        raise UserError(N_("That person is not banned. `/okey-mod bans` lists those who are."))
    for live_tournament in request.service(Tournaments).of_server(server):
        live_tournament.refresh()
    name = words.escape(person.display_name)
    lifted = t("**{name}** can play again, except at a table that they were put out of.", name=name)
    await request.private(lines(lifted, await tell_person(request, person, note)))


def _ban_line(request: Request, user: int, ban: Ban) -> str:
    """The id is what `unban` needs for someone who has left the server."""
    t, players = request.t, request.store.players
    player = players.find(request.server, user)
    name = f"**{name_of(t, players, player.id)}**" if player else f"<@{user}>"
    reason = f" — {words.escape(ban.reason, 100)}" if ban.reason else ""
    return f"- {name} (`{user}`) {ban_term(t, ban.until)}{reason}"


@control("bans")
async def show_bans(request: Request, page: str = "0") -> None:
    check_moderator(request)
    t, bans = request.t, request.store.bans.in_force(request.server, request.clock.now())
    if not bans:
        await request.replace(t("Nobody is banned from Okey in this server."))
        return
    number = min(int(page), (len(bans) - 1) // _PAGE)  # Some may have ended since the button was made.
    rest = bans[number * _PAGE :]
    parts = [_ban_line(request, *each) for each in rest[:_PAGE]]
    heading = t("### Banned from Okey: {number}", number=len(bans))
    await request.replace(Screen(lines(heading, *parts), [pager(t, "bans", number, len(rest) > _PAGE)]))
