"""Playing the daily rack in chat."""

from collections.abc import Awaitable, Callable
from datetime import date
from functools import wraps

from bot.chat.core.controls import control
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.page_links import send_link
from bot.chat.core.request import Request
from bot.chat.daily.rack_screen import confirm_screen, rack_screen
from bot.chat.daily.results_screen import line_screen, result_screen, shared_screen
from bot.chat.messages.screen import Screen
from bot.chat.table.rack.rack import SORTS
from bot.hall.daily.daily import Daily
from bot.hall.daily.daily_view import DailyState
from bot.text import daily
from bot.text.i18n import Translator
from okey.moves import parse_move
from okey.plans import ConfirmReason
from okey.table.refusal import Refusal, Refused

Action = Callable[..., Awaitable[None]]


def _screen(request: Request, daily_state: DailyState, note: str | None = None) -> Screen:
    if daily_state.afterwards:
        return result_screen(request.t, request.store.players, daily_state, daily_state.afterwards)
    return rack_screen(request.t, daily_state, request.preferences.sort, bool(request.entry_ways), note)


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


_on_a_day = on_a_day(daily.refusal_text)


async def _open(request: Request, resumes: bool) -> None:
    check_asker_not_banned(request)
    daily_state = await request.service(Daily).open((await request.enrol()).id, request.locale, resumes)
    await request.replace(_screen(request, daily_state))


@control("daily")
async def show(request: Request) -> None:
    await _open(request, resumes=True)


@control("daily-today")
async def _today(request: Request) -> None:
    await _open(request, resumes=False)


@control("daily-look")
@_on_a_day
async def _look(request: Request, day: date) -> None:
    await request.replace(_screen(request, await request.service(Daily).look(request.asker, day)))


@control("daily-move")
@_on_a_day
async def _move(request: Request, day: date, at_move: str, move: str, twin_or_sure: str = "") -> None:
    t, racks, player, refusal = request.t, request.service(Daily), request.asker, None
    try:
        message = None if move == "declare" else parse_move(move)
        await racks.play(player, day, message, int(at_move), sure=twin_or_sure == "sure")
    except Refused as refused:
        refusal = refused.refusal
    daily_state = await racks.look(player, day)
    note = daily.refusal_text(t, refusal, daily_state.view.okey) if refusal else None
    if note and refusal and isinstance(refusal.why, ConfirmReason):
        await request.replace(confirm_screen(t, daily_state, note))
    else:
        await request.replace(_screen(request, daily_state, note))


@control("daily-sort")
@_on_a_day
async def _sort(request: Request, day: date) -> None:
    daily_state, sort = await request.service(Daily).look(request.asker, day), request.preferences.sort
    sorts = [*SORTS, "mine"] if daily_state.slots else list(SORTS)
    following = sorts[(sorts.index(sort if sort in sorts else "melds") + 1) % len(sorts)]
    await request.store.players.prefer(daily_state.player, sort=following)
    await request.replace(_screen(request, daily_state))


@control("daily-line")
@_on_a_day
async def _line(request: Request, day: date) -> None:
    daily_state = await request.service(Daily).look(request.asker, day)
    after = daily_state.afterwards
    await request.replace(line_screen(request.t, daily_state, after) if after else _screen(request, daily_state))


@control("daily-share")
@_on_a_day
async def _share(request: Request, day: date) -> None:
    racks, player = request.service(Daily), request.asker

    async def post(daily_state: DailyState) -> bool:
        await request.replace(_screen(request, daily_state))
        return await request.public(shared_screen(request.public_t, request.store.players, daily_state))

    is_posted = await racks.share(player, day, post)
    if not is_posted:
        await request.replace(_screen(request, await racks.look(player, day)))
    if is_posted is False:
        await request.private(request.t(daily.NOT_SHARED))


@control("daily-web")
async def _link(request: Request) -> None:
    check_asker_not_banned(request)
    text = request.t("This link shows **your rack**, so keep it to yourself.")
    await send_link(request, request.t("Daily rack"), text, request.place, path="?daily")
