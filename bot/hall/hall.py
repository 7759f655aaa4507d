"""All the live tables."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import replace

from bot.hall.access.checks import Access
from bot.hall.access.guests import Guests
from bot.hall.history.reviews import Reviews
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.outcomes import may_refuse
from bot.hall.runtime.scheduler import Scheduler
from bot.hall.runtime.search_pools import SearchPools
from bot.hall.runtime.services import Services
from bot.hall.solo.tables import SoloTables
from bot.hall.table.admission import check_admitted, is_admitted
from bot.hall.table.arrangements import Arrangements
from bot.hall.table.live import LiveTable
from bot.hall.table.turn_clocks import TurnClocks
from data.engine.errors import StorageFailed
from data.players import Player
from data.store import Store
from okey.table import lobby, newcomers
from okey.table.refusal import Refusal, Refused, Why
from okey.table.server_rules import Place
from okey.table.state import TableState
from okey.table.whole import Table

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, clock: Clock, background: Background, workers: int = 0) -> None:
        self._store, self._clock, self._background = store, clock, background
        self.scheduler = Scheduler(clock, background)
        self.access = Access(store, clock, self.end_web_tokens)
        self.services = Services()
        self.search_pools = SearchPools(workers)
        store.corrections.elsewhere = self.search_pools.before_leisure
        self.reviews = Reviews(self.search_pools)
        self.arrangements = Arrangements(store.arrangements, clock, background)
        self.solo = SoloTables(store, clock, self.scheduler, self.arrangements, self._make_live)
        self._by_id: dict[int, LiveTable] = {}
        self._by_channel: dict[int, LiveTable] = {}
        self._greeters: list[Callable[[LiveTable], None]] = []
        self._on_web_tokens_ended: list[Callable[[int], None]] = []
        self.on_turned_away: list[Callable[[int], Awaitable[None]]] = []
        """Each is given a server in which someone has just been banned or forgotten. It must not raise."""
        self._opening = asyncio.Lock()
        self.guests = Guests(store, self.scheduler, self.get, self._web_tokens_ended, self._make_live)
        self.on_table(self.guests.follow)
        self.on_table(TurnClocks(self, store.turn_clocks, self.scheduler).follow)

    def __iter__(self) -> Iterator[LiveTable]:
        return iter(list(self._by_id.values()))

    def on_table(self, greet: Callable[[LiveTable], None]) -> None:
        """Be given each table that is opened or loaded, in time to follow it from its first moment.

        A table that closed just before a restart is loaded too, until its end has been announced.
        """
        self._greeters.append(greet)

    def on_web_tokens_ended(self, check: Callable[[int], None]) -> None:
        """Be told the server in which some sessions may have been ended before their time, or moved."""
        self._on_web_tokens_ended.append(check)

    def _web_tokens_ended(self, server: int) -> None:
        for check in self._on_web_tokens_ended:
            check(server)

    async def end_web_tokens(self, server: int, channel: int | None = None, player: int | None = None) -> None:
        await self._store.web_tokens.end_in(server, channel, player)
        self._web_tokens_ended(server)

    async def move_web_tokens(self, players: Iterable[int], whence: Iterable[int], to: Place) -> None:
        await self._store.web_tokens.move(players, whence, to)
        self._web_tokens_ended(to.server)

    async def load(self) -> None:
        await self.arrangements.load()
        waits = await self._store.turn_clocks.load()
        for table in await self._store.tables.load_live():
            self._admit(table, waits.get((table.state.id, table.state.since), 0))
        for live in self:
            if not all(is_admitted(self._store, player, self._clock.now()) for player in live.state.involved):
                await self._remove_unwelcome(live)
        await self.guests.load()
        log.info("Loaded %d tables", len(self._by_id))

    def stop(self) -> None:
        self.scheduler.stop()
        for table in (*self, *self.solo):
            table.timer.stop()
        self.arrangements.save_now()

    def _make_live(self, table: Table) -> LiveTable:
        return LiveTable(table, self._store, self._clock, self.search_pools, self._background)

    def _admit(self, table: Table, waited: float = 0) -> None:
        state = table.state
        live = self._make_live(table)
        live.timer.resume(waited)
        self._by_id[state.id] = live
        if state.stage != "closed":
            self._by_channel[state.channel] = live
        live.feed.follow(lambda: self._release_if_closed(live))
        for greet in self._greeters:
            greet(live)
        live.feed.refresh()

    def _release_if_closed(self, table: LiveTable) -> None:
        state = table.state
        if state.stage == "closed":
            if self._by_id.pop(state.id, None) and newcomers.left_waiting(state):
                self.scheduler.until_done("next lobby", lambda: self._hand_on(state), table)
            self.arrangements.drop(state.id)
            if self.at(state.channel) is table:
                del self._by_channel[state.channel]

    def at(self, channel: int) -> LiveTable | None:
        return self.solo.at(channel) if channel < 0 else self._by_channel.get(channel)

    def get(self, server: int, id: int) -> LiveTable | None:
        table = self._by_id.get(id)
        return table if table and table.state.server == server else None

    def of_server(self, server: int) -> list[LiveTable]:
        return [table for table in self if table.state.server == server]

    @may_refuse
    async def join(self, place: Place, player: int, preset: str | None = None) -> LiveTable | Refusal:
        """Seat a player at a channel's table. If there is none, one is opened, with the preset if one is given."""
        server_rules = self._store.servers.settings(place.server)
        if preset:
            lobby.check_preset(preset, server_rules)
        return await self._seat(
            place, player, lambda state: lobby.with_preset(state, preset, server_rules) if preset else state
        )

    @may_refuse
    async def rematch(self, place: Place, player: int, match: int) -> LiveTable | Refusal:
        """As `join`, but a new table is set up as an earlier match's was."""
        old = await self._store.history.state(place.server, match)
        if old is None:
            raise Refused(Why.NO_SUCH_MATCH)
        server_rules = self._store.servers.settings(place.server)
        if old.locked and player not in (*old.invited, *old.people):
            old = replace(old, locked=False)  # A stranger opens a table of their own.
        return await self._seat(place, player, lambda state: lobby.as_rematch(state, old, server_rules))

    @may_refuse
    async def join_like(self, place: Place, player: int, other: TableState) -> LiveTable | Refusal:
        """As `join`, but a new table has another's rules."""
        server_rules = self._store.servers.settings(place.server)
        return await self._seat(place, player, lambda state: lobby.played_like(state, other, server_rules))

    async def open(self, table: Table) -> LiveTable | None:
        """Open a table that has been made elsewhere. None if its channel has one."""
        async with self._opening:
            if self.at(table.state.channel):
                return None
            await self._store.tables.create(table, self._clock.now(), self._admit)
            return self.at(table.state.channel)

    async def _hand_on(self, old: TableState) -> None:
        """Open the next lobby for those who waited at a table. After a restart, it may have been done already."""
        try:
            async with self._opening:
                if not await self._store.history.has_successor(old):
                    await self._open_for_line(old)
        except Refused:
            log.info("server=%d table=%d its line is dropped: the channel may hold no table", old.server, old.id)

    async def _open_for_line(self, old: TableState) -> None:
        server_rules, now = self._store.servers.settings(old.server), self._clock.now()
        busy = {seat.player for table in self.of_server(old.server) for seat in table.state.still_in()}
        waiting = [
            player
            for player in newcomers.left_waiting(old)
            if player not in busy and is_admitted(self._store, player, now)
        ]
        if waiting:
            self.access.check_may_open(old.place)
            table = lobby.new(old.place, server_rules, secrets.token_hex(32), now)
            state = newcomers.next_lobby(table.state, old, waiting, server_rules)
            await self._store.tables.create(table.with_state(state), now, self._admit)

    async def _seat(
        self, place: Place, player: int, prepare: Callable[[TableState], TableState]
    ) -> LiveTable | Refusal:
        if place.is_private:
            raise Refused(Why.CLOSED)
        async with self._opening:
            if (there := self.at(place.channel)) is None:
                server_rules, now = self._store.servers.settings(place.server), self._clock.now()
                check_admitted(self._store, player, now)
                self.access.check_may_open(place)
                table = lobby.new(place, server_rules, secrets.token_hex(32), now)
                table = lobby.join(table.with_state(prepare(table.state)), player, server_rules, now)
                await self._store.tables.create(table, now, self._admit)
                log.info("%s opened", self._by_channel[place.channel])
                return self._by_channel[place.channel]
        outcome = await there.join(player)
        return outcome if isinstance(outcome, Refusal) else there

    async def forget(self, server: int, player: Player, other_names: Iterable[str] = ()) -> None:
        """Erase a person, and take them from their tables. If it raises, nothing has changed."""
        await self._store.players.forget(server, player, self._clock.now(), other_names)
        self.arrangements.forget(player.id)
        await self.turn_away(server)

    async def turn_away(self, server: int) -> None:
        """Take those who have just been forgotten or banned from their tables and pages. It never fails."""
        self._web_tokens_ended(server)
        self.solo.turn_away(server)
        # A seat that was being taken meanwhile is seen once its lock is let go, so every table is asked.
        async with self._opening:
            tables = self.of_server(server)
        for table in tables:
            await self._remove_unwelcome(table)
        for follower in self.on_turned_away:
            await follower(server)

    async def _remove_unwelcome(self, table: LiveTable) -> None:
        try:
            await table.remove_unwelcome()
        except StorageFailed as failure:
            log.warning("%s keeps the seat of someone who must go, for now: storage is %s", table, failure.cause)
            self.scheduler.until_done("freeing a seat", table.remove_unwelcome, table)
        table.feed.refresh()

    def in_place(self, server: int, channel: int | None = None) -> list[LiveTable]:
        """The tables of a server, or of one channel with its threads."""
        tables = self.of_server(server)
        return [table for table in tables if channel is None or channel in (table.state.channel, table.state.parent)]
