"""The daily rack, for both front ends. Every call goes by what is stored, so a restart has nothing to load."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from datetime import date, timedelta
from functools import partial

from bot.hall.daily.daily_view import Afterwards, DailyState
from bot.hall.daily.unsaved import Unsaved
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.downtime import Downtime
from bot.hall.runtime.search_pools import SearchPools
from bot.hall.runtime.sharing import share_once
from bot.hall.table.admission import check_admitted, is_admitted
from data.daily.attempts import Ending, Key, StoredAttempt
from data.daily.days import Day, day_at, latest_date
from data.daily.racks import DailyRack
from data.settings.zones import zone_of
from data.store import Store
from okey.daily.attempt import replay
from okey.daily.coach import marks_of, puzzle_of
from okey.daily.places import Placed, placed
from okey.daily.streak import streak
from okey.errors import IllegalMove, Rule
from okey.layout import Slots
from okey.moves import Declare, Discard, Move, TileMove
from okey.plans import ConfirmReason
from okey.table.refusal import Refused, Why


class Daily:
    """Its calls raise Refused."""

    def __init__(
        self, store: Store, clock: Clock, search_pools: SearchPools, background: Background, downtime: Downtime
    ) -> None:
        self._downtime = downtime
        self._store, self._clock, self._search_pools = store, clock, search_pools
        self._racks, self._attempts = store.daily_racks, store.daily_attempts
        self._opening: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._on_new_day: list[Callable[[], None]] = []
        self._on_change: list[Callable[[Key, bool], None]] = []
        self.unsaved = Unsaved(self._attempts.arrange, clock, background)

    def on_new_day(self, tell: Callable[[], None]) -> None:
        self._on_new_day.append(tell)

    def on_change(self, tell: Callable[[Key, bool], None]) -> None:
        """Be told of each attempt that changes, and whether the server's results may have changed with it."""
        self._on_change.append(tell)

    def _changed(self, key: Key, has_ended: bool = False) -> None:
        for tell in self._on_change:
            tell(key, has_ended)

    def key(self, player: int, day: date) -> Key:
        check_admitted(self._store, player, self._clock.now())
        return Key(self._store.players[player].server, day, player)

    async def today(self, server: int) -> tuple[Day, DailyRack | None]:
        """With the latest rack, which is an earlier day's until someone opens today's."""
        now, zone = self._clock.now(), zone_of(self._store.servers.settings(server).time_zone)
        last = await self._racks.latest(server, latest_date(now, zone))
        return day_at(now, zone, last.day if last else None, self._downtime.latest(server)), last

    async def todays_rack(self, server: int, locale: str) -> DailyRack:
        async with self._opening[server]:
            today, rack = await self.today(server)
            if rack is None or rack.day != today:
                secret = await self._racks.secret(server)
                puzzle, line = await self._search_pools.now(puzzle_of, secret, today.date.isoformat())
                await self._racks.add(rack := DailyRack(server, today, puzzle, line, locale))
                for tell in self._on_new_day:
                    tell()
            return rack

    async def open(self, player: int, locale: str, resumes: bool = True) -> DailyState:
        """Today's rack. With `resumes`, yesterday's comes first if they broke it off and have not opened today's."""
        check_admitted(self._store, player, self._clock.now())
        server = self._store.players[player].server
        today = (await self.todays_rack(server, locale)).day
        if await self._attempts.find(key := Key(server, today.date, player)) is None:
            before = await self._racks.latest(server, today.date - timedelta(days=1)) if resumes else None
            if before and before.day.number == today.number - 1:
                left = await self._attempts.find(key._replace(day=before.day.date))
                if left and left.moves and not left.ending:
                    return await self.look(player, before.day.date)
            await self._attempts.begin(key)
        return await self.look(player, today.date)

    async def _find(self, key: Key) -> tuple[DailyRack, StoredAttempt, Day]:
        """An attempt stays open through the day after its own. One that has ended can always be looked at."""
        stored, (today, rack) = await self._attempts.find(key), await self.today(key.server)
        if rack is None or rack.day.date != key.day:
            rack = await self._racks.latest(key.server, key.day)
        if stored is None or rack is None or (not stored.ending and rack.day.number < today.number - 1):
            raise Refused(Why.CLOSED)
        return rack, stored, today

    async def look(self, player: int, day: date) -> DailyState:
        key = self.key(player, day)
        unsaved = self.unsaved.get(key)
        rack, stored, today = await self._find(key)
        ending, afterwards, is_past = stored.ending, None, rack.day != today
        if ending:
            afterwards = Afterwards(
                ending.marks,
                replay(rack.puzzle, rack.coach).view.turns,
                streak(await self._attempts.days_played(player), today.number),
                await self.results(key.server, day),
                stored.is_shared,
            )
        return DailyState(
            player,
            rack.day,
            rack.par,
            replay(rack.puzzle, stored.moves).view,
            slots=self.unsaved.get(key) or unsaved or stored.slots,
            is_past=is_past,
            is_late=ending.at >= rack.day.ends_at if ending else is_past,
            is_ranked=stored.is_ranked,
            afterwards=afterwards,
        )

    async def results(self, server: int, day: date) -> list[Placed]:
        return self.ranked(await self._attempts.results(server, day))

    def ranked(self, results: list[tuple[int, int | None]]) -> list[Placed]:
        """Without those who are banned."""
        now = self._clock.now()
        return placed([(player, score) for player, score in results if is_admitted(self._store, player, now)])

    async def play(self, player: int, day: date, move: Move | None, at_move: int, sure: bool = False) -> None:
        """None declares with whichever tile wins. `at_move` makes a doubled or stale move harmless."""
        rack, stored, _ = await self._find(key := self.key(player, day))
        if at_move != len(stored.moves):
            raise Refused(Why.STALE)
        attempt = replay(rack.puzzle, stored.moves)
        finish = attempt.view.finish
        if finish and isinstance(move, Declare):
            move = Discard(move.tile)  # It wins just the same, and the wrong tile is refused alike.
        move = move or Declare(finish.tile if finish else attempt.view.rack[-1])
        try:
            after = attempt.apply(move).view
        except IllegalMove as error:
            raise Refused(error.rule, **error.facts) from None
        if isinstance(move, TileMove) and not after.has_won:
            if finish:
                raise Refused(Rule.WRONG_CENTRE_TILE, tile=finish.tile)
            if move.tile == after.okey and not sure:
                raise Refused(ConfirmReason.GIVES_AWAY_OKEY, move=move)
        moves, ending = (*stored.moves, move), None
        if after.is_over:
            marks = await self._search_pools.for_player(player, marks_of, rack.puzzle, moves)
            ending = Ending(self._clock.now(), after.turn if after.has_won else None, marks)
        if not await self._attempts.advance(key, moves, ending):
            raise Refused(Why.STALE)
        self._changed(key, after.is_over)

    async def share(self, player: int, day: date, post: Callable[[DailyState], Awaitable[bool]]) -> bool | None:
        async def look_and_post() -> bool:
            return await post(await self.look(player, day))

        key = self.key(player, day)
        try:
            return await share_once(partial(self._attempts.set_shared, key), look_and_post)
        finally:
            self._changed(key)

    def arrange(self, player: int, day: date, slots: Slots) -> None:
        self.unsaved.put(key := self.key(player, day), slots)
        self._changed(key)
