"""Playing the deals of a challenge or of the weekly, and seeing how each went."""

from bot.chat.challenge.find import find_board, find_challenge
from bot.chat.challenge.offers import within_reach
from bot.chat.challenge.screens import ladder_lines, naming, progress_screen, result_screen
from bot.chat.core.controls import control
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request
from bot.chat.core.solo_rack import show_solo
from bot.chat.messages.screen import GOOD, Row, button, control_id, lines
from bot.chat.table.scene import Scene
from bot.hall.challenge.challenges import Challenges, is_offered_to
from bot.hall.challenge.results import Results
from bot.hall.challenge.weekly import Weekly
from bot.text import challenge as text
from bot.text import words
from bot.text.i18n import N_
from bot.text.user_error import UserError
from data.challenge.challenges import Challenge
from okey.table.refusal import Refused, Why


async def _show(request: Request, challenge: Challenge) -> None:
    t, players, me = request.t, request.store.players, request.asker
    board, ladder = await request.service(Results).board(challenge, me), []
    if challenge.week:
        ladder = await request.service(Weekly).ladder(request.server, challenge.week + 7 * challenge.is_over)
    if challenge.is_over:
        await request.replace(result_screen(t, players, board, ladder))
        return
    screen = progress_screen(
        t, players, board, me, is_offered_to(challenge, me), *ladder_lines(t, ladder, me, naming(t, players))
    )
    if challenge.week and (before := (await request.service(Challenges).stored.latest_weeks(request.server))[1:]):
        screen = screen._replace(
            rows=[*screen.rows, [button(t("The week before"), control_id("challenge", before[0].id))]]
        )
    await request.replace(screen)


@control("challenge")
async def _details(request: Request, id: str | None = None) -> None:
    await _show(request, await find_challenge(request, id or request.values[0]))


@control("weekly")
async def weekly(request: Request) -> None:
    await _show(request, await request.service(Weekly).current(request.server, request.locale))


@control("challenge-play")
async def _play(request: Request, id: str | int) -> None:
    check_asker_not_banned(request)
    challenge = await find_challenge(request, id)
    if not challenge.is_over and not is_offered_to(challenge, request.asker):
        raise Refused(Why.NOT_YOUR_CHALLENGE)
    live = (
        None
        if challenge.is_over
        else await request.service(Challenges).next_deal(challenge, (await request.enrol()).id)
    )
    await (show_solo(request, live) if live else _show(request, challenge))


async def play_next(request: Request) -> None:
    """One that they have begun comes first, then one that names them, and then an open one."""
    me, waiting = request.asker, []
    for one in await within_reach(request):
        played = await request.service(Challenges).played(one)
        if played.get(me, 0) < one.terms.deals:
            waiting.append((me not in played, me not in (one.terms.creator, one.terms.opponent), one.ends_at, one.id))
    if not waiting:
        raise UserError(N_("There is no challenge for you just now. `/challenge create` makes one."))
    await _play(request, min(waiting)[-1])


async def deal_ending(request: Request, scene: Scene) -> tuple[str, Row]:
    t, solo, me = request.t, scene.state.solo, request.asker
    assert solo and solo.challenge
    board = await find_board(request, solo.challenge)
    terms, id = board.challenge.terms, solo.challenge
    number = list(board.deals).index(solo.deal) + 1
    told = lines(
        t("**Deal {number} of {deals}**, in your seat:", number=number, deals=terms.deals),
        *text.deal_lines(t, terms, board.deals[solo.deal], me, naming(t, request.store.players)),
        words.small(text.order_note(t, terms)),
    )
    has_more = not board.challenge.is_over and board.played.get(me, 0) < terms.deals
    onwards = (
        button(t("Next deal"), control_id("challenge-play", id), GOOD)
        if has_more
        else button(t("Standings"), control_id("challenge", id), GOOD)
    )
    return told, [onwards, button(t("Compare"), control_id("compare", id, solo.deal))]
