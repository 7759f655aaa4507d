"""The real bot on a simulated Discord, with its graphical table on a loopback port."""

import asyncio

import aiohttp

from tests.harness.ports import free_port
from tests.harness.waiting import eventually
from tests.harness.web.tabs import PATIENCE, Tab, hello
from tests.harness.world import World, controls


class WebWorld(World):
    def __init__(self, monkeypatch):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        monkeypatch.setenv("OKEY_WEB_URL", self.url)
        monkeypatch.setenv("OKEY_WEB_LISTEN", f"127.0.0.1:{self.port}")
        super().__init__(monkeypatch)
        self.env.settle_timeout = PATIENCE
        self._tabs = []

    async def __aenter__(self):
        await super().__aenter__()
        self.http = aiohttp.ClientSession(self.url, connector=aiohttp.TCPConnector(limit=0))
        return self

    async def __aexit__(self, *raised):
        try:
            await super().__aexit__(*raised)
        finally:
            for tab in self._tabs:
                await tab.close()
            await self.http.close()

    def token_in(self, message):
        (button,) = controls(message)
        address, _, token = button["url"].partition("#")
        assert message.ephemeral and address == f"{self.url}/"
        return token

    async def link(self, person, channel=None):
        return self.token_in(await self.slash(person, "okey web", channel))

    async def connect(self, **options):
        """A socket that has said nothing yet."""
        self._tabs.append(Tab(await self.http.ws_connect("/socket", **{"origin": self.url, **options})))
        return self._tabs[-1]

    async def knock(self, **credentials):
        tab = await self.connect()
        await tab.send(hello(**credentials))
        await tab.until(lambda: tab.frames)
        return tab

    async def enter(self, **credentials):
        tab = await (await self.knock(**credentials)).catch_up()
        tab.session = tab.last("welcome")["session"] or credentials["session"]
        await self.env.settle()
        return await tab.catch_up()

    async def tab(self, person, channel=None):
        return await self.enter(link=await self.link(person, channel))

    async def tabs(self, *people):
        return [await self.tab(person) for person in people]

    async def catch_up(self, *tabs):
        """Chat, and then these tabs."""
        await self.env.settle()
        await asyncio.gather(*(tab.catch_up() for tab in tabs))

    async def connections_are(self, count):
        await eventually(lambda: sum(len(room.connections) for room in self.bot.web.tables.rooms.values()) == count)
        await self.env.settle()

    async def forget(self, person):
        await self.click(person, await self.slash(person, "okey forget-me"), "Yes")
