"""The port of OKEY_METRICS_LISTEN."""

import asyncio
import contextvars
import time
from collections.abc import Callable
from typing import NamedTuple

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.metrics.figures import Figures
from bot.metrics.tracing import Tracing

_TICK_SECONDS = 0.25


class Health(NamedTuple):
    is_well: bool
    word: str


class CannotMeasure(Exception):
    """The port cannot be opened. The message names the cause and the setting."""


class Monitor:
    def __init__(self, figures: Figures, health: Callable[[], Health]) -> None:
        self.figures, self.tracing, self._health = figures, Tracing(figures), health
        app = web.Application()
        app.router.add_get("/healthz", self._healthz)
        app.router.add_get("/metrics", self._metrics)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        self._tick: asyncio.TimerHandle | None = None

    async def listen(self, host: str, port: int) -> None:
        await self._runner.setup()
        try:
            # In a context of its own: a simulated Discord would otherwise wait for the port, and move its timer.
            await contextvars.Context().run(asyncio.create_task, self._start(host, port))
        except OSError as error:
            raise CannotMeasure(
                f"Cannot listen on {host}:{port}: {error.strerror}. Check OKEY_METRICS_LISTEN."
            ) from None

    async def _start(self, host: str, port: int) -> None:
        await web.TCPSite(self._runner, host, port).start()
        self._ticked(time.perf_counter())

    async def stop(self) -> None:
        if self._tick:
            self._tick.cancel()
        if self._runner.server:
            await self._runner.cleanup()

    def _ticked(self, due: float) -> None:
        now = time.perf_counter()
        self.figures.loop_lag.observe(max(0, now - due))
        self.tracing.give_up()
        self._tick = asyncio.get_running_loop().call_later(_TICK_SECONDS, self._ticked, now + _TICK_SECONDS)

    async def _healthz(self, _: web.Request) -> web.Response:
        is_well, word = self._health()
        return web.Response(text=f"{word}\n", status=200 if is_well else 503)

    async def _metrics(self, _: web.Request) -> web.Response:
        return web.Response(body=generate_latest(self.figures.registry), headers={"Content-Type": CONTENT_TYPE_LATEST})
