"""Timing answers and counting refusals, from the requests that go to Discord."""

import time
from types import SimpleNamespace

import aiohttp

from bot.metrics.figures import Figures

REFUSALS = (401, 403, 429)
_GIVEN_UP_SECONDS = 10.0


class Tracing:
    def __init__(self, figures: Figures) -> None:
        self._figures = figures
        self._arrived: dict[str, float] = {}
        """By interaction, the oldest first."""
        for status in REFUSALS:
            figures.refused.labels(status)

    def arrived(self, interaction: int) -> None:
        self._arrived[str(interaction)] = time.perf_counter()

    def give_up(self) -> None:
        """An interaction that never got an answer counts as a very slow one."""
        now = time.perf_counter()
        for interaction, arrived in list(self._arrived.items()):
            if now - arrived < _GIVEN_UP_SECONDS:
                break
            self._figures.answer.observe(now - self._arrived.pop(interaction))

    async def ended(self, _: aiohttp.ClientSession, __: SimpleNamespace, end: aiohttp.TraceRequestEndParams) -> None:
        status, parts = end.response.status, end.url.parts
        if status in REFUSALS:
            self._figures.refused.labels(status).inc()
        elif status < 300 and parts[-1] == "callback" and (arrived := self._arrived.pop(parts[-3], None)):
            self._figures.answer.observe(time.perf_counter() - arrived)
