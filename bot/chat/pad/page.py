"""The private link to a pad's page."""

from bot.chat.core.controls import control
from bot.chat.core.page_links import send_link
from bot.chat.core.request import Request
from bot.chat.pad.find import asker_of
from bot.hall.pad.pads import Pads


@control("pad-page")
async def _link(request: Request, id: str) -> None:
    """Whoever sees the message may watch. Only those on the pad can write on its page."""
    await asker_of(request)
    t, pad = request.t, await request.service(Pads).stored.get(request.server, int(id))
    told = t("This link is yours alone. The page keeps what you enter without signal, and sends it later.")
    await send_link(request, t("Open the pad's page"), told, request.place, path=f"pad.html?id={pad.id}")
