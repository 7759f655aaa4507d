"""Solo tables and challenges on the page."""

from okey.table.waits import LONE_COMPUTER_SECONDS
from tests.harness.solo import play_out, press_on, quick_computers, table_of


async def link_of(web, person, rack):
    more = await web.click(person, rack, "More…")
    return web.token_in(await web.click(person, more, "Graphical table"))


async def play_on_the_page(web, tab, live):
    (player,) = live.state.people
    while live.now.on_turn is not None:
        if (view := live.feed.glance(player).hand).on_turn:
            await tab.catch_up()
            await tab.play(live.state.game.choose(view, "easy"))
        else:
            await web.wait(LONE_COMPUTER_SECONDS["normal"])
    await web.catch_up(tab)


async def test_one_switches_in_mid_turn_and_the_page_finds_its_table_after_a_restart(web):
    rack = await web.slash(web.ayse, "solo", preset="quick", level="easy")
    while table_of(web, rack).feed.glance(web.id_of(web.ayse)).hand.must_draw:
        rack = await press_on(web, web.ayse, rack, 1)
    tab = await web.enter(link=await link_of(web, web.ayse, rack))
    assert (tab.rack["phase"], tab.table["seconds_left"], tab.rack["has_hints"]) == ("discard", None, True)
    tiles = tab.rack["tiles"]
    await web.restart(after=3600)
    tab = await web.enter(session=tab.session)
    assert tab.rack["tiles"] == tiles
    (live,) = web.bot.hall.solo
    await play_on_the_page(web, tab, live)
    assert tab.last("scores")["closing"]["again"] == "Play again"
    assert (await tab.ask("review", hand=1, step=None))["type"] == "review"
    assert (await tab.ask("join"))["type"] == "declined"
    await tab.do("rematch")
    await web.catch_up(tab)
    assert tab.table["id"] == live.state.id + 1 and tab.table["stage"] == "playing" and web.public() == []


async def test_a_challenge_goes_from_deal_to_deal_and_a_page_reads_no_other_line(web, monkeypatch):
    quick_computers(monkeypatch)
    offer = await web.slash(web.ayse, "challenge create", preset="101", hands=2)
    rack = await web.click(web.bora, offer, "Play")
    theirs = table_of(web, rack).state.id
    await play_out(web, web.bora, rack)
    rack = await web.click(web.ayse, offer, "Play")
    tab, watcher = await web.enter(link=await link_of(web, web.ayse, rack)), await web.tab(web.ayse)
    for page in (tab, watcher):
        assert (await page.ask("review", table=theirs, hand=1, step=None))["type"] == "declined"
        assert (await page.ask("rematch", table=theirs))["type"] == "declined"
    assert [(await tab.ask(what))["type"] for what in ("hint", "leave")] == ["declined"] * 2
    assert "Bora" not in str(tab.frames)

    await play_on_the_page(web, tab, table_of(web, rack))
    lessons = (await tab.ask("review", hand=1, step=None))["lessons"]
    assert all(lesson["okey"] == tab.table["felt"]["okey"] for lesson in lessons)
    closing = tab.last("scores")["closing"]
    assert (closing["headline"], closing["again"]) == ("Deal 1 of 2, in your seat:", "Next deal")
    assert all(name in str(closing["notes"]) for name in ("Ayşe", "Bora", "The coach"))
    await tab.do("rematch")
    await web.catch_up(tab)
    await play_on_the_page(web, tab, next(live for live in web.bot.hall.solo if live.state.id == tab.table["id"]))
    closing = tab.last("scores")["closing"]
    assert closing["again"] is None and "So far" in closing["notes"]
