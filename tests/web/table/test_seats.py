"""Hosting, waiting and voting at the graphical table."""

from okey.table.waits import BREAK_SECONDS
from tests.harness.deals import WINNER


def ways(tab):
    return [way["value"] for way in tab.table["standing"]["ways"]]


async def outsider(web, person):
    """With the session that an earlier seat gave them."""
    await web.slash(person, "okey join")
    tab = await web.tab(person)
    await tab.do("leave lobby")
    return tab


async def test_a_host_sets_terms_locks_and_invites(web):
    await web.slash(web.ayse, "okey join", preset="101")
    await web.slash(web.bora, "okey join")
    cem, deniz = await outsider(web, web.cem), await outsider(web, web.deniz)
    ayse, bora = await web.tabs(web.ayse, web.bora)
    await bora.do("switches", on=["teams", "rising"])
    await bora.do("hands", hands=7)
    await bora.do("pace", seconds=15)
    for message, fields in (("hands", {"hands": 12}), ("pace", {"seconds": 14}), ("lock", {"locked": True})):
        assert (await bora.ask(message, **fields))["type"] == "declined"
    await ayse.do("lock", locked=True)
    assert "host" in (await bora.ask("start"))["text"] and not bora.table["standing"]["may_arrange"]
    assert "locked" in (await cem.ask("join"))["text"] and ways(cem) == ["ask", "beside"]

    await cem.do("seek", way="ask")
    await web.catch_up(ayse, bora)
    (asker,) = ayse.table["standing"]["askers"]
    assert bora.table["standing"]["askers"] == []
    await ayse.do("invite", who=web.id_of(web.deniz))
    assert web.id_of(web.deniz) not in web.table.state.invited, "a number is good only for someone who asked"
    await ayse.do("invite", who=int(asker["value"]))
    assert "cannot tell who" in (await ayse.ask("invite", who="Nobody"))["text"]
    await ayse.do("invite", who=" deniz")
    await deniz.do("join")
    await ayse.do("start")
    state = web.table.state
    assert (len(state.people), state.options, state.turn_seconds) == (
        4,
        {"teams": True, "rising": True, "hands": 7},
        15,
    )


async def test_a_page_takes_a_computers_seat_and_votes(web):
    web.rig(f"{WINNER} K1")
    for person in web.people[:3]:
        await web.slash(person, "okey join")
    deniz = await outsider(web, web.deniz)
    ayse, bora = await web.tabs(web.ayse, web.bora)
    await ayse.do("start")
    await web.catch_up(deniz)
    assert ways(deniz) == ["computer", "line", "beside"]
    await deniz.do("seek", way="computer")
    assert deniz.rack is None and "next hand" in deniz.table["standing"]["why"]
    await ayse.do("vote out", seat=2)
    await bora.do("vote out", seat=2)
    assert "is voted out" in bora.table["notice"]
    await ayse.do("plan", plan="declare")
    await web.wait(BREAK_SECONDS)
    await web.catch_up(deniz)
    assert len(deniz.rack["tiles"]) == 14 and deniz.table["chairs"][2]["status"] == "left"


async def test_another_table_in_a_thread_takes_the_page_along(web):
    await web.slash(web.ayse, "okey join", preset="101")
    bora = await outsider(web, web.bora)
    await web.slash(web.ayse, "okey start")
    moved = await bora.ask("seek", way="beside")
    there = await web.enter(session=moved["session"])
    assert (there.table["game"], there.table["stage"], there.table["mine"]) == ("101", "lobby", 0)
    assert web.bot.hall.get(web.guild.id, there.table["id"]).state.parent == web.channel.id


async def test_a_watcher_has_no_way_in(web):
    await web.start(1)
    watcher = await web.tab(web.bora)
    assert watcher.table["standing"] is None
    assert (await watcher.ask("seek", way="line"))["type"] == "declined" and not web.table.state.line
