"""The daily 101, for both front ends. It has the daily rack's days."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from bot.hall.daily.daily import Daily
from bot.hall.daily.unsaved import Unsaved
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.memo import Memo
from bot.hall.runtime.search_pools import SearchPools
from bot.hall.runtime.sharing import share_once
from bot.hall.table.admission import check_admitted
from data.daily.answers import HandedIn, StoredAnswer
from data.daily.attempts import Key
from data.daily.days import Day
from data.store import Store
from okey.daily.places import Placed
from okey.daily.problem import Melds, Position, Problem
from okey.daily.problem_search import problem_of
from okey.daily.streak import streak
from okey.errors import IllegalMove
from okey.layout import Slots
from okey.table.refusal import Refused, Why


@dataclass(frozen=True, repr=False)
class Verdict:
    short_by: int
    best: Melds
    streak: int
    results: list[Placed]
    is_shared: bool


@dataclass(frozen=True, repr=False)
class ProblemState:
    """What a front end is given. The answer is only in `afterwards`, which comes with handing in."""

    player: int
    day: Day
    position: Position
    melds: Melds
    """The player's own."""
    slots: Slots
    is_past: bool
    is_late: bool
    is_ranked: bool
    afterwards: Verdict | None


class Daily101:
    """Its calls raise Refused."""

    def __init__(
        self, days: Daily, store: Store, clock: Clock, search_pools: SearchPools, background: Background
    ) -> None:
        self._days, self._store, self._clock, self._search_pools = days, store, clock, search_pools
        self._problems, self._answers = store.daily_problems, store.daily_answers
        self._searched: Memo[Problem] = Memo(16)
        self._on_change: list[Callable[[Key, bool], None]] = []
        self.unsaved = Unsaved(self._answers.arrange, clock, background)

    def on_change(self, tell: Callable[[Key, bool], None]) -> None:
        """Be told of each answer that changes, and whether the server's results may have changed with it."""
        self._on_change.append(tell)

    def _changed(self, key: Key, has_ended: bool = False) -> None:
        for tell in self._on_change:
            tell(key, has_ended)

    async def open(self, player: int, locale: str, resumes: bool = True) -> ProblemState:
        """Today's. With `resumes`, yesterday's comes first if they left a draft and have not opened today's."""
        check_admitted(self._store, player, self._clock.now())
        server = self._store.players[player].server
        today = (await self._days.todays_rack(server, locale)).day
        if await self._answers.find(key := Key(server, today.date, player)) is None:
            before = await self._store.daily_racks.latest(server, today.date - timedelta(days=1)) if resumes else None
            if before and before.day.number == today.number - 1:
                left = await self._answers.find(key._replace(day=before.day.date))
                if left and left.slots and not left.handed_in:
                    return await self.look(player, before.day.date)
            if await self._problems.find(server, today.date) is None:
                seed = await self._store.daily_racks.secret(server), today.date.isoformat()
                problem = await self._searched.get(seed, partial(self._search_pools.now, problem_of, *seed))
                await self._problems.add(server, today.date, problem)
            await self._answers.begin(key)
        return await self.look(player, today.date)

    async def _find(self, key: Key) -> tuple[Problem, StoredAnswer, Day, Day]:
        """With its day and today. A draft stays open through the day after its own."""
        stored, problem = await self._answers.find(key), await self._problems.find(key.server, key.day)
        rack, (today, _) = await self._store.daily_racks.latest(key.server, key.day), await self._days.today(key.server)
        if not (stored and problem and rack) or (not stored.handed_in and rack.day.number < today.number - 1):
            raise Refused(Why.CLOSED)
        return problem, stored, rack.day, today

    async def look(self, player: int, day: date) -> ProblemState:
        key = self._days.key(player, day)
        unsaved = self.unsaved.get(key)
        problem, stored, its_day, today = await self._find(key)
        drafts = self.unsaved.get(key), unsaved, stored.slots
        slots, answer, verdict = next((draft for draft in drafts if draft is not None), ()), stored.handed_in, None
        if answer:
            days = streak(await self._answers.days_played(player), today.number)
            verdict = Verdict(
                answer.short_by, problem.best, days, await self.results(key.server, day), stored.is_shared
            )
        return ProblemState(
            player,
            its_day,
            problem.position,
            answer.melds if answer else problem.position.melds_in(slots),
            slots,
            is_past=its_day != today,
            is_late=answer.at >= its_day.ends_at if answer else its_day != today,
            is_ranked=stored.is_ranked,
            afterwards=verdict,
        )

    async def results(self, server: int, day: date) -> list[Placed]:
        return self._days.ranked(await self._answers.results(server, day))

    def arrange(self, player: int, day: date, slots: Slots) -> None:
        self.unsaved.put(key := self._days.key(player, day), slots)
        self._changed(key)

    async def draft(self, player: int, day: date, melds: Melds) -> None:
        """As `arrange`, for melds that a message will show as made. They are stored before it does."""
        await self._answers.arrange({self._days.key(player, day): melds})
        self.arrange(player, day, melds)

    async def hand_in(self, player: int, day: date, melds: Melds) -> None:
        problem, *_ = await self._find(key := self._days.key(player, day))
        try:
            short_by = problem.short_by(melds)
        except IllegalMove as error:
            raise Refused(error.rule, **error.facts) from None
        if not await self._answers.hand_in(key, HandedIn(self._clock.now(), melds, short_by)):
            raise Refused(Why.STALE)
        self._changed(key, has_ended=True)

    async def share(self, player: int, day: date, post: Callable[[ProblemState], Awaitable[bool]]) -> bool | None:
        async def look_and_post() -> bool:
            return await post(await self.look(player, day))

        key = self._days.key(player, day)
        try:
            return await share_once(partial(self._answers.set_shared, key), look_and_post)
        finally:
            self._changed(key)
