"""When a series' next night is. It goes by the local calendar and clock, so a change of the clocks moves nothing."""

import calendar
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import count

from data.settings.zones import zone_of
from okey.tournament.series import Series


def _in_month(first: date, year: int, month: int, by_weekday: bool) -> date:
    """A fifth Friday stands for the last, and so does a 31st."""
    days = [date(year, month, day + 1) for day in range(calendar.monthrange(year, month)[1])]
    if by_weekday:
        days = [day for day in days if day.weekday() == first.weekday()]
    return days[min((first.day - 1) // 7 if by_weekday else first.day - 1, len(days) - 1)]


def _days(series: Series, first: date) -> Iterator[date]:
    for step in count(1):
        years, month = divmod(first.month - 1 + step, 12)
        if series.plan.repeat == "weekly":
            yield first + timedelta(weeks=step)
        else:
            yield _in_month(first, first.year + years, month + 1, series.by_weekday)


def next_start(series: Series, after: float) -> float:
    """A time that the clocks skip comes an hour later that night, and one that they repeat comes the first time."""
    assert series.plan.starts_at
    first = datetime.fromtimestamp(series.plan.starts_at, zone_of(series.zone)).replace(fold=0)
    starts = (datetime.combine(day, first.timetz()).timestamp() for day in _days(series, first.date()))
    return next(start for start in starts if start > after)
