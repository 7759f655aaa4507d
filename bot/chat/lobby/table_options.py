"""The controls of a table's own options."""

from typing import Any

from bot.chat.core.controls import control
from bot.chat.core.find_table import find_table, scene_for
from bot.chat.core.moderators import is_moderator
from bot.chat.core.request import Request, unless_refused
from bot.chat.lobby.table_options_screen import guest_rows, options_screen
from bot.chat.messages.screen import Screen
from bot.chat.table.writers.chat_table import ChatTable
from okey.seats import TableSeat
from okey.table.checks import check_is_host, lobby_seat, playing_seat
from okey.table.refusal import Refusal
from okey.table.views import PublicView


def _moderates(request: Request) -> bool:
    return is_moderator(request, request.interaction.user)


async def _show(request: Request, table: ChatTable, outcome: PublicView | Refusal, note: str = "") -> None:
    if unless_refused(outcome).state.stage == "closed":
        await request.replace(request.t("**The match is over.**"))
        return
    await request.replace(options_screen(scene_for(request, table), request.asker, _moderates(request), note))
    if table.state.stage == "lobby":
        table.racks.keep_token(request.asker, request)


@control("terms")
async def _open(request: Request, id: str) -> None:
    table = await find_table(request, id)
    is_in = any(seat.player == request.asker for seat in table.state.still_in())
    if not is_in and _moderates(request) and (rows := guest_rows(scene_for(request, table))):
        await request.private(Screen(request.t("As a moderator, you can put a guest out."), rows))
        return
    (playing_seat if table.state.match else lobby_seat)(table.state, request.asker)
    await _show(request, table, table.feed.public)


@control("switches")
async def _switches(request: Request, id: str) -> None:
    table = await find_table(request, id)
    await _show(request, table, await table.live.choose_switches(request.asker, request.values))


@control("rule")
async def _rule(request: Request, id: str, _option: str) -> None:
    table = await find_table(request, id)
    await _show(request, table, await table.live.choose_rule(request.asker, request.values[0]))


@control("length")
async def _hands(request: Request, id: str) -> None:
    table = await find_table(request, id)
    await _show(request, table, await table.live.choose_hands(request.asker, int(request.values[0]) or None))


@control("pace")
async def _pace(request: Request, id: str) -> None:
    table = await find_table(request, id)
    await _show(request, table, await table.live.choose_pace(request.asker, int(request.values[0])))


@control("lock")
async def _lock(request: Request, id: str, locked: str) -> None:
    table = await find_table(request, id)
    await _show(request, table, await table.live.lock(request.asker, locked == "1"))


async def _picked_people(request: Request) -> list[int]:
    """Those picked in a menu of people, as stored players. A bot cannot sit, and the banned are not stored anew."""
    data: Any = request.interaction.data
    resolved, store, players = data.get("resolved", {}), request.store, []
    for id in request.values:
        user, member = resolved["users"][id], resolved.get("members", {}).get(id, {})
        if not user.get("bot") and not store.bans.of(request.server, int(id), request.clock.now()):
            name = member.get("nick") or user.get("global_name") or user["username"]
            players.append((await store.players.enrol(request.server, int(id), name)).id)
    return players


@control("invite")
async def _invite(request: Request, id: str, asker: str | None = None) -> None:
    table = await find_table(request, id)
    check_is_host(table.state, request.asker)
    people = [int(asker)] if asker else await _picked_people(request)
    outcome = await table.live.invite(request.asker, people)
    t, welcome = request.t, sum(person in (*table.state.invited, *table.state.people) for person in people)
    note = t.plural("✅ {n} person is invited.", "✅ {n} people are invited.", welcome) if welcome else ""
    if welcome < max(1, len(request.values)):
        note += " " + t("Bots, and people who were put out or banned, cannot be invited.")
    await _show(request, table, outcome, note.strip())


@control("oust")
async def _oust(request: Request, id: str) -> None:
    table, picked = await find_table(request, id), request.values[0]
    await _show(
        request, table, await table.live.vote_out(request.asker, None if picked == "none" else TableSeat(int(picked)))
    )
