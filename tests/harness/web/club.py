"""The club's pages, asked for as their script asks."""

import secrets
from contextlib import asynccontextmanager
from types import SimpleNamespace

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.web.activity import oauth_client
from tests.harness.deals import WINNER
from tests.harness.world import controls


class Device:
    def __init__(self, world, session="", server=None):
        self.world, self.session, self.server = world, session, server or world.guild.id

    async def ask(self, path="", **body):
        address = f"/club/api/{self.server}/{path}"
        async with self.world.http.post(address, json={"session": self.session, **body}) as answer:
            assert answer.status == 200
            return await answer.json()

    async def rows(self, path="", title=None):
        sections = (await self.ask(path))["sections"]
        return [row for section in sections if title in (None, section["title"]) for row in section["rows"]]

    async def why(self, path=""):
        """None if the page is shown."""
        return (await self.ask(path)).get("why")


async def club_link(world, person, channel=None):
    message = await world.slash(person, "club", channel)
    assert message.ephemeral
    return controls(message)[0]["url"]


async def signed_in(world, person, channel=None):
    address, _, link = (await club_link(world, person, channel)).partition("#")
    device = Device(world, server=int(address.split("/")[-2]))
    (session,) = (await device.ask("sign-in", link=link))["sessions"]
    device.session = session["token"]
    return device


async def quick_match(world):
    """Of one hand, which Ayşe wins against Bora on the second round. Returns its id."""
    world.rig(f"{WINNER} B13", stock="B5 Y6 Y4 K4")
    await world.start(2, "quick", computers=0)
    id = world.table.state.id
    await world.move(world.ayse, "discard B13")
    await world.move(world.bora, "draw")
    await world.move(world.bora, "discard B5")
    await world.move(world.ayse, "draw")
    await world.move(world.ayse, "declare")
    return id


@asynccontextmanager
async def oauth(monkeypatch):
    """Discord's side of signing in, on loopback. It yields a function from a user and a redirect to a code."""
    codes, bearers = {}, {}

    async def token(request):
        form = await request.post()
        user, redirect = codes.pop(form["code"], (None, None))
        if user is None or (form["redirect_uri"], form["client_secret"]) != (redirect, "loopback-only"):
            return web.json_response({"error": "invalid_grant"}, status=400)
        bearers[f"Bearer {(bearer := secrets.token_hex())}"] = user
        return web.json_response({"access_token": bearer})

    async def me(request):
        return web.json_response({"id": str(bearers[request.headers["Authorization"]]), "username": "someone"})

    def code_for(user, redirect):
        codes[code := secrets.token_hex()] = user, redirect
        return code

    app = web.Application()
    app.add_routes([web.post("/oauth2/token", token), web.get("/users/@me", me)])
    async with TestServer(app) as server:
        # Only for that client: the simulated Discord needs discord.py's own address as it is.
        http = SimpleNamespace(Route=SimpleNamespace(BASE=f"http://127.0.0.1:{server.port}"))
        monkeypatch.setattr(oauth_client, "discord", SimpleNamespace(http=http, __version__="0"))
        monkeypatch.setenv("DISCORD_CLIENT_SECRET", "loopback-only")
        yield code_for
