"""The daily 101, for both front ends. It has the daily rack's days."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial

from bot.hall.daily.game import DailyGame
from bot.hall.runtime.memo import Memo
from data.daily.answers import DailyAnswers, HandedIn, StoredAnswer
from data.daily.days import Day
from data.daily.entries import Key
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


class Daily101(DailyGame[ProblemState]):
    @property
    def _entries(self) -> DailyAnswers:
        return self._store.daily_answers

    @cached_property
    def _searched(self) -> Memo[Problem]:
        return Memo(16)

    async def _begin(self, key: Key) -> None:
        if await self._store.daily_problems.find(key.server, key.day) is None:
            seed = await self._store.daily_racks.secret(key.server), key.day.isoformat()
            problem = await self._searched.get(seed, partial(self._search_pools.now, problem_of, *seed))
            await self._store.daily_problems.add(key.server, key.day, problem)
        await super()._begin(key)

    async def _find(self, key: Key) -> tuple[Problem, StoredAnswer, Day, Day]:
        """With its day and today."""
        stored, problem = await self._entries.find(key), await self._store.daily_problems.find(key.server, key.day)
        if not (stored and problem):
            raise Refused(Why.CLOSED)
        rack, today = await self._days.rack_of(key, stored.handed_in is not None)
        return problem, stored, rack.day, today

    async def look(self, player: int, day: date) -> ProblemState:
        key = self._key(player, day)
        unsaved = self.unsaved.get(key)
        problem, stored, its_day, today = await self._find(key)
        drafts = self.unsaved.get(key), unsaved, stored.slots
        slots, answer, verdict = next((draft for draft in drafts if draft is not None), ()), stored.handed_in, None
        if answer:
            days = streak(await self._entries.days_played(player), today.number)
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

    async def draft(self, player: int, day: date, melds: Melds) -> None:
        """As `arrange`, for melds that a message will show as made. They are stored before it does."""
        await self._entries.arrange({self._key(player, day): melds})
        self.arrange(player, day, melds)

    async def hand_in(self, player: int, day: date, melds: Melds) -> None:
        problem, *_ = await self._find(key := self._key(player, day))
        try:
            short_by = problem.short_by(melds)
        except IllegalMove as error:
            raise Refused(error.rule, **error.facts) from None
        if not await self._entries.hand_in(key, HandedIn(self._clock.now(), melds, short_by)):
            raise Refused(Why.STALE)
        self._changed(key, has_ended=True)
