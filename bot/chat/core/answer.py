"""The one error handler. Every command, click and form runs inside `answer`."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec

from bot.chat.core.request import Interaction, Request
from bot.chat.messages.reply import DEFER_SECONDS
from bot.text.i18n import N_
from bot.text.refusals import explain, storage_fault
from bot.text.user_error import UserError
from data.engine.errors import StorageFailed
from okey.table.refusal import Refused

log = logging.getLogger(__name__)
P = ParamSpec("P")

_IN_PART = N_(
    "The bot's database failed after at least part of this was stored. Look at what changed before you try again."
)


def _buy_time(request: Request) -> None:
    if not request.answered:  # An answer that is under way watches the time itself.
        request.chat.background.start(request.acknowledge())


def _works_anywhere(request: Request) -> bool:
    """Outside a server, a control can only have come from a command that is offered there, or from a direct message."""
    command = request.interaction.command
    installs = command.allowed_installs if command else None
    is_ours = request.store.database.shard_set.owns(request.server)
    return is_ours and (command is None or bool(installs and installs.user))


async def answer(
    interaction: Interaction,
    action: Callable[Concatenate[Request, P], Awaitable[object]],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    request = Request(interaction)
    loop = asyncio.get_running_loop()
    watchdog = loop.call_later(DEFER_SECONDS, _buy_time, request)
    request.chat.background.adopt()
    try:
        if not request.server and not _works_anywhere(request):
            raise UserError(N_("Okey is played in a server. Use `/okey join` in one of its channels."))
        await request.notice_profile(interaction.user)
        await action(request, *args, **kwargs)
        if not request.answered:
            await request.acknowledge()
    except UserError as user_error:
        await request.private(user_error.text(request.t))
    except Refused as refused:
        await request.private(explain(request.t, refused.refusal))
    except StorageFailed as failure:
        log.error(
            "server=%d channel=%d storage failed: %s", request.server, request.channel, failure.__cause__ or failure
        )
        in_part = request.store.database.has_changed()
        await request.private(request.t(_IN_PART) if in_part else storage_fault(request.t, failure))
    except Exception:
        log.exception("server=%d channel=%d an interaction failed", request.server, request.channel)
        await request.private(request.t("Something went wrong on our side. Your game is safe: try again."))
    finally:
        watchdog.cancel()
