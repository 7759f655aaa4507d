"""The command and the buttons that give a link."""

import pytest

from tests.harness.deals import JUNK, OPENER
from tests.harness.world import labels


async def test_without_the_setting_there_is_no_port_no_button_and_no_link(world):
    await world.slash(world.ayse, "okey join")
    assert world.bot.web is None and "Graphical table" not in labels(world.board())
    await world.slash(world.ayse, "okey start")
    assert "Graphical table" not in labels(world.rack(world.ayse))
    assert "has not turned the graphical table on" in (await world.slash(world.ayse, "okey web")).content
    assert await world.sql("SELECT * FROM passes") == []


async def test_the_lobbys_button_gives_a_seat_to_the_seated_and_a_view_to_others(web):
    await web.slash(web.ayse, "okey join", preset="partners")
    for person, label, seat in ((web.ayse, "Take my seat", 0), (web.bora, "Watch", None)):
        reply = await web.click(person, web.board(), "Graphical table")
        tab = await web.enter(link=web.token_in(reply))
        assert labels(reply) == [label] and tab.last("welcome")["may_sit"] is (seat is not None)
        assert (tab.table["stage"], tab.table["mine"]) == ("lobby", seat)
    assert tab.last("welcome")["chat_url"] == f"https://discord.com/channels/{web.guild.id}/{web.channel.id}"
    assert "Ayşe" in web.board().content


@pytest.mark.parametrize(("preset", "rack", "offer"), [("cafe", f"{JUNK} Y8", "Show"), ("101", OPENER, "Open")])
async def test_the_fullest_rack_has_room_for_the_button_and_outlives_a_press(web, preset, rack, offer):
    web.rig(rack)
    await web.start(1, preset)
    shown = web.rack(web.ayse)
    before = labels(shown)
    assert "Hint" in before and any(label.startswith(offer) for label in before)
    tab = await web.enter(link=web.token_in(await web.click(web.ayse, shown, "Graphical table")))
    assert sorted(tab.rack["tiles"]) == sorted(map(str, web.hand.racks[0]))
    assert labels(web.rack(web.ayse)) == before


async def test_a_tab_opened_before_any_table_follows_the_first(web):
    tab = await web.tab(web.admin)
    assert tab.frames[-1] == {"type": "no table"}
    await web.slash(web.ayse, "okey join")
    assert [chair["name"] for chair in (await tab.catch_up()).table["chairs"]] == ["Ayşe"]


async def test_a_channel_that_may_hold_no_table_gives_no_link(web):
    await web.set(channels=web.guild.create_text_channel("other").mention)
    assert not labels(await web.slash(web.ayse, "okey web"))
    assert await web.sql("SELECT * FROM passes") == []
