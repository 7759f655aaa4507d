"""A tournament that comes round by itself."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.hall.tournament.regular_nights import RegularNights
from tests.harness.data.postgres import on_both
from tests.harness.deals import WINNER
from tests.harness.tournament import TournamentCrowd

BERLIN = ZoneInfo("Europe/Berlin")


def now(world):
    return world.bot.chat.clock.now()


def next_night(world):
    return world.bot.hall.services[RegularNights].next_night(world.guild.id)


def sign_up(world):
    (message,) = world.having("cup-start", world.public())
    return message


async def events(world):
    with world.env._bot_scope():
        return await world.bot.get_guild(world.guild.id).fetch_scheduled_events()


async def skip_to(world, time):
    """Faster than waiting for days, and a restart besides."""
    await world.restart(after=time - now(world))


@pytest.fixture
def crowd(world):
    return TournamentCrowd(world)


async def test_eight_weekly_nights_run_across_a_change_of_the_clocks_with_one_command(world, crowd):
    await world.set(time_zone="Europe/Berlin")
    await skip_to(world, datetime(datetime.fromtimestamp(now(world), UTC).year + 1, 3, 1, tzinfo=UTC).timestamp())
    world.rig(f"{WINNER} K1")
    await crowd.create(starts="her cuma 21:00", rounds=1, preset="classic")
    starts = []
    for _ in range(8):
        start = next_night(world).tournament.starts_at
        for person in world.people:
            await world.click(person, sign_up(world), "Join")
        await skip_to(world, start - 11 * 60)
        (event,) = await events(world)
        assert event.start_time.timestamp() == start
        await world.wait(61)
        assert "⏰" in world.public()[-1].content and f"<@{world.deniz.id}>" in world.public()[-1].content
        await world.wait(10 * 60)
        assert crowd.state.stage == "running"
        starts.append(datetime.fromtimestamp(start, BERLIN))
        await crowd.ready()
        await crowd.declare()
        await world.wait(60)
    assert {(start.weekday(), start.hour, start.minute) for start in starts} == {(4, 21, 0)}
    assert len({start.utcoffset() for start in starts}) == 2 and (starts[-1].date() - starts[0].date()).days == 49
    last = await world.slash(world.ayse, "tournament standings")
    assert "🥇" in last.content
    series = (await world.click(world.ayse, last, "All nights")).content
    assert series.count("nights 8") == 4
    assert sum(map(int, re.findall(r"\*\*(\d+)\*\*", series))) == 8 * (4 + 3 + 2 + 1)
    assert sum(map(int, re.findall(r"wins (\d+)", series))) == 8


@on_both
async def test_too_few_get_one_table_and_three_empty_nights_pause_it(world, crowd):
    await crowd.create(2, starts="in 20 minutes", repeat="weekly", preset="101")
    await world.wait(35 * 60 + 1)
    state = world.table.state
    assert (state.game_name, state.people) == ("101", [world.id_of(world.ayse), world.id_of(world.bora)])
    assert any("you have a seat" in message.content for message in world.calls())
    for _ in range(3):
        await skip_to(world, next_night(world).tournament.starts_at)
        await world.wait(15 * 60 + 1)
    paused = world.public()[-1]
    assert next_night(world) is None and "Nobody came for three nights" in paused.content
    assert await events(world) == []
    assert "for moderators" in (await world.click(world.ayse, paused, "Resume")).content
    await world.click(world.admin, paused, "Resume")
    assert next_night(world) and "already" in (await world.click(world.admin, paused, "Resume")).content


async def test_a_missed_night_does_not_stall_the_series_and_cancel_stops_it(world, crowd):
    assert "needs `starts`" in (await crowd.create(repeat="weekly")).content
    world.env.inject_error("POST", "/guilds/*/scheduled-events", status=403, code=50013, times=None)
    await crowd.create(4, starts="in 20 minutes", repeat="weekly")
    first = crowd.state.starts_at
    await world.restart(after=8 * 86400)
    assert next_night(world).tournament.starts_at == pytest.approx(first + 14 * 86400, abs=0.01)
    await world.slash(world.admin, "tournament cancel")
    await world.restart(after=8 * 86400)
    assert next_night(world) is None and len(world.having("cup-resume", world.public())) == 1


async def test_word_of_a_pause_comes_once_discord_takes_it_and_real_tiles_carry_over(world, crowd):
    await crowd.create(2, starts="in 20 minutes", repeat="weekly", real_tiles=True)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await world.slash(world.admin, "tournament cancel")
    await world.restart()
    assert not world.having("cup-resume", world.public())
    world.env.backend.faults.clear()
    await world.wait(61)
    await world.restart()
    (paused,) = world.having("cup-resume", world.public())
    await world.click(world.admin, paused, "Resume")
    assert next_night(world).tournament.real_tiles
