"""What a profile says of someone's score pads."""

from bot.chat.core.request import Request
from bot.hall.pad.pads import Pads


async def pad_line(request: Request, player: int) -> str | None:
    played, won = await request.service(Pads).stored.record(player)
    if not played:
        return None
    return request.t.plural(
        "**Real tiles:** {n} match, {won} won", "**Real tiles:** {n} matches, {won} won", played, won=won
    )
