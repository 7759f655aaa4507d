"""What a copy needs of the database at either end."""

from collections.abc import AsyncIterator
from typing import Any, Protocol

from data.copying.shapes import Shape

PAGE = 1000
"""Rows that are held at once."""

Row = tuple[Any, ...]
Page = list[Row]


class Source(Protocol):
    """All of it is read in one transaction. Whatever goes wrong is a CannotOpen that names this end."""

    async def columns(self, table: str) -> set[str]: ...

    async def count(self, table: str) -> int: ...

    def pages(self, shape: Shape) -> AsyncIterator[Page]:
        """In the order of the key, and all full but the last."""

    async def counters(self) -> dict[str, int]:
        """By table, the last id that was given out. Its row may be gone, but an old button can still carry it."""


class Target(Source, Protocol):
    """Its triggers are off, and nobody else sees what is written until it is kept."""

    async def write(self, shape: Shape, page: Page) -> None: ...

    def as_kept(self, row: Row) -> Row:
        """What a row should read back as."""

    async def count_from(self, table: str, last: int) -> None: ...

    async def keep(self) -> None: ...
