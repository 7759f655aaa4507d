"""What a moderator does to a tournament."""

from bot.chat.core.controls import control
from bot.chat.core.find_table import check_permissions
from bot.chat.core.moderators import Person, check_moderator, check_not_a_rival, check_outranks
from bot.chat.core.notices import tell_person
from bot.chat.core.request import Request, unless_refused
from bot.chat.messages.names import name_of
from bot.chat.messages.screen import lines
from bot.chat.tournament.find_tournament import tournament_asked_for
from bot.chat.tournament.writers import TournamentWriters
from bot.hall.tournament.recurrence import next_start
from bot.hall.tournament.regular_nights import RegularNights
from bot.hall.tournament.tournaments import Tournaments
from bot.text import words
from bot.text.i18n import N_
from bot.text.parsing.repeats import read_repeat
from bot.text.parsing.times import read_time
from bot.text.user_error import UserError
from data.admin_log import Note
from data.settings.zones import plain_name
from okey.table.refusal import Refused, Why
from okey.tournament.entry import Plan

_PATIENCE_SECONDS = 10.0


async def _note(request: Request, action: str, detail: object = "", subject: int | None = None) -> Note:
    return Note(request.clock.now(), (await request.enrol()).id, action, str(detail), subject)


async def create(request: Request, plan: Plan, starts: str | None) -> None:
    check_moderator(request)
    check_permissions(request)
    t, name = request.t, words.one_line(plan.name)
    if not name:
        raise UserError(N_("A tournament needs a name that can be read."))
    if plan.real_tiles and plan.duplicate:
        raise UserError(N_("Real tiles cannot be dealt alike at every table. Leave out `duplicate` or `real_tiles`."))
    zone, languages = request.store.servers.settings(request.server).time_zone, (t.language, request.public_t.language)
    said = read_repeat(starts or "", languages)
    starts_at = None if starts is None else read_time(said.time, request.clock.now(), zone, languages)
    plan = plan._replace(name=name, starts_at=starts_at, repeat=plan.repeat or said.repeat)
    if plan.repeat and starts is None:
        raise UserError(N_("`repeat` needs `starts`, such as “friday 21:00”."))
    nights, note = request.service(RegularNights), await _note(request, "cup create")
    live_tournament = unless_refused(
        await nights.begin(request.place, plan, said.names_weekday, note)
        if plan.repeat
        else await request.service(Tournaments).create(request.place, plan, note)
    )
    writer = request.service(TournamentWriters).get(live_tournament.state.id)
    parts = [t("The sign-up is open.")]
    if writer and not await writer.is_shown(_PATIENCE_SECONDS):
        parts.append(
            t("I could not post its message yet, and keep trying. People can use `/tournament join` meanwhile.")
        )
    if starts_at:
        when = f"<t:{round(starts_at)}:F> ({words.relative(starts_at)})"
        parts.append(
            t("It starts {when}. I read that time in the server's zone, {zone}.", when=when, zone=plain_name(zone))
        )
    else:
        parts.append(t("Press **Start** when everyone has entered."))
    if series := nights.of_night(live_tournament.state.id):
        then = f"<t:{round(next_start(series, series.starts_at))}:F>"
        parts.append(t("The night after it is {when}. `/tournament cancel` stops them.", when=then))
    if not request.can_attach:
        parts.append(t("Without the Attach Files permission here, tables and the podium have no pictures."))
    await request.private(lines(*parts))


@control("cup-start")
async def start(request: Request, id: str | None = None) -> None:
    check_moderator(request)
    live_tournament, t = tournament_asked_for(request, id), request.t
    was_duplicate = live_tournament.state.duplicate
    tournament = unless_refused(
        await live_tournament.start(await _note(request, "cup start", live_tournament.state.id))
    )
    ordinary = t("Duplicate play needs two tables, so this night is played in the ordinary way.")
    text = t("It has started. Each table gets a thread, where I mention its players.")
    if tournament.real_tiles:
        text = t("It has started. Each table gets a score pad here, which mentions its players.")
    await request.private(lines(text, ordinary if was_duplicate and not tournament.duplicate else None))


async def cancel(request: Request) -> None:
    check_moderator(request)
    live_tournament = tournament_asked_for(request)
    unless_refused(
        await live_tournament.call_off("moderator", await _note(request, "cup cancel", live_tournament.state.id))
    )
    await request.private(request.t("The tournament is called off, with no winner. Finished hands still count."))


@control("cup-resume")
async def _resume(request: Request, id: str) -> None:
    check_moderator(request)
    note = await _note(request, "cup create")
    unless_refused(await request.service(RegularNights).resume(request.server, int(id), note))
    await request.private(request.t("The sign-up is open."))


async def remove(request: Request, person: Person) -> None:
    check_moderator(request)
    live_tournament, t = tournament_asked_for(request), request.t
    if (player := request.store.players.find(request.server, person.id)) is None:
        raise Refused(Why.THEY_ARE_NOT_ENTERED)
    if player.id != request.asker:
        check_outranks(request, person)
        check_not_a_rival(request, live_tournament.state)
    note = await _note(request, "cup remove", live_tournament.state.id, player.id)
    unless_refused(await live_tournament.remove(player.id, note))
    name = name_of(t, request.store.players, player.id)
    out = t("**{name}** is out of this tournament, and cannot enter it again.", name=name)
    await request.private(lines(out, await tell_person(request, person, note)))
