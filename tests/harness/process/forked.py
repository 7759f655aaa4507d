"""The real bot, forked from a process that has imported it already. That saves most of a start."""

import asyncio
import multiprocessing
import os
import sys
from pathlib import Path

from tests.harness.process.loopback import TOKEN

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["bot.cli.hosting", "bot.app"])


def _run(port, environment, log):
    from tests.harness.process import pointed

    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), stream)
    os.chdir(Path(log).parent)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["okey", str(port), "run"]
    pointed.run()


class ForkedBot:
    def __init__(self, discord, database, log, **settings):
        discord.ready.clear()
        environment = {**os.environ, "OKEY_DATABASE": str(database), "DISCORD_TOKEN": TOKEN, **settings}
        environment["OKEY_WORKERS"] = "0"  # A daemon of `multiprocessing` may have no children.
        self._process = _FORKS.Process(target=_run, args=(discord.port, environment, log), daemon=True)
        self._process.start()

    async def kill(self):
        self._process.kill()
        await asyncio.to_thread(self._process.join)
