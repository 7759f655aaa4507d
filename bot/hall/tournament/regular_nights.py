"""Tournaments that come round by themselves. Each series has a job, which works from what is stored."""

import logging
import secrets
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol

from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.scheduler import Job
from bot.hall.table.admission import is_admitted
from bot.hall.tournament.live import LiveTournament
from bot.hall.tournament.recurrence import next_start
from bot.hall.tournament.tournaments import Tournaments
from data.admin_log import Note
from data.engine.database import Session
from data.store import Store
from data.tournament.series import StoredSeries, write_series
from okey.table.refusal import Refusal, Refused, Why
from okey.table.server_rules import Place
from okey.tournament.entry import Plan
from okey.tournament.series import REMINDER_SECONDS, Series, one_table, settled
from okey.tournament.state import Tournament

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60.0
_LATEST_SECONDS = 6 * 3600
"""After its time, a night that has not begun is given up."""
_TABLE_SECONDS = 3600
"""After its time, those who were too few have gone home."""
_BLOCKED_SECONDS = 70 * 86400
"""After its last night, a series whose channel will not take another is paused."""


class NightAnnouncer(Protocol):
    async def free_place(self, place: Place) -> Place:
        """For a table. Raises Refused."""

    async def add_event(self, night: Tournament) -> int | None:
        """0 if the bot may not. None, and below False, asks for another try."""

    async def remove_event(self, server: int, event: int) -> bool: ...

    async def remind(self, night: Tournament) -> bool: ...

    async def tell_pause(self, series: Series, night: Tournament) -> bool: ...


class NextNight(NamedTuple):
    series: Series
    tournament: Tournament


class RegularNights:
    def __init__(
        self, hall: Hall, tournaments: Tournaments, announcer: NightAnnouncer, store: Store, clock: Clock
    ) -> None:
        self._hall, self._tournaments, self._announcer = hall, tournaments, announcer
        self._store, self._clock = store, clock
        self.stored = StoredSeries(store.database)
        self._series: dict[int, Series] = {}
        self._jobs: dict[int, Job] = {}
        tournaments.on_tournament(self._follow)

    async def load(self) -> None:
        for series in await self.stored.load():
            self._keep(series)

    def next_night(self, server: int) -> NextNight | None:
        """The soonest regular night of a server whose sign-up is open."""
        nights = [
            NextNight(series, live.state)
            for series in self._series.values()
            if (live := self._tournaments.get(server, series.night)) and live.state.stage == "sign-up"
        ]
        return min(nights, key=lambda night: night.series.starts_at, default=None)

    def of_night(self, tournament: int) -> Series | None:
        """The series whose latest night that is."""
        return next((series for series in self._series.values() if series.night == tournament), None)

    async def begin(self, place: Place, plan: Plan, by_weekday: bool, note: Note) -> LiveTournament | Refusal:
        assert plan.repeat and plan.starts_at
        zone, nameless = self._store.servers.settings(place.server).time_zone, plan._replace(name="")
        series = Series(place=place, plan=nameless, zone=zone, by_weekday=by_weekday, starts_at=plan.starts_at)
        return await self._open(series, plan.name, plan.starts_at, note)

    async def resume(self, server: int, tournament: int, note: Note) -> LiveTournament | Refusal:
        """Carry on with a series that paused after that night."""
        series, night = self.of_night(tournament), await self._store.tournaments.get(server, tournament)
        if series is None or night is None or not series.paused:
            raise Refused(Why.SERIES_IS_NOT_PAUSED)
        return await self._open_next(replace(series, empty=0), night, note)

    def _keep(self, series: Series) -> None:
        self._series[series.id] = series
        if series.id not in self._jobs:
            about = f"server={series.place.server} series={series.id}"
            self._jobs[series.id] = self._hall.scheduler.add("series", partial(self._tend, series.id), about=about)

    def _follow(self, live: LiveTournament) -> None:
        def changed() -> None:
            if series := self.of_night(live.state.id):
                self._jobs[series.id].wake()

        if live.state.repeat:
            live.follow(changed)

    def _write(self, tx: Session, series: Series) -> None:
        write_series(tx, series)
        tx.on_commit(lambda: self._keep(series))

    async def _save(self, series: Series) -> Series:
        async with self._store.database.transaction() as tx:
            self._write(tx, series)
        return series

    async def _open(self, series: Series, name: str, start: float, note: Note | None) -> LiveTournament | Refusal:
        """The night and its series are stored together, so that no restart opens one twice."""

        def also(tx: Session, id: int) -> None:
            fresh = replace(series, is_reminded=False, is_settled=False, paused=None, is_pause_told=False, event=None)
            self._write(tx, replace(fresh, id=series.id or id, night=id, starts_at=start))

        plan = series.plan._replace(name=name, starts_at=start)
        outcome = await self._tournaments.create(series.place, plan, note, also)
        if not isinstance(outcome, Refusal):
            outcome.refresh()
        return outcome

    async def _open_next(self, series: Series, last: Tournament, note: Note | None) -> LiveTournament | Refusal:
        return await self._open(series, last.name, next_start(series, max(self._clock.now(), series.starts_at)), note)

    def _has_come(self, time: float) -> bool:
        return time - self._clock.now() <= 0.001

    async def _tend(self, id: int) -> float | None:
        series = self._series[id]
        if series.is_pause_told:
            return None
        if live := self._tournaments.get(series.place.server, series.night):
            return await self._await_start(series, live) if live.state.stage == "sign-up" else None
        night = await self._store.tournaments.get(series.place.server, series.night)
        if night is None or not night.is_over:
            return None
        if not series.is_settled:
            if night.cause == "one table" and not await self._seat(series, night):
                return self._clock.now() + _RETRY_SECONDS
            if series.event and not await self._announcer.remove_event(night.server, series.event):
                return self._clock.now() + _RETRY_SECONDS
            series = await self._save(settled(series, night))
        if not series.paused and isinstance(refusal := await self._open_next(series, night, None), Refusal):
            log.info("server=%d series=%d cannot open its next night: %s", night.server, id, refusal.why)
            if not self._has_come(series.starts_at + _BLOCKED_SECONDS):
                return self._clock.now() + 10 * _RETRY_SECONDS
            series = await self._save(replace(series, paused="no channel"))
        if series.paused:
            if not await self._announcer.tell_pause(series, night):
                return self._clock.now() + _RETRY_SECONDS
            async with self._store.database.transaction() as tx:
                if self._series[id].paused:  # A moderator may have resumed it already.
                    self._write(tx, replace(series, is_pause_told=True))
        return None

    async def _await_start(self, series: Series, live: LiveTournament) -> float | None:
        start = series.starts_at
        if self._has_come(start):
            if live.state.missed_start and self._has_come(start + _LATEST_SECONDS):
                await live.call_off("missed")
            return None if self._has_come(start + _LATEST_SECONDS) else start + _LATEST_SECONDS
        if series.event is None and (event := await self._announcer.add_event(live.state)) is not None:
            series = await self._save(replace(series, event=event))
        is_due = self._has_come(start - REMINDER_SECONDS)
        if is_due and not series.is_reminded and await self._announcer.remind(live.state):
            series = await self._save(replace(series, is_reminded=True))
        if series.event is None or (is_due and not series.is_reminded):
            return self._clock.now() + _RETRY_SECONDS
        return start if is_due else start - REMINDER_SECONDS

    async def _seat(self, series: Series, night: Tournament) -> bool:
        """Give those who came a table. After a restart they may have it already. False asks for another try."""
        now, settings = self._clock.now(), self._store.servers.settings(night.server)
        busy = {seat.player for table in self._hall.of_server(night.server) for seat in table.state.still_in()}
        people = [player for player in night.people if player not in busy and is_admitted(self._store, player, now)]
        if not people or self._has_come(series.starts_at + _TABLE_SECONDS):
            return True
        try:
            place = await self._announcer.free_place(night.place)
            table = one_table(night, people, place, settings, secrets.token_hex(32), now)
        except Refused as refused:
            log.warning(
                "server=%d series=%d has no place for a table: %s", night.server, series.id, refused.refusal.why
            )
            return False
        return await self._hall.open(table) is not None
