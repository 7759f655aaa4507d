"""What follows from a tournament's secret: its lot, and its tables' own secrets."""

import hashlib
import hmac


def _derived(secret: str, label: str) -> str:
    return hmac.new(bytes.fromhex(secret), label.encode(), "sha256").hexdigest()


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def lot_of(secret: str) -> str:
    return _derived(secret, "lot")[:32]


def seal_of(lot: str) -> str:
    return _hashed(lot)


def ticket(lot: str, entrant: int) -> str:
    """The lowest goes first. People count entrants from 1."""
    return _hashed(f"{lot} {entrant + 1}")


def deals_secret(secret: str, round: int, table: int | None) -> str:
    """With no table, that which all the tables of a duplicate round share."""
    return _derived(secret, f"round {round} table {table or 0}")
