"""Calling for players: whether a lobby may, and who is told."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.table.admission import is_admitted
from bot.hall.table.live import LiveTable
from data.calls.calls import StoredCalls
from data.calls.listeners import Listeners
from data.settings.zones import zone_of
from data.store import Store
from okey.calls import limits
from okey.calls.call import Call, missing
from okey.table.checks import lobby_seat
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place
from okey.table.state import TableState


class Calls:
    def __init__(self, hall: Hall, store: Store, clock: Clock) -> None:
        self._hall, self._store, self._clock = hall, store, clock
        self.stored, self.listeners = StoredCalls(store), Listeners(store)
        self.followers: list[Callable[[int], None]] = []
        """Each is given a table whose call, or whose asking for Ready, may have changed. It must not wait."""
        self._saving, self._addressing = asyncio.Lock(), asyncio.Lock()

    def refresh(self, table: int) -> None:
        for follower in self.followers:
            follower(table)

    async def keep(self, state: TableState) -> None:
        """Make sure that a lobby which seeks players has a call to hang its messages on."""
        async with self._saving:
            if state.id not in self.stored.by_table:
                await self.stored.save(Call(table=state.id, server=state.server, at=self._clock.now()))

    async def call(self, live: LiveTable, player: int) -> None:
        """Raises Refused."""
        async with self._saving:
            state, now = live.state, self._clock.now()
            lobby_seat(state, player)
            if not missing(state):
                raise Refused(Why.NOBODY_IS_MISSING)
            earlier = [call for call in self.stored.by_table.values() if call.server == state.server and call.caller]
            if any(call.table == state.id for call in earlier):
                raise Refused(Why.HAS_CALLED)
            limits.check_may_call(player, [(call.caller or 0, call.at) for call in earlier], now)
            is_too_soon = any(call.role and call.at > now - limits.ROLE_SECONDS for call in earlier)
            role = None if is_too_soon else live.settings.call_role
            await live.seek_players()
            await self.stored.save(Call(table=state.id, server=state.server, at=now, caller=player, role=role))
        self.refresh(state.id)

    def seated(self, server: int) -> set[int]:
        """Those at a shared table, or promised a seat in a match. A solo table keeps nobody from being called."""
        states = [live.state for live in self._hall.of_server(server)]
        return {seat.player for state in states for seat in state.still_in() if seat.player} | {
            heir for state in states for heir in state.heirs
        }

    async def sees(self, player: int, place: Place) -> bool | None:
        """None if Discord would not tell just now."""
        platform, user = self._hall.access.platform, self._store.players[player].user
        return await platform.belongs(user, place, False) if platform and user else user is not None

    def zone_name(self, server: int, listener: limits.Listener) -> str:
        return listener.choices.zone or self._store.servers.settings(server).time_zone

    def _wants(self, listener: limits.Listener, state: TableState) -> bool:
        now = self._clock.now()
        local = datetime.fromtimestamp(now, zone_of(self.zone_name(state.server, listener)))
        is_welcome = is_admitted(self._store, listener.player, now) and not state.bars(listener.player)
        return is_welcome and limits.wants_call(listener, state.game_name, local.weekday(), local.hour, now)

    async def address(self, state: TableState, asked: set[int]) -> None:
        """Choose whom a new call tells. Those who are `asked` for Ready hear of the table that way."""
        async with self._addressing:  # Or two calls at once could both take someone's one call of the day.
            call = self.stored.by_table[state.id]
            if call.caller is None or call.is_addressed:
                return
            left_out = self.seated(state.server) | asked
            listeners = limits.in_turn(await self.listeners.in_server(state.server))
            willing = [each for each in listeners if each.player not in left_out and self._wants(each, state)]
            told: list[limits.Listener] = []
            for listener in willing[: 3 * limits.MOST_PEOPLE]:  # Each costs a request.
                if len(told) < limits.MOST_PEOPLE and await self.sees(listener.player, state.place):
                    told.append(listener)
            by_dm = tuple(each.player for each in told if each.way == "dm")
            by_mention = tuple(each.player for each in told if each.way == "mention")
            await self.stored.save(replace(call, is_addressed=True, by_dm=by_dm, by_mention=by_mention))
