"""Playing the daily 101 in chat."""

from collections.abc import Awaitable, Callable
from datetime import date
from functools import wraps

from bot.chat.core.controls import control
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.page_links import send_link
from bot.chat.core.request import Request
from bot.chat.daily.actions import Action, on_a_day, share_result
from bot.chat.daily.screens_101 import confirm_screen, draft_screen, result_screen, shared_screen, stamp
from bot.hall.daily.daily_101 import Daily101, ProblemState
from bot.text import daily_101, words
from okey.daily.problem import Melds
from okey.table.refusal import Refused, Why
from okey.tiles import parse_tile

_on_a_day = on_a_day(daily_101.refusal_text)


async def _show(request: Request, state: ProblemState, order: str = "colour", note: str | None = None) -> None:
    if state.afterwards:
        await request.replace(result_screen(request.t, request.store.players, state, state.afterwards))
    else:
        await request.replace(draft_screen(request.t, state, order, bool(request.entry_ways), note))


async def _open(request: Request, resumes: bool) -> None:
    check_asker_not_banned(request)
    await _show(request, await request.service(Daily101).open((await request.enrol()).id, request.locale, resumes))


@control("daily101")
async def show(request: Request) -> None:
    await _open(request, resumes=True)


@control("daily101-today")
async def _today(request: Request) -> None:
    await _open(request, resumes=False)


@control("daily101-look")
@_on_a_day
async def _look(request: Request, day: date, order: str = "colour") -> None:
    await _show(request, await request.service(Daily101).look(request.asker, day), order)


def _on_a_draft(action: Callable[[Request, ProblemState, str], Awaitable[None]]) -> Action:
    """For a control that acts only on the melds that its message shows."""

    @_on_a_day
    @wraps(action)
    async def act(request: Request, day: date, order: str, seen: str) -> None:
        state = await request.service(Daily101).look(request.asker, day)
        if state.afterwards or seen != stamp(state.melds):
            await _show(request, state, order, request.t("That was out of date, so nothing changed."))
        else:
            await action(request, state, order)

    return act


async def _keep(request: Request, state: ProblemState, order: str, melds: Melds) -> None:
    problems = request.service(Daily101)
    await problems.draft(state.player, state.day.date, melds)
    await _show(request, await problems.look(state.player, state.day.date), order)


@control("daily101-lay")
@_on_a_draft
async def _lay(request: Request, state: ProblemState, order: str) -> None:
    tiles = tuple(parse_tile(value.partition("/")[0]) for value in request.values)
    if melds := state.position.with_tiles(state.melds, tiles):
        await _keep(request, state, order, melds)
        return
    note = request.t(
        "{tiles} is no meld. Choose three or more tiles: a run of one colour, or one number in different colours.",
        tiles=words.signs(tiles, state.position.okey),
    )
    await _show(request, state, order, note)


@control("daily101-lift")
@_on_a_draft
async def _lift(request: Request, state: ProblemState, order: str) -> None:
    await _keep(request, state, order, tuple(m for at, m in enumerate(state.melds) if str(at) not in request.values))


@control("daily101-ask")
@_on_a_draft
async def _ask(request: Request, state: ProblemState, order: str) -> None:
    await request.replace(confirm_screen(request.t, state, order))


@control("daily101-hand-in")
@_on_a_draft
async def _hand_in(request: Request, state: ProblemState, order: str) -> None:
    problems = request.service(Daily101)
    try:
        await problems.hand_in(state.player, state.day.date, state.melds)
    except Refused as refused:
        if refused.refusal.why is not Why.STALE:  # The twin of a doubled press shows the result too.
            raise
    await _show(request, await problems.look(state.player, state.day.date), order)


@control("daily101-share")
@_on_a_day
async def _share(request: Request, day: date) -> None:
    await share_result(request, request.service(Daily101), day, _show, shared_screen)


@control("daily101-web")
async def _link(request: Request) -> None:
    check_asker_not_banned(request)
    text = request.t("This link shows **your rack**, so keep it to yourself.")
    await send_link(request, request.t(daily_101.NAME), text, request.place, path="?daily101")
