"""`okey copy`."""

import asyncio
import os
import signal
import sys
from contextlib import nullcontext, suppress
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from bot.cli.failure import Failure
from data.copying.copy import Report, Stage, Unequal, copy_database
from data.engine.errors import CannotOpen
from data.engine.location import Location, names_a_server, postgres_url

_INTERRUPTED = 130


def _location(name: str, text: str) -> Location:
    if names_a_server(text):
        try:
            return postgres_url(text.strip())
        except ValueError as error:
            raise Failure(f"{name}: {error}.") from None
    if not text.strip() or text.lower().startswith(("sqlite:", "sqlite3:", "sqlite+", "file:")):
        raise Failure(f"{name}: write the plain path of a SQLite file, or a postgresql:// URL.")
    if text.endswith(("/", os.sep)):
        raise Failure(f"{name}: this must name a file, such as okey.sqlite3 inside a folder.")
    return Path(os.path.expanduser(text))


async def _until_stopped(origin: Location, destination: Location, report: Report) -> int:
    work = asyncio.create_task(copy_database(origin, destination, report))
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # Windows has only Ctrl-C, which asyncio turns into a cancellation. Under nohup, a hang-up stays ignored.
        with suppress(NotImplementedError, AttributeError):
            if signal.getsignal(number := getattr(signal, name)) != signal.SIG_IGN:
                asyncio.get_running_loop().add_signal_handler(number, lambda: work.cancelling() or work.cancel())
    return await work


def copy(source: str, target: str) -> None:
    origin, destination = _location("FROM", source), _location("TO", target)
    columns = TextColumn("{task.description:8}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    task, stages = bar.add_task("Opening", total=None), set[Stage]()

    def report(stage: Stage, done: int, total: int) -> None:
        if stage not in stages:
            stages.add(stage)
            bar.reset(task, description=stage, total=total)
        bar.update(task, completed=done)

    try:
        with nullcontext() if bar.disable else bar:
            rows = asyncio.run(_until_stopped(origin, destination, report))
    except CannotOpen as error:
        # The faults of a database are worded for the bot, which takes it from that setting.
        raise Failure(
            str(error).replace("OKEY_DATABASE", "the argument"), 1 if isinstance(error, Unequal) else 2
        ) from None
    except (asyncio.CancelledError, KeyboardInterrupt):
        raise Failure(f"Interrupted. Nothing was copied to {destination}.", _INTERRUPTED) from None
    print(f"Copied {rows:,} rows from {origin} to {destination}, and checked each.")
    print("To use the copy, set OKEY_DATABASE to it.")
