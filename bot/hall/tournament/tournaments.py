"""All the tournaments that are not over."""

import asyncio
import secrets
from collections.abc import Callable

from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.outcomes import may_refuse
from bot.hall.table.live import LiveTable
from bot.hall.tournament.live import Night
from bot.hall.tournament.opener import Opener, Venue
from bot.hall.tournament.runner import Director
from data.admin_log import Note
from data.store import Store
from data.tournament.tournaments import Stored
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place
from okey.tournament import entry


class Tournaments:
    def __init__(self, hall: Hall, venue: Venue, store: Store, clock: Clock) -> None:
        self._hall, self._venue, self._store, self._clock = hall, venue, store, clock
        self._nights: dict[int, tuple[Night, Director]] = {}
        self._greeters: list[Callable[[Night], None]] = []
        self._creating = asyncio.Lock()
        self._is_started = False
        hall.on_table(self._follow)
        hall.on_passes_ended(self._wake_in)

    def on_night(self, greet: Callable[[Night], None]) -> None:
        """Be given each tournament that is made or loaded. One that has ended is loaded until that is announced."""
        self._greeters.append(greet)

    async def load(self) -> None:
        """After the hall has loaded its tables."""
        for stored in await self._store.tournaments.load_live():
            self._admit(stored)
        for table in self._hall:
            fixture = table.state.fixture
            night = self._nights.get(fixture.tournament) if fixture else None
            if fixture and night is None:
                await table.wind_up("admin" if table.state.match else "called off")

    def start(self) -> None:
        """Nothing moves on before the front ends can be reached."""
        self._is_started = True
        for night, _ in list(self._nights.values()):
            night.refresh()

    def after_outage(self) -> None:
        """Storage was away, and each round gets that time back."""
        for _, director in self._nights.values() if self._is_started else ():
            director.after_outage()

    def retire(self, id: int) -> None:
        """Its end has been announced."""
        if found := self._nights.pop(id, None):
            found[1].job.remove()

    def _admit(self, stored: Stored) -> None:
        night = Night(stored, self._hall, self._store, self._clock)
        opener = Opener(night, self._venue, self._hall, self._store, self._clock)
        director = Director(night, opener, self._venue, self._hall, self._store, self._clock)
        self._nights[stored.state.id] = night, director
        night.follow(director.job.wake)
        for greet in self._greeters:
            greet(night)
        if self._is_started:
            night.refresh()

    def _wake_in(self, server: int) -> None:
        for night in self.of_server(server) if self._is_started else ():
            night.refresh()

    def _follow(self, table: LiveTable) -> None:
        """A tournament hears of a table's lobby, deals and results, and not of every move."""
        if (fixture := table.state.fixture) is None:
            return
        seen: list[object] = []

        def changed() -> None:
            state = table.state
            progress = state.stage, state.hand, state.match.hands if state.match else state.seats
            if seen != [progress] and self._is_started and (found := self._nights.get(fixture.tournament)):
                seen[:] = [progress]
                found[0].refresh()

        table.window.follow(changed)

    def get(self, server: int, id: int) -> Night | None:
        return next((night for night in self.of_server(server) if night.state.id == id), None)

    def of_server(self, server: int) -> list[Night]:
        return [night for night, _ in self._nights.values() if night.state.server == server and not night.state.is_over]

    def at(self, server: int, channel: int) -> Night | None:
        """The tournament of a channel, or of one of its rounds' threads."""
        for night in self.of_server(server):
            threads = (meeting.channel for round in night.state.played for meeting in round.meetings)
            if channel == night.state.channel or channel in threads:
                return night
        return None

    @may_refuse
    async def create(self, place: Place, plan: entry.Plan, note: Note) -> Night:
        async with self._creating:
            if self.at(place.server, place.channel):
                raise Refused(Why.HAS_A_TOURNAMENT)
            secret = secrets.token_hex(32)
            cup = entry.new(place, self._store.servers.settings(place.server), plan, secret, self._clock.now())
            self._venue.check(cup)
            await self._store.tournaments.create(cup, secret, note, self._admit)
            night = self.at(place.server, place.channel)
            assert night
            return night

    async def abandon(self, server: int, channel: int | None) -> None:
        """Call off those of a server that is gone, or of a channel that is."""
        for night in self.of_server(server):
            if channel is None or channel in (night.state.channel, night.state.parent):
                await night.call_off("channel gone")
