"""What happens by the calendar: seasons turn, podiums fall due, and what is to be deleted goes."""

from collections.abc import Awaitable, Callable

from bot.hall.runtime.clock import Clock
from bot.hall.runtime.scheduler import Scheduler
from bot.hall.table.live import LiveTable
from data.league.seasons import Podium, is_too_far, next_boundary
from data.store import Store

_HOUR = 3600.0


class Calendar:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        scheduler: Scheduler,
        servers: Callable[[], set[int]],
        announce: Callable[[Podium], Awaitable[bool]],
    ) -> None:
        """`servers` gives those that the bot is in. `announce` returns False if it should be tried again."""
        self._store, self._clock, self._servers, self._announce = store, clock, servers, announce
        self._owed: list[Podium] = []
        self._chores: list[Callable[[], Awaitable[bool]]] = []
        self._clean_up = scheduler.every(_HOUR, "clean-up", self._delete_what_is_due)
        self._seasons = scheduler.add("seasons", self._turn_seasons)

    def after_podiums(self, chore: Callable[[], Awaitable[bool]]) -> None:
        """Have something done at every waking, and at least hourly. It returns False to be tried again soon."""
        self._chores.append(chore)

    def wake(self) -> None:
        self._clean_up.wake()
        self._seasons.wake()

    def follow(self, table: LiveTable) -> None:
        """The last match of a closed season brings its podium."""

        def changed() -> None:
            state = table.state
            if state.stage == "closed" and any(owed[:2] == (state.server, state.season) for owed in self._owed):
                self._seasons.wake()

        table.feed.follow(changed)

    async def _delete_what_is_due(self) -> None:
        store, job, now = self._store, self._clean_up, self._clock.now()
        with job.isolating("servers"):
            await store.servers.reconcile(self._servers(), now, store.drop)
        with job.isolating("bans"):
            await store.bans.drop_lapsed(now)
        with job.isolating("traces"):
            await store.players.drop_lapsed_traces(now)
        with job.isolating("sessions"):
            await store.web_tokens.drop_expired(now)
        if not await store.database.scrub_if_owed():
            job.retry()

    async def _turn_seasons(self) -> float:
        job, due = self._seasons, [self._clock.now() + _HOUR]
        for server, season, due_at in await self._store.seasons.scheduled():
            with job.isolating(f"server={server}"):
                if next_at := await self._turn(server, season, due_at):
                    due.append(next_at)
        self._owed = await self._store.seasons.podiums_owed()
        for podium in self._owed:
            with job.isolating(f"server={podium.server}"):
                await self._announce_podium(podium)
        for chore in self._chores:
            with job.isolating(""):
                if not await chore():
                    job.retry()
        return min(due)

    async def _turn(self, server: int, season: int, due_at: float) -> float | None:
        """Turn a server's season if it is due. Returns when the one that is then open is due."""
        seasons, settings, now = self._store.seasons, self._store.servers.settings(server), self._clock.now()
        if due_at <= now:
            await seasons.close(server, season, settings, now, None)
        elif is_too_far(due_at, settings, now):
            await seasons.reschedule(server, settings, now)
        else:
            return due_at
        return next_boundary(settings, now)

    async def _announce_podium(self, podium: Podium) -> None:
        if await self._store.seasons.running(podium.server, podium.season):
            return
        if await self._announce(podium):
            await self._store.seasons.podium_is_done(podium)
        else:
            self._seasons.retry()
