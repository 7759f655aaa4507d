"""All the tournaments that are not over."""

import asyncio
import secrets
from collections.abc import Callable

from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.outcomes import may_refuse
from bot.hall.table.live import LiveTable
from bot.hall.tournament.live import LiveTournament
from bot.hall.tournament.opener import Opener, ThreadProvider
from bot.hall.tournament.runner import TournamentRunner
from data.admin_log import Note
from data.store import Store
from data.tournament.tournaments import Also, Stored
from okey.pad.state import Pad
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place
from okey.tournament import entry


class Tournaments:
    def __init__(self, hall: Hall, thread_provider: ThreadProvider, store: Store, clock: Clock) -> None:
        self._hall, self._thread_provider, self._store, self._clock = hall, thread_provider, store, clock
        self._live_tournaments: dict[int, tuple[LiveTournament, TournamentRunner]] = {}
        self._greeters: list[Callable[[LiveTournament], None]] = []
        self._creating = asyncio.Lock()
        self._is_started = False
        hall.on_table(self._follow)
        hall.on_web_tokens_ended(self._wake_in)

    def on_tournament(self, greet: Callable[[LiveTournament], None]) -> None:
        """Be given each tournament that is made or loaded. One that has ended is loaded until that is announced."""
        self._greeters.append(greet)

    async def load(self) -> None:
        """After the hall has loaded its tables."""
        for stored in await self._store.tournaments.load_live():
            self._admit(stored)
        for table in self._hall:
            fixture = table.state.fixture
            live_tournament = self._live_tournaments.get(fixture.tournament) if fixture else None
            if fixture and live_tournament is None:
                await table.wind_up("admin" if table.state.match else "called off")

    def start(self) -> None:
        """Nothing moves on before the front ends can be reached."""
        self._is_started = True
        for live_tournament, _ in list(self._live_tournaments.values()):
            live_tournament.refresh()

    def after_outage(self) -> None:
        """Storage was away, and each round gets that time back."""
        for _, runner in self._live_tournaments.values() if self._is_started else ():
            runner.after_outage()

    def retire(self, id: int) -> None:
        """Its end has been announced."""
        if found := self._live_tournaments.pop(id, None):
            found[1].job.remove()

    def _admit(self, stored: Stored) -> None:
        live_tournament = LiveTournament(stored, self._hall, self._store, self._clock)
        opener = Opener(live_tournament, self._thread_provider, self._hall, self._store, self._clock)
        runner = TournamentRunner(live_tournament, opener, self._thread_provider, self._hall, self._store, self._clock)
        self._live_tournaments[stored.state.id] = live_tournament, runner
        live_tournament.follow(runner.job.wake)
        for greet in self._greeters:
            greet(live_tournament)
        if self._is_started:
            live_tournament.refresh()

    def _wake_in(self, server: int) -> None:
        for live_tournament in self.of_server(server) if self._is_started else ():
            live_tournament.refresh()

    def _follow(self, table: LiveTable) -> None:
        """A tournament hears of a table's lobby, deals and results, and not of every move."""
        if (fixture := table.state.fixture) is None:
            return
        seen: list[object] = []

        def changed() -> None:
            state = table.state
            progress = state.stage, state.hand, state.match.hands if state.match else state.seats
            if seen != [progress] and self._is_started and (found := self._live_tournaments.get(fixture.tournament)):
                seen[:] = [progress]
                found[0].refresh()

        table.feed.follow(changed)

    def follow_pad(self, pad: Pad) -> None:
        if pad.fixture and pad.is_closed:
            self._wake_in(pad.place.server)

    def get(self, server: int, id: int) -> LiveTournament | None:
        return next(
            (live_tournament for live_tournament in self.of_server(server) if live_tournament.state.id == id), None
        )

    def of_server(self, server: int) -> list[LiveTournament]:
        return [
            live_tournament
            for live_tournament, _ in self._live_tournaments.values()
            if live_tournament.state.server == server and not live_tournament.state.is_over
        ]

    def at(self, server: int, channel: int) -> LiveTournament | None:
        """The tournament of a channel, or of one of its rounds' threads."""
        for live_tournament in self.of_server(server):
            threads = (pairing.channel for round in live_tournament.state.played for pairing in round.pairings)
            if channel == live_tournament.state.channel or channel in threads:
                return live_tournament
        return None

    @may_refuse
    async def create(
        self, place: Place, plan: entry.Plan, note: Note | None, also: Also | None = None
    ) -> LiveTournament:
        async with self._creating:
            if self.at(place.server, place.channel):
                raise Refused(Why.HAS_A_TOURNAMENT)
            secret = secrets.token_hex(32)
            tournament = entry.new(place, self._store.servers.settings(place.server), plan, secret, self._clock.now())
            if not tournament.real_tiles:
                self._thread_provider.check(tournament)
            await self._store.tournaments.create(tournament, secret, note, self._admit, also)
            live_tournament = self.at(place.server, place.channel)
            assert live_tournament
            return live_tournament

    async def abandon(self, server: int, channel: int | None) -> None:
        """Call off those of a server that is gone, or of a channel that is."""
        for live_tournament in self.of_server(server):
            if channel is None or channel in (live_tournament.state.channel, live_tournament.state.parent):
                await live_tournament.call_off("channel gone")
