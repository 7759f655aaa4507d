"""What runs inside a worker process. It imports little, since every worker pays for that in memory."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from importlib import import_module
from logging.handlers import QueueHandler
from queue import SimpleQueue
from typing import Any, NamedTuple

_logged: SimpleQueue[logging.LogRecord] = SimpleQueue()


class Raised(NamedTuple):
    """An exception in parts. Pickle would call its class with `args`, which loses the facts that ours carry."""

    kind: type[Exception]
    args: tuple[Any, ...]
    attributes: dict[str, Any]
    trace: str

    def rebuilt(self) -> Exception:
        error = self.kind.__new__(self.kind)
        error.args = self.args
        vars(error).update(self.attributes)
        error.add_note(f"In a worker:\n{self.trace}")
        return error


class Outcome(NamedTuple):
    value: Any
    raised: Raised | None
    records: list[logging.LogRecord]
    """A worker has no log of its own. These go to the bot's, which takes secrets out."""


def prepare(niceness: int) -> None:
    # Ctrl-C and systemd signal every process. The bot finishes its moves, and then ends its workers itself.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    logging.basicConfig(handlers=[QueueHandler(_logged)], format="%(message)s", force=True)
    import_module("okey.games")
    gc.freeze()
    if sys.platform != "win32":
        os.nice(niceness)


def _end_with_the_bot() -> None:
    bot = multiprocessing.parent_process()
    assert bot
    bot.join()
    os._exit(0)


def perform(work: Callable[..., Any], arguments: tuple[Any, ...]) -> Outcome:
    value = raised = None
    try:
        value = work(*arguments)
    except Exception as error:
        raised = Raised(type(error), error.args, vars(error), "".join(traceback.format_tb(error.__traceback__)))
    return Outcome(value, raised, [_logged.get() for _ in range(_logged.qsize())])
