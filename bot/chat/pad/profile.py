"""What a profile says of someone's score pads."""

from bot.chat.core.request import Request
from bot.hall.pad.pads import Pads
from bot.text.pad.words import record


async def pad_line(request: Request, player: int, _game: str) -> str | None:
    return record(request.t, *await request.service(Pads).stored.record(player))
