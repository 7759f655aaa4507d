"""Uploading the tiles as the application's emoji. Discord's own list is the only record of them.

No event tells of a deleted emoji, so they are listed once a minute while messages are being sent.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.chat.messages.faults import DISCORD_FAULTS, describe
from bot.chat.messages.with_emoji import SOURCE
from bot.chat.pictures.emoji import draw_face
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Alarm, Clock
from bot.text.signs import FACE_NAMES, EmojiIds
from data.engine.sharing import Sharing

log = logging.getLogger(__name__)
T = TypeVar("T")
_Step = Callable[[], Awaitable[None]]

UPLOAD_SECONDS = 1.0
"""Between two uploads. Discord does not say how many it allows."""
LIST_SECONDS = 60.0
"""Between two looks at the list, while messages are being sent. No event tells of a deleted emoji."""
CONFIRM_SECONDS = 5.0
FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS = 15.0, 6 * 3600.0
OTHERS_SECONDS = 15.0
"""Between two looks at the list, while another process is uploading."""
_JOB = "emoji"
_UNKNOWN_EMOJI = 10014


class TileEmoji:
    """It makes one request at a time, and none before `start`."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._ids: dict[str, int] = {}
        self._order = list(FACE_NAMES)
        self._is_sure = self._was_used = False
        self._list_at = self._upload_at = 0.0
        self._retry_seconds = FIRST_RETRY_SECONDS
        self._is_running = self._is_busy = self._is_uploader = False
        self._alarm: Alarm | None = None
        self._task: asyncio.Task[object] | None = None

    def start(self, clock: Clock, background: Background, database: Sharing) -> None:
        self._database = database
        self._clock, self._background, self._is_running = clock, background, True
        self._plan()

    def stop(self) -> None:
        self._is_running = False
        for waiting in (self._alarm, self._task):
            if waiting:
                waiting.cancel()

    def use(self) -> EmojiIds:
        """The emoji for a message that is about to be sent."""
        if self._ids and not self._was_used:
            self._was_used = True
            self._plan()
        return self._ids

    def confirm_reason(self) -> None:
        """Discord has refused one. Signs serve until the list has been read again."""
        if self._ids:
            self._ids, self._is_sure = {}, False
            self._upload_at = self._clock.steady() + CONFIRM_SECONDS
            self._plan()

    def _missing(self) -> list[str]:
        return [name for name in self._order if name not in self._ids]

    def _plan(self) -> None:
        if self._is_busy or not self._is_running:
            return
        if self._alarm:
            self._alarm.cancel()
        steps: list[tuple[float, _Step]] = []
        if self._ids and self._was_used:
            steps.append((self._list_at, self._list))
        if self._missing():
            steps.append((self._upload_at, self._upload if self._is_sure else self._list))
        if steps:
            due, step = min(steps, key=lambda step: step[0])
            self._alarm = self._clock.call_later(due - self._clock.steady(), lambda: self._begin(step))

    def _begin(self, step: _Step) -> None:
        self._is_busy = True
        self._background.start(self._take(step))

    async def _take(self, step: _Step) -> None:
        if not self._is_running:
            return
        self._task = asyncio.current_task()
        try:
            await step()
        except DISCORD_FAULTS as fault:
            log.warning(
                "The tiles' emoji could not be listed or uploaded (%s). Signs serve for any that are missing.",
                describe(fault),
            )
            # An upload whose answer was lost may have arrived.
            self._is_sure, self._upload_at = False, self._clock.steady() + self._retry_seconds
            self._retry_seconds = min(2 * self._retry_seconds, _LAST_RETRY_SECONDS)
        if self._is_uploader and not self._missing():
            self._is_uploader = False
            await self._database.step_down(_JOB)
        self._is_busy, self._task = False, None
        self._plan()

    async def _list(self) -> None:
        self._list_at = self._clock.steady() + LIST_SECONDS
        listed = await self._client.fetch_application_emojis()
        self._ids = {emoji.name: emoji.id for emoji in listed if emoji.name in FACE_NAMES}
        self._is_sure, self._was_used = True, False

    async def _may_upload(self) -> bool:
        """One process uploads, and only by a list that it has read since it took the job."""
        was_uploader, self._is_uploader = self._is_uploader, await self._database.volunteer(_JOB)
        if not self._is_uploader:
            self._upload_at = self._clock.steady() + OTHERS_SECONDS
        self._is_sure = self._is_sure and was_uploader and self._is_uploader
        return self._is_sure

    async def _upload(self) -> None:
        if self._database.is_shared and not await self._may_upload():
            return
        name = self._missing()[0]
        # To the back, so that one that is always refused does not hold up the rest.
        self._order.remove(name)
        self._order.append(name)
        emoji = await self._client.create_application_emoji(name=name, image=draw_face(name))
        self._ids = {**self._ids, name: emoji.id}
        self._upload_at, self._retry_seconds = self._clock.steady() + UPLOAD_SECONDS, FIRST_RETRY_SECONDS
        if not self._missing():
            log.info("The tiles' emoji are uploaded.")


async def or_with_signs(send: Callable[[], Awaitable[T]]) -> T:
    """Send a screen, and once more with tiles as text if Discord refuses an emoji in it."""
    try:
        return await send()
    except discord.HTTPException as fault:
        is_emoji = fault.code == _UNKNOWN_EMOJI or (fault.status == 400 and "emoji" in fault.text.lower())
        if not is_emoji or (source := SOURCE.get()) is None:
            raise
        source.confirm_reason()
    return await send()
