"""Which discards of a hand of 101 were penalised."""

from okey.moves import Add, Discard, GroupsMove, Swap
from okey.yuzbir.groups import Group, read_group
from okey.yuzbir.table import YuzbirTable


def penalised(table: YuzbirTable) -> set[int]:
    """Their places among the events. Each is judged by the groups as they lay then."""
    found: set[int] = set()
    if not any(table.penalties):
        return found
    groups: list[Group] = []
    for at, (seat, move, _) in enumerate(table.events):
        if isinstance(move, GroupsMove):
            groups += filter(None, (read_group(tiles, table.okey, seat) for tiles in move.groups))
        elif isinstance(move, Add):
            for tile in move.tiles:
                groups[move.group - 1] = groups[move.group - 1].added(tile, move.low) or groups[move.group - 1]
        elif isinstance(move, Swap):
            groups[move.group - 1] = groups[move.group - 1].swapped(move.tile) or groups[move.group - 1]
        elif isinstance(move, Discard) and (move.tile == table.okey or any(group.added(move.tile) for group in groups)):
            found.add(at)
    return found - {len(table.events) - 1} if table.result and table.result.kind == "win" else found
