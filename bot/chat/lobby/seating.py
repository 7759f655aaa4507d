"""Opening a table, and everything done in its lobby."""

from bot.chat.core.allowed_channels import check_channel, warn_if_nothing_counts
from bot.chat.core.controls import control
from bot.chat.core.find_table import check_is_shown, check_permissions, find_table
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request, unless_refused
from bot.chat.lobby.lessons_offer import offer_lessons
from bot.chat.lobby.waiting import offer
from bot.chat.table.public.fairness import cut_form
from bot.chat.table.writers.chat_table import ChatTable
from bot.hall.table.live import LiveTable
from bot.text import words
from okey.game import LEVELS, Level
from okey.games import preset_rules
from okey.table.checks import lobby_seat
from okey.table.refusal import Refusal
from okey.table.views import PublicView


async def _confirm(request: Request, table: ChatTable, text: str) -> None:
    """A click on the lobby shows in the lobby itself. A command gets a private word."""
    clicked = request.interaction.message
    is_on_lobby = clicked is not None and clicked.id == table.message.shown.message
    is_on_lobby = is_on_lobby and (table.state.match is None or not table.message.shown.started)
    if is_on_lobby:
        await request.acknowledge()
    if is_on_lobby and not request.is_thinking:
        table.message.borrow(request)
    else:
        await request.private(text)
    if request.asker in table.state.people:
        table.racks.keep_token(request.asker, request)


async def _edited(request: Request, table: ChatTable, outcome: PublicView | Refusal) -> None:
    unless_refused(outcome)
    await _confirm(request, table, request.t("Done. The lobby shows the change."))


async def _newcomer(request: Request, preset: str | None = None) -> int:
    """The asker as a stored player. Nobody is stored for a table that cannot be opened."""
    check_asker_not_banned(request)
    if request.hall.at(request.channel) is None:
        await check_channel(request)
        request.hall.access.check_may_open(request.place, preset)
        check_permissions(request)
        await warn_if_nothing_counts(request)
    return (await request.enrol()).id


async def _seated(request: Request, outcome: LiveTable | Refusal, note: str = "") -> None:
    """Someone who gets no seat is offered the other ways in."""
    if isinstance(outcome, Refusal) and request.hall.at(request.channel):
        await offer(request, await find_table(request), outcome)
        return
    table = request.chat.of(unless_refused(outcome))
    if request.asker in table.state.heirs:
        await offer(request, table)
        return
    table.message.can_attach = request.can_attach
    if table.message.shown.message is None and not await check_is_shown(request, table):
        note += " " + request.t("Discord is slow just now. The table appears as soon as it lets me post.")
    text = request.t("You are seated. Your rack appears when the match starts.")
    if table.state.match:
        text = request.t("You are seated. Your rack is on its way.")
    await _confirm(request, table, " ".join([text, *note.split()]))
    if table.state.stage == "lobby" and not table.state.fixture:
        await offer_lessons(request)


async def join(request: Request, preset: str | None) -> None:
    live = await request.hall.join(request.place, await _newcomer(request, preset), preset)
    differs = (
        preset and isinstance(live, LiveTable) and not live.state.match and preset_rules(preset) != live.state.rules
    )
    note = request.t("This table was already open with other rules. Its menu can change them.")
    await _seated(request, live, note if differs else "")


@control("join")
async def _join(request: Request, id: str) -> None:
    live = (await find_table(request, id)).live
    check_asker_not_banned(request)
    outcome = await live.join((await request.enrol()).id)
    await _seated(request, outcome if isinstance(outcome, Refusal) else live)


@control("rematch")
async def _rematch(request: Request, id: str) -> None:
    await _seated(request, await request.hall.rematch(request.place, await _newcomer(request), int(id)))


@control("start")
async def start(
    request: Request, id: str | None = None, computers: int | None = None, level: Level | None = None
) -> None:
    table = await find_table(request, id)
    unless_refused(await table.live.start(request.asker, computers, level))
    await _confirm(request, table, request.t("The match has started. Your rack is on its way."))


@control("size")
async def _size(request: Request, id: str, size: str) -> None:
    table = await find_table(request, id)
    await _edited(request, table, await table.live.resize(request.asker, int(size)))


@control("side")
async def _side(request: Request, id: str, side: str) -> None:
    table = await find_table(request, id)
    await _edited(request, table, await table.live.choose_side(request.asker, int(side)))


@control("level")
async def _level(request: Request, id: str) -> None:
    table, level = await find_table(request, id), LEVELS[LEVELS.index(request.values[0])]
    await _edited(request, table, await table.live.choose_level(request.asker, level))


@control("preset")
async def _preset(request: Request, id: str) -> None:
    table = await find_table(request, id)
    await _edited(request, table, await table.live.choose_preset(request.asker, request.values[0]))


async def cut(request: Request, word: str, id: str | None = None) -> None:
    table = await find_table(request, id)
    await _edited(request, table, await table.live.cut(request.asker, words.as_cut(word)))


@control("cut")
async def _cut(request: Request, id: str) -> None:
    if request.values:
        await cut(request, request.values[0], id)
        return
    state = (await find_table(request, id)).state
    lobby_seat(state, request.asker)
    await request.ask(cut_form(request.t, state))
