"""Inviting a guest, and putting one out."""

from bot.chat.core.controls import control
from bot.chat.core.find_table import find_table
from bot.chat.core.moderators import is_moderator
from bot.chat.core.page_links import web_url
from bot.chat.core.request import Request, unless_refused
from bot.chat.messages.screen import lines
from bot.text.table.seats import GUEST_LINK
from data.admin_log import Note


@control("guest")
async def _invite(request: Request, id: str) -> None:
    url = web_url(request)
    token = unless_refused(await request.hall.guests.invite((await find_table(request, id)).live, request.asker))
    # As code, it is copied with one touch, and Discord neither previews nor opens it.
    await request.private(lines(request.t(GUEST_LINK), f"`{url}/#{token}`"))


@control("unguest")
async def _put_out(request: Request, id: str, guest: str) -> None:
    live, note = (await find_table(request, id)).live, None
    if request.asker != live.state.host and is_moderator(request, request.interaction.user):
        detail = f"{live.state.id} (<#{live.state.channel}>)"
        note = Note(request.clock.now(), (await request.enrol()).id, "unguest", detail)
    unless_refused(await request.hall.guests.remove(live, int(guest), request.asker, note))
    await request.replace(request.t("The guest is out, and their link no longer works."))
