"""Making simcord's still preview play by itself. Its private parts are used only here and in `switcher`.

Its clock is virtual and its page redraws only when told to, so a loop has to do both, and that loop competes
with the user's clicks. No click is lost because the page is refreshed only after a change, one lock covers
ticks and clicks, and a click is not held to the revision that it was made on: our move numbers catch stale ones.
"""

import asyncio
import time
from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import Any

import simcord

_TICK_SECONDS = 0.2


def take_over_clock(env: Any) -> None:
    """Let timers fire only when time is advanced, so that no click waits out a computer player's pause."""
    env._schedule_timer = lambda *_: None


def start_from_today(env: Any) -> None:
    env.backend.clock._epoch = datetime.now(UTC)


def name_bot(env: Any, name: str) -> None:
    env.backend.bot_user.name = name


def with_id(env: Any, id: int) -> None:
    """Give the next thing created this id, so that the demo's database knows it at the next start."""
    backend = env.backend

    def once() -> int:
        del backend.snowflake
        return id

    backend.snowflake = once


def serve_as_they_are(preview: Any, pngs: Collection[bytes]) -> None:
    """The preview decodes each image in a new process, eight at most. A rack's emoji are too many for that."""
    prepare = preview._prepare_asset

    async def prepared(context: str | None, asset: str, **options: Any) -> Any:
        _, record, body = preview._authorized_asset(context, asset)
        return ("image/png", body, record.filename) if body in pngs else await prepare(context, asset, **options)

    preview._prepare_asset = prepared


class LivePreview:
    def __init__(self, env: simcord.Env, preview: Any) -> None:
        self._env, self._preview = env, preview
        self._lock = asyncio.Lock()
        self._act = preview._action
        preview._action = self._action

    async def _action(self, context: str | None, body: Any) -> Any:
        async with self._lock:
            if isinstance(body, Mapping) and "published_revision" in body:
                body = {**body, "published_revision": self._preview._get_page(context).revision}
            return await self._act(context, body)

    async def run(self, stop: asyncio.Event) -> None:
        last = time.monotonic()
        while not stop.is_set() and not self._preview._closed:
            await asyncio.sleep(_TICK_SECONDS)
            async with self._lock:
                if self._preview._closed:
                    return
                elapsed, last = time.monotonic() - last, time.monotonic()
                await self._env.advance_time(min(elapsed, 5))
                if self._env.http_requests:
                    self._env.http_requests.clear()
                    self._env.backend.transcript.clear()
                    await self._preview.refresh()
