"""A server's days. Each has its end fixed as it opens, and they only go forwards, whatever the time zone does."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

_A_DAY = timedelta(days=1)


class Day(NamedTuple):
    date: date
    number: int
    """Days that follow each other have numbers that do, even if a change of zone skipped a date between them."""
    ends_at: float


class Outage(NamedTuple):
    began: float
    ended: float


def latest_date(now: float, zone: tzinfo) -> date:
    """Zones are up to 26 hours apart. A later day was opened by a clock that was wrong."""
    return datetime.fromtimestamp(now, zone).date() + 2 * _A_DAY


def day_at(now: float, zone: tzinfo, last: Day | None, outage: Outage | None = None) -> Day:
    """`last` is the latest that was opened. Days that the outage covered are not counted as missed."""
    if last and now < last.ends_at:
        return last
    today, number = datetime.fromtimestamp(now, zone).date(), 1
    if last:
        today = max(today, last.date + _A_DAY)
        could_play_from = max(last.ends_at, outage.ended) if outage and outage.began < last.ends_at else last.ends_at
        follows = today == last.date + _A_DAY or now < could_play_from + _A_DAY.total_seconds()
        number = last.number + (1 if follows else 2)
    return Day(today, number, datetime.combine(today + _A_DAY, time(), zone).timestamp())
