"""The daily rack in chat."""

import json
from dataclasses import replace

import discord
import pytest

from bot.chat.daily.rack_screen import TALLEST, rack_screen
from bot.chat.messages.heights import HEADER, rows_height, text_height
from bot.hall.daily.daily import Daily
from bot.text.i18n import LANGUAGES, translator
from okey.daily.attempt import states
from okey.daily.puzzle import Offer
from okey.tiles import parse_tile, parse_tiles
from tests.harness.daily import COACH, PUZZLE, move_id, play, rig
from tests.harness.world import controls, labels, signs

HOUR, DAY = 3600, 86400


@pytest.fixture
async def daily(world, monkeypatch):
    """At noon, by UTC."""
    rig(monkeypatch)
    await world.wait(DAY - (world.bot.chat.clock.now() - 12 * HOUR) % DAY)
    return world


async def test_a_real_day_is_the_same_in_a_server_and_another_elsewhere_and_outlasts_its_coach(world, monkeypatch):
    first = await world.slash(world.ayse, "daily")
    assert first.ephemeral and "Turn 1 of 20" in first.content and "Hint" not in labels(first)
    other = world.env.create_guild()
    stranger, there = world.member("Efe", guild=other), other.create_text_channel("okey")
    await world.env.settle()
    assert signs(await world.slash(stranger, "daily", there)) != signs(first)
    rig(monkeypatch)
    await world.restart()
    again = await world.slash(world.bora, "daily")
    assert (again.content, labels(again)) == (first.content, labels(first))


async def test_one_attempt_through_a_restart_and_stale_presses_to_its_result(daily):
    old = await daily.slash(daily.ayse, "daily")
    assert "Take 🟡1, or draw a hidden tile" in old.content and "par 5" in old.content
    assert "First take the face-up tile" in (await play(daily, daily.ayse, ["discard R1"])).content
    held = signs(await play(daily, daily.ayse, COACH[:3]))
    await daily.restart()
    stale = await daily.click(daily.ayse, old, "Take")
    assert "out of date" in stale.content and signs(stale) == held and "Turn 2" in stale.content
    wins = await play(daily, daily.ayse, [*COACH[3:-1], "discard R2"], stale)
    assert "press Declare" in wins.content
    result = await play(daily, daily.ayse, ["declare"], wins)
    for text in ("Finished in 5 turns.** Par is 5", "🟩" * 5, "Streak: 1 day", "🥇 **Ayşe** · 5 turns"):
        assert text in result.content
    assert (await daily.slash(daily.ayse, "daily")).content == result.content
    line = await daily.click(daily.ayse, result, "The coach's line")
    assert line.content.endswith("👁️ 🔳11 → 🔳13  │  👁️ 🔳11 → 🔳13")
    assert not daily.public() and not await daily.standings()


async def test_nothing_sent_depends_on_a_tile_that_is_hidden_or_still_to_come(daily, monkeypatch):
    async def seen():
        since = len(daily.env.http_requests)
        await play(daily, daily.ayse, ["take", "discard K13", "take"], await today(daily, daily.ayse))
        sent = json.dumps([request.json for request in daily.env.http_requests[since:]])
        return sent.replace((await daily.sql("SELECT max(day) FROM daily_racks"))[0][0], "")

    first, joker = await seen(), parse_tile("J")
    offers = (*(Offer(shown, joker) for shown, _ in PUZZLE.offers[:2]), *[Offer(joker, joker)] * 18)
    rig(monkeypatch, replace(PUZZLE, offers=offers))
    await daily.wait(2 * DAY)
    assert "Turn 2" in first and await seen() == first


async def today(world, person):
    message = await world.slash(person, "daily")
    return await world.click(person, message, "Today's rack") if "Today's rack" in labels(message) else message


async def test_an_okey_goes_only_when_its_player_is_sure(daily, monkeypatch):
    rig(monkeypatch, replace(PUZZLE, rack=(*PUZZLE.rack[:-5], *parse_tiles("Y10 Y2 K4 R11 K13"))))
    asked = await play(daily, daily.ayse, ["draw", "discard Y10"])
    back = await daily.click(daily.ayse, asked, "No")
    assert "⭐" in signs(back)
    gone = await daily.click(daily.ayse, await play(daily, daily.ayse, ["discard Y10"], back), "Yes")
    assert "⭐" not in signs(gone) and "Turn 2" in gone.content


async def test_share_posts_squares_once(daily):
    result, twin = await play(daily, daily.ayse), await daily.slash(daily.ayse, "daily")
    await daily.click(daily.ayse, result, "Share")
    await daily.restart()
    assert "Share" not in labels(await daily.click(daily.ayse, twin, "Share"))
    (post,) = daily.public()
    assert post.content.startswith("**Ayşe**") and post.content.endswith("Par is 5.\n" + "🟩" * 5)
    theirs = await daily.click(daily.bora, post, "Play")
    assert theirs.ephemeral and "Turn 1 of" in theirs.content


async def test_the_turns_run_out(daily):
    moves = [move for _, hidden in PUZZLE.offers for move in ("draw", f"discard {hidden}")]
    result = await play(daily, daily.ayse, moves)
    assert "Not finished in 20 turns" in result.content and "– **Ayşe** · not finished" in result.content


async def test_an_attempt_can_be_finished_the_next_day_for_the_streak_but_not_after_that(daily):
    await play(daily, daily.ayse, COACH[:3])
    left = await play(daily, daily.bora, COACH[:3])
    await daily.wait(13 * HOUR)
    late = await play(daily, daily.ayse, COACH[3:])
    assert "not in the results" in late.content and "This server" not in late.content
    result = await play(daily, daily.ayse, COACH, await daily.click(daily.ayse, late, "Today's rack"))
    assert "Streak: 2 days" in result.content and "🥇" in result.content
    await daily.wait(2 * DAY)
    assert "attempt is closed" in (await daily.click(daily.bora, left, id=move_id(left, "discard B12"))).content
    assert "Streak: 1 day" in (await play(daily, daily.ayse)).content


async def test_changing_the_zone_opens_no_day(daily):
    done = (await play(daily, daily.ayse)).content
    for zone in ("UTC+14", "UTC-12", "UTC+14", "UTC-12"):
        await daily.set(time_zone=zone)
        assert (await daily.slash(daily.ayse, "daily")).content == done
    await daily.wait(12 * HOUR + 1)
    second = (await play(daily, daily.ayse)).content
    await daily.wait(13 * HOUR)
    assert "Streak: 2 days" in second and (await daily.slash(daily.ayse, "daily")).content == second


async def test_forget_me_erases_the_attempts_and_gives_no_second_ranked_one(daily):
    await daily.slash(daily.bora, "daily")
    old = await play(daily, daily.ayse)
    await daily.click(daily.ayse, await daily.slash(daily.ayse, "okey forget-me"), "Yes")
    assert await daily.sql("SELECT moves FROM daily_attempts") == [("",), ("",)]
    assert "attempt is closed" in (await daily.click(daily.ayse, old, "Share")).content
    assert daily.bot.store.players.find(daily.guild.id, daily.ayse.id) is None
    again = await play(daily, daily.ayse)
    assert "ranked from tomorrow" in again.content and "Ayşe" not in again.content
    assert "🥇 **Bora**" in (await play(daily, daily.bora)).content
    assert "🥇 **Cem**" in (await play(daily, daily.cem)).content, "a newcomer does not pay for it"
    await daily.click(daily.ayse, await daily.slash(daily.ayse, "okey forget-me"), "Yes")
    assert len(await daily.sql("SELECT * FROM traces")) == 1
    await daily.wait(DAY)
    assert await daily.sql("SELECT * FROM traces") == []
    assert "🥇 **Ayşe**" in (await play(daily, daily.ayse)).content


async def test_the_banned_get_no_rack_and_are_off_the_results(daily):
    await play(daily, daily.ayse)
    rack = await daily.slash(daily.bora, "daily")
    for person in (daily.ayse, daily.bora):
        await daily.slash(daily.admin, "okey-mod ban", player=person, reason="x")
    assert "banned" in (await daily.slash(daily.ayse, "daily")).content
    assert "banned" in (await daily.click(daily.bora, rack, "Draw")).content
    assert "Ayşe" not in (await play(daily, daily.cem)).content


async def test_a_days_results_are_posted_once_and_only_if_anyone_played(daily):
    news = daily.guild.create_text_channel("news")
    await daily.env.settle()
    await daily.set(daily_channel="#news")
    await play(daily, daily.member("*Efe*"))
    await daily.wait(12 * HOUR - 60)
    assert not daily.public(news)
    await daily.wait(61)
    (post,) = daily.public(news)
    assert post.content.endswith("Par was 5.\n🥇 \\*Efe\\* · 5 turns")
    await play(daily, daily.bora)
    await daily.restart(after=DAY)
    await daily.slash(daily.cem, "daily")
    await daily.restart(after=DAY)
    assert ["Bora" in post.content for post in daily.public(news)] == [False, True]


async def test_the_channel_is_checked_when_it_is_set(daily):
    shut = {daily.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    quiet = daily.guild.create_text_channel("quiet", overwrites=shut)
    await daily.env.settle()

    async def set_to(value):
        return (await daily.slash(daily.admin, "okey-admin set", option="daily_channel", value=value)).content

    for wrong in ("nowhere", "all", "okey, quiet", "123456789012345678"):
        assert "nothing changed" in await set_to(wrong)
    assert f"I need these permissions in <#{quiet.id}>: Send Messages." in await set_to("quiet")
    await play(daily, daily.ayse)
    await daily.wait(DAY)
    assert not daily.public(quiet) and await daily.sql("SELECT is_told FROM daily_racks") == [(1,)]
    assert "**none**" in await set_to("yok")
    option = await daily.pick(
        daily.admin, await daily.slash(daily.admin, "okey-admin show"), "^option(:more)?$", "daily_channel"
    )
    assert [c["max_values"] for c in controls(option) if c["type"] == 8] == [1]


async def test_a_turn_fits_a_phone_in_every_language(daily):
    await daily.slash(daily.ayse, "daily")
    daily_state = await daily.bot.hall.services[Daily].open(daily.id_of(daily.ayse), "en")
    for attempt in list(states(PUZZLE, COACH))[:-1]:
        for language in LANGUAGES:
            for is_late in (False, True):
                shown = replace(daily_state, view=attempt.view, is_late=is_late, is_past=is_late)
                screen = rack_screen(translator(language), shown, "melds", has_web=True)
                assert HEADER + text_height(screen.text) + rows_height(screen.rows) <= TALLEST, (language, is_late)
