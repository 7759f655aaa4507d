"""The ways in at a table that has no seat just now."""

from collections.abc import Awaitable, Callable

import discord

from bot.chat.core.controls import control
from bot.chat.core.find_table import find_table, scene_for
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request, unless_refused
from bot.chat.table.public.ways_in import offer_screen
from bot.chat.table.writers.chat_table import ChatTable
from bot.hall.table.live import LiveTable
from bot.text.refusals import explain
from okey.table.refusal import Refusal, Refused, Why
from okey.table.views import PublicView

NO_SEAT = (
    Why.FULL,
    Why.STARTED,
    Why.LOCKED,
    Why.PUT_OUT,
    Why.FROM_NEXT_HAND,
    Why.LINE_IS_FULL,
    Why.NO_COMPUTER_SEAT,
)


async def offer(request: Request, table: ChatTable, refusal: Refusal | None = None) -> None:
    """Say where the asker stands at this table, and what they can do instead."""
    if refusal and refusal.why not in NO_SEAT:
        raise Refused(refusal.why, **refusal.facts)
    t, player = request.t, request.asker
    has_threads = not isinstance(request.interaction.channel, discord.VoiceChannel | discord.StageChannel)
    why = explain(t, refusal) if refusal else t("The table is open to you now.")
    await request.replace(offer_screen(scene_for(request, table), player, why, has_threads))
    if player in table.state.heirs and request.channel == table.state.channel:
        table.racks.keep_token(player, request)


async def _take(request: Request, id: str, way: Callable[[LiveTable, int], Awaitable[PublicView | Refusal]]) -> None:
    check_asker_not_banned(request)
    table, player = await find_table(request, id), (await request.enrol()).id
    outcome = await way(table.live, player)
    if isinstance(outcome, Refusal):
        await offer(request, table, outcome)
    elif table.state.stage == "lobby" and player in table.state.people:
        await request.replace(request.t("You are seated. Your rack appears when the match starts."))
        table.racks.keep_token(player, request)
    else:
        await offer(request, table)


@control("takeover")
async def _take_over(request: Request, id: str) -> None:
    await _take(request, id, LiveTable.take_over)


@control("line")
async def _line_up(request: Request, id: str) -> None:
    await _take(request, id, LiveTable.line_up)


@control("ask")
async def _ask(request: Request, id: str) -> None:
    await _take(request, id, LiveTable.ask)


@control("unwait")
async def _stop_waiting(request: Request, id: str) -> None:
    table = await find_table(request, id)
    unless_refused(await table.live.stop_waiting(request.asker))
    await request.replace(request.t("You are no longer waiting for a seat here."))
