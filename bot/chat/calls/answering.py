"""Making a call, and answering one. An answer may come from a direct message, which belongs to no server."""

import discord

from bot.chat.calls.screens import go_button, solo_button
from bot.chat.core.controls import control
from bot.chat.core.find_table import find_table
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request, unless_refused
from bot.chat.messages.screen import Screen, lines
from bot.hall.calls.calls import Calls
from bot.hall.calls.offers import Offers
from bot.text.i18n import N_
from bot.text.user_error import UserError
from okey.calls.call import is_ready
from okey.table.waits import CALLED_LOBBY_SECONDS

_TOO_LATE = N_("That table has started or closed. `/calls free` counts you in for the next.")


@control("calls-call")
async def _call(request: Request, id: str) -> None:
    table, t = await find_table(request, id), request.t
    await request.service(Calls).call(table.live, request.asker)
    text = t(
        "I am telling those who asked to be told. This lobby now waits {minutes} minutes, and I mention you when it is "
        "full.",
        minutes=CALLED_LOBBY_SECONDS // 60,
    )
    await request.private(Screen(text, [[solo_button(t)]]))
    table.racks.keep_token(request.asker, request)


async def _is_elsewhere(request: Request, server: str, channel: str) -> bool:
    """Direct messages reach the first shard, whose process may not have the server."""
    if request.store.database.shard_set.owns(int(server)):
        return False
    t = request.t
    await request.private(Screen(t("Please answer at the table itself."), [[go_button(t, int(server), int(channel))]]))
    return True


def _player(request: Request, server: str) -> int:
    player = request.store.players.find(int(server), request.interaction.user.id)
    return player.id if player else 0


@control("calls-sit")
async def _sit(request: Request, server: str, id: str, channel: str) -> None:
    if await _is_elsewhere(request, server, channel):
        return
    live, t = request.hall.get(int(server), int(id)), request.t
    if live is None or live.state.stage != "lobby":
        raise UserError(_TOO_LATE)
    is_here = request.channel == live.state.channel
    if is_here:
        check_asker_not_banned(request)
        await request.enrol()
    player = _player(request, server)
    if not is_here and not (player and await request.service(Calls).sees(player, live.state.place)):
        raise UserError(N_("That table has closed, or I cannot tell that you may see it. Try `/okey tables` again."))
    unless_refused(await live.join(player))
    state, table = live.state, request.chat.of(live)
    row = [] if is_here else [go_button(t, state.server, state.channel)]
    row += [solo_button(t)] if is_here and not is_ready(state) else []
    seated = t("You are seated in {channel}. Go there to play.", channel=f"<#{state.channel}>")
    await request.private(
        Screen(t("You are seated. Your rack appears when the match starts.") if is_here else seated, [row])
    )
    if is_here:
        table.racks.keep_token(player, request)
    elif state.parent:
        await request.chat.threads.add(state.place, request.interaction.user.id)


@control("calls-busy")
async def busy(request: Request, server: str = "", channel: str = "0") -> None:
    server = server or str(request.server)
    if not await _is_elsewhere(request, server, channel):
        await request.service(Offers).withdraw(int(server), _player(request, server))
        await request.replace(request.t("You are not counted in. `/calls free` counts you in again."))


@control("calls-stop")
async def _stop(request: Request, server: str) -> None:
    user, t, offers = request.interaction.user, request.t, request.service(Offers)
    await request.service(Calls).listeners.stop(int(server), user.id)
    offer = offers.of(int(server), _player(request, server))
    if offer and not offer.is_ready:
        await offers.withdraw(int(server), offer.player)
    role = request.store.servers.settings(int(server)).call_role
    by_role = None
    if role and isinstance(user, discord.Member) and user.get_role(role):
        by_role = t("Calls also mention your role {role}. Give it up, or ask an admin to take it.", role=f"<@&{role}>")
    await request.private(lines(t("I will not call you again. `/calls settings` in the server changes that."), by_role))
