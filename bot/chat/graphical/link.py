"""A private link to the graphical table."""

from bot.chat.core.allowed_channels import check_channel
from bot.chat.core.controls import control
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.page_links import send_link, web_url
from bot.chat.core.request import Request
from bot.chat.messages.screen import lines
from bot.hall.access.checks import Visit
from bot.hall.destination import destination
from bot.hall.tournament.tournaments import Tournaments


@control("web")
async def link(request: Request, *, why: str | None = None) -> None:
    t, table = request.t, request.hall.at(request.channel)
    web_url(request)
    check_asker_not_banned(request)
    if table is None:
        await check_channel(request)
    player = (await request.enrol()).id
    place, is_seated = destination(request.hall, request.service(Tournaments), request.place, player)
    request.hall.access.vouch(Visit(player, request.place))
    if is_seated:
        label, text = t("Take my seat"), t("This link shows **your rack**, so keep it to yourself.")
    else:
        label, text = t("Watch"), t("This link is only for watching. To play there, use `/okey join` and ask again.")
    await send_link(request, label, lines(why, text), place, is_seated)
