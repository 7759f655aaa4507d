"""When a night repeats, and until when someone is free."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.hall.tournament.recurrence import next_start
from bot.text.parsing.repeats import read_repeat
from bot.text.parsing.times import read_time
from bot.text.parsing.until import read_until
from bot.text.user_error import UserError
from okey.table.server_rules import Place
from okey.tournament.entry import Plan
from okey.tournament.series import Series

ZONE = "Europe/Berlin"


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp()


NOW = at("2027-01-06 20:00")


@pytest.mark.parametrize(
    ("text", "repeat"),
    [
        ("her cuma 21:00", "weekly"),
        ("Her hafta cuma akşam 9", "weekly"),
        ("cumaları 21:00", "weekly"),
        ("every friday 9pm", "weekly"),
        ("Fridays at 9pm", "weekly"),
        ("jeden Freitag um 21 Uhr", "weekly"),
        ("freitags 21:00", "weekly"),
        ("elke vrijdag 21:00", "weekly"),
        ("tous les vendredis à 21h", "weekly"),
        ("毎週金曜日21時", "weekly"),
        ("every month friday 21:00", "monthly"),
        ("friday 21:00", None),
    ],
)
def test_a_repeating_time(text, repeat):
    said = read_repeat(text, ["tr"])
    assert (read_time(said.time, NOW, ZONE, ["tr"]), said.repeat) == (at("2027-01-08 21:00"), repeat)


@pytest.mark.parametrize("text", ["her akşam 9", "every 30 minutes", "every day 21:00", "weekly monthly friday 9pm"])
def test_other_periods_are_refused(text):
    with pytest.raises(UserError, match="weekly or monthly"):
        read_repeat(text, ["en"])


@pytest.mark.parametrize(
    "text", ["23:00", "until 11pm", "for 3 hours", "23:00'e kadar", "3 saat", "bis 23 Uhr", "jusqu’à 23h", "23時まで"]
)
def test_until(text):
    assert read_until(text, NOW, ZONE, ["en"]) == at("2027-01-06 23:00")


@pytest.mark.parametrize(
    ("repeat", "by_weekday", "nights"),
    [
        ("monthly", True, ["2027-01-08 21:00", "2027-02-12 21:00", "2027-03-12 21:00", "2027-04-09 21:00"]),
        ("monthly", True, ["2027-10-29 21:00", "2027-11-26 21:00", "2027-12-31 21:00", "2028-01-28 21:00"]),
        ("monthly", False, ["2027-01-31 21:00", "2027-02-28 21:00", "2027-03-31 21:00"]),
        ("weekly", True, ["2027-03-21 02:30", "2027-03-28 03:30", "2027-04-04 02:30"]),
        ("weekly", True, ["2027-10-24 02:30", "2027-10-31 02:30", "2027-11-07 02:30"]),
    ],
)
def test_the_next_night_keeps_its_local_time(repeat, by_weekday, nights):
    times = list(map(at, nights))
    plan = Plan("", starts_at=times[0], repeat=repeat)
    series = Series(place=Place(1, 2), plan=plan, zone=ZONE, by_weekday=by_weekday, starts_at=times[0])
    assert [next_start(series, time) for time in times[:-1]] == times[1:]
