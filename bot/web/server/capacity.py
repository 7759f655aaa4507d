"""How many connections fit into the files that the process may have open."""

import logging
import sys
from contextlib import suppress
from typing import NamedTuple

from bot.web.server import limits

log = logging.getLogger(__name__)


class Capacity(NamedTuple):
    sockets: int
    strangers: int


def _claim_files(wanted: int) -> int:
    """Raise the process's own limit, often 1024, as far as is wanted and allowed. Returns how many it has."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with suppress(OSError, ValueError):
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard), hard)
        )
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def claim_capacity() -> Capacity:
    wanted = limits.CONNECTIONS + limits.STRANGERS + limits.SPARE_FILES
    files = _claim_files(wanted)
    if files >= wanted:
        return Capacity(limits.CONNECTIONS, limits.STRANGERS)
    room = max(files - limits.SPARE_FILES, files // 4)
    strangers = min(limits.STRANGERS, room // 4)
    log.warning(
        "This process may open only %d files, so the graphical table takes %d sockets at once. For %d, raise the "
        "limit to %d: `ulimit -n`, or LimitNOFILE under systemd.",
        *(files, room - strangers, limits.CONNECTIONS, wanted),
    )
    return Capacity(room - strangers, strangers)
