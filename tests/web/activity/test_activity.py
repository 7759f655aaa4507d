"""Signing in to the Activity, launching it and keeping its command: the real bot, on the loopback Discord."""

import asyncio
from contextlib import aclosing, asynccontextmanager
from functools import partial

import aiohttp
import discord
import pytest
import yarl

from bot import create_bot
from bot.cli.doctor import doctor
from bot.config import BadConfig, Config, load_config
from bot.hall.tournament.tournaments import Tournaments
from bot.web.activity.admission import Admission
from bot.web.activity.oauth_client import Location, OAuthClient, User
from bot.web.activity.throttle import Throttle
from bot.web.server import limits
from bot.web.server.page import is_built
from data.admin_log import Note
from data.moderation.bans import Ban
from okey.table.refusal import Refused, Why
from tests.harness.ports import free_port
from tests.harness.process.loopback import APPLICATION, EVERYTHING, TOKEN
from tests.harness.tournament import TournamentCrowd
from tests.harness.waiting import eventually
from tests.harness.web.activity_discord import ENTRY_POINT, SECRET, ActivityDiscord

pytestmark = pytest.mark.skipif(not is_built(), reason="the graphical table's page is not built")

AYSE, BORA, CEM = 501, 502, 503
ORIGIN = f"https://{APPLICATION}.discordsays.com"


@pytest.fixture
async def cord(monkeypatch):
    async with ActivityDiscord() as found:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{found.port}/api/v10")
        gateway = yarl.URL(f"ws://127.0.0.1:{found.port}/gateway")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        yield found


until = partial(eventually, patience=10, pause=0.01)


class Running:
    def __init__(self, cord, bot, http):
        self.cord, self.bot, self.http, self.server = cord, bot, http, cord.guild_id(0)

    async def claim(self, code, instance):
        body = {"code": code, "instance": instance, "language": "en"}
        async with self.http.post("/activity", json=body, raise_for_status=True) as answer:
            return await answer.json()

    async def sign_in(self, user, **where):
        return await self.claim(self.cord.code_for(user), self.cord.enter(user, **where))

    async def slash(self, user, command, **options):
        return await (await self.cord.slash(0, user, command, **options)).shown

    async def press(self, user, id):
        def offering():
            return next((m for m in self.messages if id in [c.get("custom_id") for c in m.controls]), None)

        return await self.cord.click(0, user, await until(offering), id)

    @property
    def messages(self):
        return list(self.cord.messages[self.cord.channel_id(0)].values())

    async def link_given(self, user):
        return await until(lambda: next((m for m in self.messages if m.viewer == user and "browser" in m.text), None))


@asynccontextmanager
async def running(cord, secret=SECRET, **settings):
    address = f"127.0.0.1:{free_port()}"
    bot = create_bot(
        Config(okey_web_url=f"http://{address}", okey_web_listen=address, discord_client_secret=secret, **settings)
    )
    bot._connection.guild_ready_timeout = 0.05
    async with bot, aiohttp.ClientSession(f"http://{address}") as http:
        await bot.login(TOKEN)
        connection = asyncio.create_task(bot.connect())
        await bot.wait_until_ready()
        yield Running(cord, bot, http)
    await connection


async def test_a_sign_in_meets_the_rules_of_a_command(cord):
    async with running(cord) as run:
        store, channel = run.bot.store, cord.channel_id(0)
        assert "played in a server" in (await run.sign_in(AYSE, server=None))["text"]
        assert "not in this server" in (await run.sign_in(AYSE, server=7))["text"]
        assert "may not write" in (await run.sign_in(AYSE, channel=cord.SHUT))["text"]
        await run.slash(BORA, "okey-admin channels", channels="#okey")
        assert "other channels" in (await run.sign_in(AYSE, channel=cord.SECOND))["text"]
        assert store.players.find(run.server, AYSE) is None

        cord.trouble, cord.locales = {"members": 503}, {AYSE: "tr"}
        admitted = await run.sign_in(AYSE, channel=cord.THREAD)
        session = await store.web_tokens.session(admitted["session"], run.bot.chat.clock.now())
        assert session.place == (run.server, channel + cord.THREAD, channel, "tr")
        assert store.players[session.player].name == f"player{AYSE}", "a nickname is not needed"

        await run.slash(BORA, "okey join")
        table = run.bot.hall.at(channel)
        await table.lock(table.state.host, True)
        async with run.http.ws_connect("/socket", origin=ORIGIN) as socket:
            token = (await run.sign_in(CEM))["session"]
            await socket.send_json({"type": "hello", "link": None, "session": token, "language": "en"})
            await socket.send_json({"type": "join", "id": 1})
            while (frame := await socket.receive_json())["type"] not in ("declined", "done"):
                pass
        assert "locked" in frame["text"]

        note = Note(run.bot.chat.clock.now(), table.state.host, "ban")
        await store.bans.impose(run.server, 666, Ban(None, "spam"), note)
        assert await run.sign_in(666) == {
            "text": "A moderator has banned you from Okey in this server. Reason: spam",
            "link_may_work": False,
        }
        assert store.players.find(run.server, 666) is None

        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await run.http.ws_connect("/socket", origin="https://9001.discordsays.com")
        with pytest.raises(aiohttp.ClientResponseError, match="400"):
            await run.claim("code", "../../users/@me")


async def test_an_entrant_gets_their_table_and_nobody_watches_duplicate_play(web, monkeypatch):
    tournament = TournamentCrowd(web)
    await tournament.start(8, duplicate=True, rounds=1, hands=1, final=False)
    (table, other), bot = tournament.tables, web.bot

    async def place_of(user, channel):
        location = Location(channel_id=channel, guild_id=table.state.server)
        async with ActivityDiscord() as cord, aclosing(OAuthClient(APPLICATION, TOKEN, SECRET)) as oauth:
            admission = Admission(bot, oauth, bot.hall, bot.hall.services[Tournaments], bot.store, bot.chat.clock)
            with monkeypatch.context() as meanwhile:  # simcord knows its requests by the usual address.
                meanwhile.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{cord.port}/api/v10")
                token = await admission.admit(User(id=user, username="someone"), location, "en")
        return (await bot.store.web_tokens.session(token, bot.chat.clock.now())).place.channel

    entrant = tournament.people_at(table)[0].id
    assert await place_of(entrant, table.state.place.parent) == table.state.channel
    for user in (entrant, 666):
        with pytest.raises(Refused) as caught:
            await place_of(user, other.state.channel)
        assert caught.value.refusal.why is Why.NO_WATCHING
    assert bot.store.players.find(table.state.server, 666) is None


async def test_a_flood_neither_reaches_discord_nor_shuts_players_out(cord, monkeypatch):
    monkeypatch.setattr(limits, "SIGN_INS_UNKNOWN", limits.Rate(0, 10))
    async with running(cord) as run:
        await run.slash(AYSE, "okey join")
        said = [(await run.claim("made-up", f"i-{number}"))["text"] for number in range(40)]
        assert "Too many" in said[-1] and (cord.counts["activity-instances"], cord.counts["token"]) == (10, 0)
        instance = await (await run.press(AYSE, "activity")).shown
        await until(lambda: instance in run.bot.expect_activity.__self__._throttle._instances)
        assert "session" in await run.claim(code := cord.code_for(AYSE), instance)
        assert "did not confirm" in (await run.claim(code, instance))["text"]

        cord.trouble = {"token": 429}
        for _ in range(3):
            assert "not answering" in (await run.sign_in(AYSE))["text"]
        assert cord.counts["token"] == 3, "it is not asked again while the limit lasts"


async def test_made_up_instances_do_not_block_a_first_sign_in_from_the_launcher(cord, monkeypatch):
    monkeypatch.setattr(limits, "SIGN_INS_UNKNOWN", limits.Rate(0, 10))
    async with running(cord) as run:
        for number in range(40):
            said = await run.claim("made-up", f"i-1-gc-{run.server}-{number}" if number % 2 else f"i-{number}")
        assert "Too many" in said["text"] and cord.counts["activity-instances"] == 10
        assert "session" in await run.sign_in(AYSE)


def test_a_flood_that_names_real_channels_stays_in_their_server_and_under_the_ban():
    throttle = Throttle(0)
    assert sum(throttle.allows(str(tick), tick / 100, server=1) for tick in range(60_000)) < 1300
    assert throttle.allows("honest", 600, server=2)
    assert sum(throttle.allows(str(tick), 600 + tick / 100, server=tick % 500) for tick in range(60_000)) < 3700


def test_the_throttle_keeps_under_discords_ban_and_soon_relents():
    throttle, allowed = Throttle(0), 0
    for instance in range(50):
        throttle.know(str(instance), 0)
    for tick in range(60_000):
        allowed += throttle.allows(str(tick % 100), tick / 100)
    assert 3000 < allowed < 4000
    assert throttle.allows("new", 601) and throttle.allows("1", 604)


async def test_the_button_launches_or_gives_the_link(cord, monkeypatch):
    async with running(cord) as run:
        await run.slash(AYSE, "okey join")
        assert await (await run.press(AYSE, "activity")).shown in cord.instances
        await run.slash(AYSE, "okey start")
        await until(lambda: [m for m in run.messages if not m.viewer and "hand 1" in m.text and m.controls])
        public = [m for m in run.messages if not m.viewer and "hand 1" in m.text][-1]
        assert [control["label"] for control in public.controls[-2:]] == ["Open in Discord", "Graphical table"]

        cord.launching = "refused"
        await run.press(AYSE, "activity")
        assert (await run.link_given(AYSE)).controls[0]["label"] == "Take my seat"
        cord.launching, cord.permissions = "works", str(int(EVERYTHING) & ~(1 << 39) & ~8)
        await run.press(BORA, "activity")
        assert "Use Activities" in (await run.link_given(BORA)).text

        monkeypatch.setattr("bot.chat.messages.reply.DEFER_SECONDS", 0.3)
        cord.launching, cord.permissions = "lost", EVERYTHING
        await run.press(CEM, "activity")
        assert (await run.link_given(CEM)).controls[0]["label"] == "Watch"
        assert not [control for m in run.messages if not m.viewer for control in m.controls if "url" in control]


async def test_without_a_secret_there_is_no_activity_and_its_command_is_kept(cord):
    async with running(cord, secret=None) as run:
        await run.slash(AYSE, "okey join")
        lobby = await until(lambda: next((m for m in run.messages if "Graphical table" in str(m.controls)), None))
        assert "Open in Discord" not in str(lobby.controls)
        assert (await run.http.get("/activity")).status == 404
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await run.http.ws_connect("/socket", origin=ORIGIN)

        async def syncs():
            before = cord.counts["PUT applications"]
            await run.bot.tree.sync_if_changed(run.bot.store)
            return cord.counts["PUT applications"] - before

        cord.enable_activities()
        assert await syncs() == 0
        await run.bot.store.remember("commands", "an older version's")
        assert await syncs() == 1
        assert cord.commands["launch"] == ENTRY_POINT | {"id": "1"} and "okey" in cord.commands
        cord._commands[:] = [ENTRY_POINT]
        assert await syncs() == 1 and "okey" in cord.commands


async def test_a_wrong_secret_is_named_and_never_shown(cord, caplog):
    async with running(cord, secret="not-the-secret") as run:
        for _ in range(2):
            assert "has not finished setting up" in (await run.sign_in(AYSE))["text"]
    assert caplog.text.count("does not accept DISCORD_CLIENT_SECRET") == 1 and "not-the-secret" not in caplog.text


@pytest.mark.parametrize("value", ["<secret>", "a1.b2.c3", "two words"])
def test_a_mistake_in_the_secret_is_not_quoted(value, monkeypatch):
    monkeypatch.setenv("DISCORD_CLIENT_SECRET", value)
    with pytest.raises(BadConfig, match="DISCORD_CLIENT_SECRET") as caught:
        load_config()
    assert value not in str(caught.value)


async def test_the_doctor(cord, monkeypatch, capsys):
    monkeypatch.setattr("bot.cli.doctor._web", lambda config: (None, "not tried: the address is no loopback one"))

    async def finds(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        await asyncio.to_thread(doctor)
        printed = capsys.readouterr().out
        assert SECRET not in printed
        return next((line for line in printed.splitlines() if line[5:].startswith("activity")), None)

    assert await finds(DISCORD_TOKEN=TOKEN) is None
    assert "needs OKEY_WEB_URL" in await finds(DISCORD_CLIENT_SECRET="not-the-secret")
    assert "FAIL activity: Discord does not accept" in await finds(OKEY_WEB_URL="http://127.0.0.1:1")
    assert "FAIL activity: Activities are not enabled" in await finds(DISCORD_CLIENT_SECRET=SECRET)
    cord.enable_activities()
    assert "needs a public https://" in await finds()
    assert (await finds(OKEY_WEB_URL="https://okey.invalid")).startswith("ok ")
    assert (await finds(DISCORD_CLIENT_SECRET="")).startswith("note activity: Activities are enabled")


async def test_a_sign_in_reaches_the_process_that_owns_the_server(cord, postgres_url, monkeypatch):
    monkeypatch.setenv("OKEY_DATABASE", postgres_url)
    cord.shards, address = 2, f"127.0.0.1:{free_port()}"
    shared = {"okey_shards": 2}
    web = {"okey_web_url": f"http://{address}", "okey_web_listen": address, "discord_client_secret": SECRET}
    other = create_bot(Config(okey_shard_ids="1", **shared, **web))
    async with other, aiohttp.ClientSession(f"http://{address}") as http:
        await other.login(TOKEN)
        limiter = Running(cord, other, http)
        assert "not answering" in (await limiter.sign_in(AYSE))["text"]
        async with running(cord, okey_shard_ids="0", **shared) as owner:
            session = (await limiter.sign_in(AYSE))["session"]
            assert await owner.bot.store.web_tokens.session(session, owner.bot.chat.clock.now())
            assert owner.bot.store.players.find(owner.server, AYSE) and not other.store.players.find(owner.server, AYSE)
