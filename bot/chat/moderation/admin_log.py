"""The admins' log."""

import json

from bot.chat.core.controls import control
from bot.chat.core.moderators import check_admin
from bot.chat.core.request import Request
from bot.chat.messages.names import name_of
from bot.chat.messages.screen import Screen, lines, pager
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import N_, Translator
from bot.text.log_details import log_detail
from data.admin_log import Note
from data.players import Players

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
    "import": N_("{actor} made import {detail}"),
    "unimport": N_("{actor} undid import {detail}"),
    "link": N_("{actor} gave a name's results to {subject}"),
    "board": N_("{actor} posted a board in {detail}"),
    "ungiven": N_("{actor} could not give {detail} to the season's winners"),
    "untaken": N_("{actor} could not take {detail} back from past winners"),
    "forget": N_("Someone asked to be forgotten. Points that went: {detail}"),
}


def _log_line(t: Translator, players: Players, note: Note) -> str:
    detail = log_detail(t, note.action, note.detail)
    if note.action == "forget":
        gone = json.loads(note.detail).items()
        detail = ", ".join(f"{words.signed(points)} ({t(WORDINGS[game].title)})" for game, points in gone) or "0"
    actor = name_of(t, players, note.actor) if note.actor else "🤖"
    subject = name_of(t, players, note.subject) if note.subject else t("Former player")
    reason = f" — {words.escape(note.reason, 100)}" if note.reason else ""
    return f"<t:{round(note.at)}:d> {t(_ACTIONS[note.action], actor=actor, subject=subject, detail=detail)}{reason}"


def log_screen(t: Translator, players: Players, notes: list[Note], page: int) -> Screen:
    parts = [_log_line(t, players, note) for note in notes[:_LOG_PAGE]] or [t("Nothing has been changed yet.")]
    return Screen(lines(t("### Admins' log"), *parts), [pager(t, "log", page, len(notes) > _LOG_PAGE)])


@control("log")
async def show_log(request: Request, page: str = "0") -> None:
    check_admin(request)
    notes = await request.store.admin_log.read(request.server, int(page) * _LOG_PAGE, _LOG_PAGE + 1)
    await request.replace(log_screen(request.t, request.store.players, notes, int(page)))
