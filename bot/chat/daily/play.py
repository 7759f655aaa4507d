"""Playing the daily rack in chat."""

from datetime import date

from bot.chat.core.controls import control
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.page_links import send_link
from bot.chat.core.request import Request
from bot.chat.daily.actions import on_a_day, share_result
from bot.chat.daily.rack_screen import confirm_screen, rack_screen
from bot.chat.daily.results_screen import line_screen, result_screen, shared_screen
from bot.chat.table.rack.rack import SORTS
from bot.hall.daily.daily import Daily
from bot.hall.daily.daily_view import DailyState
from bot.text import daily
from okey.moves import parse_move
from okey.plans import ConfirmReason
from okey.table.refusal import Refused

_on_a_day = on_a_day(daily.refusal_text)


async def _show(request: Request, daily_state: DailyState, note: str | None = None) -> None:
    if daily_state.afterwards:
        await request.replace(result_screen(request.t, request.store.players, daily_state, daily_state.afterwards))
    else:
        sort, has_web = request.preferences.sort, bool(request.entry_ways)
        await request.replace(rack_screen(request.t, daily_state, sort, has_web, note))


async def _open(request: Request, resumes: bool) -> None:
    check_asker_not_banned(request)
    daily_state = await request.service(Daily).open((await request.enrol()).id, request.locale, resumes)
    await _show(request, daily_state)


@control("daily")
async def show(request: Request) -> None:
    await _open(request, resumes=True)


@control("daily-today")
async def _today(request: Request) -> None:
    await _open(request, resumes=False)


@control("daily-look")
@_on_a_day
async def _look(request: Request, day: date) -> None:
    await _show(request, await request.service(Daily).look(request.asker, day))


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
        await _show(request, daily_state, note)


@control("daily-sort")
@_on_a_day
async def _sort(request: Request, day: date) -> None:
    daily_state, sort = await request.service(Daily).look(request.asker, day), request.preferences.sort
    sorts = [*SORTS, "mine"] if daily_state.slots else list(SORTS)
    following = sorts[(sorts.index(sort if sort in sorts else "melds") + 1) % len(sorts)]
    await request.store.players.prefer(daily_state.player, sort=following)
    await _show(request, daily_state)


@control("daily-line")
@_on_a_day
async def _line(request: Request, day: date) -> None:
    daily_state = await request.service(Daily).look(request.asker, day)
    if daily_state.afterwards:
        await request.replace(line_screen(request.t, daily_state, daily_state.afterwards))
    else:
        await _show(request, daily_state)


@control("daily-share")
@_on_a_day
async def _share(request: Request, day: date) -> None:
    await share_result(request, request.service(Daily), day, _show, shared_screen)


@control("daily-web")
async def _link(request: Request) -> None:
    check_asker_not_banned(request)
    text = request.t("This link shows **your rack**, so keep it to yourself.")
    await send_link(request, request.t("Daily rack"), text, request.place, path="?daily")
