"""The copy itself: every row is written, then read back and compared, and only then is any of it kept."""

import asyncio
import os
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from itertools import zip_longest
from pathlib import Path
from typing import Literal

from data.copying.end import Source, Target
from data.copying.file_end import file_source, file_target
from data.copying.server_end import server_source, server_target
from data.copying.shapes import Shape, shapes
from data.engine.errors import CannotOpen
from data.engine.location import Location

Stage = Literal["Copying", "Checking"]
Report = Callable[[Stage, int, int], object]
"""Is told how many rows of how many are done."""


class Unequal(CannotOpen):
    """The copy failed its check."""


async def copy_database(origin: Location, destination: Location, report: Report) -> int:
    """Returns the number of rows. If it raises CannotOpen, or is cancelled, the destination has none of them."""
    if _are_one(origin, destination):
        raise CannotOpen(f"FROM and TO are both {origin}. Name an empty database as TO.")
    tables = shapes()
    async with _source(origin) as source:
        await _check_columns(source, origin, tables)
        async with _target(destination, origin, tables) as target:
            await _check_columns(target, destination, tables)
            total = sum([await source.count(shape.table) for shape in tables])
            await _write(source, target, tables, lambda done: report("Copying", done, total))
            await _compare(source, target, tables, lambda done: report("Checking", done, total))
            await _keep(target)
    return total


def _are_one(first: Location, second: Location) -> bool:
    if isinstance(first, Path) and isinstance(second, Path):
        return os.path.realpath(first) == os.path.realpath(second)
    return first == second


def _source(origin: Location) -> AbstractAsyncContextManager[Source]:
    return file_source(origin) if isinstance(origin, Path) else server_source(origin)


def _target(destination: Location, origin: Location, tables: list[Shape]) -> AbstractAsyncContextManager[Target]:
    if isinstance(destination, Path):
        return file_target(destination, origin if isinstance(origin, Path) else None)
    return server_target(destination, tables)


async def _check_columns(end: Source, place: Location, tables: list[Shape]) -> None:
    for shape in tables:
        found = await end.columns(shape.table)
        if not found:
            raise CannotOpen(f"{place} is damaged: it has no table {shape.table}. Restore a backup.")
        if odd := found.symmetric_difference(shape.columns):
            names = ", ".join(sorted(odd))
            raise CannotOpen(f"In {place}, {shape.table} has other columns than Okey's ({names}). Undo that change.")


async def _write(source: Source, target: Target, tables: list[Shape], report: Callable[[int], object]) -> None:
    done, counters = 0, await source.counters()
    for shape in tables:
        last = counters.get(shape.table, 0)
        async for page in source.pages(shape):
            await target.write(shape, page)
            if shape.key == ("id",):  # SQLite keeps no counter for some tables, where PostgreSQL needs one.
                last = max(last, page[-1][shape.columns.index("id")])
            report(done := done + len(page))
        if last:
            await target.count_from(shape.table, last)


async def _compare(source: Source, target: Target, tables: list[Shape], report: Callable[[int], object]) -> None:
    done = 0
    for shape in tables:
        copies, start = target.pages(shape), done
        async for page in source.pages(shape):
            for number, (row, copy) in enumerate(zip_longest(page, await anext(copies, [])), done - start + 1):
                if row != copy and (row is None or target.as_kept(row) != copy):
                    raise Unequal(f"Row {number} of {shape.table} came out differently, so the copy was not kept.")
            report(done := done + len(page))
        if await anext(copies, None):
            raise Unequal(f"The copy of {shape.table} came out with too many rows, so it was not kept.")


async def _keep(target: Target) -> None:
    """It is too late to be interrupted: whoever asked would not know whether there is a copy."""
    keeping = asyncio.ensure_future(target.keep())
    while not keeping.done():
        with suppress(asyncio.CancelledError):
            await asyncio.shield(keeping)
    keeping.result()
