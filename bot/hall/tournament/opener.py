"""Opening a round's tables, one after another. Every step is stored, so that a restart repeats none."""

import logging
from dataclasses import replace
from typing import Protocol

from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.tournament.live import LiveTournament
from data.store import Store
from okey.table.refusal import Refusal, Refused
from okey.table.server_rules import Place
from okey.table.whole import Table
from okey.tournament import rounds, tables
from okey.tournament.state import Pairing, Tournament

log = logging.getLogger(__name__)

RETRY_SECONDS = 15.0
PATIENCE_SECONDS = 5 * 60
"""For a thread, after which the tournament ends with the rounds that it has had."""


class ThreadProvider(Protocol):
    """Where a tournament's tables stand. `check` and `make_room` raise Refused."""

    def reaches(self, server: int) -> bool:
        """False while nothing that people do in the server gets through to us."""

    def check(self, tournament: Tournament) -> None: ...

    async def make_room(self, tournament: Tournament, index: int) -> int:
        """A new channel for one table of the latest round, with its players let in."""


class Opener:
    def __init__(
        self, live_tournament: LiveTournament, thread_provider: ThreadProvider, hall: Hall, store: Store, clock: Clock
    ) -> None:
        self._live_tournament, self._thread_provider, self._hall, self._store, self._clock = (
            live_tournament,
            thread_provider,
            hall,
            store,
            clock,
        )
        self._not_before = 0.0

    def table(self, index: int, channel: int) -> Table:
        tournament = self._live_tournament.state
        server_rules = self._store.servers.settings(tournament.server)
        return tables.table_of(
            tournament, index, channel, server_rules, self._live_tournament.secret, self._clock.now()
        )

    async def open_next(self) -> float | None:
        """Take one step. Returns when to try again, if it could not."""
        tournament = self._live_tournament.state
        index, pairing = next(found for found in enumerate(tournament.played[-1].pairings) if not found[1].table)
        if pairing.channel is None:
            return await self._make_room(index, pairing)
        there = await self._store.history.first_table_in(tournament.server, pairing.channel)
        if there is None and (opened := await self._hall.open(self.table(index, pairing.channel))):
            there = opened.state
        if there is None or there.fixture is None:  # Someone was quicker, with a table of their own.
            await self._note(index, replace(pairing, channel=None))
            return None
        for number, players in zip(pairing.entrants, pairing.players, strict=True):
            for gone in set(players) - set(self._live_tournament.state.playing(number)):
                if table := self._hall.get(tournament.server, there.id):
                    await table.excuse(gone)
        await self._bring_pages(pairing, there.place)
        await self._note(index, replace(pairing, table=there.id))
        return None

    async def _note(self, index: int, pairing: Pairing) -> None:
        """The round's clock starts with its last table."""

        def step(tournament: Tournament) -> Tournament:
            tournament, now = tournament.with_pairing(index, pairing), self._clock.now()
            return tournament.with_round(
                rounds.timed_from(replace(tournament.played[-1], drawn_at=now), tournament.hands, now)
            )

        await self._live_tournament.change(step)

    async def _make_room(self, index: int, pairing: Pairing) -> float | None:
        live_tournament = self._live_tournament
        if self._not_before - self._clock.steady() > 0.001:
            return self._clock.now() + self._not_before - self._clock.steady()
        try:
            channel = await self._thread_provider.make_room(live_tournament.state, index)
        except Refused as refused:
            log.warning("%s has no thread for table %d: %s", live_tournament, index + 1, refused.refusal.why)
            self._not_before = self._clock.steady() + RETRY_SECONDS
            self._show(refused.refusal)
            if self._clock.now() - live_tournament.state.played[-1].drawn_at >= PATIENCE_SECONDS:
                await live_tournament.change(
                    lambda tournament: tournament if tournament.is_over else rounds.cut_short(tournament, "no threads")
                )
            return self._clock.now() + RETRY_SECONDS
        self._show(None)
        await self._note(index, replace(pairing, channel=channel))
        return None

    def _show(self, obstacle: Refusal | None) -> None:
        if obstacle != self._live_tournament.obstacle:
            self._live_tournament.obstacle = obstacle
            self._live_tournament.refresh()

    async def _bring_pages(self, pairing: Pairing, place: Place) -> None:
        """From the tournament's channel and its earlier threads."""
        tournament = self._live_tournament.state
        earlier = {other.channel for round in tournament.played for other in round.pairings if other.channel}
        await self._hall.move_web_tokens(pairing.people, {tournament.channel, *earlier}, place)
