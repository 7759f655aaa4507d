"""Standing offers: making and ending them, and saying who is free."""

import asyncio
from dataclasses import replace
from functools import partial

from bot.hall.calls.calls import Calls
from bot.hall.calls.gatherer import FreePlace, Gatherer
from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.scheduler import Job
from bot.hall.table.admission import check_admitted, is_admitted
from bot.hall.table.live import LiveTable
from data.calls.offers import StoredOffers
from data.store import Store
from okey.calls.call import is_ready, missing
from okey.calls.offers import Offer
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place
from okey.table.state import TableState

_LONGEST_RETRY_SECONDS = 30.0


class Offers:
    def __init__(self, hall: Hall, calls: Calls, free_place: FreePlace, store: Store, clock: Clock) -> None:
        self._hall, self._calls, self._store, self._clock = hall, calls, store, clock
        self._stored = StoredOffers(store)
        self._gatherer = Gatherer(hall, calls, self._stored, free_place, store, clock)
        self._servers: dict[int, tuple[Job, asyncio.Lock]] = {}
        hall.on_table(self._follow)
        hall.on_web_tokens_ended(self._wake_if_used)

    async def load(self) -> None:
        await self._stored.load()
        for server in self._stored.servers():
            self._server(server)

    def free(self, server: int) -> list[Offer]:
        """Who is free to play in a server, the longest waiting first."""
        now, seated = self._clock.now(), self._calls.seated(server)
        offers = sorted(self._stored.of_server(server).values(), key=lambda offer: (offer.since, offer.player))
        return [
            offer
            for offer in offers
            if offer.ends_at > now and offer.player not in seated and is_admitted(self._store, offer.player, now)
        ]

    def of(self, server: int, player: int) -> Offer | None:
        return self._stored.of_server(server).get(player)

    def asked_to(self, state: TableState) -> list[Offer]:
        """Those who have yet to press Ready there."""
        return [offer for offer in self.free(state.server) if offer.table == state.id and offer.is_asked]

    async def asked(self, server: int) -> set[int]:
        """Everyone who is being asked for Ready, once any asking that is under way is done."""
        async with self._server(server)[1]:
            return {offer.player for offer in self.free(server) if offer.is_asked}

    def awaits(self, server: int, player: int) -> TableState | None:
        """The shared table that someone should now leave their solo table for."""
        for state in (live.state for live in self._hall.of_server(server) if live.state.seeks):
            is_seated = any(seat.player == player for seat in state.still_in())
            if (is_seated and is_ready(state)) or any(offer.player == player for offer in self.asked_to(state)):
                return state
        return None

    async def offer(self, place: Place, player: int, game: str | None, until: float, fewest: int) -> None:
        """It replaces their earlier one, and keeps its place in line. Raises Refused."""
        server, now = place.server, self._clock.now()
        check_admitted(self._store, player, now)
        settings = self._store.servers.settings(server)
        if game not in (None, settings.game) and not settings.players_choose:
            raise Refused(Why.SERVER_RULES_ONLY)
        own = [live for live in self._hall.of_server(server) if any(s.player == player for s in live.state.still_in())]
        if any(live.state.stage == "playing" for live in own):
            raise Refused(Why.FREE_WHILE_PLAYING)
        job, lock = self._server(server)
        async with lock:
            offer = Offer(player=player, place=place, game=game, fewest=fewest, since=now, until=until)
            if old := self.of(server, player):
                offer = replace(old, place=place, game=game, fewest=fewest, until=until, hidden=())
            await self._stored.change(server, put=[offer])
        for live in own:  # They wait in a lobby, so that is where the others should come.
            if missing(live.state):
                await live.seek_players()
        job.wake()

    async def start_with(self, server: int, player: int, fewest: int) -> None:
        job, lock = self._server(server)
        async with lock:
            if offer := self.of(server, player):
                await self._stored.change(server, put=[replace(offer, fewest=fewest)])
        job.wake()

    async def withdraw(self, server: int, player: int) -> None:
        """It gives up a seat that the offer got them, unless the match has begun."""
        if self.of(server, player) is None:
            return
        job, lock = self._server(server)
        async with lock:
            offer = self.of(server, player)
            await self._stored.change(server, end=[player])
            if offer and offer.table and (live := self._hall.get(server, offer.table)):
                await live.leave(player, lobby_only=True)
        job.wake()

    def _server(self, server: int) -> tuple[Job, asyncio.Lock]:
        if server not in self._servers:
            work = partial(self._gather, server)
            job = self._hall.scheduler.add("offers", work, _LONGEST_RETRY_SECONDS, about=f"server={server}")
            self._servers[server] = job, asyncio.Lock()
        return self._servers[server]

    async def _gather(self, server: int) -> float | None:
        async with self._servers[server][1]:
            return await self._gatherer.gather(server)

    def _wake_if_used(self, server: int) -> None:
        if server in self._servers:
            self._servers[server][0].wake()

    def _follow(self, live: LiveTable) -> None:
        """Offers hear of who sits where, and not of every move."""
        seen: list[object] = []

        def changed() -> None:
            state = live.state
            seating: list[object] = [state.stage, min(state.hand, 2), len(state.still_in())]
            if state.stage == "lobby":
                seating.append(state)
            if seen != seating:
                seen[:] = seating
                if state.seeks:
                    self._server(state.server)
                    self._calls.refresh(state.id)
                self._wake_if_used(state.server)

        live.feed.follow(changed)
