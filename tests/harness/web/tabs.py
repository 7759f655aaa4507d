"""A browser's tab without the browser: it speaks to the graphical table's socket, and keeps all that it is sent."""

import asyncio
import itertools
import json

from aiohttp import WSMsgType
from pydantic_core import from_json, to_json

PATIENCE = 10
"""Seconds after which a wait is taken to be a hang."""
_WITHOUT_TABLE = ("join", "taught", "language", "tour", "prefer")


def hello(link=None, session=None, language="en", takes_changes=True):
    greeting = {"type": "hello", "link": link, "session": session, "language": language}
    return greeting | {"takes_changes": True} if takes_changes else greeting


def apply_changes(table, frame):
    """In place, as the page does."""
    for (*way, last), value in zip(frame["paths"], frame["values"], strict=True):
        part = table
        for step in way:
            part = part[step]
        if isinstance(part, list) and last == len(part):
            part.append(value)
        else:
            part[last] = value
    return table


class Tab:
    def __init__(self, socket):
        self.socket, self.frames, self.ending = socket, [], None
        self.texts = []
        """As they came. In `frames`, changes have been applied, and so are whole tables."""
        self._ids, self._news = itertools.count(1), asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        while (message := await self.socket.receive()).type is WSMsgType.TEXT:
            frame = json.loads(message.data)
            self.texts.append(message.data)
            if frame["type"] == "changes":
                self.frames.append(apply_changes(from_json(to_json(self.last("table"))), frame))
                self.frames += [] if frame["done"] is None else [{"type": "done", "id": frame["done"]}]
            else:
                self.frames.append(frame)
            self._news.set()
        self.ending = (message.data, message.extra) if message.type is WSMsgType.CLOSE else "dropped"
        self._news.set()

    def all(self, type):
        return [frame for frame in self.frames if frame["type"] == type]

    def last(self, type):
        return next((frame for frame in reversed(self.frames) if frame["type"] == type), None)

    @property
    def table(self):
        return self.last("table") or self.last("daily")

    @property
    def rack(self):
        return self.table["rack"]

    async def until(self, found):
        """What `found` returns, once that is true."""
        async with asyncio.timeout(PATIENCE):
            while not (outcome := found()):
                assert not self.ending, f"the socket closed: {self.ending}, after {self.frames[-1:]}"
                self._news.clear()
                await self._news.wait()
        return outcome

    async def closed(self):
        """The code and the reason, or "dropped"."""
        return await self.until(lambda: self.ending)

    async def bye(self):
        await self.closed()
        assert self.frames[-1]["type"] == "bye"
        return self.frames[-1]["why"]

    async def send(self, message):
        await self.socket.send_json(message)

    async def catch_up(self):
        """A pong comes after every frame that was owed."""
        seen = len(self.frames)
        await self.send({"type": "ping"})
        await self.until(lambda: {"type": "pong"} in self.frames[seen:])
        self.frames.remove({"type": "pong"})
        return self

    def message(self, type, **fields):
        """With a new id, and for the table and move that are shown."""
        at = {} if type in _WITHOUT_TABLE or "table" in fields else {"table": self.table["id"]}
        at |= {"at_move": self.table["move"]} if type in ("play", "plan") else {}
        return {"type": type, "id": next(self._ids), **at, **({"sure": True} if type == "play" else {}), **fields}

    def answers(self, message, since=0):
        return [
            frame
            for frame in self.frames[since:]
            if frame["type"] not in ("table", "daily") and frame.get("id") == message["id"]
        ]

    async def ask(self, type, **fields):
        message, seen = self.message(type, **fields), len(self.frames)
        await self.send(message)
        return (await self.until(lambda: self.answers(message, seen)))[0]

    async def do(self, type, **fields):
        answer = await self.ask(type, **fields)
        assert answer["type"] == "done", answer

    async def play(self, *moves):
        for move in moves:
            await self.do("play", move=str(move))

    async def arrange(self, rows, **at):
        shown = {"table": self.table["id"], "hand": self.table["felt"]["number"]}
        await self.send({"type": "arrange", "rows": rows, **shown, **at})
        await self.catch_up()

    @property
    def transport(self):
        return self.socket._writer.transport

    def drop(self):
        """As a phone that loses its network, except that the server hears of it."""
        self.transport.abort()

    async def close(self):
        self.drop()
        await self._reader
        await self.socket.close()
