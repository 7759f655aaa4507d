"""Avatars, table talk and a person's settings, on the page and in chat."""

import pytest

from bot.hall.table.talk import KEPT_SECONDS, MOST_REMARKS
from tests.harness.deals import WINNER
from tests.harness.world import labels


@pytest.fixture
async def seated(web):
    web.rig(f"{WINNER} K1")
    await web.start(3)
    return web


def heard(tab):
    return [remark["text"] for remark in tab.table["talk"]["remarks"]]


async def test_an_avatar_follows_discord_and_goes_with_forget_me(web):
    account = web.env.backend.users[web.bora.id]
    account.avatar = "a" * 32
    web.rig(f"{WINNER} K1")
    await web.start(2)
    account.avatar = "b" * 32
    await web.click(web.bora, web.board(), "My rack")
    await web.restart()
    tab = await web.tab(web.ayse)
    url = f"https://cdn.discordapp.com/avatars/{web.bora.id}/{'b' * 32}.png?size=64"
    assert [chair["avatar"] for chair in tab.table["chairs"]] == [None, url, None, None]
    await web.forget(web.bora)
    await web.catch_up(tab)
    assert not any(chair["avatar"] for chair in tab.table["chairs"])
    assert await web.sql("SELECT id FROM players WHERE avatar IS NOT NULL") == []


async def test_each_reads_a_phrase_in_their_language_and_chat_gets_one_line(seated):
    web, (ayse, bora) = seated, await seated.tabs(seated.ayse, seated.bora)
    posted = len(web.public())
    await bora.do("language", language="tr")
    await ayse.do("say", phrase="luck", to=None)
    await web.catch_up(ayse, bora)
    assert (heard(ayse), heard(bora)) == (["💬 Ayşe: Good luck!"], ["💬 Ayşe: Bol şans!"])
    assert "Good luck!" in web.board().content

    panel = await web.pick(web.cem, await web.click(web.cem, web.board(), "💬"), "^tea", "0")
    await web.catch_up(ayse)
    assert (ayse.table["talk"]["remarks"][-1]["seat"], ayse.table["talk"]["remarks"][-1]["to"]) == (2, 0)
    assert "orders a çay for" in web.board().content and "Good luck!" not in web.board().content
    await web.pick(web.cem, panel, "^say", "thanks")
    assert "Thank you!" in web.board().content and len(web.public()) == posted


async def test_talk_is_limited_to_the_seated_in_rate_and_by_the_option(seated):
    web, (ayse, watcher) = seated, await seated.tabs(seated.ayse, seated.deniz)
    assert (await watcher.ask("say", phrase="hello", to=None))["type"] == "declined"
    for _ in range(MOST_REMARKS):
        await ayse.do("say", phrase="hello", to=None)
    assert "enough talk" in (await ayse.ask("say", phrase="tea", to=None))["text"]
    await web.wait(KEPT_SECONDS)
    await ayse.do("say", phrase="tea", to=None)

    await web.set(table_talk=False)
    assert "turned off" in (await ayse.ask("say", phrase="hello", to=None))["text"]
    await web.wait(60)
    await web.catch_up(ayse)
    assert ayse.table["talk"] is None and "💬" not in labels(web.board()) and "çay" not in web.board().content


async def test_anyone_can_mute_anyone_and_a_players_choice_lasts(seated):
    web = seated
    await web.pick(web.bora, await web.click(web.bora, web.board(), "💬"), "^mute", str(web.id_of(web.ayse)))
    await web.restart()
    tabs = ayse, bora, cem, watcher = await web.tabs(*web.people)
    await watcher.do("mute", seat=0, muted=True)
    await ayse.do("say", phrase="oops", to=None)
    await web.catch_up(*tabs)
    assert [len(heard(tab)) for tab in tabs] == [1, 0, 1, 0] and "Oops" not in web.board().content
    assert (bora.table["talk"]["muted"], cem.table["talk"]["muted"]) == ([0], [])
    await bora.do("mute", seat=0, muted=False)
    await web.catch_up(bora)
    assert heard(bora) and "Oops" in web.board().content


async def test_settings_follow_the_person_and_the_page_asks_for_the_next_hand(web):
    web.rig(f"{WINNER} K1")
    await web.start(1)
    chosen = {"speed": "fast", "keep_sorted": True, "double_tap": True, "tile_size": "large", "sound": False}
    await (await web.tab(web.ayse)).do("prefer", settings=chosen)
    await web.restart()
    tab = await web.tab(web.ayse)
    assert tab.last("welcome")["settings"] == chosen and tab.table["is_alone"]
    await tab.play("declare K1")
    await tab.do("next hand", hand=1)
    assert tab.table["felt"]["number"] == 2


async def test_the_next_table_keeps_the_game_and_the_pace(web):
    await web.slash(web.ayse, "okey join", preset="101")
    tab = await web.tab(web.ayse)
    await tab.do("pace", seconds=120)
    await tab.do("start")
    await web.slash(web.admin, "okey-admin end")
    await tab.do("join")
    assert (web.table.state.stage, web.table.state.game_name, web.table.state.pace) == ("lobby", "101", 120)
