"""Eight deals a week for the whole server, with no admin."""

import re
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from bot.hall.challenge import weekly
from bot.hall.challenge.challenges import Challenges
from bot.hall.challenge.weekly import week_at
from okey.challenge.terms import order_for
from tests.harness.solo import play_out, quick_computers
from tests.harness.world import labels

WEEK = 7 * 86400


def test_weeks_begin_on_monday_in_the_zone_and_never_come_twice():
    sunday_night = datetime(2027, 1, 3, 22, tzinfo=UTC).timestamp()
    monday, ends_at = week_at(sunday_night, ZoneInfo("Europe/Istanbul"), None)
    assert date.fromordinal(monday) == date(2027, 1, 4) and ends_at == datetime(2027, 1, 10, 21, tzinfo=UTC).timestamp()
    assert week_at(sunday_night, UTC, None)[0] == monday - 7
    # Istanbul's week has ended, and the server has moved to where it is still Sunday.
    assert week_at(ends_at, ZoneInfo("America/New_York"), monday)[0] == monday + 7


async def test_it_is_eight_deals_of_101_in_an_order_of_ones_own(world):
    assert "Okey 101 · 8 deals\nYou each play the same deals" in (await world.slash(world.ayse, "weekly")).content
    stored = world.bot.hall.services[Challenges].stored
    (week,) = await stored.latest_weeks(world.guild.id)
    one, other = [order_for(week.terms, await stored.secret(week.id), player) for player in (1, 2)]
    assert one != other and sorted(one) == sorted(other) == list(range(1, 9))


async def test_three_who_never_meet_play_nine_weeks_through_restarts_and_a_change_of_zone(world, monkeypatch):
    quick_computers(monkeypatch)
    monkeypatch.setattr(weekly, "WEEKLY_DEALS", 1)
    await world.set(weekly_channel=f"<#{world.channel.id}>", weekly_preset="classic")
    weeks = {world.ayse: range(9), world.bora: (0, 1, 8), world.cem: (0,)}
    for week in range(9):
        for person in (person for person, own in weeks.items() if week in own):
            result = await play_out(
                world, person, await world.click(person, await world.slash(person, "weekly"), "Play")
            )
            assert "Play" not in labels(await world.click(person, result, "Standings"))
            await world.wait(60)
        if week == 3:
            await world.set(time_zone="America/New_York")
        ((ends_at,),) = await world.sql("SELECT max(ends_at) FROM challenges")
        await world.restart(after=ends_at - world.bot.chat.clock.now() + 1)
        await world.wait(1)
        assert len(world.having("weekly", world.public())) == week + 1
    mondays = [week for (week,) in await world.sql("SELECT week FROM challenges ORDER BY id")]
    assert mondays == list(range(mondays[0], mondays[0] + 63, 7))
    # Everyone plays as the coach does, so each week is 50%. The first week has left the ladder, and six weeks count.
    ladder = world.having("weekly", world.public())[-1].content.partition("**Ladder**")[2]
    assert re.findall(r"(\w+): ([\d.]+)$", ladder, re.M) == [("Ayşe", "300.0"), ("Bora", "100.0")]

    await world.slash(world.cem, "weekly")
    await world.restart(after=2 * WEEK)
    await world.wait(1)
    assert len(world.having("weekly", world.public())) == 9, "a week that nobody played is not announced"
    assert await world.sql("SELECT * FROM ledger") == []
