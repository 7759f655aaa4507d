"""Real processes that start cheaply, as forks of one that has imported the bot and run none of it."""

import asyncio
import json
import os
import signal
import sys
from contextlib import suppress

from tests.harness.process.loopback import ROOT


class Forked:
    def __init__(self, pid):
        self.pid, self.status = pid, asyncio.get_running_loop().create_future()

    def signal(self, number):
        if not self.status.done():
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    async def wait(self):
        return await asyncio.shield(self.status)

    async def kill(self):
        self.signal(signal.SIGKILL)
        await self.wait()


class Forks:
    """No child outlives this, even if the harness itself is killed."""

    async def __aenter__(self):
        pipes = dict.fromkeys(("stdin", "stdout"), asyncio.subprocess.PIPE)
        self._server = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.harness.chaos.fork_server"), cwd=ROOT, start_new_session=True, **pipes
        )
        self._born, self._children = asyncio.Queue(), {}
        self._reading = asyncio.create_task(self._read())
        return self

    async def __aexit__(self, *_):
        self._server.stdin.close()
        await self._reading
        await self._server.wait()

    async def _read(self):
        async for line in self._server.stdout:
            pid, status = json.loads(line)
            if status is None:
                self._children[pid] = Forked(pid)
                self._born.put_nowait(self._children[pid])
            else:
                self._children.pop(pid).status.set_result(status)
        self._born.put_nowait(None)

    async def start(self, arguments, settings, log, is_cold):
        """A cold one is a new interpreter, which imports everything itself."""
        order = {"arguments": arguments, "settings": settings, "log": str(log), "is_cold": is_cold}
        self._server.stdin.write(json.dumps(order).encode() + b"\n")
        child = await self._born.get()
        assert child, "the fork server has died"
        return child
