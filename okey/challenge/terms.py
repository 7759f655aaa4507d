"""What a challenge is, and the deals that follow from its secret."""

import hashlib
import hmac
from typing import Any, Literal

from pydantic.dataclasses import dataclass

from okey.chain import commitment_of
from okey.rules import Rules
from okey.table.state import CHECKED, rules_with

SECONDS = 3 * 86400
MOST_DEALS, USUAL_DEALS, WEEKLY_DEALS = 12, 5, 8
MOST_ENTRANTS = 24
"""Of a challenge that is open to a channel. With the coach, they fill one of Discord's menus."""
MOST_RUNNING = 5
"""That one person has made."""
COACH = 0
"""Stands among the players' ids."""


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Terms:
    kind: Literal["friend", "open", "weekly"]
    game_name: str
    options: dict[str, Any]
    deals: int
    locale: str
    channel: int | None = None
    """Where it was offered, and where its result goes."""
    creator: int | None = None
    opponent: int | None = None
    commitments: tuple[str, ...]

    @property
    def rules(self) -> Rules:
        return rules_with(self.game_name, tuple(self.options.items()))

    @property
    def seal(self) -> str:
        """Fixes every deal at once: the SHA-256 of their commitments, written one after another."""
        return hashlib.sha256("".join(self.commitments).encode()).hexdigest()


def one_hand(rules: Rules) -> dict[str, Any]:
    """The options of a match of one hand by these rules."""
    length = {"hands": 1} | ({"match_end": "hands"} if "match_end" in type(rules).model_fields else {})
    return type(rules)(**rules.changes() | length).changes()


def _keyed(secret: str, label: str) -> str:
    return hmac.digest(bytes.fromhex(secret), label.encode(), "sha256").hex()


def deal_secret(secret: str, deal: int) -> str:
    """Each deal has a hash chain of its own, since one link of a chain gives away all the hands before it."""
    return _keyed(secret, f"deal {deal}")


def commitments(secret: str, deals: int) -> tuple[str, ...]:
    return tuple(commitment_of(deal_secret(secret, deal)) for deal in range(1, deals + 1))


def order_for(terms: Terms, secret: str, player: int) -> list[int]:
    """The weekly's differs from person to person, so that "my third deal" tells a friend nothing."""
    deals = list(range(1, terms.deals + 1))
    return sorted(deals, key=lambda deal: _keyed(secret, f"order {player} {deal}")) if terms.kind == "weekly" else deals


def mark_of(secret: str, user: int) -> str:
    """Remembers that an account has seen these deals, without saying whose it is."""
    return _keyed(secret, f"account {user}")
