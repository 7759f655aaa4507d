"""A TCP relay to the tests' own PostgreSQL, which can fail as a network does."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit


class Wire:
    def __init__(self, url):
        self._url, self._port = url, urlsplit(url).port
        self.passes = asyncio.Event()
        """Clear it for a black hole, in which not even the end of a connection gets through."""
        self.passes.set()
        self._refuses = False
        self.trips, self._ends, self._tasks, self._cut = 0, [], set(), None

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = self._url.replace(f":{self._port}/", f":{self._server.sockets[0].getsockname()[1]}/")
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.passes.set()
        for end in self._ends:
            end.transport.abort()
        await asyncio.gather(*self._tasks)

    def refuse(self, refuses):
        """As a server that has stopped."""
        self._refuses = refuses
        for end in self._ends if refuses else ():
            end.transport.abort()

    def cut_at(self, text, delivered, then_silent=False):
        """End the connection that next sends this text. If it is `delivered`, only its answer is lost."""
        self._cut = text, delivered, then_silent

    async def _relay(self, from_client, to_client):
        self._tasks.add(asyncio.current_task())
        self._ends.append(to_client)
        if self._refuses:
            return to_client.close()
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        except OSError:
            return to_client.close()
        self._ends.append(to_server)
        doomed = []

        def lets_up(data):
            self.trips += 1
            if self._cut and self._cut[0] in data:
                doomed.append(self._cut)
                self._cut = None
            return not doomed or doomed[0][1]

        async def pump(source, target, lets):
            with suppress(ConnectionError):
                while (data := await source.read(65536)) and await self.passes.wait() and lets(data):
                    target.write(data)
            await self.passes.wait()
            to_client.close()
            to_server.close()
            if doomed and doomed.pop()[2]:
                self.passes.clear()

        await asyncio.gather(pump(from_client, to_server, lets_up), pump(from_server, to_client, lambda _: not doomed))
        return None
