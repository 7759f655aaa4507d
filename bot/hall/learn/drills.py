"""Each person's deck of their own mistakes, and when each comes back."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from bot.hall.runtime.clock import Clock
from bot.hall.runtime.memo import Memo
from bot.hall.runtime.search_pools import SearchPools
from data.learn.drills import Schedule, StoredDrills
from data.store import Store
from okey.errors import Rule
from okey.learn.drill import Drill, Origin, drill_at
from okey.learn.position import Mistake, Position

_AFTER_A_MISS = (timedelta(minutes=10),)
_SPACING = Scheduler(learning_steps=_AFTER_A_MISS, relearning_steps=_AFTER_A_MISS, enable_fuzzing=False)


class Deck(NamedTuple):
    size: int = 0
    due: int = 0
    first: str | None = None
    """The key of the first that is due."""


class Drills:
    """The source of the drills' positions."""

    def __init__(self, store: Store, clock: Clock, search_pools: SearchPools) -> None:
        self._store, self._clock, self._search_pools = store, clock, search_pools
        self.stored = StoredDrills(store.database)
        self.on_looked_at: Callable[[int], None] = lambda player: None
        """Told who has asked for their deck, so that their latest hands can be worked out first."""
        self._drills: Memo[Drill | None] = Memo(256)

    async def deck(self, player: int) -> Deck:
        self.on_looked_at(player)
        found, now = await self.stored.deck(player), self._clock.now()
        due = [origin.key for origin, schedule in found.items() if schedule.due_at <= now]
        return Deck(len(found), len(due), next(iter(due), None))

    async def _drill(self, player: int, origin: Origin) -> Drill | None:
        server = self._store.players[player].server
        past = await self._store.history.past_hand(server, table=origin.table, number=origin.hand, viewer=player)
        return await self._search_pools.for_player(player, drill_at, past.record, origin) if past else None

    async def find(self, player: int, key: str) -> Position | None:
        """Only in their own deck."""
        deck = await self.stored.deck(player)
        if (origin := next((origin for origin in deck if origin.key == key), None)) is None:
            return None
        if (drill := await self._drills.get(origin, lambda: self._drill(player, origin))) is None:
            await self.stored.remove(player, origin)
            return None
        return replace(drill, is_guided=deck[origin].was_missed and deck[origin].due_at > self._clock.now())

    async def judged(self, player: int, position: Position, mistake: Mistake | None) -> None:
        """Only the first legal answer to one that is due counts."""
        assert isinstance(position, Drill)
        schedule, now = (await self.stored.deck(player)).get(position.origin), self._clock.now()
        if schedule is None or schedule.due_at > now or (mistake and isinstance(mistake.why, Rule)):
            return
        card = Card.from_json(schedule.spacing) if schedule.spacing else Card(card_id=0)
        rating = Rating.Again if mistake else Rating.Good
        card, _ = _SPACING.review_card(card, rating, datetime.fromtimestamp(now, UTC))
        following = Schedule(card.due.timestamp(), mistake is not None, card.to_json())
        await self.stored.reschedule(player, position.origin, following)

    async def first_due(self, player: int) -> str | None:
        """Its key. Those before it that today's coach no longer calls mistakes leave the deck."""
        while key := (await self.deck(player)).first:
            if await self.find(player, key):
                return key
        return None

    async def following(self, player: int, position: Position) -> str | None:
        return await self.first_due(player)
