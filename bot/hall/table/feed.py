"""All that a follower has of a live table: its views, word of each change, and a place to report its route."""

import logging
from collections.abc import Callable

from bot.hall.runtime.memo import Memo
from bot.hall.runtime.search_pools import SearchPools
from bot.hall.runtime.workers import WorkerFailed
from bot.hall.table.committer import TableCommitter
from bot.hall.table.routes import Reach, Route, Routes
from bot.hall.table.talk import TableTalk
from bot.hall.table.timer import Timer
from okey.game import Advice
from okey.plans import Play
from okey.table.outcome import set_reachable
from okey.table.state import TableState
from okey.table.views import PublicView, RackView
from okey.tiles import Tiles

log = logging.getLogger(__name__)

Follower = Callable[[], None]
"""Called after every change. It must not wait: it draws the present state in its own time."""


class TableFeed:
    def __init__(
        self, committer: TableCommitter, timer: Timer, routes: Routes, search_pools: SearchPools, talk: TableTalk
    ) -> None:
        self.talk = talk
        self._committer, self._timer, self._routes, self._search_pools = committer, timer, routes, search_pools
        self._followers: list[Follower] = []
        self._searched: Memo[Play | None] = Memo(1)
        self._best: tuple[int | None, Play | None] = None, None
        """The move number at which the rack on turn was last searched, and what was found."""
        self._ranked: Memo[Tiles] = Memo(1)
        self._advised: Memo[Advice] = Memo(1)

    def __str__(self) -> str:
        return str(self._committer)

    @property
    def state(self) -> TableState:
        return self._committer.table.state

    @property
    def public(self) -> PublicView:
        return self._committer.table.public_view()

    @property
    def deadline(self) -> float:
        """When the present wait ends: a lobby's, a pause's, the break after a hand, or a turn."""
        return self._timer.deadline

    @property
    def waited(self) -> float | None:
        """For how long the present wait has run. None while it stands still."""
        return self._timer.waited

    def glance(self, player: int) -> RackView | None:
        """A player's view at once, without its best play."""
        return self._committer.table.rack_view(player)

    async def rack(self, player: int) -> RackView | None:
        """A player's present view, with its best play."""
        while (view := self.glance(player)) and view.hand.on_turn:
            game, move = self.state.game, self.state.move
            if self._best[0] != move and not game.must_search(view.hand):
                self._best = move, None
            elif self._best[0] != move and game.search_is_quick(view.hand):
                self._best = move, game.search(view.hand)
            if self._best[0] == move:
                return view._replace(best=self._best[1]) if self._best[1] else view
            best = await self._search(view)
            if self.state.move == move:
                self._best = move, best
        return view

    async def _search(self, view: RackView) -> Play | None:
        state = view.public.state
        try:
            return await self._searched.get(state.move, lambda: self._search_pools.now(state.game.search, view.hand))
        except WorkerFailed:
            log.error("%s a rack's best play could not be found, so it is shown without", self)
            return None

    async def least_fitting(self, view: RackView) -> Tiles:
        """Autocomplete asks at every letter, so it is worked out once a move."""
        state = view.public.state
        return await self._ranked.get(
            (state.move, view.seat), lambda: self._search_pools.now(state.game.least_fitting, view.hand)
        )

    async def advice(self, view: RackView, player: int) -> Advice:
        """For the player on turn. It is worked out once a move, however often they ask."""
        state = view.public.state
        return await self._advised.get(
            state.move, lambda: self._search_pools.for_player(player, state.game.hint, view.hand)
        )

    def follow(self, follower: Follower) -> None:
        self._followers.append(follower)

    def unfollow(self, follower: Follower) -> None:
        self._followers.remove(follower)

    def refresh(self) -> None:
        """Have the timer and every follower look at the table anew."""
        self._timer.set()
        for follower in list(self._followers):
            try:
                follower()
            except Exception:
                log.exception("%s a follower failed", self)

    def add_route(self, route: Route) -> None:
        self._routes.add(route)

    def reach(self, player: int) -> Reach:
        return self._routes.to(player)

    async def route_changed(self) -> None:
        """Pause a match that its people can reach by no route, or resume one that they can reach again."""
        self._timer.set()
        await self._committer.change(
            lambda table, now: set_reachable(table, self._routes.to_anyone(table.state) is not Reach.NONE, now)
        )
