import random
from contextlib import suppress
from datetime import datetime, timedelta

import pytest
from babel.dates import format_date

from bot.text.i18n import LANGUAGES, translator
from bot.text.parsing.times import read_time
from bot.text.user_error import UserError
from data.settings.zones import zone_of

ZONE = "Europe/Istanbul"


def at(wall, zone=ZONE):
    return datetime.fromisoformat(wall).replace(tzinfo=zone_of(zone)).timestamp()


NOW = at("2026-12-23 18:00")  # A Wednesday.

READ = {
    "2026-12-23 21:00": "21:00|21|9pm|9 P.M.|21h|21 Uhr|21時|２１：００|tonight at 9|9 in the evening|"
    "bu akşam 9'da|saat 21.00|21:00'de|"
    "今夜9時|午後9時から|ce soir à 21h|vanavond om 9 uur|heute Abend um 9|in 3 hours|3h|"
    "3 saat sonra|3時間後|over 3 uur|"
    "dans 3 heures|18:00 UTC|19:00 gmt+1|wednesday 21:00|21 uur|9 uur 's avonds|"
    "<t:1798048800:F>",
    "2026-12-23 21:30": "21.30|21h30|9:30pm|9.30 pm|21時半|21時30分|21.30 Uhr|21 Uhr 30|21u30|3h30|in 3.5 hours|3h 30m",
    "2026-12-23 18:30": "in 30 minutes|30m|+30 min|30 dk sonra|yarım saat sonra|in 30 Minuten|30分後|in half an hour",
    "2026-12-24 00:00": "midnight|24:00|00:00|12am|gece 12|bu gece 12|today 24:00",
    "2026-12-24 01:00": "tonight at 1|gece 1|1am|01:00",
    "2026-12-24 09:00": "09:00|9am|yarın sabah 9|morgen früh 9 Uhr|明日の朝9時",
    "2026-12-24 12:00": "noon|明日正午|12pm|12:00|yarın öğlen 12",
    "2026-12-24 18:00": "18:00|in 1 day|24h",
    "2026-12-24 21:00": "tomorrow 21:00|yarın akşam 9|YARIN 21|yarin 21.00|"
    "morgen 21 Uhr|demain 21h|明日の夜9時|9pm tomorrow",
    "2026-12-25 20:00": "friday 8pm|Fri, 20:00|cuma 20:00|cuma akşamı 8|am Freitag um 20 Uhr|Freitagabend 8|金曜20時|"
    "vrijdagavond 8 uur|vendredi 20h|金曜日の20時|übermorgen 20:00|après-demain 20h|"
    "12月25日(金) 20:00|friday 25.12 20:00",
    "2026-12-25 12:30": "12:30 am Freitag|12:30pm 25.12",
    "2026-12-25 00:30": "12:30 am friday",
    "2026-12-30 17:00": "wednesday 17:00",
    "2026-12-31 20:00": "2026-12-31 20:00|2026-12-31T20:00|31.12 20:00|31.12. 20.00|20.00 31.12|31/12 8pm|12/31 8pm|"
    "31.12.26 20:00|31.12.2026 20 Uhr|31 Aralık 20.00|Dec 31st, 2026 8pm|31. Dezember 20 Uhr|2026年12月31日20時|"
    "20:00 am 31.12.|31 déc. 20h|31.12 20|20h 31 décembre",
    "2027-01-16 21:00": "21.00 16.01|16.01 21.00|16.01 cumartesi 21.00|cumartesi saat 21.00 16.01|16.01 akşam 9",
    "2027-01-16 20:10": "20.10 16.01|16.01 20.10",
    "2026-12-23 21:10": "21.10|saat 21.10",
    "2026-12-24 16:01": "yarın 16.01|saat 16.01|16:01",
    "2026-12-23 22:30": "akşam 10 buçuk|AKŞAM 10 BUÇUKTA|bu akşam on buçukta|half past 10 tonight|4 buçuk saat sonra",
    "2026-12-23 23:00": "akşam on birde|gece on bir",
    "2026-12-25 19:00": "next friday 7pm|gelecek cuma 19:00|nächsten Freitag 19 Uhr|vendredi prochain 19h",
    "2026-12-30 21:00": "next wednesday 21:00|haftaya 21:00",
    "2027-01-01 20:00": "haftaya cuma 20:00|HAFTAYA CUMA AKŞAM SEKİZDE|friday next week 8pm|来週の金曜日20時|"
    "nächste Woche Freitag 20 Uhr|1/1 20:00|1er janvier 20h|jan 1 20:00",
}
REFUSED = {
    "can't read": "|soon|next 20:00|20:00 21:00|half 9|21:00 EST|friday monday 20:00|2100|in 30|-5m|21:00 utc+99",
    "time of day too": "tomorrow|friday|15.01. cuma|16.01 cumartesi|16.01|31.12|2026-12-31|tonight",
    "no such time": "25:00|21:75|21am|30",
    "no such date": "31.02 20:00|2026-13-01 20:00|32 dec 20:00",
    "two different times": "9|9 buçuk|friday 8|8:30|9h",
    "two different dates": "3/4|3/4 20:00|1-2 20:00|1.2 20:00",
    "day is unclear": "friday night 1",
    "don't agree": "16.01 cuma|monday 31.12 20:00|tomorrow 31.12 20:00",
    "has passed": "today 17:00|yesterday 21:00|22.12 20:00|<t:5>|0m|this evening at 5|0001-01-01 00:00",
    "60 days": "in 61 days|2027-03-01 20:00|<t:999999999999999>|9999-12-31 24:00",
}


def cases(table):
    return [(text, outcome) for outcome, texts in table.items() for text in texts.split("|")]


def outcome(text, now=NOW, zone=ZONE, languages=("en",)):
    try:
        return f"{datetime.fromtimestamp(read_time(text, now, zone, languages), zone_of(zone)):%Y-%m-%d %H:%M}"
    except UserError as user_error:
        return user_error.text(translator("en"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_times_are_read_whatever_the_typists_language(language):
    assert [(text, got) for text, wall in cases(READ) if (got := outcome(text, languages=[language])) != wall] == []


def test_a_refusal_names_its_cause():
    assert [(text, got) for text, cause in cases(REFUSED) if cause not in (got := outcome(text))] == []


def test_the_typists_language_settles_what_languages_write_differently():
    assert outcome("1.2 20:00", languages=["en", "tr"]) == "2027-02-01 20:00"
    assert outcome("8:30", languages=["de"]) == outcome("8h30", languages=["fr"]) == "2026-12-24 08:30"
    assert outcome("mar 20h", languages=["fr"]) == "2026-12-29 20:00"
    assert outcome("2 mar 20h", at("2027-02-20 12:00")) == "2027-03-02 20:00"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_day_and_month_is_read_as_its_language_writes_it(language):
    for days in range(0, 365, 15):
        day = datetime(2027, 1, 1, 20) + timedelta(days)
        text = f"{format_date(day, 'full', language)} 20:00"
        assert outcome(text, at(str(day - timedelta(9))), languages=[language]) == f"{day:%Y-%m-%d %H:%M}", text


def test_changes_of_the_clocks():
    zone = "Europe/Berlin"
    spring, autumn = at("2027-03-27 18:00", zone), at("2027-10-30 18:00", zone)
    assert "skip that time" in outcome("02:30", spring, zone)
    assert "comes twice" in outcome("tomorrow 02:30", autumn, zone)
    assert read_time("tomorrow 18:00", spring, zone, ["de"]) == spring + 23 * 3600
    assert outcome("02:30", spring + 86400, zone) == "2027-03-29 02:30"


def test_a_round_time_that_is_also_a_near_date_is_asked_about():
    assert "a date or a time" in outcome("21.10 cuma", at("2026-10-01 12:00"))
    assert outcome("21.10 20.00", at("2026-10-01 12:00")) == "2026-10-21 20:00"


def test_the_day_is_the_servers():
    assert read_time("tomorrow 20:00", NOW, "UTC+9:30", ["en"]) == at("2026-12-25 20:00", "UTC+9:30")


def test_any_text_is_a_time_in_range_or_a_error():
    dice = random.Random(16)
    pieces = [piece for text, _ in cases(READ) + cases(REFUSED) for piece in text.split()] + list("²٣.:/-時日h0,")
    read = 0
    for _ in range(4000):
        text = dice.choice(["", " "]).join(dice.choices(pieces, k=dice.randint(1, 4)))
        with suppress(UserError):
            assert NOW < read_time(text, NOW, ZONE, ["tr"]) <= NOW + 60 * 86400
            read += 1
    assert read > 100
