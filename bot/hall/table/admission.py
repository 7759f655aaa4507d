"""Who may take a seat in a server at all."""

import math

from data.moderation.bans import Ban
from data.store import Store
from okey.table.refusal import Refused, Why


def ban_of(store: Store, player: int, now: float) -> Ban | None:
    if store.players.is_forgotten(player):
        return None
    found = store.players[player]
    return store.bans.of(found.server, found.user, now)


def is_admitted(store: Store, player: int, now: float) -> bool:
    return not store.players.is_forgotten(player) and ban_of(store, player, now) is None


def check_admitted(store: Store, player: int, now: float) -> None:
    if store.players.is_forgotten(player):
        raise Refused(Why.FORGOTTEN)
    found = store.players[player]
    check_not_banned(store, found.server, found.user, now)


def check_not_banned(store: Store, server: int, user: int | None, now: float) -> None:
    """By Discord account, so it serves for someone who is not stored."""
    if ban := store.bans.of(server, user, now):
        days = None if ban.until is None else math.ceil((ban.until - now) / 86400)
        raise Refused(Why.BANNED, days=days, reason=ban.reason)
