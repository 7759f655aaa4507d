"""Noting when the bot was down for long, so that days on which nobody could play are not held against anyone."""

import json

from bot.hall.runtime.scheduler import Scheduler
from data.daily.days import Outage
from data.store import Store

_NOTE_SECONDS = 3600.0
_LONG_SECONDS = 20 * 3600.0
"""A shorter outage cannot cover a whole day."""


class Downtime:
    def __init__(self, store: Store, scheduler: Scheduler) -> None:
        self._store, self._clock = store, scheduler.clock
        self._latest: dict[int, Outage | None] = {}
        scheduler.every(_NOTE_SECONDS, "downtime", self._note)

    def latest(self, server: int) -> Outage | None:
        return self._latest.get(self._store.database.shard_set.shard_of(server))

    async def _note(self) -> None:
        shard_set, now = self._store.database.shard_set, self._clock.now()
        for shard in shard_set.ids:
            name = f"running {shard}/{shard_set.shards}"
            noted_at, outage = json.loads(await self._store.recall(name) or f"[{now}, null]")
            if now - noted_at > _LONG_SECONDS:
                outage = noted_at, now
            self._latest[shard] = Outage(*outage) if outage else None
            await self._store.remember(name, json.dumps([now, outage]))
