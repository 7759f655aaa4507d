"""The job that works off the queue, one hand at a time and the more slowly the busier the bot is."""

from math import inf
from time import process_time

from bot.hall.luck.splitter import Splitter
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.scheduler import Scheduler

REST_SECONDS = 1.0
"""Between two hands, at least."""
LOOK_SECONDS = 60.0
"""Between two looks, while there is nothing to do or the bot is loaded."""
_BUSY, _LOADED = 0.1, 0.5
"""The shares of a core from which the bot's own process counts as such."""
_SHARE_WHILE_BUSY = 0.1
"""Of the time, for working out hands."""
_HANDS_AHEAD, _MOST_ASKERS = 10, 100


class Backlog:
    def __init__(self, splitter: Splitter, scheduler: Scheduler, clock: Clock, has_workers: bool) -> None:
        self._splitter, self._clock = splitter, clock
        self._most_load = _LOADED if has_workers else _BUSY
        """Without workers, a hand is worked out in the interpreter that the tables need."""
        self._askers: dict[int, None] = {}
        self._rested_from: tuple[float, float] | None = None
        """The steady time and the CPU time at which the last run ended."""
        self._job = scheduler.add("luck", self.run)

    def put_first(self, player: int) -> None:
        """Someone looks at this person's figures, so their latest hands do not wait for a quiet time."""
        if player and len(self._askers) < _MOST_ASKERS:
            self._askers[player] = None
            self._job.wake()

    def _load(self) -> float:
        """Since the last run, as a share of a core. A bot that has just started counts as loaded."""
        if self._rested_from is None:
            return inf
        since, used = self._rested_from
        seconds = self._clock.steady() - since
        return (process_time() - used) / seconds if seconds else inf

    async def run(self) -> float:
        queue, pause = self._splitter.queue, LOOK_SECONDS
        if self._askers:
            del self._askers[player := next(iter(self._askers))]
            for own in await queue.of_player(player, _HANDS_AHEAD):
                await self._splitter.split(own)
            pause = REST_SECONDS
        elif (load := self._load()) < self._most_load and (queued := await queue.newest()):
            began = self._clock.steady()
            await self._splitter.split(queued)
            owed = 0 if load < _BUSY else (self._clock.steady() - began) * (1 / _SHARE_WHILE_BUSY - 1)
            pause = min(max(REST_SECONDS, owed), LOOK_SECONDS)
        self._rested_from = self._clock.steady(), process_time()
        return self._clock.now() + pause
