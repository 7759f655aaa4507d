"""Work on every core, with a progress bar."""

import signal
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Job = TypeVar("Job")
Done = TypeVar("Done")


def on_every_core(what: str, work: Callable[[Job], Done], jobs: Sequence[Job]) -> list[Done]:
    """In the jobs' order, so that the result does not depend on the number of cores."""
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        return list(track(pool.imap(work, jobs, 8), what, len(jobs), console=Console(stderr=True)))
