"""The other end of `forks.py`: a line in starts a process, and a line out tells of each birth and death."""

import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from bot.chat.core.command_tree import Tree
from tests.harness.chaos import hurried
from tests.harness.chaos.warm import warm_up
from tests.harness.process.loopback import ROOT

_KEPT = ("PATH", "HOME", "LANG", "PYTHONDONTWRITEBYTECODE")
children = set()


def _tell(pid, status):
    with suppress(BrokenPipeError):
        os.write(1, json.dumps([pid, status]).encode() + b"\n")


def _reap(*_):
    with suppress(ChildProcessError):
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            children.discard(ended[0])
            _tell(ended[0], os.waitstatus_to_exitcode(ended[1]))


async def _skip(*_):
    """Finding that the commands have not changed is a third of a fork's start. Cold starts still do it."""


def _become(arguments, settings, log, is_cold):
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    output = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.chdir(Path(log).parent)  # Away from any .env.
    kept = {name: os.environ[name] for name in _KEPT if name in os.environ}
    os.environ.clear()
    os.environ.update(kept | settings, PYTHONPATH=str(ROOT))
    if is_cold:
        os.execv(sys.executable, [sys.executable, "-m", hurried.__name__, *arguments])
    sys.argv[1:] = arguments
    Tree.sync_if_changed = _skip
    hurried.run()
    sys.exit()


def serve():
    warm_up()
    signal.signal(signal.SIGCHLD, _reap)
    for line in sys.stdin:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])  # A birth is told before its death.
        if pid := os.fork():
            children.add(pid)
            _tell(pid, None)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
        if not pid:
            _become(**json.loads(line))
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for pid in children:
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)


if __name__ == "__main__":
    serve()
