"""An admin closes a table or a season, corrects the league, or reads the log."""

import json

import discord

from bot.chat.core.controls import control
from bot.chat.core.find_table import find_table
from bot.chat.core.moderators import check_no_stake, is_admin
from bot.chat.core.request import Request
from bot.chat.league.podium_screen import podium_with_winners
from bot.chat.league.standings import league_game
from bot.chat.league.standings_screen import leaders_of, name_of, pager
from bot.chat.messages.screen import Screen, button, control_id, lines
from bot.chat.table.writers.chat_table import ChatTable
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import N_
from bot.text.log_details import log_detail
from bot.text.user_error import UserError
from data.admin_log import Note

_LOG_PAGE = 5
_ACTIONS = {
    "set": N_("{actor} set {detail}"),
    "preset": N_("{actor} chose the preset `{detail}`"),
    "reset": N_("{actor} reset every option"),
    "unreset": N_("{actor} undid a reset of every option"),
    "season": N_("{actor} closed season {detail}"),
    "reopen": N_("{actor} reopened season {detail}"),
    "end": N_("{actor} closed table {detail}"),
    "end own": N_("{actor} closed table {detail}, where they were playing a league match"),
    "kick": N_("{actor} put {subject} out of table {detail}"),
    "ban": N_("{actor} banned {subject} {detail}"),
    "cup create": N_("{actor} opened tournament {detail}"),
    "cup start": N_("{actor} started tournament {detail}"),
    "cup cancel": N_("{actor} called off tournament {detail}"),
    "cup remove": N_("{actor} removed {subject} from tournament {detail}"),
    "unguest": N_("{actor} put a guest out of table {detail}"),
    "unban": N_("{actor} lifted the ban on {subject}"),
    "adjust": N_("{actor} adjusted {subject} by {detail}"),
    "void": N_("{actor} voided match {detail}"),
    "board": N_("{actor} posted a board in {detail}"),
    "ungiven": N_("{actor} could not give {detail} to the season's winners"),
    "untaken": N_("{actor} could not take {detail} back from past winners"),
    "forget": N_("Someone asked to be forgotten. Points that went: {detail}"),
}


def check_admin(request: Request) -> None:
    """Discord's own check can be overridden by a server, and does not cover buttons at all."""
    if not is_admin(request, request.interaction.user):
        raise UserError(N_("That needs the Manage Server permission."))


async def admins_note(request: Request, action: str, detail: str, reason: str = "") -> Note:
    check_admin(request)
    return Note(request.clock.now(), (await request.enrol()).id, action, detail, reason=words.one_line(reason))


async def table_to_end(request: Request, channel: int | None) -> ChatTable:
    table = request.chat.at(channel) if channel else await find_table(request)
    if table is None or table.state.server != request.server:
        raise UserError(N_("There is no table in that channel."))
    check_no_stake(request, table.state)
    return table


async def end_table(request: Request, channel: int | None) -> None:
    check_admin(request)
    table = await table_to_end(request, channel)
    note = await admins_note(request, "end", str(table.state.id))
    await table.live.wind_up("admin", note)
    await request.private(request.t("The table is closed. Finished hands still count, and the one in play does not."))


async def close_season(request: Request) -> None:
    check_admin(request)
    store, server, t = request.store, request.server, request.public_t
    season, admin = (await store.seasons.current(server)).number, (await request.enrol()).id
    if season > 1 and not await store.seasons.has_points(server, season):
        raise UserError(N_("Season {number} has no points yet, so there is nothing to close."), number=season)
    settings, now = store.servers.settings(server), request.clock.now()
    running = await store.seasons.close(server, season, settings, now, admin, request.channel)
    if running is None:
        raise UserError(N_("That season has just been closed."))
    if running:
        text = lines(
            t("### Season {number} is closed", number=season),
            t.plural(
                "{n} match is still running, and counts for it. The podium follows when that is over.",
                "{n} matches are still running, and count for it. The podium follows when they are over.",
                running,
            ),
            t("Season {number} begins now.", number=season + 1),
        )
    else:
        text = podium_with_winners(t, store, server, season, await leaders_of(store, server, season))
    await request.public(Screen(text, [[button(t("Undo"), control_id("unseason", season, running))]]), pings=True)
    request.chat.schedule.wake()


@control("unseason")
async def _reopen_season(request: Request, number: str, running: str) -> None:
    check_admin(request)
    store, season, admin = request.store, int(number), (await request.enrol()).id
    settings = store.servers.settings(request.server)
    outcome = await store.seasons.reopen(request.server, season, settings, request.clock.now(), admin)
    if outcome == "not the last":
        raise UserError(N_("Season {number} is not the last one closed, so nothing changed."), number=season)
    if outcome == "too late":
        raise UserError(
            N_("Season {number} already has points or a league match, so it is too late to undo."), number=season + 1
        )
    request.chat.schedule.wake()
    text = request.public_t("Season {number} is open again, with all its points.", number=season)
    await request.rewrite(text)
    if int(running):  # Its podium may have been posted since, further down.
        await request.public(text)


async def adjust(
    request: Request, user: discord.User | discord.Member, points: int, reason: str, game: str | None
) -> None:
    check_admin(request)
    game = await league_game(request, game)
    note = await admins_note(request, "adjust", f"{words.signed(points)} ({game})", reason)
    if user.bot or not points:
        raise UserError(N_("Give a person, and a number of points other than 0."))
    player = await request.store.players.enrol(request.server, user.id, user.display_name)
    await request.store.corrections.adjust(request.server, game, player.id, points, note._replace(subject=player.id))
    t, name = request.t, name_of(request.t, request.store.players, player.id)
    await request.private(
        t(
            "{name} gets {points} in this season's {game} league.",
            name=name,
            points=words.signed(points),
            game=t(WORDINGS[game].title),
        )
        + f" `/league standings game:{game}`"
    )


def _log_line(request: Request, note: Note) -> str:
    t, players, detail = request.t, request.store.players, log_detail(request.t, note.action, note.detail)
    if note.action == "forget":
        gone = json.loads(note.detail).items()
        detail = ", ".join(f"{words.signed(points)} ({t(WORDINGS[game].title)})" for game, points in gone) or "0"
    actor = name_of(t, players, note.actor) if note.actor else "🤖"
    subject = name_of(t, players, note.subject) if note.subject else t("Former player")
    reason = f" — {words.escape(note.reason, 100)}" if note.reason else ""
    return f"<t:{round(note.at)}:d> {t(_ACTIONS[note.action], actor=actor, subject=subject, detail=detail)}{reason}"


@control("log")
async def show_log(request: Request, page: str = "0") -> None:
    check_admin(request)
    t, number = request.t, int(page)
    notes = await request.store.admin_log.read(request.server, number * _LOG_PAGE, _LOG_PAGE + 1)
    told = [_log_line(request, note) for note in notes[:_LOG_PAGE]] or [t("Nothing has been changed yet.")]
    await request.replace(Screen(lines(t("### Admins' log"), *told), [pager(t, "log", number, len(notes) > _LOG_PAGE)]))
