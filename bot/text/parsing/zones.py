"""Reading a time zone as people type it."""

import re
from functools import cache
from zoneinfo import available_timezones

from bot.text import words
from data.settings.zones import offset_name, plain_name

_OFFSET = re.compile(r"(?:utc|gmt|ut)?([+-])([0-9]{1,2}?)(?:[:.,h]?([0-9]{2})|[.,](5)|h)?")
_WESTMOST, _EASTMOST = -12 * 60, 14 * 60


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones()) if zone != "localtime"}


def _message(text: str) -> str:
    return re.sub("[−–]", "-", words.fold(text)).strip().replace(" ", "_")


def _offset(message: str) -> str | None:
    if not (found := _OFFSET.fullmatch(message.replace("_", ""))):
        return None
    minutes = 30 if found[4] else int(found[3] or 0)
    east = (int(found[2]) * 60 + minutes) * (1 if found[1] == "+" else -1)
    return offset_name(east) if minutes in (0, 15, 30, 45) and _WESTMOST <= east <= _EASTMOST else None


@cache
def _cities() -> dict[str, str]:
    """Etc/GMT+3 is no city: nobody who types GMT+3 means three hours west."""
    return {zone.rpartition("/")[2].lower(): zone for zone in _zones().values() if plain_name(zone) == zone}


def read_zone(text: str) -> str:
    """Raises KeyError for what is no zone."""
    message = _message(text)
    return _offset(message) or _zones().get(message) or _cities()[message]


def zones_like(text: str) -> list[str]:
    message = _message(text) or "europe/"
    if offset := _offset(message):
        return [offset]
    if re.fullmatch("(utc|gmt)?_?[+-]", message):
        hours = range(1, 15) if message.endswith("+") else range(-1, -13, -1)
        return [offset_name(hour * 60) for hour in hours]
    return [zone for lowered, zone in _zones().items() if message in lowered and plain_name(zone) == zone]
