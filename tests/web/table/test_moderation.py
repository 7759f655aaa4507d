"""What a moderator does reaches the graphical table."""

from tests.chat.core.test_nothing_changed import refuse
from tests.chat.moderation.test_moderation import direct, mod


async def test_a_kick_ends_that_channels_pages_and_links_and_no_others(web):
    web.env.backend.create_thread(web.channel.id, "side", web.bora.id)
    await web.start(3)
    (ayse, bora), link = await web.tabs(web.ayse, web.bora), await web.link(web.bora)
    in_thread = await web.tab(web.bora, web.channel.threads[0])
    await mod(web, "kick", player=web.bora)
    assert await bora.bye() == "ended" and await (await web.knock(session=bora.session)).bye() == "ended"
    assert await (await web.knock(link=link)).bye() == "dead link"
    await web.catch_up(ayse, in_thread)
    assert not (await web.tab(web.bora)).last("welcome")["may_sit"]
    await mod(web, "end")
    assert (await ayse.catch_up()).table["stage"] == "closed"


async def test_a_kick_whose_sessions_cannot_be_ended_says_so_and_leaves_no_rack(web):
    await web.start(3)
    bora = await web.tab(web.bora)
    await refuse(web, "DELETE ON passes")
    assert "before I could end their links" in await mod(web, "kick", player=web.bora)
    assert (await bora.catch_up()).rack is None and direct(web, web.bora)


async def test_a_ban_ends_every_page_and_link_and_gets_no_new_one(web):
    other = web.guild.create_text_channel("other")
    await web.start(3)
    tabs, link = [await web.tab(web.bora), await web.tab(web.bora, other)], await web.link(web.bora)
    await mod(web, "ban", player=web.bora, reason="rude")
    assert [await tab.bye() for tab in tabs] == ["ended", "ended"]
    assert await (await web.knock(link=link)).bye() == "dead link"
    await web.forget(web.bora)
    assert "banned you" in (await web.slash(web.bora, "okey web")).content
    assert await web.sql("SELECT * FROM passes") == [] and not web.bot.store.players.find(web.guild.id, web.bora.id)
