"""Another table in a thread."""

from bot.chat.core.allowed_channels import check_channel
from bot.chat.core.controls import control
from bot.chat.core.request import Request, unless_refused
from bot.chat.lobby.open_tables_screen import Listed, seated_screen
from bot.hall.table.live import LiveTable
from bot.text.i18n import N_
from bot.text.user_error import UserError
from okey.table.refusal import Refused, Why

_PATIENCE_SECONDS = 10.0


async def show_the_way(request: Request, live: LiveTable) -> None:
    """Tell the asker where they have been seated."""
    if live.state.stage != "closed":
        table = request.chat.of(live)
        await table.writer.catching_up(_PATIENCE_SECONDS)
    if live.state.ending == "unreachable":
        raise UserError(
            N_("Discord does not let me post in {channel}, so its table is closed. Ask an admin to check why."),
            channel=f"<#{live.state.channel}>",
        )
    if live.state.stage == "closed":
        raise Refused(Why.CLOSED)
    await request.replace(seated_screen(request.t, Listed(table.state, table.message.shown.message)))
    # A token posts only where it was given, so from elsewhere it would put the rack in the wrong channel.
    if request.channel == table.state.channel:
        table.racks.keep_token(request.asker, request)


@control("thread")
async def _thread(request: Request, id: str) -> None:
    threads, like = request.chat.threads, await request.store.history.state(request.server, int(id))
    await check_channel(request)
    threads.check_beside(request.place, request.asker)
    await show_the_way(
        request, unless_refused(await threads.seat_beside(request.place, (await request.enrol()).id, like))
    )
