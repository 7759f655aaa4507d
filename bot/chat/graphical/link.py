"""A private link to the graphical table."""

from bot.chat.core.allowed_channels import check_channel
from bot.chat.core.controls import control
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request
from bot.chat.messages.screen import Screen, lines, link_button
from bot.hall.access.checks import Visit
from bot.hall.destination import destination
from bot.hall.tournament.tournaments import Tournaments
from bot.text import words
from bot.text.i18n import N_
from bot.text.user_error import UserError
from data.access.web_tokens import WebToken


@control("web")
async def link(request: Request, *, why: str | None = None) -> None:
    t, table = request.t, request.hall.at(request.channel)
    if request.chat.web_url is None:
        raise UserError(N_("Whoever hosts this bot has not turned the graphical table on. You can play here in chat."))
    check_asker_not_banned(request)
    if table is None:
        await check_channel(request)
    player = (await request.enrol()).id
    place, is_seated = destination(request.hall, request.service(Tournaments), request.place, player)
    request.hall.access.vouch(Visit(player, request.place))
    token = await request.store.web_tokens.issue(WebToken("link", place, player, is_seated, request.clock.now()))
    if is_seated:
        label, told = t("Take my seat"), t("This link shows **your rack**, so keep it to yourself.")
    else:
        label, told = t("Watch"), t("This link is only for watching. To play there, use `/okey join` and ask again.")
    limits = words.small(t("It works once, within ten minutes. The page then serves this channel for 12 hours."))
    await request.private(Screen(lines(why, told, limits), [[link_button(label, f"{request.chat.web_url}/#{token}")]]))
