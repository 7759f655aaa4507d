"""What the controls of both dailies do alike."""

from collections.abc import Awaitable, Callable
from datetime import date
from functools import wraps

from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request
from bot.chat.messages.screen import Screen
from bot.hall.daily.game import DailyGame, State
from bot.text import daily
from bot.text.i18n import Translator
from data.players import Players
from okey.table.refusal import Refusal, Refused

Action = Callable[..., Awaitable[None]]


def on_a_day(explain: Callable[[Translator, Refusal], str]) -> Callable[[Action], Action]:
    """For a control whose id begins with its rack's date. It stores nobody, so whoever was forgotten stays so."""

    def decorate(action: Action) -> Action:
        @wraps(action)
        async def act(request: Request, day: str, *arguments: str) -> None:
            check_asker_not_banned(request)
            try:
                await action(request, date.fromisoformat(day), *arguments)
            except Refused as refused:
                await request.replace(explain(request.t, refused.refusal))

        return act

    return decorate


async def share_result(
    request: Request,
    game: DailyGame[State],
    day: date,
    show: Callable[[Request, State], Awaitable[None]],
    shared_screen: Callable[[Translator, Players, State], Screen],
) -> None:
    async def post(state: State) -> bool:
        await show(request, state)
        return await request.public(shared_screen(request.public_t, request.store.players, state))

    is_posted = await game.share(request.asker, day, post)
    if not is_posted:
        await show(request, await game.look(request.asker, day))
    if is_posted is False:
        await request.private(request.t(daily.NOT_SHARED))
