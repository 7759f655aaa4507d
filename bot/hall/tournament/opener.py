"""Opening a round's tables, one after another. Every step is stored, so that a restart repeats none."""

import logging
from dataclasses import replace
from typing import Protocol

from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.tournament.live import Night
from data.store import Store
from okey.table.refusal import Refusal, Refused
from okey.table.server_rules import Place
from okey.table.whole import Table
from okey.tournament import rounds, tables
from okey.tournament.state import Meeting, Tournament

log = logging.getLogger(__name__)

RETRY_SECONDS = 15.0
PATIENCE_SECONDS = 5 * 60
"""For a thread, after which the night ends with the rounds that it has had."""


class Venue(Protocol):
    """Where a tournament's tables stand. `check` and `make_room` raise Refused."""

    def reaches(self, server: int) -> bool:
        """False while nothing that people do in the server gets through to us."""

    def check(self, cup: Tournament) -> None: ...

    async def make_room(self, cup: Tournament, index: int) -> int:
        """A new channel for one table of the latest round, with its players let in."""


class Opener:
    def __init__(self, night: Night, venue: Venue, hall: Hall, store: Store, clock: Clock) -> None:
        self._night, self._venue, self._hall, self._store, self._clock = night, venue, hall, store, clock
        self._not_before = 0.0

    def table(self, index: int, channel: int) -> Table:
        cup = self._night.state
        house = self._store.servers.settings(cup.server)
        return tables.table_of(cup, index, channel, house, self._night.secret, self._clock.now())

    async def open_next(self) -> float | None:
        """Take one step. Returns when to try again, if it could not."""
        cup = self._night.state
        index, meeting = next(found for found in enumerate(cup.played[-1].meetings) if not found[1].table)
        if meeting.channel is None:
            return await self._make_room(index, meeting)
        there = await self._store.history.first_table_in(cup.server, meeting.channel)
        if there is None and (opened := await self._hall.open(self.table(index, meeting.channel))):
            there = opened.state
        if there is None or there.fixture is None:  # Someone was quicker, with a table of their own.
            await self._note(index, replace(meeting, channel=None))
            return None
        for number, players in zip(meeting.entrants, meeting.players, strict=True):
            for gone in set(players) - set(self._night.state.playing(number)):
                if table := self._hall.get(cup.server, there.id):
                    await table.excuse(gone)
        await self._bring_pages(meeting, there.place)
        await self._note(index, replace(meeting, table=there.id))
        return None

    async def _note(self, index: int, meeting: Meeting) -> None:
        """The round's clock starts with its last table."""

        def step(cup: Tournament) -> Tournament:
            cup, now = cup.with_meeting(index, meeting), self._clock.now()
            return cup.with_round(rounds.timed_from(replace(cup.played[-1], drawn_at=now), cup.hands, now))

        await self._night.change(step)

    async def _make_room(self, index: int, meeting: Meeting) -> float | None:
        night = self._night
        if self._not_before - self._clock.steady() > 0.001:
            return self._clock.now() + self._not_before - self._clock.steady()
        try:
            channel = await self._venue.make_room(night.state, index)
        except Refused as refused:
            log.warning("%s has no thread for table %d: %s", night, index + 1, refused.refusal.why)
            self._not_before = self._clock.steady() + RETRY_SECONDS
            self._show(refused.refusal)
            if self._clock.now() - night.state.played[-1].drawn_at >= PATIENCE_SECONDS:
                await night.change(lambda cup: cup if cup.is_over else rounds.cut_short(cup, "no threads"))
            return self._clock.now() + RETRY_SECONDS
        self._show(None)
        await self._note(index, replace(meeting, channel=channel))
        return None

    def _show(self, obstacle: Refusal | None) -> None:
        if obstacle != self._night.obstacle:
            self._night.obstacle = obstacle
            self._night.refresh()

    async def _bring_pages(self, meeting: Meeting, place: Place) -> None:
        """From the tournament's channel and its earlier threads."""
        cup = self._night.state
        earlier = {other.channel for round in cup.played for other in round.meetings if other.channel}
        await self._hall.move_passes(meeting.people, {cup.channel, *earlier}, place)
