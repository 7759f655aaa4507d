"""The set position that each person is at. It is stored with every move, so chat and the page share it."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, Protocol
from weakref import WeakValueDictionary

from bot.hall.runtime.clock import Clock
from bot.hall.runtime.search_pools import SearchPools
from bot.hall.table.admission import check_admitted
from data.players import Attempt
from data.store import Store
from okey.game import Advice
from okey.games import GAMES
from okey.learn.position import Mistake, Position, reach, try_moves
from okey.learn.shown import as_table
from okey.moves import Move, parse_move
from okey.plans import Plan
from okey.table.refusal import Refused, Why
from okey.table.views import RackView


class Source(Protocol):
    """Where the positions of one kind come from."""

    async def find(self, player: int, key: str) -> Position | None: ...

    async def judged(self, player: int, position: Position, mistake: Mistake | None) -> None:
        """Told of each mistake, and with None when the position is solved."""

    async def following(self, player: int, position: Position) -> str | None:
        """The key of the position to offer next."""


class Shown(NamedTuple):
    position: Position
    rack: RackView
    solution: Move | None
    """None once it is solved."""
    following: str | None = None

    @property
    def told_solution(self) -> Move | None:
        return self.solution if self.position.tells_answer else None


class Attempts:
    def __init__(self, store: Store, clock: Clock, search_pools: SearchPools) -> None:
        self._store, self._clock, self._search_pools = store, clock, search_pools
        self.sources: dict[str, Source] = {}
        """By the kind that a position's key begins with."""
        self.followers: list[Callable[[int], None]] = []
        """Each is given the player whose attempt has changed."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def _lock(self, player: int) -> asyncio.Lock:
        return self._locks.setdefault(player, asyncio.Lock())

    def _stored(self, player: int) -> Attempt:
        check_admitted(self._store, player, self._clock.now())
        return self._store.players[player].preferences.attempt

    async def _keep(self, player: int, attempt: Attempt) -> None:
        await self._store.players.prefer(player, attempt=attempt)
        for follower in self.followers:
            follower(player)

    async def _find(self, player: int, key: str) -> Position | None:
        source = self.sources.get(key.partition("-")[0])
        return await source.find(player, key) if source else None

    async def present(self, player: int) -> Shown | None:
        """None if they are at no position."""
        attempt = self._stored(player)
        if (position := await self._find(player, attempt.key)) is None:
            return None
        made = tuple(map(parse_move, attempt.moves))
        reached = await self._search_pools.for_player(player, reach, position, made)
        server = self._store.players[player].server
        rack = as_table(position, reached, player, server, attempt.begun, attempt.move)
        following = None if reached.solution else await self.sources[position.kind].following(player, position)
        return Shown(position, rack, reached.solution, following)

    async def begin(self, player: int, key: str) -> None:
        """Set a position up afresh. With an unknown key, they are at none."""
        async with self._lock(player):
            known = key if await self._find(player, key) else ""
            await self._keep(player, Attempt(key=known, begun=self._stored(player).move + 1))

    async def play(self, player: int, wanted: Move | Plan, at_move: int) -> Mistake | None:
        """A mistake changes nothing. Raises Refused if the move number is not the present one."""
        async with self._lock(player):
            attempt = self._stored(player)
            position, made = await self._find(player, attempt.key), tuple(map(parse_move, attempt.moves))
            if position is None or at_move != attempt.move or position.is_solved(position.after(made)):
                raise Refused(Why.STALE)
            source = self.sources[position.kind]
            outcome = await self._search_pools.for_player(player, try_moves, position, made, wanted)
            if isinstance(outcome, Mistake):
                await source.judged(player, position, outcome)
                return outcome
            if position.is_solved(position.after(outcome)):
                await source.judged(player, position, None)
            await self._keep(player, attempt.model_copy(update={"moves": tuple(map(str, outcome))}))
            return None

    async def advice(self, player: int, shown: Shown) -> Advice:
        if shown.solution is None:
            raise Refused(Why.HINT_OUT_OF_TURN)
        if not shown.position.tells_answer:
            raise Refused(Why.NO_HINTS_IN_A_DRILL)
        assess = GAMES[shown.position.game].assess
        return await self._search_pools.for_player(player, assess, shown.rack.hand, shown.solution)
