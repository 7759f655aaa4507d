"""What the club's pages show, and what they keep back."""

import json

import discord

from bot.web.club import league
from tests.chat.imports.test_import import SHEET, bring_in, link
from tests.harness.deals import WINNER
from tests.harness.solo import play_out, quick_computers
from tests.harness.tournament import TournamentCrowd
from tests.harness.web.club import Device, quick_match, signed_in


async def test_home_shows_what_chat_would_and_nothing_of_a_hidden_channel(web):
    overwrites = {web.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    overwrites |= {one: discord.PermissionOverwrite(view_channel=True) for one in (web.guild.me, web.cem, web.admin)}
    hidden = web.guild.create_text_channel("hidden", overwrites=overwrites)
    await web.slash(web.cem, "okey join", hidden)
    await web.slash(web.cem, "challenge create", hidden, hands=1)
    await web.slash(web.admin, "tournament create", hidden, name="Secret cup")
    web.rig(f"{WINNER} B13")
    await web.start(2)
    await web.slash(web.deniz, "calls free")
    ayse, cem = await signed_in(web, web.ayse), await signed_in(web, web.cem)

    (turn,) = await ayse.rows(title="Your turn")
    assert turn["note"].startswith("Ayşe, Bora") and turn["url"].endswith(str(web.channel.id))
    assert await cem.rows(title="Your turn") == [] and len(await cem.rows(title="Open tables")) == 2
    for secret in ("Cem", "Secret cup", "Challenge", str(hidden.id)):
        assert secret in json.dumps(await cem.ask()) and secret not in json.dumps(await ayse.ask())
    assert await ayse.rows("tournaments") == [] and await ayse.why("tournaments/1") == "not found"
    assert (await cem.ask("tournaments/1"))["title"] == "Secret cup"
    assert await ayse.why(f"matches/{web.table.state.id}/1") == "not found"
    assert (await ayse.ask(language="tr-TR"))["title"] == "Ana sayfa"


async def test_standings_and_a_profile_follow_the_league_through_a_void_and_forget_me(web, monkeypatch):
    first, _ = await quick_match(web), await quick_match(web)
    cem, ayse = await signed_in(web, web.cem), f"players/{web.id_of(web.ayse)}"

    async def rating():
        return (await web.bot.store.league.standings(web.guild.id, "classic", 0))[0].rating.shown

    assert {row["title"]: int(row["figure"]) for row in await cem.rows("standings")} == await web.standings()
    assert [(row["title"], row["figure"]) for row in await cem.rows(ayse, "Head to head (hands won by each)")] == [
        ("Bora", "2–0")
    ]
    assert ("✅", "First win") in [(row["mark"], row["title"]) for row in await cem.rows(ayse)]
    monkeypatch.setattr(league, "_STANDINGS", 1)
    (onwards,) = (await cem.ask("standings"))["more"]
    assert [row["title"] for row in await cem.rows(onwards["path"])] == ["Bora"]
    once, twice = (await cem.ask(f"{ayse}/ratings"))["ratings"]
    assert 1000 < once < twice == await rating()
    await quick_match(web)
    assert (await cem.ask(f"{ayse}/ratings"))["ratings"] == [once, twice, await rating()]
    await web.slash(web.admin, "okey-admin void", match=first, reason="a slip")
    assert (await cem.ask(f"{ayse}/ratings"))["ratings"] == [once, twice]

    await web.forget(web.ayse)
    assert await cem.why(ayse) == await cem.why(f"{ayse}/ratings") == "not found"
    for path in ("standings", "matches", f"matches/{first}", f"matches/{first}/1", f"players/{web.id_of(web.bora)}"):
        assert "Ayşe" not in json.dumps(page := await cem.ask(path), ensure_ascii=False) and page["type"] == "page"


async def test_a_profile_in_101_gives_net_points_since_few_hands_are_finished(web):
    await bring_in(web, "Maç;Ali;Veli\n1;40;202\n2;90;60\n", game="101")
    cem = await signed_in(web, web.cem)
    ali = (await cem.rows("standings?game=101"))[0]["path"]
    (veli,) = await cem.rows(ali, "Head to head (net league points)")
    assert veli["figure"] == "+132" and "Average score: 65 a hand (lower is better)" in (await cem.ask(ali))["notes"]


async def test_a_shared_hand_names_only_its_sharer_until_it_is_withdrawn(web):
    hand = f"matches/{await quick_match(web)}/1"
    ayse, bora, stranger = await signed_in(web, web.ayse), await signed_in(web, web.bora), Device(web)
    deal, end = [(await bora.ask(f"{hand}?turn={turn}"))["replay"] for turn in (0, 999)]
    assert sorted(tile for group in deal["racks"][0]["groups"] for tile in group) == sorted(f"{WINNER} B13".split())
    assert (end["turn"], end["felt"]["stock"]) == (3, deal["felt"]["stock"] - 2) and "Ayşe" in end["told"][-1]
    assert [chair["points"] for chair in deal["chairs"]] != [chair["points"] for chair in end["chairs"]]

    shared = (await bora.ask(f"{hand}/share"))["replay"]["shared"]
    assert (await bora.ask(f"{hand}/share"))["replay"]["shared"] == shared
    await ayse.ask(f"{hand}/withdraw")
    await web.restart()
    for turn in range(4):
        page = await stranger.ask(f"{shared}?turn={turn}")
        assert [chair["name"] for chair in page["replay"]["chairs"]] == ["Player 1", "Bora"]
        assert "Ayşe" not in json.dumps(page, ensure_ascii=False) and (page["club"], page["tabs"]) == ("", [])
    assert [row["path"] for row in await bora.rows("matches?kind=shared")] == [hand]
    await bora.ask(f"{hand}/withdraw")
    assert await stranger.why(shared) == "not found"

    shared = (await bora.ask(f"{hand}/share"))["replay"]["shared"]
    await web.forget(web.bora)
    assert await stranger.why(shared) == "not found" and await web.sql("SELECT * FROM shared_hands") == []


async def test_a_challenges_deal_is_its_players_alone_and_is_not_shared_while_others_can_play_it(web, monkeypatch):
    quick_computers(monkeypatch)
    offer = await web.slash(web.ayse, "challenge create", opponent=web.bora, hands=1)
    await play_out(web, web.ayse, await web.slash(web.ayse, "challenge play"))
    ayse, bora = await signed_in(web, web.ayse), await signed_in(web, web.bora)
    (match,) = [row["path"] for row in await ayse.rows("matches?kind=solo")]
    assert await bora.rows("matches") == await bora.rows("matches?kind=solo") == []
    for path in (match, f"{match}/1", f"{match}/1/share"):
        assert await bora.why(path) == "not found"
    assert (await ayse.ask(f"{match}/1/share"))["replay"]["shared"] is None
    await web.click(web.bora, await web.click(web.bora, offer, "Details"), "Decline")
    assert await Device(web).why((await ayse.ask(f"{match}/1/share"))["replay"]["shared"]) is None


async def test_a_duplicate_deal_is_withheld_while_another_table_plays_it(web):
    web.rig(f"{WINNER} B13")
    crowd = TournamentCrowd(web)
    await crowd.start(8, duplicate=True, rounds=1, final=False)
    fast, slow = crowd.tables
    await crowd.ready()
    await crowd.declare([fast])
    spy, match = await signed_in(web, crowd.people_at(slow)[0]), f"matches/{fast.state.id}"
    assert fast.state.is_sealed and await spy.rows("matches") == []
    assert [await spy.why(path) for path in (match, f"{match}/1", f"{match}/1/share")] == ["not found"] * 3
    assert len(await spy.rows("tournaments/1", "Round 1 of 1")) == 2
    assert len({row["figure"] for row in await spy.rows("tournaments/1", "Standings")}) == 1
    await crowd.declare([slow])
    assert await spy.why(f"{match}/1") is None


async def test_a_match_on_real_tiles_has_no_replay_and_a_named_players_ratings_pass_to_their_member(web):
    await bring_in(web, SHEET)
    cem = await signed_in(web, web.cem)
    profiles = {row["title"]: row["path"].partition("?")[0] for row in await cem.rows("standings?season=0")}
    ratings = (await cem.ask(f"{profiles['Işık']}/ratings"))["ratings"]
    match = (await cem.rows("matches"))[0]
    assert len(ratings) == 2 and "real tiles" in match["note"] and await cem.why(f"{match['path']}/1") == "not found"
    assert [row["path"] for row in await cem.rows(match["path"], "Score sheet")] == [None]
    await link(web, "Işık", web.cem)
    assert (await cem.ask(f"players/{web.id_of(web.cem)}/ratings"))["ratings"] == ratings
