"""The daily 101 in chat."""

import json

import pytest

from okey.daily.problem import Problem
from tests.harness.daily import play, rig
from tests.harness.daily_101 import BEST, PROBLEM, hand_in, lay, rig_101
from tests.harness.world import labels

HOUR, DAY = 3600, 86400


@pytest.fixture
async def daily(world, monkeypatch):
    """At noon, by UTC."""
    rig(monkeypatch)
    rig_101(monkeypatch)
    await world.wait(DAY - (world.bot.chat.clock.now() - 12 * HOUR) % DAY)
    return world


async def test_one_attempt_is_built_by_menus_through_a_restart_and_stale_presses(daily):
    ayse = daily.ayse
    rack, old = [await daily.slash(ayse, "daily", game="101") for _ in range(2)]
    assert rack.ephemeral and "Find the best opening" in rack.content and "Hand in" not in labels(rack)
    assert "is no meld" in (await lay(daily, ayse, rack, "R1 R3 Y4")).content
    rack = await lay(daily, ayse, rack, "Y12 B12 K12", *BEST[:2])
    assert "out of date" in (await lay(daily, ayse, old, BEST[3])).content
    asked = await daily.click(ayse, old, "Hand in")
    assert "Points: 81. That is not enough to open." in asked.content
    await daily.restart()
    rack = await lay(daily, ayse, await daily.pick(ayse, rack, "-lift:", "0"), "B9 B10 B11 B12", "B13", BEST[3])
    assert "out of date" in (await daily.click(ayse, asked, "Yes")).content
    result = await daily.click(ayse, await daily.click(ayse, rack, "Hand in"), "Yes")
    for text in ("**solved**", "Points: 133", "Streak: 1 day", "🥇 **Ayşe** · solved"):
        assert text in result.content
    assert (await daily.pick(ayse, asked, "-lift:", "0")).content == result.content
    assert "Turn 1 of 20" in (await daily.slash(ayse, "daily")).content and not daily.public()


async def test_nothing_before_handing_in_or_in_public_tells_the_answer(daily, monkeypatch):
    news = daily.guild.create_text_channel("news")
    await daily.env.settle()
    await daily.set(daily_channel="#news")

    async def seen(person):
        since = len(daily.env.http_requests)
        rack = await lay(daily, person, await daily.slash(person, "daily", game="101"), BEST[0])
        await daily.click(person, await daily.click(person, rack, "Sort"), "Hand in")
        return json.dumps([request.json for request in daily.env.http_requests[since:]])

    result = await hand_in(daily, daily.ayse, BEST[2])
    assert "78 points short" in result.content and "A best answer** · Points: 133" in result.content
    await daily.click(daily.ayse, result, "Share")
    (post,) = daily.public()
    assert post.content.endswith("\nFind the best opening · **78 points short**")
    first = await seen(daily.bora)

    async def with_another_answer(server, day):
        return Problem(PROBLEM.position, PROBLEM.best[:1])

    with monkeypatch.context() as patch:
        patch.setattr(daily.bot.store.daily_problems, "find", with_another_answer)
        assert "One attempt" in first and await seen(daily.cem) == first
    await play(daily, daily.cem)
    await daily.wait(13 * HOUR)
    problem, rack = daily.public(news)
    assert problem.content.endswith("\nFind the best opening\n🥇 Ayşe · 78 points short") and "Cem" in rack.content
    late = await hand_in(daily, daily.bora, BEST[1])
    assert "not in the results" in late.content and "Bora" not in late.content
    await daily.click(daily.bora, late, "Today's rack")
    assert "Streak: 2 days" in (await hand_in(daily, daily.bora, BEST[1])).content


async def test_forget_me_gives_no_second_ranked_answer_and_the_banned_are_left_out(daily):
    old = await hand_in(daily, daily.ayse, BEST[0])
    await daily.click(daily.ayse, await daily.slash(daily.ayse, "okey forget-me"), "Yes")
    assert await daily.sql("SELECT melds, slots FROM daily_answers") == [("", None)]
    assert "attempt is closed" in (await daily.click(daily.ayse, old, "Share")).content
    assert "ranked from tomorrow" in (await hand_in(daily, daily.ayse, BEST[2])).content
    await hand_in(daily, daily.bora, BEST[2])
    await daily.slash(daily.admin, "okey-mod ban", player=daily.bora, reason="x")
    assert "banned" in (await daily.slash(daily.bora, "daily", game="101")).content
    result = await hand_in(daily, daily.cem, BEST[0])
    assert "🥇 **Cem**" in result.content and "Bora" not in result.content and "Ayşe" not in result.content
