"""Finding the table and the seat that a request is about."""

import discord

from bot.chat.request import Request
from bot.hall import clock
from bot.hall.live import LiveTable
from bot.text.complaint import Complaint
from bot.text.i18n import N_
from okey.table import match
from okey.table.state import TableState


def missing_permissions(request: Request) -> list[str]:
    granted, channel = request.interaction.app_permissions, request.interaction.channel
    needed = {N_("View Channel"): granted.view_channel}
    if isinstance(channel, discord.Thread):
        needed[N_("Send Messages in Threads")] = granted.send_messages_in_threads
        needed[N_("Manage Threads (this thread is locked)")] = granted.manage_threads or not channel.locked
    else:
        needed[N_("Send Messages")] = granted.send_messages
    return [name for name, has in needed.items() if not has]


def check_permissions(request: Request) -> None:
    if missing := missing_permissions(request):
        raise Complaint(
            N_("I need these permissions here to run a table: {permissions}. Ask an admin to grant them."),
            permissions=", ".join(map(request.t, missing)),
        )


def check_can_attach(request: Request) -> None:
    if not request.can_attach:
        raise Complaint(N_("I need the Attach Files permission here for that. Ask an admin to grant it."))


async def find_table(request: Request, id: str | None = None) -> LiveTable:
    """A control's own table, or else the channel's. Any sign of life from it lifts a pause for lost access."""
    hall = request.bot.hall
    table = hall.at(request.channel) if id is None else hall.get(request.server, int(id))
    if table is None and id is None:
        raise Complaint(N_("There is no table in this channel. Use `/okey join` to open one."))
    if table is None or table.state.stage == "closed":
        raise match.closed()
    if request.channel == table.state.channel:
        table.board.pictures = request.can_attach
        if table.state.paused == "access" and not missing_permissions(request):
            await table.change(lambda snapshot: match.set_reachable(snapshot, True, clock.now()))
            table.board.redraw()
    return table


def seat_of(request: Request, state: TableState) -> tuple[int, int]:
    """The asker's seat and player id."""
    player = request.player
    seat = state.seat_of(player.id) if player else None
    if player is None or seat is None:
        if state.stage == "lobby":
            raise Complaint(N_("You are not seated at this table. Press **Join** first."))
        raise Complaint(N_("You are watching this match, and racks are private. You can join the next one."))
    if state.seats[seat].status == "left":
        raise Complaint(N_("You left this match, so the computer plays your seat. You can join the next one."))
    return seat, player.id


def playing_seat(request: Request, state: TableState) -> tuple[int, int]:
    """As `seat_of`, for someone who is still in a running match."""
    match.check_not_closed(state)
    seat, player = seat_of(request, state)
    if state.match is None:
        raise Complaint(N_("The match has not started. Press **Start**, or use `/okey start`."))
    if seat not in state.match.standing:
        raise Complaint(N_("You are out of this match. You can follow it at the table."))
    return seat, player
