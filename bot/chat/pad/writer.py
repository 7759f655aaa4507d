"""Keeping each pad's message up to date. It draws what is stored, so it skips to the newest, and outlives a restart."""

import logging
from functools import partial

import discord

from bot.chat.core.chat import Chat
from bot.chat.messages.faults import DISCORD_FAULTS, NO_PERMISSION, describe, is_final, may_be_the_upload
from bot.chat.pad.screens import pad_screen
from bot.hall.pad.pads import Pads
from bot.hall.runtime.scheduler import Job
from bot.text.i18n import language_of, translator
from okey.pad.state import Pad
from okey.table.refusal import Refused

log = logging.getLogger(__name__)

_LONGEST_RETRY = 15


class PadWriter:
    def __init__(self, chat: Chat, pads: Pads) -> None:
        self._chat, self._stored = chat, pads.stored
        self._jobs: dict[int, Job] = {}
        self._stale: set[int] = set()
        pads.followers.append(lambda pad: self._refresh(pad.place.server, pad.id))

    async def load(self) -> None:
        for server, id in await self._stored.unshown():
            self._refresh(server, id)

    def _refresh(self, server: int, id: int) -> None:
        self._stale.add(id)
        if id not in self._jobs:
            work, about = partial(self._catch_up, server, id), f"server={server} pad={id}"
            self._jobs[id] = self._chat.hall.scheduler.add("pad's message", work, _LONGEST_RETRY, about)
        self._jobs[id].wake()

    async def _catch_up(self, server: int, id: int) -> None:
        self._stale.discard(id)
        try:
            pad, message = await self._stored.get(server, id), await self._stored.message_of(id)
        except Refused:  # Its server's data has been deleted.
            self._jobs.pop(id).remove()
            return
        try:
            message = await self._show(pad, message)
        except DISCORD_FAULTS as fault:
            log.warning("server=%d pad=%d could not be shown: %s", server, id, describe(fault))
            if not is_final(fault):
                self._jobs[id].retry()
                return
        await self._stored.note_shown(pad, message)
        if id not in self._stale:
            self._jobs.pop(id).remove()

    async def _show(self, pad: Pad, message: int | None) -> int | None:
        try:
            return await self._send(pad, message, self._chat.uploads.work_in(pad.place.server))
        except discord.HTTPException as fault:
            if pad.stage == "open" or (fault.code != NO_PERMISSION and not may_be_the_upload(fault)):
                raise
            return await self._send(pad, message, pictures=False)

    async def _send(self, pad: Pad, message: int | None, pictures: bool) -> int | None:
        chat = self._chat
        settings, channel = chat.store.servers.settings(pad.place.server), chat.channel(pad.place.channel)
        t = translator(language_of(settings.language, pad.place.locale))
        draw = partial(pad_screen, t, pad, chat.store.players, settings, chat.web_url is not None, pictures)
        if message and await channel.edit(message, draw):
            return message
        return await channel.post(draw, f"y{pad.id}m{(message or 0) % 10**9}", pings=pad.fixture is not None)
