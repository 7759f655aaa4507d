"""A small Discord on loopback, for what only a real process can show: kills, races, rate limits, load."""

import asyncio
import itertools
import json
import os
import random
import sys
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import WSMsgType, web

ROOT = Path(__file__).parents[3]
TOKEN = "loopback.only.token"
APPLICATION = 9000
EVERYTHING = str(2**50 - 1)
_BOT = {"id": str(APPLICATION), "username": "Okey", "discriminator": "0", "avatar": None, "bot": True}


def _json(body, status=200, headers=None):
    # discord.py reads a body as JSON only under this exact type, and obeys a 429 only with a Via header.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback", **(headers or {})}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _error(status, code):
    return _json({"code": code, "message": "refused"}, status)


class User(int):
    """As the value of an option."""


class Attachment(int):
    """What `Loopback.attach` gives, as the value of an option."""


@dataclass
class Message:
    id: int
    channel: int
    viewer: int | None
    """None for a public message."""
    body: dict
    changed: float = field(default_factory=time.monotonic)

    @property
    def text(self):
        return self.body.get("content") or "".join(part.get("content", "") for part in self.body.get("components", ()))

    @property
    def controls(self):
        rows = self.body.get("components", ())
        return [control for row in rows for control in row.get("components", ()) if not control.get("disabled")]

    def payload(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel),
            "author": _BOT,
            "type": 0,
            "pinned": False,
            "timestamp": "2026-01-01T00:00:00+00:00",
            "edited_timestamp": None,
            "tts": False,
            "embeds": [],
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
            "attachments": [],
            "content": self.body.get("content") or "",
            "components": [_as_received(part) for part in self.body.get("components", ())],
            "flags": (self.body.get("flags") or 0) | (64 if self.viewer else 0),
        }


def _as_received(part):
    if part["type"] != 12:
        return part
    return {**part, "items": [{"media": {"url": "http://127.0.0.1/picture.png"}} for _ in part["items"]]}


@dataclass
class Interaction:
    id: int
    channel: int
    user: int
    original: Message | None
    sent: float = field(default_factory=time.monotonic)
    answered: float | None = None
    shown: asyncio.Future = field(default_factory=lambda: asyncio.get_running_loop().create_future())
    """The message that answers it, which after a deferral comes later than the first answer."""


class Loopback:
    """Server `n` has one channel. It enforces 50 requests a second, and 5 in 5 seconds for each channel route."""

    def __init__(self, servers, shards=1, latency=0.0, seed=0):
        self.servers, self.shards, self.latency = servers, shards, latency
        self.dice, self.fault_rate = random.Random(seed), 0.0
        self.messages, self.interactions, self.counts = defaultdict(dict), {}, Counter()
        self.watchers = defaultdict(asyncio.Event)
        self._ids, self._sockets, self._nonces, self._commands = itertools.count(10**15), {}, {}, []
        self._recent, self._buckets = deque(), {}
        self.requests_a_second = 50
        self.ready, self.answers_heartbeats, self.delivers = asyncio.Event(), asyncio.Event(), True
        self.portal, self.identifies_left = {}, 1000
        """What has been set on the application, and what is left of the day's limit."""
        self.names, self.avatars, self.permissions = {}, {}, EVERYTHING
        self.emojis, self.answers_about_emojis = {}, asyncio.Event()
        """Until a test sets it the bot waits for the list of its emoji, and so writes signs."""
        self.answers_heartbeats.set()
        self._files = {}

    def guild_id(self, server):
        return (1000 + server) << 22

    def channel_id(self, server):
        return self.guild_id(server) + 1

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/gateway/", self._gateway)
        app.router.add_get("/files/{id}", self._file)
        app.router.add_route("*", "/api/v10/{path:.*}", self._api)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def launch(self, database, *arguments, log=None, token=TOKEN, python=sys.executable, **settings):
        """The real command line, pointed here before it is given any token."""
        self.ready.clear()
        environment = {**os.environ, "OKEY_DATABASE": str(database), "DISCORD_TOKEN": token}
        return await asyncio.create_subprocess_exec(
            *(python, ROOT / "tests" / "harness" / "process" / "pointed.py", str(self.port), *(arguments or ["run"])),
            env=environment | settings,
            cwd=Path(database).parent if Path(database).parent.is_dir() else None,
            stdin=asyncio.subprocess.PIPE,
            stdout=log or asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    # The gateway.

    def _channel(self, server):
        ids = {"id": str(self.channel_id(server)), "guild_id": str(self.guild_id(server))}
        return {**ids, "type": 0, "name": "okey", "position": 0, "permission_overwrites": []}

    def _guild(self, server):
        guild = {"id": str(self.guild_id(server)), "name": "Friends", "unavailable": False, "member_count": 5}
        roles = [{"id": guild["id"], "name": "@everyone", "permissions": EVERYTHING}]
        members = [{"user": _BOT, "roles": [], "flags": 0, "joined_at": None}]
        return {**guild, "channels": [self._channel(server)], "roles": roles, "members": members}

    def _member(self, user):
        person = {"id": str(user), "username": f"player{user}", "discriminator": "0", "avatar": None}
        return {"user": person, "roles": [], "flags": 0, "joined_at": None}

    async def _gateway(self, request):
        socket, shard = web.WebSocketResponse(), None
        await socket.prepare(request)
        socket.sequence = itertools.count(1)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                break
            op, data = (frame.json().get(key) for key in ("op", "d"))
            if op == 1:
                await self.answers_heartbeats.wait()
                await socket.send_json({"op": 11})
            elif op in (2, 6):
                shard = data["shard"][0] if op == 2 else int(data["session_id"])
                self._sockets[shard] = socket
                self.counts["identify" if op == 2 else "resume"] += 1
                await (self._greet(shard) if op == 2 else self._emit(shard, "RESUMED", {}))
                if len(self._sockets) == self.shards:
                    self.ready.set()
        if self._sockets.get(shard) is socket:
            del self._sockets[shard]
        return socket

    async def _greet(self, shard):
        mine = [server for server in range(self.servers) if self._shard(self.guild_id(server)) == shard]
        ready = {"user": _BOT, "session_id": str(shard), "shard": [shard, self.shards], "v": 10}
        ready |= {"guilds": [{"id": str(self.guild_id(server)), "unavailable": True} for server in mine]}
        ready |= {"resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway"}
        await self._emit(shard, "READY", {**ready, "application": {"id": str(APPLICATION), "flags": 0}})
        for server in mine:
            await self._emit(shard, "GUILD_CREATE", self._guild(server))

    def _shard(self, snowflake):
        return (snowflake >> 22) % self.shards

    async def _emit(self, shard, event, data):
        if self.delivers and (socket := self._sockets.get(shard)) is not None:
            try:
                await socket.send_json({"op": 0, "t": event, "s": next(socket.sequence), "d": data})
            except ConnectionError:
                self.counts["undelivered"] += 1

    async def ask_to_reconnect(self):
        self.ready.clear()
        for socket in [self._sockets.pop(shard) for shard in list(self._sockets)]:
            await socket.send_json({"op": 7})

    async def _interact(self, server, user, type, data, message=None):
        interaction = Interaction(next(self._ids), self.channel_id(server), user, message)
        self.interactions[interaction.id] = interaction
        person = {
            "id": str(user),
            "username": self.names.get(user, f"player{user}"),
            "discriminator": "0",
            "avatar": self.avatars.get(user),
        }
        payload = {
            "id": str(interaction.id),
            "application_id": str(APPLICATION),
            "type": type,
            "version": 1,
            "token": f"secret{interaction.id}",
            "data": data,
            "guild_id": str(self.guild_id(server)),
            "channel": self._channel(server),
            "app_permissions": EVERYTHING,
            "attachment_size_limit": 10**7,
            "locale": "en-US",
            "guild_locale": "en-US",
            "entitlements": [],
            "context": 0,
            "member": {"user": person, "roles": [], "flags": 0, "permissions": self.permissions, "joined_at": None},
            **({"message": message.payload()} if message else {}),
        }
        await self._emit(self._shard(interaction.channel), "INTERACTION_CREATE", payload)
        return interaction

    async def slash(self, server, user, command, **options):
        name, *sub = command.split()
        given, resolved = [], defaultdict(dict)
        for option, value in options.items():
            kind = {User: 6, Attachment: 11, bool: 5, int: 4}.get(type(value), 3)
            given.append({"name": option, "type": kind, "value": str(value) if kind in (6, 11) else value})
            if kind == 6:
                resolved["users"][str(value)] = self._member(value)["user"]
            elif kind == 11:
                resolved["attachments"][str(value)] = self._files[value][0]
        given = [{"name": sub[0], "type": 1, "options": given}] if sub else given
        data = {"id": "1", "name": name, "type": 1, "options": given} | ({"resolved": resolved} if resolved else {})
        return await self._interact(server, user, 2, data)

    def attach(self, name, content):
        id = Attachment(next(self._ids))
        url = f"http://127.0.0.1:{self.port}/files/{id}"
        self._files[id] = {"id": str(id), "filename": name, "size": len(content), "url": url, "proxy_url": url}, content
        return id

    async def _file(self, request):
        return web.Response(body=self._files[int(request.match_info["id"])][1])

    async def submit(self, server, user, message, id, typed):
        """A form that a button of the message has opened."""
        fields = [{"type": 18, "component": {"type": 4, "custom_id": k, "value": v}} for k, v in typed.items()]
        return await self._interact(server, user, 5, {"custom_id": id, "components": fields}, message)

    async def click(self, server, user, message, id, values=None):
        data = {"custom_id": id, "component_type": 3 if values else 2, **({"values": values} if values else {})}
        return await self._interact(server, user, 3, data, message)

    # The HTTP API.

    async def _api(self, request):
        try:
            raw = await request.read()
        except ConnectionError:
            return web.Response(status=400)
        if request.content_type.startswith("multipart"):
            start = raw.index(b"\r\n\r\n") + 4
            raw = raw[start : raw.index(b"\r\n--", start)]
        body, parts = json.loads(raw) if raw else {}, request.match_info["path"].split("/")
        self.counts[f"{request.method} {'emojis' if parts[-1] == 'emojis' else parts[0]}"] += 1
        if parts[0] not in ("interactions", "webhooks") and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _error(401, 0)
        if parts[-1] == "emojis":
            return await self._emojis(request.method, body)
        if parts[0] not in ("interactions", "webhooks", "channels"):
            return self._account(request.method, parts, body)
        fault = self.dice.random() < self.fault_rate and self.dice.choice(["refused", "lost", "dropped", "slow"])
        self.counts["faults"] += bool(fault)
        if fault == "refused":
            return _error(self.dice.choice([500, 503]), 0)
        if fault == "slow":
            await asyncio.sleep(self.dice.random())
        response = await getattr(self, f"_{parts[0]}")(request.method, parts[1:], body)
        if parts[-1] == "callback" and response.status == 200 and "with_response" not in request.query:
            response = web.Response(status=204)
        if fault == "dropped" and request.transport:
            request.transport.abort()
        if self.latency:
            await asyncio.sleep(self.latency)
        return _error(503, 0) if fault == "lost" else response

    def _account(self, method, parts, body):
        if parts == ["users", "@me", "guilds"]:
            return _json([self._guild(server) for server in range(self.servers)])
        if parts == ["applications", "@me"] and method == "PATCH":
            self.portal |= body
        if parts[0] == "users":
            return _json(_BOT)
        if parts[-2:-1] == ["members"]:
            return _json(self._member(parts[-1]))
        if parts[0] == "gateway":
            limit = {"total": 1000, "remaining": self.identifies_left, "reset_after": 80_000_000, "max_concurrency": 1}
            return _json(
                {"url": f"ws://127.0.0.1:{self.port}/gateway", "shards": self.shards, "session_start_limit": limit}
            )
        if parts[-1] == "commands":
            if method == "PUT":
                self._commands = [{**c, "id": "1", "application_id": str(APPLICATION), "version": "1"} for c in body]
            return _json(self._commands)
        return _json(self.application)

    @property
    def application(self):
        about = {"name": "Okey", "description": "", "icon": None, "verify_key": "", "flags": 0, "owner": _BOT}
        return {**about, "id": str(APPLICATION), "bot_public": True, "bot_require_code_grant": False} | self.portal

    async def _emojis(self, method, body):
        await self.answers_about_emojis.wait()
        if method == "GET":
            return _json({"items": list(self.emojis.values())})
        if body["name"] in self.emojis:
            return _error(400, 50035)
        self.emojis[body["name"]] = {"id": str(next(self._ids)), "name": body["name"]}
        return _json(self.emojis[body["name"]], 201)

    def _write(self, channel, message, body, viewer=None):
        if message is None:
            message = Message(next(self._ids), channel, viewer, body)
            self.messages[channel][message.id] = message
        else:
            message.body, message.changed = {**message.body, **body}, time.monotonic()
        self.watchers[channel].set()
        return message

    async def _interactions(self, method, parts, body):
        interaction = self.interactions[int(parts[0])]
        if interaction.answered:
            self.counts["answered twice"] += 1
            return _error(400, 40060)
        if time.monotonic() - interaction.sent > 3:
            return _error(404, 10062)
        interaction.answered, data = time.monotonic(), body.get("data") or {}
        if body["type"] in (4, 5):
            viewer = interaction.user if (data.get("flags") or 0) & 64 else None
            interaction.original = self._write(interaction.channel, None, data, viewer)
        elif body["type"] == 7:
            self._write(interaction.channel, interaction.original, data)
        answer = {"interaction": {"id": parts[0], "type": 3, "response_message_id": str(interaction.original.id)}}
        if body["type"] in (4, 7):
            interaction.shown.set_result(interaction.original.text)
            answer["resource"] = {"type": body["type"], "message": interaction.original.payload()}
        return _json(answer)

    async def _webhooks(self, method, parts, body):
        interaction = self.interactions[int(parts[1].removeprefix("secret"))]
        channel = interaction.channel
        if time.monotonic() - interaction.sent > 900 or not interaction.answered:
            return _error(404, 10015)
        if method == "POST":
            viewer = interaction.user if (body.get("flags") or 0) & 64 else None
            return _json(self._write(channel, None, body, viewer).payload())
        id = interaction.original.id if parts[-1] == "@original" else int(parts[-1])
        return self._change(method, channel, id, body)

    def _change(self, method, channel, id, body, headers=None):
        if id not in self.messages[channel]:
            return _error(404, 10008)
        if method == "DELETE":
            del self.messages[channel][id]
            return web.Response(status=204, headers=headers)
        return _json(self._write(channel, self.messages[channel][id], body).payload(), headers=headers)

    async def _channels(self, method, parts, body):
        channel, now = int(parts[0]), time.monotonic()
        while self._recent and self._recent[0] < now - 1:
            self._recent.popleft()
        opened, used = self._buckets.get((channel, method), (now, 0))
        opened, used = (now, 0) if now - opened >= 5 else (opened, used)
        if (is_global := len(self._recent) >= self.requests_a_second) or used >= 5:
            self.counts["429"] += 1
            wait = self._recent[0] + 1 - now if is_global else opened + 5 - now
            return _json({"message": "slow down", "retry_after": wait, "global": is_global}, 429)
        self._recent.append(now)
        self._buckets[channel, method] = opened, used + 1
        headers = {"X-RateLimit-Limit": "5", "X-RateLimit-Remaining": str(4 - used), "X-RateLimit-Bucket": method}
        headers["X-RateLimit-Reset-After"] = f"{opened + 5.001 - now:.3f}"
        if method == "POST":
            if (nonce := body["nonce"]) not in self._nonces:
                self._nonces[nonce] = self._write(channel, None, body)
            message, response = self._nonces[nonce], _json(self._nonces[nonce].payload(), headers=headers)
        else:
            response = self._change(method, channel, int(parts[-1]), body, headers)
            message = self.messages[channel].get(int(parts[-1]))
        if message:
            event = "MESSAGE_CREATE" if method == "POST" else "MESSAGE_UPDATE"
            await self._emit(self._shard(channel), event, {**message.payload(), "guild_id": str(channel - 1)})
        return response
