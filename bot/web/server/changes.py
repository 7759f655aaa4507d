"""What differs between the table that a page was last sent and its next. Both are that one page's own."""

from pydantic import BaseModel

from bot.web.protocol import server_messages

Path = tuple[str | int, ...]
Found = list[tuple[Path, object]]

_BY_PLACE = ("chairs", "groups", "happenings")
"""Lists whose items keep their places. Any other is sent whole if it differs."""
_SHARED = ("chairs", "felt")
"""Public parts, of which every page at a table gets the same object."""
_latest: dict[str, tuple[object, object, Found]] = {}


def _compare(path: Path, old: object, new: object, found: Found) -> None:
    if isinstance(new, BaseModel) and type(old) is type(new):
        before = vars(old)
        for name, value in vars(new).items():
            if value is not before[name]:
                _compare((*path, name), before[name], value, found)
    elif path[-1] in _BY_PLACE and isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        for at, item in enumerate(new):
            if at >= len(old):
                found.append(((*path, at), item))
            elif item is not old[at]:
                _compare((*path, at), old[at], item, found)
    elif old != new:
        found.append((path, new))


def _shared(name: str, old: object, new: object) -> Found:
    """A table's pages are drawn one after another, so all but the first find it done."""
    latest = _latest.get(name)
    if latest is None or latest[0] is not old or latest[1] is not new:
        _latest[name] = latest = old, new, []
        _compare((name,), old, new, latest[2])
    return latest[2]


def changes_between(old: server_messages.Table, new: server_messages.Table) -> server_messages.Changes:
    before = vars(old)
    found: Found = []
    for name, value in vars(new).items():
        if value is before[name]:
            continue
        if name in _SHARED:
            found += _shared(name, before[name], value)
        else:
            _compare((name,), before[name], value, found)
    return server_messages.Changes(paths=[path for path, _ in found], values=[value for _, value in found])
