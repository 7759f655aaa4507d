"""The job that works off the queue, one hand at a time and only while the bot is quiet."""

from time import process_time

from bot.hall.luck.splitter import Splitter
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.scheduler import Scheduler

REST_SECONDS = 1.0
"""Between two hands."""
LOOK_SECONDS = 60.0
"""Between two looks, while there is nothing to do or the bot is busy."""
_BUSY = 0.1
"""The share of a core from which the bot's own process counts as busy."""
_HANDS_AHEAD, _MOST_ASKERS = 10, 100


class Backlog:
    def __init__(self, splitter: Splitter, scheduler: Scheduler, clock: Clock) -> None:
        self._splitter, self._clock = splitter, clock
        self._askers: dict[int, None] = {}
        self._rested_from: tuple[float, float] | None = None
        """The steady time and the CPU time at which the last run ended."""
        self._job = scheduler.add("luck", self.run)

    def put_first(self, player: int) -> None:
        """Someone looks at this person's figures, so their latest hands do not wait for a quiet time."""
        if player and len(self._askers) < _MOST_ASKERS:
            self._askers[player] = None
            self._job.wake()

    def _was_quiet(self) -> bool:
        """Since the last run. A bot that has just started is not."""
        if self._rested_from is None:
            return False
        since, used = self._rested_from
        return process_time() - used < _BUSY * (self._clock.steady() - since)

    async def run(self) -> float:
        queue, pause = self._splitter.queue, LOOK_SECONDS
        if self._askers:
            del self._askers[player := next(iter(self._askers))]
            for own in await queue.of_player(player, _HANDS_AHEAD):
                await self._splitter.split(own)
            pause = REST_SECONDS
        elif self._was_quiet() and (queued := await queue.newest()):
            await self._splitter.split(queued)
            pause = REST_SECONDS
        self._rested_from = self._clock.steady(), process_time()
        return self._clock.now() + pause
