"""Time zones as they are stored: a name such as Europe/Istanbul, or hours east such as UTC+5:30."""

import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

_OFFSET = re.compile(r"UTC([+-])(\d\d?)(?::(\d\d))?")
_POSIX = re.compile(r"Etc/GMT([+-]\d\d?)")


def offset_name(minutes_east: int) -> str:
    if not minutes_east:
        return "UTC"
    hours, minutes = divmod(abs(minutes_east), 60)
    return f"UTC{'+' if minutes_east > 0 else '-'}{hours}" + (f":{minutes:02}" if minutes else "")


def plain_name(name: str) -> str:
    """The tz database counts its Etc/GMT zones westwards, so Etc/GMT+3 is UTC-3."""
    return offset_name(-60 * int(found[1])) if (found := _POSIX.fullmatch(name)) else name


def zone_of(name: str) -> tzinfo:
    if found := _OFFSET.fullmatch(name):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(offset if found[1] == "+" else -offset)
    return ZoneInfo(name)
