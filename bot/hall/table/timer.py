"""A table's one timer. It measures on the steady clock, so no jump of the wall's makes a wait longer or shorter."""

import logging
import math
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Alarm, Clock
from bot.hall.runtime.search_pools import SearchPools
from bot.hall.runtime.workers import WorkerFailed
from bot.hall.table.committer import Step, TableCommitter
from bot.hall.table.computer import auto_moves, plain_turn
from bot.hall.table.routes import Reach, Routes
from data.engine.errors import StorageFailed
from data.engine.sharing import Sharing
from data.players import Players
from okey.game import Level
from okey.hand import Hand
from okey.moves import Move
from okey.table import match
from okey.table.outcome import wind_up
from okey.table.state import Ending
from okey.table.waits import Then, Wait, wait_of
from okey.table.whole import Table
from okey.views import TableView

log = logging.getLogger(__name__)

RETRY_SECONDS = 5.0
_NOTICEABLE_SECONDS = 5.0
"""After a longer jump of the wall's clock, a deadline is shown anew."""
GRACE_SECONDS = 60.0
"""Given back on top of an outage, which may have begun this long before it was noticed."""


class Timer:
    def __init__(
        self,
        committer: TableCommitter,
        routes: Routes,
        clock: Clock,
        search_pools: SearchPools,
        background: Background,
        database: Sharing,
        players: Players,
    ) -> None:
        self._committer, self._routes, self._database = committer, routes, database
        self._clock, self._search_pools, self._background = clock, search_pools, background
        self._players = players
        self._alarm: Alarm | None = None
        self._acting = self._stopped = False
        self._standing_back = 0
        self._not_before = -math.inf
        self._held_since: float | None = clock.steady()
        """When its clock began to stand still. A table that has just been loaded has stood."""
        self._since = committer.table.state.since
        self.resume(0)

    def resume(self, waited: float) -> None:
        """Carry on with a wait that has run for so long."""
        self._began, self._began_on_wall = self._clock.steady() - waited, self._clock.now() - waited

    def give_back(self, seconds: float) -> None:
        """Time in which nobody could play. No wait gets longer than its rule allows."""
        if self._held_since is None:
            credit = min(self._clock.steady() - self._began, seconds)
            self._began, self._began_on_wall = self._began + credit, self._began_on_wall + credit

    def leave_grace(self) -> None:
        """A move could not be stored, so there must be time to make it again."""
        if wait := self.wait:
            self.give_back(max(0, self._clock.steady() + GRACE_SECONDS - self._began - wait.seconds))

    @property
    def wait(self) -> Wait | None:
        view = self._committer.table.public_view()
        alone = view.state.lone_player
        if alone is None or self._players.is_forgotten(alone):
            return wait_of(view)
        return wait_of(view, self._players[alone].preferences.speed)

    @property
    def waited(self) -> float | None:
        """For how long the present wait has run. None while it stands still."""
        return None if self._held_since is not None else self._clock.steady() - self._began

    @property
    def deadline(self) -> float:
        """When the present wait ends, by the wall's clock."""
        began = self._clock.now() - (self._clock.steady() - self._began)
        if abs(began - self._began_on_wall) > _NOTICEABLE_SECONDS:
            self._began_on_wall = began
        wait = self.wait
        return self._began_on_wall + (wait.seconds if wait else 0)

    def stop(self) -> None:
        self._stopped = True
        self.set()

    @contextmanager
    def standing_back(self) -> Iterator[None]:
        """While someone else works out the computers' moves. A move of its own would make that work stale."""
        self._standing_back += 1
        self.set()
        try:
            yield
        finally:
            self._standing_back -= 1
            self.set()

    def set(self) -> None:
        """Look at the table anew."""
        if self._alarm:
            self._alarm.cancel()
        left = self._seconds_left()
        if left is not None and not self._acting and not self._standing_back:
            self._alarm = self._clock.call_later(left, self._ring)

    def _seconds_left(self) -> float | None:
        """None if there is nothing to wait for, or the wait stands still."""
        since, wait, moment = self._committer.table.state.since, self.wait, self._clock.steady()
        if since != self._since:
            self._since = since
            self.resume(0)
        if wait is None or self._stopped or self._is_cut_off(wait):
            if self._held_since is None:
                self._held_since = moment
            return None
        if (held_since := self._held_since) is not None:
            self._held_since = None
            self.give_back(moment - held_since + GRACE_SECONDS)
        return max(self._began + wait.seconds, self._not_before) - moment

    def _is_cut_off(self, wait: Wait) -> bool:
        if self._database.standing != "owner":
            return True
        reach = self._routes.to(wait.player) if wait.player else self._routes.to_anyone(self._committer.table.state)
        return reach is Reach.DOWN

    def _ring(self) -> None:
        self._acting = True
        self._background.start(self._act())

    def _due(self) -> Wait | None:
        """Asked again and again, because the wait may have been lengthened since the alarm was set."""
        left = self._seconds_left()
        return self.wait if left is not None and left <= 0.001 else None

    async def _act(self) -> None:
        try:
            if (wait := self._due()) and wait.player:
                await self._routes.probe(wait.player)
            if wait := self._due():
                seen = self._committer.table
                step = await self._step(seen, wait.then)
                # If a player got there first, theirs stands, and the timer looks at the table anew.
                # If theirs could not be stored, the wait has been lengthened.
                await self._committer.change(
                    lambda table, now: step(table, now) if table is seen and self._due() else table
                )
        except StorageFailed as failure:
            log.error("%s waits: storage is %s", self._committer, failure.cause)
            self._not_before = self._clock.steady() + RETRY_SECONDS
        except Exception:
            log.exception("%s its timer failed", self._committer)
            self._not_before = self._clock.steady() + 6 * RETRY_SECONDS
        self._acting = False
        self.set()

    async def _step(self, table: Table, then: Then) -> Step:
        match then:
            case Then.CLOSE_LOBBY:
                return _winding_up("quiet")
            case Then.END_PAUSE:
                return _winding_up("unreachable" if table.state.paused == "access" else "deserted")
            case Then.DEAL:
                return match.deal_next
            case Then.PLAY_OUT:
                return await self._moving(table, match.stand_in, "easy", to_the_end=True)
            case Then.COMPUTER_MOVES:
                assert table.on_turn is not None
                if table.state.seat(table.on_turn).player is not None:
                    return await self._moving(table, match.stand_in, "easy")
                return await self._moving(table, match.play, table.state.level)
            case Then.TIME_OUT:
                return await self._moving(table, match.time_out, None)

    async def _moving(
        self,
        table: Table,
        play: Callable[[Table, list[Move], float], Table],
        level: Level | None,
        to_the_end: bool = False,
    ) -> Step:
        assert table.hand
        game, where = table.state.game, str(self._committer)
        choosing = self._search_pools.in_turn(auto_moves, game, table.hand, level, to_the_end, where)
        moves = await or_plain_turn(choosing, table.hand, where)
        return lambda table, now: play(table, moves, now)


async def or_plain_turn(choosing: Awaitable[list[Move]], hand: Hand[TableView], where: str) -> list[Move]:
    try:
        return await choosing
    except WorkerFailed:
        log.error("%s a computer player failed to choose, twice, and plays without thinking", where)
        return plain_turn(hand)


def _winding_up(ending: Ending) -> Step:
    return lambda table, now: wind_up(table, ending, now)
