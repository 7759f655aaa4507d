"""The weekly: a challenge for the whole server, which is made when someone first asks for it in a week."""

from datetime import date, datetime, time, timedelta, tzinfo

from bot.hall.challenge.challenges import Challenges
from bot.hall.runtime.clock import Clock
from bot.hall.table.admission import is_admitted
from data.challenge.challenges import Challenge
from data.settings.zones import zone_of
from data.store import Store
from okey.challenge.scoring import LADDER_WEEKS, Placed, ladder
from okey.challenge.terms import WEEKLY_DEALS
from okey.games import PRESETS, preset_rules

_DAYS = 7


def week_at(now: float, zone: tzinfo, last: int | None) -> tuple[int, float]:
    """Its Monday's ordinal, and its end. Weeks only go forwards, whatever the time zone does."""
    today = datetime.fromtimestamp(now, zone).date()
    monday = max(today.toordinal() - today.weekday(), (last or 0) + _DAYS)
    return monday, datetime.combine(date.fromordinal(monday) + timedelta(_DAYS), time(), zone).timestamp()


class Weekly:
    def __init__(self, challenges: Challenges, store: Store, clock: Clock) -> None:
        self._challenges, self._store, self._clock = challenges, store, clock

    async def current(self, server: int, locale: str) -> Challenge:
        """A week that has begun keeps its end and its rules."""
        now, settings = self._clock.now(), self._store.servers.settings(server)
        last = next(iter(await self._challenges.stored.latest_weeks(server)), None)
        if last and now < last.ends_at:
            return last
        if last:
            await self._challenges.close(last)  # The ladder needs its scores.
        week, ends_at = week_at(now, zone_of(settings.time_zone), last.week if last else None)
        game, rules = PRESETS[settings.weekly_preset].name, preset_rules(settings.weekly_preset)
        return await self._challenges.add(
            server, week, ends_at, game, rules, WEEKLY_DEALS, kind="weekly", locale=locale
        )

    async def ladder(self, server: int, before: int) -> list[Placed]:
        """Of the eight weeks before this one."""
        weeks, now = (
            await self._challenges.stored.weekly_scores(server, before - _DAYS * LADDER_WEEKS),
            self._clock.now(),
        )
        return ladder({player: own for player, own in weeks.items() if is_admitted(self._store, player, now)})
