"""Reading when something starts, as people type it. Every word must be understood: we ask rather than guess."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo

from bot.text.i18n import N_
from bot.text.parsing import time_words
from bot.text.parsing.time_words import EVENING, MORNING, NIGHT
from bot.text.parsing.zones import read_zone
from bot.text.user_error import UserError
from bot.text.words import fold
from data.settings.zones import zone_of

MOST_DAYS = 60
_LONGEST = 100
_DAYS = {"ahead", "weekday", "day", "next week"}
"""The facts that name a day."""

_UNREAD = N_("I can't read that time. Try “21:00”, “tomorrow 20:00”, “friday 8pm” or “in 30 minutes”.")
_NO_TIME = N_("Give the time of day too, as in “tomorrow 20:00”.")
_NO_SUCH_TIME = N_("There is no such time of day. Try “21:00” or “21:30”.")
_NO_SUCH_DATE = N_("There is no such date. Try “31 December 20:00” or “tomorrow 20:00”.")
_WHICH_HOUR = N_("That could mean two different times. Use the 24-hour clock, as in “09:00” or “21:00”.")
_WHICH_DATE = N_("That could mean two different dates. Name the month, as in “3 April 20:00”.")
_DATE_OR_TIME = N_("That could be a date or a time. Write the time with a colon, as in “16.01 21:00”.")
_WHICH_TOURNAMENT = N_("After midnight the day is unclear. Name the new day and the time, as in “saturday 01:00”.")
_WRONG_DAY = N_("The day and the date don't agree. Give just one, as in “friday 20:00”.")
_PAST = N_("That time has passed in the time zone {zone}. Give a later one, such as “in 30 minutes”.")
_TOO_FAR = N_("That is more than {days} days away. Give an earlier time, such as “friday 20:00”.")
_SKIPPED = N_("The clocks go forward that night in {zone}, and skip that time. Choose another.")
_TWICE = N_("The clocks go back that night in {zone}, so that time comes twice. Choose another.")

_STAMP = re.compile(r"<t:(-?\d{1,15})(?::[a-z])?>")
_OWN_ZONE = re.compile(r"(?<![a-z])(?:utc|gmt)(?: ?[+-] ?[\d:]+)?$")
_PHRASE = re.compile(rf"(?<![a-z])(?:{'|'.join(time_words.SPELT_OUT)})(?![a-z])")
_GERMAN_AM = re.compile(r"(?<= )am (?=\d+\.|[a-z]+tag|mittwoch|abend)")
"""In `12:30 am Freitag` it is no half of the day."""
_TURKISH_HOUR = re.compile(
    rf"\b(?:(?<=aksam )|(?<=aksami )|(?<=saat )|(?<=gece )|(?<=sabah )|(?=\w+ (?:\w+ )?bucu))"
    rf"({'|'.join(reversed(time_words.TURKISH_HOURS))})(?:'?[dt][ae])?\b"
)
_HALF_PAST = re.compile(r"\b(\d\d?) ?(?:bucuk(?:'?ta)?|et demie)\b|\bhalf past (\d\d?)\b")
_DOTTED = re.compile(r"(?<![\d:/.-])(\d\d?)\.(\d\d)(?![:/]|[.-]?\d)(?!\.)")
_WORD = r"[^\W\d]+(?:['-][^\W\d]+)*"
_BARE_HOURS = re.compile(r"(\d\d?) ?(?:h|u|uur|heures?) ?(?:\d\d)?")
_CLOCKS = (
    r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b\.?",
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::00)?",
    r"(?P<hour>\d\d?)時 ?(?:(?P<minute>\d\d?)分?)?",
    r"(?P<hour>\d\d?)(?:\.(?P<minute>\d\d))? ?(?:uhr|uur|heures?|h|u)(?![a-z])(?: ?(?P<late>\d\d)$|(?P<joined>\d\d))?",
)
_DATES = (
    r"(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)(?:t(?=\d| |$))?",
    r"(?:(?P<year>\d{4})年 ?)?(?P<month>\d\d?)月 ?(?P<day>\d\d?)日",
)


def read_time(text: str, now: float, zone: str, languages: Sequence[str]) -> float:
    """The moment meant, in seconds like `now`. Raises UserError.

    All our languages are read. `languages`, the typist's first, settle what they write differently.
    """
    message = " ".join(fold(text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())
    if len(message) > _LONGEST:
        raise UserError(_UNREAD)
    message = _PHRASE.sub(lambda found: time_words.SPELT_OUT[found[0]], message)
    message = _GERMAN_AM.sub("", message).strip()
    message = _TURKISH_HOUR.sub(lambda found: str(time_words.TURKISH_HOURS[found[1]]), message)
    message = re.sub(r"(\d) ?bucuk (?=saat)", r"\1.5 ", message)
    message = _HALF_PAST.sub(lambda found: f"{found[1] or found[2]}½", message)
    languages = [language[:2] for language in languages]
    if stamp := _STAMP.fullmatch(message):
        moment = float(stamp[1])
    elif (wait := _wait(message, languages)) is not None:
        moment = now + wait
    else:
        if own := _OWN_ZONE.search(message):
            with suppress(KeyError):
                zone, message = read_zone("utc" + own[0][3:]), message[: own.start()].strip()
        moment = _moment(_Reading(message, languages, datetime.fromtimestamp(now, zone_of(zone)).date()), now, zone)
    if moment <= now:
        raise UserError(_PAST, zone=zone)
    if moment > now + MOST_DAYS * 86400:
        raise UserError(_TOO_FAR, days=MOST_DAYS)
    return moment


def _wait(message: str, languages: Sequence[str]) -> float | None:
    """The seconds in `in 30 minutes` or `1h30`. None for anything else."""
    if (bare := _BARE_HOURS.fullmatch(message)) and int(bare[1]) != 24:
        # `2h` is a wait and `21h` a time. In between, only French and Dutch have a custom.
        if 6 <= int(bare[1]) <= 12 and bare[1][0] != "0" and not {"fr", "nl"} & set(languages):
            raise UserError(_WHICH_HOUR)
        if 6 <= int(bare[1]) < 24 or bare[1][0] == "0":
            return None
        if "u" in message:  # `3 uur` is three o'clock, most likely in the afternoon.
            raise UserError(_WHICH_HOUR)
    parts = re.findall(r"\d+(?:[.,]\d(?!\d))?|後に?|[^\s\d後]+", message.removeprefix("+").rstrip("."))
    if re.search("日(?!後)", message):  # A day of the month.
        return None
    parts = [part for part in parts if part not in time_words.FROM_NOW and part not in time_words.AND]
    if len(parts) == 3 and time_words.SECONDS.get(parts[1]) == 3600 and re.fullmatch(r"[0-5]\d", parts[2]):
        parts.append("min")
    amounts, units = parts[::2], [time_words.SECONDS.get(unit, 0) for unit in parts[1::2]]
    if not parts or len(amounts) != len(units) or not all(units) or not all(each[0].isdecimal() for each in amounts):
        return None
    return sum(float(amount.replace(",", ".")) * unit for amount, unit in zip(amounts, units, strict=True))


class _Reading:
    """What a text says, by kind: hour, minute, half (1 for pm), day, month, year, and the kinds of words."""

    def __init__(self, message: str, languages: Sequence[str], today: date) -> None:
        self.facts: dict[str, int] = {}
        self.is_24_hour = False
        self._rest, self._languages, self._today = message, languages, today
        self._says_time = re.search(r"\b(?:saat|at|um|om|a) (\d+\.\d\d)|(\d+\.\d\d)'[dt][ae]", message)
        for pattern in _DATES:
            if found := self._take(pattern):
                self._note(**found.groupdict())
        self._read_clock()
        self._read_words()
        self._read_numbers()
        if re.search(r"[^\s,.、()@'-]", self._rest) or not self.facts:
            raise UserError(_UNREAD)

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(rf"(?<![\d:/])(?<!\d[.-])(?:{pattern})(?![:/]|(?<=\d)[.-]?\d)", self._rest):
            self._rest = f"{self._rest[: found.start()]} {self._rest[found.end() :]}"
        return found

    def _note(self, **facts: str | int | None) -> None:
        for kind, value in facts.items():
            if value is not None and self.facts.setdefault(kind, int(value)) != int(value):
                raise UserError(_UNREAD)

    def _note_clock(self, hour: str, minute: str | None, is_marked: bool = True) -> None:
        self._note(hour=hour, minute=minute or 0)
        # Who writes `8:30` in English may well mean the evening.
        has_custom = is_marked and self._languages[:1] != ["en"]
        self.is_24_hour = has_custom or hour[0] == "0" or int(hour) > 12 or (is_marked and int(hour) == 12)

    def _read_clock(self) -> None:
        if found := self._take(r"(\d\d?)½"):  # Said aloud, so on a clock of twelve hours.
            self._note_clock(found[1], "30", is_marked=False)
        elif found := next(filter(None, map(self._take, _CLOCKS)), None):
            said = found.groupdict()
            self._note_clock(said["hour"], said["minute"] or said.get("late") or said.get("joined"))
            if half := said.get("half"):
                self._note(half=half == "p")

    def _read_words(self) -> None:
        self._rest = re.sub(r"(?<=\d)(?:st|nd|rd|th|er)\b", "", self._rest)
        for word in re.findall(_WORD, self._rest):
            if not (meanings := time_words.meanings_of(word, self._languages)):
                raise UserError(_UNREAD)
            for kind, value in meanings:
                self._note(**{kind: value})
                if kind == "month":
                    name = rf"{re.escape(word)}\b\.?"
                    found = self._take(rf"(\d\d?)\.? ?(?:of )?{name}") or self._take(rf"{name} ?(\d\d?)")
                    if not found:
                        raise UserError(_UNREAD)
                    year = self._take(r"\d{4}")
                    self._note(day=found[1], year=year[0] if year else None)
        self._rest = re.sub(_WORD, " ", self._rest)
        self.facts.pop("filler", None)

    def _is_soon(self, day: int, month: int) -> bool:
        days = (self._today + timedelta(ahead) for ahead in range(MOST_DAYS + 1))
        return any((each.day, each.month) == (day, month) for each in days)

    def _dotted_time(self) -> str:
        """A pattern for the time among numbers such as `16.01 21.00`, since dots serve both dates and times."""
        dotted = [(int(found[1]), int(found[2]), found) for found in _DOTTED.finditer(self._rest)]
        times = [each for each in dotted if each[0] <= 24 and each[1] < 60]
        if self._says_time:
            times = [each for each in times if each[2][0] in self._says_time.groups()]
        elif not self.facts.keys() & {"ahead", "day"} and not re.search(r"\d[-/]\d|\d\.\d+\.", self._rest):
            # Nobody starts at 16:01, but 21.10 is a time unless that day is near.
            undated = [each for each in times if not (each[0] and 1 <= each[1] <= 12)]
            round = [each for each in times if each[1] % 5 == 0]
            times = undated or [each for each in round if not self._is_soon(*each[:2])]
            if round and not times:
                raise UserError(_DATE_OR_TIME)
        return rf"({times[-1][2][1]})\.({times[-1][2][2]})" if times else "(?!)"

    def _read_numbers(self) -> None:
        if "hour" not in self.facts and (found := self._take(r"(\d\d?)()(?![\d.])") or self._take(self._dotted_time())):
            self._note_clock(found[1], found[2], is_marked=bool(found[2]))
        if found := self._take(r"(\d\d?)([-./])(\d\d?)(?:\2(\d{4}|\d\d))?"):
            day, month = int(found[1]), int(found[3])
            is_day_first = found[2] == "." and bool({"tr", "de", "nl", "fr"} & set(self._languages))
            if day != month and max(day, month) <= 12 and not is_day_first:
                raise UserError(_WHICH_DATE)
            if month > 12 and not is_day_first:
                day, month = month, day
            self._note(day=day, month=month, year=found[4] and found[4].rjust(3, "0").rjust(4, "2"))


def _time_of_day(reading: _Reading) -> timedelta:
    """From the start of the day. Midnight at its end is 24 hours."""
    facts = reading.facts
    if "hour" not in facts:
        raise UserError(_NO_TIME)
    hour, minute, part = facts["hour"], facts["minute"], facts.get("part")
    if minute > 59 or hour * 60 + minute > 24 * 60:
        raise UserError(_NO_SUCH_TIME)
    is_morning = not facts["half"] if "half" in facts else part == MORNING
    if (is_morning and hour > 12) or (facts.get("half") and (part == MORNING or not hour)):
        raise UserError(_NO_SUCH_TIME)
    if part in (EVENING, NIGHT) and not facts.get("half") and (hour == 12 or hour < (6 if part == NIGHT else 3)):
        if facts.keys() & _DAYS and (hour, minute) != (12, 0):
            raise UserError(_WHICH_TOURNAMENT)
        hour = 24 if hour == 12 else hour
    elif "half" in facts:
        hour = hour % 12 + 12 * facts["half"]
    elif (part is None and not reading.is_24_hour) or (is_morning and hour == 12):
        raise UserError(_WHICH_HOUR)
    elif part is not None and not is_morning and hour < (12 if part in (EVENING, NIGHT) else 10):
        hour += 12
    return timedelta(hours=hour, minutes=minute)


def _days(facts: dict[str, int], today: date) -> list[date]:
    """The days that may be meant, of which the first with the time still to come is."""
    if "day" in facts:
        dates = []
        for year in [facts["year"]] if "year" in facts else range(today.year - 1, today.year + 2):
            with suppress(ValueError):
                dates.append(date(year, facts["month"], facts["day"]))
        if not dates:
            raise UserError(_NO_SUCH_DATE)
        days = [min(dates, key=lambda day: abs(day - today))]
    elif "next week" in facts:
        monday = today + timedelta(7 - today.weekday())
        days = [monday + timedelta(facts.get("weekday", today.weekday()))]
    elif "next" in facts and "weekday" not in facts:
        raise UserError(_UNREAD)
    else:
        aheads = [facts["ahead"]] if "ahead" in facts else range("next" in facts, 8)
        days = [today + timedelta(ahead) for ahead in aheads]
    if "ahead" in facts:
        days = [day for day in days if (day - today).days == facts["ahead"]]
    if "weekday" in facts:
        days = [day for day in days if day.weekday() == facts["weekday"]]
    if not days:
        raise UserError(_WRONG_DAY)
    return days


def _both(wall: datetime, clocks: tzinfo) -> tuple[float, float]:
    """The moment by the offset before a change of the clocks, and by the one after. Mostly the same."""
    return wall.replace(tzinfo=clocks).timestamp(), wall.replace(tzinfo=clocks, fold=1).timestamp()


def _moment(reading: _Reading, now: float, zone: str) -> float:
    clocks, facts = zone_of(zone), reading.facts
    today = datetime.fromtimestamp(now, clocks).date()
    days, time_of_day = _days(facts, today), _time_of_day(reading)
    if days[0] < today:
        raise UserError(_PAST, zone=zone)
    if (days[0] - today).days > MOST_DAYS:
        raise UserError(_TOO_FAR, days=MOST_DAYS)
    if not facts.keys() & _DAYS:
        # `tonight 9` is never tomorrow, though `tonight 1` may be.
        is_today = "this" in facts and timedelta(hours=6) <= time_of_day < timedelta(days=1)
        days = [today] if is_today else [today - timedelta(1), *days]
    for day in days:
        before, after = _both(datetime.combine(day, time()) + time_of_day, clocks)
        if max(before, after) > now:
            if before != after:
                raise UserError(_SKIPPED if before > after else _TWICE, zone=zone)
            return before
    raise UserError(_PAST, zone=zone)
