"""Turning a server's offers into tables. It works from the present state, so starting up is the same as carrying on."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from bot.hall.calls.calls import Calls
from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.table.admission import is_admitted
from bot.hall.table.live import LiveTable
from data.calls.offers import StoredOffers
from data.store import Store
from okey.calls.call import missing
from okey.calls.offers import Group, Offer, find_group, may_start, next_in_line
from okey.games import GAMES
from okey.table import lobby
from okey.table.refusal import Refused
from okey.table.server_rules import Place

log = logging.getLogger(__name__)

FreePlace = Callable[[Place], Awaitable[Place]]
"""The place itself if it has no table, or else a new thread beside it. Raises Refused."""

RETRY_SECONDS = 60.0
IDLE_SECONDS = 120.0
"""Someone who wants to play with computers has pressed Start by then."""


class _NoAnswer(Exception):
    """Discord would not tell who can see a channel."""


class Gatherer:
    def __init__(
        self, hall: Hall, calls: Calls, stored: StoredOffers, free_place: FreePlace, store: Store, clock: Clock
    ) -> None:
        self._hall, self._calls, self._stored, self._free_place = hall, calls, stored, free_place
        self._store, self._clock = store, clock

    async def gather(self, server: int) -> float | None:
        """Do whatever is due. Returns when to look again."""
        await self._review(server)
        times = await self._help_lobbies(server)
        try:
            for live in sorted(self._lobbies(server), key=lambda live: -len(live.state.seats)):
                await self._fill(live)
            is_held_up = await self._open_tables(server)
        except _NoAnswer:
            is_held_up = True
        finally:
            for live in self._lobbies(server):
                self._calls.refresh(live.state.id)
        times += [offer.ends_at for offer in self._stored.of_server(server).values()]
        return min([*times, *[self._clock.now() + RETRY_SECONDS] * is_held_up], default=None)

    async def _help_lobbies(self, server: int) -> list[float]:
        """A lobby that has not called takes offers once it has stood idle, if they would fill it. Returns when."""
        times = []
        for live in self._hall.of_server(server):
            state = live.state
            if not state.seeks and not state.awaited and 0 < missing(state) == len(self._next(live)):
                if state.since + IDLE_SECONDS - self._clock.now() > 0.001:
                    times.append(state.since + IDLE_SECONDS)
                else:
                    await live.seek_players()
        return times

    def _lobbies(self, server: int) -> list[LiveTable]:
        return [live for live in self._hall.of_server(server) if live.state.seeks and live.state.stage == "lobby"]

    def _available(self, server: int) -> list[Offer]:
        seated = self._calls.seated(server)
        offers = self._stored.of_server(server).values()
        return [offer for offer in offers if offer.table is None and offer.player not in seated]

    async def _review(self, server: int) -> None:
        before = self._stored.of_server(server)
        states = [live.state for live in self._hall.of_server(server) if live.state.stage == "playing"]
        playing = {seat.player for state in states for seat in state.still_in()}
        after = {player: None if player in playing else await self._reviewed(offer) for player, offer in before.items()}
        changed = [offer for player, offer in after.items() if offer and offer != before[player]]
        await self._stored.change(server, changed, [player for player, offer in after.items() if offer is None])

    async def _reviewed(self, offer: Offer) -> Offer | None:
        """What has become of an offer. None if it has ended."""
        server, now = offer.place.server, self._clock.now()
        if not is_admitted(self._store, offer.player, now):
            return None
        if offer.table is None:
            return offer if offer.until - now > 0.001 else None
        live = self._hall.get(server, offer.table)
        state = live.state if live else await self._store.history.state(server, offer.table)
        if state is None or state.ending == "admin":
            return None
        if live and state.stage == "lobby" and offer.player in state.people:
            if (ready := replace(offer, is_ready=True)).ends_at - now > 0.001:
                return ready
            if state.seeks == "gathered":  # It would deal by itself, to someone who said that they would be gone.
                await live.leave(offer.player, lobby_only=True)
            return None
        if offer.is_ready and (state.match or offer.player not in state.people):
            return None  # They have played, or got up.
        if missing(state) and not state.bars(offer.player) and offer.player not in self._calls.seated(server):
            return offer if offer.ends_at - now > 0.001 else None
        # The table went on without them, which is no fault of theirs.
        barred = [state.channel, state.parent or state.channel] if state.ending == "unreachable" else []
        back = replace(offer, table=None, is_ready=False, hidden=(*offer.hidden, *barred))
        return back if back.until > now else None

    async def _all_see(self, offers: Sequence[Offer], place: Place) -> bool:
        """Those who do not are noted, so that the next choice leaves them out."""
        blind = []
        for offer in offers:
            if (sees := await self._calls.sees(offer.player, place)) is None:
                raise _NoAnswer
            if not sees:
                blind.append(replace(offer, hidden=(*offer.hidden, place.channel)))
        await self._stored.change(place.server, put=blind)
        return not blind

    async def _ask(self, live: LiveTable, offers: Sequence[Offer]) -> None:
        await self._calls.keep(live.state)
        now = self._clock.now()
        await self._stored.change(live.state.server, [replace(o, table=live.state.id, asked_at=now) for o in offers])

    def _asked(self, live: LiveTable) -> int:
        offers = self._stored.of_server(live.state.server).values()
        return sum(o.table == live.state.id and o.is_asked and o.player not in live.state.people for o in offers)

    def _next(self, live: LiveTable) -> list[Offer]:
        state = live.state
        line = next_in_line(self._available(state.server), state.game_name, state.channel)
        return [offer for offer in line if not state.bars(offer.player)][: max(0, missing(state) - self._asked(live))]

    async def _fill(self, live: LiveTable) -> None:
        """Ask the next in line for each free seat. A gathered table deals when it can, and closes if nobody came."""
        while (offers := self._next(live)) and not await self._all_see(offers, live.state.place):
            pass
        await self._ask(live, offers)
        state, by_player = live.state, self._stored.of_server(live.state.server)
        if state.seeks != "gathered" or state.stage != "lobby":
            return
        if state.host and may_start([by_player.get(player) for player in state.people], self._asked(live) > 0):
            await live.start(state.host)
        elif not state.seats and not self._asked(live):
            await live.wind_up("empty")

    async def _open_tables(self, server: int) -> bool:
        """Returns whether a group still waits for a place."""
        settings, unusable = self._store.servers.settings(server), set[int]()
        games = list(dict.fromkeys([settings.game, *(GAMES if settings.players_choose else ())]))
        while group := find_group(self._available(server), games, unusable):
            if await self._all_see(group.offers, group.place):
                if live := await self._open(group):
                    await self._ask(live, group.offers)
                else:
                    unusable.add(group.place.channel)
        return bool(unusable)

    async def _open(self, group: Group) -> LiveTable | None:
        settings = self._store.servers.settings(group.place.server)
        try:
            self._hall.access.check_may_open(group.place)
            table = lobby.new(await self._free_place(group.place), settings, secrets.token_hex(32), self._clock.now())
        except Refused as refused:
            log.info("server=%d offers agree, but have no place: %s", group.place.server, refused.refusal.why)
            return None
        options = settings.rules_of(group.game).changes()
        state = replace(table.state, game_name=group.game, options=options, seeks="gathered")
        return await self._hall.open(table.with_state(state))
