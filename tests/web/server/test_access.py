"""A page opens no table where chat would not, and lasts only while its person belongs in the channel."""

from datetime import timedelta

import discord
import pytest

from tests.chat.threads.test_threads import deny
from tests.harness.world import controls
from tests.web.daily.test_daily import at_daily

MEMBER = "/guilds/*/members/*"


async def daily_link(web, person):
    (button,) = controls(await web.click(person, await web.slash(person, "daily"), "Graphical table"))
    return button["url"].partition("#")[2]


def lookups(web):
    return sum(request.method == "GET" and "/members/" in request.path for request in web.env.http_requests)


async def test_the_daily_racks_link_opens_no_table_where_the_bot_cannot_post(web):
    deny(web, web.channel, web.bot.user.id, send_messages=True)
    tab = await web.enter(link=await daily_link(web, web.ayse))
    assert "permissions here to run a table: Send Messages" in (await tab.ask("join"))["text"]
    assert web.table is None


async def test_a_table_whose_first_message_is_refused_closes(web):
    tab = await web.enter(link=await daily_link(web, web.ayse))
    web.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=99)
    await tab.do("join")
    await web.catch_up(tab)
    assert web.table is None and (await tab.ask("start"))["text"] == "This table has closed."


def remove(web):
    web.guild.remove_member(web.ayse)


def hide(web):
    deny(web, web.channel, web.ayse.id, view_channel=True)


def time_out(web):
    member = web.env.backend.get_member(web.guild.id, web.ayse.id)
    member.timed_out_until = (discord.utils.utcnow() + timedelta(days=7000)).isoformat()


@pytest.mark.parametrize("lose", [remove, hide, time_out])
async def test_pages_end_within_five_minutes_of_losing_access(web, lose):
    await web.start(2)
    own, other = await web.tabs(web.ayse, web.bora)
    daily = await at_daily(web, session=own.session)
    unused = await web.link(web.ayse)
    lose(web)
    await web.wait(241)
    assert [await own.bye(), await daily.bye()] == ["ended", "ended"]
    assert await (await web.knock(session=own.session)).bye() == "ended"
    assert await (await web.knock(link=unused)).bye() == "dead link"
    assert (await other.catch_up()).ending is None


async def test_a_session_that_comes_back_later_is_checked_first(web):
    tab = await web.tab(web.ayse)
    await tab.close()
    await web.connections_are(0)
    remove(web)
    await web.wait(3600)
    assert lookups(web) == 0
    back = await web.knock(session=tab.session)
    assert await back.bye() == "ended" and len(back.frames) == 1


async def test_six_tabs_cost_one_persons_requests_and_an_outage_ends_none(web):
    first = await web.tab(web.ayse)
    tabs = [first, *[await web.enter(session=first.session) for _ in range(5)]]
    await web.wait(500)
    assert lookups(web) == 2
    web.env.inject_error("GET", MEMBER, status=503, times=8)
    await web.wait(600)
    await web.catch_up(*tabs)
    assert lookups(web) == 12 and not any(tab.ending for tab in tabs)
