"""Finding the challenge that a request is about."""

from bot.chat.core.request import Request
from bot.hall.challenge.challenges import Challenges
from bot.hall.challenge.results import Board, Results
from bot.text.i18n import N_
from bot.text.user_error import UserError
from data.challenge.challenges import Challenge


async def find_challenge(request: Request, id: str | int) -> Challenge:
    """One whose time is up is closed first, so that no answer is a moment behind."""
    challenges = request.service(Challenges)
    await challenges.end_if_done(request.server, int(id))
    if (challenge := await challenges.stored.get(request.server, int(id))) is None:
        raise UserError(N_("This server has no such challenge. `/challenge list` shows them."))
    return await challenges.close(challenge) if challenge.ends_at <= request.clock.now() else challenge


async def find_board(request: Request, id: str | int) -> Board:
    return await request.service(Results).board(await find_challenge(request, id), request.asker)
