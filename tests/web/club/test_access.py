"""Who gets anything from the club's pages."""

import json
import re

from bot.chat.club.members import TRUSTED_SECONDS
from bot.hall.club.club import Club
from bot.web.club import routes
from bot.web.server.limits import Rate
from tests.harness.tournament import TournamentCrowd
from tests.harness.web.club import Device, club_link, oauth, quick_match, signed_in

DAY = 86400


async def test_every_route_gives_nothing_to_a_stranger_an_ex_member_or_a_member_of_another_server(web):
    match = await quick_match(web)
    await TournamentCrowd(web).create(2)
    other = web.env.create_guild("Elsewhere")
    channel, outsider = other.create_text_channel("okey"), web.member("Outsider", guild=other)
    await web.env.settle()
    ayse, left, banned = [await signed_in(web, person) for person in (web.ayse, web.bora, web.cem)]
    abroad = await signed_in(web, outsider, channel)
    assert [await device.why() for device in (left, banned, abroad)] == [None] * 3
    withdrawn = (await left.ask(f"matches/{match}/1/share"))["replay"]["shared"].removeprefix("shared/")
    await web.slash(web.admin, "okey-mod ban", player=web.cem, reason="rude")
    web.guild.remove_member(web.bora)
    await web.wait(TRUSTED_SECONDS)
    unused_link = (await club_link(web, web.deniz)).partition("#")[2]
    tokens = ["", "guess", left.session, banned.session, abroad.session, unused_link, await web.link(web.ayse)]
    parts = {"server": web.guild.id, "player": web.id_of(web.ayse), "match": match, "hand": 1, "tournament": 1}
    parts |= {"token": withdrawn, "language": "en", "page": "/standings"}
    secrets = re.compile(rf"Ayşe|Bora|Friday|{web.guild.name}|\b[RYBK]\d")

    found = [route for route in web.bot.web.site.app.router.routes() if route.resource.canonical.startswith("/club")]
    assert len(found) > len(routes.PAGES)
    for route in sorted(found, key=lambda route: "sign-out" in route.resource.canonical):
        address = route.resource.canonical.format(**parts)
        for token in tokens:
            async with web.http.request(route.method, address, json={"session": token}) as answer:
                text = await answer.text()
            if route.method == "POST":
                text = json.dumps(said := json.loads(text), ensure_ascii=False)
                assert said["type"] == "refusal" and said["why"] != "try again", address
            assert answer.status == 200 and not secrets.search(text), address
        if route.method == "POST" and not re.search("sign-in|sign-out|shared/", address):
            path = address.split("/", 4)[4]
            if "{" in route.resource.canonical.split("/", 4)[4]:  # Nor do its ids lead anywhere from another server.
                assert await abroad.why(path) == "not found", address
            assert await ayse.why(path) is None, address
    assert await web.sql("SELECT * FROM shared_hands") == []


async def test_a_session_lasts_30_days_through_a_restart_unless_it_is_ended(web):
    link, late = [(await club_link(web, web.ayse)).partition("#")[2] for _ in range(2)]
    ayse = Device(web)
    ayse.session = (await ayse.ask("sign-in", link=link))["sessions"][0]["token"]
    assert "has been used" in (await ayse.ask("sign-in", link=link))["text"]
    assert (await ayse.ask("sign-in", link=ayse.session))["type"] == "refusal"
    assert ayse.session not in str(await web.sql("SELECT * FROM club_sessions"))

    phone, tablet, cem, deniz = [await signed_in(web, one) for one in (web.bora, web.bora, web.cem, web.deniz)]
    await web.click(web.bora, await web.slash(web.bora, "club"), "Sign out everywhere")
    await web.forget(web.cem)
    await deniz.ask("sign-out")
    assert [await device.why() for device in (phone, tablet, cem, deniz)] == ["signed out"] * 4

    await web.restart(after=30 * DAY - 600)
    assert await ayse.why() is None and (await ayse.ask("sign-in", link=late))["type"] == "refusal"
    await web.wait(4000)
    assert await ayse.why() == "signed out" and await web.sql("SELECT * FROM club_sessions") == []


async def test_club_public_opens_the_standings_and_nothing_else(web, monkeypatch):
    await quick_match(web)
    stranger = Device(web)
    await web.set(club_public=True)
    assert [(row["title"], row["path"]) for row in await stranger.rows("standings")] == [("Ayşe", None), ("Bora", None)]
    for path in ("", "matches", "tournaments", f"players/{web.id_of(web.ayse)}", "matches/1/1"):
        assert await stranger.why(path) == "signed out"
    for query in ("season=2", "season=-1", "season=" + "9" * 30, "game=chess"):
        assert await stranger.why(f"standings?{query}") == "not found"
    assert await Device(web, server=5).ask("standings") == await stranger.ask("matches")

    monkeypatch.setattr(routes, "REQUESTS", Rate(0, 2))
    await web.restart()
    assert [await stranger.why("standings") for _ in range(3)] == [None, None, "try again"]
    assert await (await signed_in(web, web.ayse)).why("standings") is None


async def test_signing_in_with_discord_is_for_members_and_stores_nobody_else(make_web, monkeypatch):
    async with oauth(monkeypatch) as code_for, make_web() as web:
        device, redirect = Device(web), f"{web.url}/club/"
        assert "scope=identify" in (await device.ask())["sign_in"]
        await web.slash(web.admin, "okey-mod ban", player=web.cem, reason="rude")
        before = await web.sql("SELECT * FROM players")
        for code in ("guess", code_for(web.env.create_user("Stranger").id, redirect), code_for(web.cem.id, redirect)):
            assert (await device.ask("sign-in", code=code))["why"] == "signed out"
        assert await web.sql("SELECT * FROM players") == before

        async with web.http.post("/club/api/sign-in", json={"code": code_for(web.bora.id, redirect)}) as answer:
            (session,) = (await answer.json())["sessions"]
        reader = await web.bot.hall.services[Club].reader(int(session["server"]), session["token"])
        assert reader.player == web.id_of(web.bora)


async def test_without_a_port_the_command_says_so(world):
    assert "has not turned the pages on" in (await world.slash(world.ayse, "club")).content
