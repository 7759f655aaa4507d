"""A person at the graphical table. As the page does, they come back by themselves and resend what had no answer."""

import asyncio
import itertools
import random
from contextlib import suppress

import aiohttp

from okey import judge
from tests.harness.chaos.journal import Asked
from tests.harness.web.tabs import apply_changes, hello

_QUIET_SECONDS = 1.0
"""After this they ping, and after as long again they give the socket up."""


class Page:
    def __init__(self, crowd, user, http, origin, ports):
        """Their links come from the channel of `crowd`. Each of the `ports` is tried in turn."""
        self._crowd, self._journal, self._user = crowd, crowd.journal, user
        self._http, self._origin, self._ports = http, origin, ports
        self._dice, self._ids = random.Random(crowd.dice.random()), itertools.count(1)
        self._link = self._session = self._unanswered = self._transport = None
        self._acknowledgers = {}

    async def play(self):
        for port in itertools.cycle(self._ports):
            with suppress(aiohttp.ClientError, OSError, TimeoutError):
                while True:  # The port that served last is tried first.
                    while not (self._link or self._session):
                        await self._ask_for_link()
                    async with asyncio.timeout(_QUIET_SECONDS):
                        socket = await self._http.ws_connect(f"http://127.0.0.1:{port}/socket", origin=self._origin)
                    self._transport = socket._writer.transport
                    try:
                        await self._visit(socket)
                    finally:
                        self._transport.abort()
                        await socket.close()
                    await asyncio.sleep(0.02)
                    if not self._was_welcome:
                        break
            await asyncio.sleep(self._dice.uniform(0.05, 0.15))

    async def open_afresh(self):
        """A session follows its player through one tournament's threads, and the next tournament takes a new link."""
        self._link = self._session = self._unanswered = None
        if self._transport:
            self._transport.abort()
        await self._journal.until(lambda: self._link or self._session, "a link")

    async def _ask_for_link(self):
        discord, crowd = self._crowd.discord, self._crowd
        await discord.connected[crowd.shard].wait()
        interaction = await discord.slash(crowd.server, self._user, "okey web")
        if "your rack" in (await crowd.answer(interaction) or ""):
            self._link = interaction.original.controls[0]["url"].partition("#")[2]
            self._journal.was_given(self._link)
        else:
            await asyncio.sleep(0.3)

    async def _visit(self, socket):
        self._was_welcome, table, has_pinged = False, None, False
        await socket.send_json(hello(self._link, self._session))
        while True:
            try:
                message = await socket.receive(_QUIET_SECONDS)
            except TimeoutError:
                if has_pinged:
                    raise
                has_pinged = True
                await socket.send_json({"type": "ping"})
                continue
            if message.type is not aiohttp.WSMsgType.TEXT or not (self._link or self._session):
                return
            frame, has_pinged = message.json(), False
            match frame["type"]:
                case "welcome":
                    await self._welcomed(socket, frame)
                case "bye":
                    if frame["why"] != "too many tabs":
                        assert self._link, f"a session was lost: {frame}"
                        self._link = None  # It was spent by a process that died before its welcome.
                    return
                case "moved":
                    self._session, self._unanswered = frame["session"], None
                    return
                case "table" | "changes":
                    table = frame if frame["type"] == "table" else apply_changes(table, frame)
                    self._journal.shown[table["id"]] = max(self._journal.shown[table["id"]], table["move"])
                    if frame.get("done") is not None:
                        self._answered(frame["done"], is_done=True)
                case "done" | "declined":
                    self._answered(frame["id"], is_done=frame["type"] == "done")
            if table and not self._unanswered and (table["rack"] or {}).get("phase") in ("draw", "discard"):
                await self._move(socket, table)
                if self._dice.random() < 0.03:
                    self._journal.counts["sockets dropped in mid-move"] += 1
                    return

    def _answered(self, id, is_done):
        if is_done:
            self._acknowledgers[id]("at a page")
        if self._unanswered and self._unanswered["id"] == id:
            self._unanswered = None

    async def _welcomed(self, socket, frame):
        self._was_welcome, self._link, self._session = True, None, frame["session"] or self._session
        self._journal.was_given(self._session)
        self._journal.counts["sockets opened"] += 1
        if self._unanswered:
            self._journal.counts["moves resent"] += 1
            await socket.send_json(self._unanswered)

    def _discard(self, table):
        """In classic they try to win: a hand that nobody wins is dealt again, until the round's time is up."""
        tiles = table["rack"]["tiles"]
        if table["game"] == "classic":
            return judge(tiles, table["felt"]["indicator"]).discard
        return self._dice.choice(tiles)

    async def _move(self, socket, table):
        await asyncio.sleep(self._dice.uniform(0.01, 0.04 + 2 * self._journal.thinking_seconds))
        rack, asked = table["rack"], {"id": next(self._ids), "table": table["id"], "at_move": table["move"]}
        if plan := next((plan for plan in ("declare", "open") if plan in rack["can"]), None):
            asked |= {"type": "plan", "plan": plan}
        elif rack["phase"] == "draw":
            asked |= {"type": "play", "move": "draw" if "draw" in rack["can"] else "pass", "sure": True}
        else:
            asked |= {"type": "play", "move": f"discard {self._discard(table)}", "sure": True}
        noted = Asked(table["id"], table["move"], asked.get("move"))
        self._unanswered, self._acknowledgers[asked["id"]] = asked, self._journal.ask(noted, self._crowd.shard)
        await socket.send_json(asked)
        if self._dice.random() < 0.15:
            self._journal.counts["moves resent"] += 1
            await socket.send_json(asked)
