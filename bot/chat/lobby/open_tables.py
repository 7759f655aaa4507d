"""`/okey tables`."""

import asyncio

import discord

from bot.chat.core.controls import control
from bot.chat.core.request import Request, unless_refused
from bot.chat.lobby.another_table import show_the_way
from bot.chat.lobby.open_tables_screen import Listed, tables_screen
from bot.chat.messages.screen import lines
from bot.hall.calls.offers import Offers
from bot.hall.table.live import LiveTable
from bot.text.i18n import N_
from bot.text.user_error import UserError


async def _sees(request: Request, live: LiveTable) -> bool | None:
    member = request.interaction.user
    assert isinstance(member, discord.Member)
    return live.state.channel == request.channel or await request.chat.visibility.sees(member, live.state.place)


def _free_people(request: Request) -> str | None:
    if count := len(request.service(Offers).free(request.server)):
        return request.t.plural(
            "🙋 {n} person is free to play. `/calls free` counts you in.",
            "🙋 {n} people are free to play. `/calls free` counts you in.",
            count,
        )
    return None


@control("tables")
async def list_tables(request: Request, page: str = "0") -> None:
    tables = request.hall.of_server(request.server)
    seen = await asyncio.gather(*(_sees(request, live) for live in tables))
    listed = [
        Listed(live.state, request.chat.of(live).message.shown.message)
        for live, is_seen in zip(tables, seen, strict=True)
        if is_seen and live.state.stage != "closed"
    ]
    screen = tables_screen(request.t, request.store.players, listed, request.asker, int(page), None not in seen)
    await request.replace(screen._replace(text=lines(screen.text, _free_people(request))))


@control("sit-at")
async def _sit_at(request: Request, id: str) -> None:
    live = request.hall.get(request.server, int(id))
    if live is None or not await _sees(request, live):
        raise UserError(N_("That table has closed, or I cannot tell that you may see it. Try `/okey tables` again."))
    unless_refused(await live.join((await request.enrol()).id))
    if live.state.parent:
        await request.chat.threads.add(live.state.place, request.interaction.user.id)
    await show_the_way(request, live)
