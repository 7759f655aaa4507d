"""How storage fails."""

import errno
import sqlite3
from typing import Literal


class CannotOpen(Exception):
    """The database cannot be used. The message names the cause and the fix, for whoever hosts the bot."""


class Unavailable(CannotOpen):
    """It cannot be used now, and waiting may cure that."""


class StorageFailed(Exception):
    """A read or a write failed, and nothing was changed."""

    def __init__(self, cause: Literal["busy", "full", "broken"]) -> None:
        super().__init__(cause)
        self.cause = cause

    @classmethod
    def of(cls, error: sqlite3.Error) -> "StorageFailed":
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return cls("busy")
        return cls("full" if code == sqlite3.SQLITE_FULL else "broken")


class OutcomeUnknown(StorageFailed):
    """The one exception: the connection was lost during a commit, and the database cannot be asked about it yet.

    Memory is unchanged. If the commit turns out to have happened, the process exits before it writes again.
    """

    def __init__(self) -> None:
        super().__init__("busy")


def may_pass(error: OSError | sqlite3.Error) -> bool:
    """Whether it is a full disk or another program's lock."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return StorageFailed.of(error).cause != "broken"
