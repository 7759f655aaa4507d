"""Work for real workers, which must be able to import it."""

import logging
import os
import sys
import time
from pathlib import Path


def wait_for(path):
    Path(f"{path}.began").touch()
    while not Path(path).exists():
        time.sleep(0.002)


def fail_once(path, how):
    if not Path(path).exists():
        Path(path).touch()
        os._exit(1) if how == "die" else time.sleep(600)
    return os.getpid()


def die(*_):
    os._exit(1)


def log_a_failure():
    try:
        raise KeyError("the cause")
    except KeyError:
        logging.getLogger("bot.in_a_worker").exception("table %d failed", 7)


def packages():
    return {name.partition(".")[0] for name in sys.modules}
