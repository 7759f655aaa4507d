"""The page calls a player: back from their solo table, and to their turn."""

from playwright.async_api import expect

from tests.harness.deals import JUNK
from tests.harness.web.table_page import DESK, dealt, needs_page, rigged

_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_RECORD_NOTIFICATIONS = """() => {
  window.showing = [];
  window.Notification = class {
    static permission = "default";
    static requestPermission() { Notification.permission = "granted"; }
    constructor(text) { showing.push(text); }
    close() { showing.pop(); }
  };
}"""
"""Headless Chromium shows none."""


async def test_a_solo_page_is_called_back_while_its_player_is_awaited(web):
    more = await web.click(web.ayse, await web.slash(web.ayse, "solo"), "More…")
    tab = await web.enter(link=web.token_in(await web.click(web.ayse, more, "Graphical table")))
    for person in web.people:
        await web.slash(person, "calls free")
    await web.catch_up(tab)
    assert tab.last("call back")["url"].endswith(f"/{web.guild.id}/{web.channel.id}")
    late = await web.enter(session=tab.session)
    assert late.last("call back") == tab.last("call back")
    assert (await web.tab(web.bora)).table["stage"] == "lobby"
    await web.slash(web.ayse, "calls busy")
    await web.catch_up(tab)
    assert tab.last("call back")["url"] is None


async def test_a_lobby_on_the_page_calls_for_players(web):
    await web.slash(web.ayse, "okey join")
    seated, other = await web.tabs(web.ayse, web.bora)
    assert (await other.ask("call"))["type"] == "declined" and seated.table["lobby"]["may_call"]
    await seated.do("call")
    await web.catch_up(seated)
    assert "3 more players" in web.public()[-1].content and not seated.table["lobby"]["may_call"]


@needs_page
async def test_a_hidden_tab_is_notified_once_that_is_allowed(tmp_path):
    async with rigged(tmp_path, f"{JUNK} K1") as game:
        page = (await dealt(game, DESK)).page
        await page.evaluate(_RECORD_NOTIFICATIONS)
        await page.evaluate(_HIDE, True)
        assert await page.evaluate("showing") == []
        await page.evaluate(_HIDE, False)
        await page.get_by_role("button", name="Notify me of my turn").click()
        await page.evaluate(_HIDE, True)
        await page.evaluate(_HIDE, True)
        assert await page.evaluate("showing") == ["Your turn"]
        await page.evaluate(_HIDE, False)
        assert await page.evaluate("showing") == []
        await expect(page.locator(".call-banner")).to_have_count(0)
