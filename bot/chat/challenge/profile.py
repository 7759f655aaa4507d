"""What a profile says of someone's challenges."""

from bot.chat.core.request import Request
from bot.chat.messages.names import name_of
from bot.chat.messages.screen import lines
from bot.hall.challenge.challenges import Challenges

_RIVALS = 3


async def duel_lines(request: Request, player: int, _game: str) -> str | None:
    t, players = request.t, request.store.players
    duels = [
        duel for duel in await request.service(Challenges).stored.duels(player) if not players.is_forgotten(duel.rival)
    ]
    rows = [f"- {name_of(t, players, rival)}: {won}–{drawn}–{lost}" for rival, won, drawn, lost in duels[:_RIVALS]]
    return lines(t("**Challenges** (won–drawn–lost)"), *rows) if rows else None
