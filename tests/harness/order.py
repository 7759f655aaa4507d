"""Tests of browsers and processes take long. Run last, they would leave a core idle while the last of them ends."""

_SLOW_FOLDERS = ("tests/process/", "tests/web/page/")


def slow_ones_first(items, workers):
    """xdist gives each worker an equal stretch of the list, and a worker that is done takes from another's end."""
    slow = [item for item in items if item.nodeid.startswith(_SLOW_FOLDERS)]
    quick = [item for item in items if not item.nodeid.startswith(_SLOW_FOLDERS)]
    ordered = []
    for worker in range(workers):
        own = slow[worker::workers]
        room = max(0, (len(items) - len(ordered)) // (workers - worker) - len(own))
        ordered += own + quick[:room]
        del quick[:room]
    return ordered + quick
