"""Telling people what a moderator has done. It is committed by then, so a message that fails undoes nothing."""

import logging
from collections.abc import Sequence

from bot.chat.core.controls import control
from bot.chat.core.moderators import Person
from bot.chat.core.request import Request
from bot.chat.messages.faults import DISCORD_FAULTS, describe
from bot.chat.messages.names import name_of
from bot.chat.messages.screen import Screen, button, control_id, lines
from bot.text.i18n import N_, Translator, language_of, translator
from bot.text.moderation import NOTICES, notice_text, reason_text
from bot.text.user_error import UserError
from data.admin_log import Note
from okey.table.state import TableState

log = logging.getLogger(__name__)

_UNTOLD = {
    "kick": N_("I could not reach them, by direct message or in this channel. Please tell them why."),
    "ban": N_("I could not send them a direct message. They see the ban and its reason when they next try to play."),
    "cup remove": N_("I could not send them a direct message. Please tell them yourself."),
    "unban": N_("I could not send them a direct message. Please tell them yourself."),
}


def _server_name(request: Request) -> str:
    guild = request.interaction.guild
    return guild.name if guild and guild.name else str(request.server)


def _translator(request: Request, locale: str, person: Person | None = None) -> Translator:
    """Discord tells us a person's own language only when they act."""
    player = request.store.players.find(request.server, person.id) if person else None
    own = player.preferences.language if player else "auto"
    return translator(language_of(own, request.store.servers.settings(request.server).language, locale))


async def _post(request: Request, to: Person | int, screen: Screen, pings: bool = False) -> bool:
    """To a person, or in a channel."""
    try:
        channel = to if isinstance(to, int) else (await to.create_dm()).id
        nonce = f"{request.interaction.id:x}{channel % 16**8:x}"
        await request.chat.channel(channel).post(lambda: screen, nonce, pings)
    except DISCORD_FAULTS as fault:
        log.info("server=%d a moderator's notice was not delivered: %s", request.server, describe(fault))
        return False
    return True


async def tell_person(request: Request, person: Person, note: Note, tables: Sequence[TableState] = ()) -> str:
    """By direct message, or else at a table that they were taken from. Returns how it went, for the moderator.

    In a channel, the others see neither what was done nor why.
    """
    t = _translator(request, tables[0].locale if tables else request.locale, person)
    if await _post(request, person, Screen(notice_text(t, note, _server_name(request)))):
        return request.t("I told them by direct message.")
    text = t("{person}, there is a private note for you.", person=person.mention)
    call = Screen(text, [[button(t("Read the note"), control_id("notice", note.subject))]], notifies=True)
    for state in tables:
        if await _post(request, state.channel, call, pings=True):
            return request.t(
                "I could not send them a direct message, so I left a note in {channel} that only they can open.",
                channel=f"<#{state.channel}>",
            )
    return request.t(_UNTOLD[note.action])


@control("notice")
async def _read(request: Request, player: str) -> None:
    note = await request.store.admin_log.last_about(request.server, request.asker, NOTICES)
    if note is None or request.asker != int(player):
        raise UserError(N_("There is no note for you here."))
    await request.private(notice_text(request.t, note, _server_name(request)))


async def tell_table(request: Request, state: TableState, note: Note) -> bool:
    """Who closed it, and why."""
    assert note.actor
    t = _translator(request, state.locale)
    closed = t("**{name}** closed this table as a moderator.", name=name_of(t, request.store.players, note.actor))
    return await _post(request, state.channel, Screen(lines(closed, reason_text(t, note.reason))))
