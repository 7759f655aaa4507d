"""Handing a pad in, and confirming it."""

from bot.chat.core.controls import control
from bot.chat.core.request import Request
from bot.chat.pad.find import asker_of, find_pad
from bot.chat.pad.screens import finish_screen, pad_screen
from bot.hall.pad.pads import Pads
from bot.text import words
from bot.text.pad import words as text
from okey.pad.state import Pad


async def _tell_status(request: Request, pad: Pad) -> None:
    names = [words.escape(name) for name in text.names_on(request.t, request.store.players, pad)]
    await request.replace(text.status(request.t, pad, names) or request.t("The pad is open again."))


@control("pad-finish")
async def ask_to_finish(request: Request, id: str | None = None) -> None:
    """One that is handed in already is shown, for when its message is far up or gone."""
    t, pad, store = request.t, await find_pad(request, id), request.store
    if pad.stage == "open":
        await request.private(finish_screen(t, pad))
    else:
        await request.private(pad_screen(t, pad, store.players, store.servers.settings(request.server), False, False))


@control("pad-finished")
async def _finish(request: Request, id: str, revision: str) -> None:
    _, pad = await request.service(Pads).finish(await asker_of(request), int(id), int(revision))
    await _tell_status(request, pad)


@control("pad-confirm")
async def _confirm(request: Request, id: str, revision: str) -> None:
    _, pad = await request.service(Pads).confirm(await asker_of(request), int(id), int(revision))
    if request.from_private_message:
        await _tell_status(request, pad)


@control("pad-reopen")
async def _reopen(request: Request, id: str) -> None:
    _, pad = await request.service(Pads).reopen(await asker_of(request), int(id))
    if request.from_private_message:
        await _tell_status(request, pad)
