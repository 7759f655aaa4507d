"""Finding the pad that a request is about."""

from bot.chat.core.moderators import check_asker_not_banned, is_moderator
from bot.chat.core.request import Request
from bot.hall.pad.pads import Asker, Pads
from okey.pad.state import Pad
from okey.table.refusal import Refused, Why


async def asker_of(request: Request) -> Asker:
    """A moderator may write on any pad, and so is stored."""
    check_asker_not_banned(request)
    moderates = is_moderator(request, request.interaction.user)
    return Asker(request.server, (await request.enrol()).id if moderates else request.asker, moderates)


async def find_pad(request: Request, id: str | None) -> Pad:
    """One that the asker may write on. Without an id, their newest in this channel, an open one first."""
    asker, stored = await asker_of(request), request.service(Pads).stored
    if id:
        pad = await stored.get(request.server, int(id))
        asker.check_may_write(pad)
        return pad
    here = [pad for pad in await stored.not_closed(request.server) if pad.place.channel == request.channel]
    own = list(filter(asker.is_on, here)) or (here if asker.is_moderator and len(here) == 1 else [])
    if not own:
        raise Refused(Why.NO_PAD)
    return min(own, key=lambda pad: pad.stage != "open")


async def find_open_pad(request: Request, id: str | None) -> Pad:
    if (pad := await find_pad(request, id)).stage != "open":
        raise Refused(Why.PAD_IS_FINISHED)
    return pad
