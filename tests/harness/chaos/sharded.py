"""The loopback Discord with threads, and with shards that several processes may connect to."""

import asyncio
import itertools
from collections import defaultdict
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.harness.process.loopback import _BOT, APPLICATION, EVERYTHING, Loopback, _error, _json

_ATTACH_FILES = 1 << 15


class Thread(int):
    """Its server's number, so that it can stand wherever the loopback takes a server."""

    id: int
    payload: dict


class Sharded(Loopback):
    """As on Discord, sessions may overlap, and each gets all of its shard's events."""

    def __init__(self, servers, shards, seed):
        super().__init__(servers, shards, seed=seed)
        self.threads, self.sessions = defaultdict(list), defaultdict(list)
        self.connected = defaultdict(asyncio.Event)
        self._with_pictures = None
        """The one server that may have them. A new process draws its first slowly, so mostly there is none."""

    def shard_of(self, server):
        return self._shard(self.guild_id(server))

    def channel_id(self, server):
        return server.id if isinstance(server, Thread) else super().channel_id(server)

    def _channel(self, server):
        return server.payload if isinstance(server, Thread) else super()._channel(server)

    def _granted(self, guild):
        return str(int(EVERYTHING) & ~(0 if guild == self._with_pictures else _ATTACH_FILES | 8))

    async def _gateway(self, request):
        socket, shard = web.WebSocketResponse(), None
        with suppress(ConnectionError):
            await socket.prepare(request)
            socket.sequence, socket.ended = itertools.count(1), asyncio.get_running_loop().create_future()
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                op, data = (frame.json().get(key) for key in ("op", "d"))
                if op == 1:
                    await socket.send_json({"op": 11})
                elif op in (2, 6):
                    shard, socket.pid = data["shard"][0] if op == 2 else int(data["session_id"]), data["pid"]
                    self.counts["identify" if op == 2 else "resume"] += 1
                    for event in self._greeting(shard) if op == 2 else [("RESUMED", {})]:
                        await self._send(socket, *event)
                    self.sessions[shard].append(socket)
                    self.connected[shard].set()
        if socket in self.sessions[shard]:
            self.sessions[shard].remove(socket)
            socket.ended.set_result(None)
            if not self.sessions[shard]:
                self.connected[shard].clear()
        return socket if socket.prepared else web.Response(status=400)

    def _greeting(self, shard):
        mine = [server for server in range(self.servers) if self.shard_of(server) == shard]
        self._with_pictures = self.guild_id(self.dice.choice(mine)) if self.dice.random() < 0.1 else None
        ready = {"user": _BOT, "session_id": str(shard), "shard": [shard, self.shards], "v": 10}
        ready |= {"guilds": [{"id": str(self.guild_id(server)), "unavailable": True} for server in mine]}
        ready |= {"resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway"}
        yield "READY", {**ready, "application": {"id": str(APPLICATION), "flags": 0}}
        for server in mine:
            id = self.guild_id(server)
            guild = {"id": str(id), "name": "Friends", "unavailable": False, "member_count": 9}
            guild["roles"] = [{"id": str(id), "name": "@everyone", "permissions": self._granted(id)}]
            guild["members"] = [{"user": _BOT, "roles": [], "flags": 0, "joined_at": None}]
            guild["threads"] = [thread.payload for thread in self.threads[server]]
            yield "GUILD_CREATE", {**guild, "channels": [self._channel(server)]}

    async def _send(self, socket, event, data):
        await socket.send_json({"op": 0, "t": event, "s": next(socket.sequence), "d": data})

    async def _emit(self, shard, event, data):
        if "channel_id" in data:
            data = {**data, "guild_id": str(int(data["channel_id"]) >> 22 << 22)}
        if "app_permissions" in data:
            data = {**data, "app_permissions": self._granted(int(data["guild_id"]))}
        for socket in list(self.sessions[shard]):
            with suppress(ConnectionError):
                await self._send(socket, event, data)

    async def _channels(self, method, parts, body):
        if "messages" in parts:
            return await super()._channels(method, parts, body)
        server = (int(parts[0]) >> 22) - (self.guild_id(0) >> 22)
        if parts[-1] == "threads":
            return _json(await self._make_thread(server, body), 201)
        thread = next((thread for thread in self.threads[server] if thread.id == int(parts[0])), None)
        if thread is None:
            return _error(404, 10003)
        return web.Response(status=204) if "thread-members" in parts else _json(thread.payload)

    async def _make_thread(self, server, body):
        thread, parent = Thread(server), self.channel_id(server)
        thread.id = parent + 1 + len(self.threads[server])
        metadata = {"archived": False, "auto_archive_duration": 4320, "archive_timestamp": "2026-01-01T00:00:00+00:00"}
        thread.payload = {
            "id": str(thread.id),
            "guild_id": str(self.guild_id(server)),
            "parent_id": str(parent),
            "owner_id": str(APPLICATION),
            "name": body["name"],
            "type": body["type"],
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": metadata,
        }
        self.threads[server].append(thread)
        await self._emit(self.shard_of(server), "THREAD_CREATE", {**thread.payload, "newly_created": True})
        return thread.payload
