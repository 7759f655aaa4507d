"""The real bot, forked from a process that has imported it and filled its caches. That saves most of a start."""

import asyncio
import multiprocessing
import os
import sys
from pathlib import Path
from unittest.mock import patch

from tests.harness.process.loopback import ROOT, TOKEN

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.harness.process.warmed"])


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
        with patch.dict(os.environ, PYTHONPATH=str(ROOT)):  # Where the first start finds what it preloads.
            self._process.start()

    async def kill(self):
        self._process.kill()
        await asyncio.to_thread(self._process.join)
