"""Tables as values, without a hall."""

import secrets

from okey.table import lobby
from okey.table.server_rules import Place


def lobby_of(settings, players, server=1, channel=1, now=0):
    table = lobby.new(Place(server, channel), settings, secrets.token_hex(32), now)
    for player in players:
        table = lobby.join(table, player, settings, now)
    return table


async def stored(store, before, after, now=0):
    """Commit a new table, or a change to one."""
    kept = []
    await (
        store.tables.save(before, after, now, kept.append) if before else store.tables.create(after, now, kept.append)
    )
    return kept[0]
