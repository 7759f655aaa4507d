"""The hash chain that fixes every deal of a match before its first tile. docs/fairness.md has the bytes."""

import hashlib
import hmac
import unicodedata
from dataclasses import dataclass

LINKS = 1000


def hashed(link: str, times: int) -> str:
    digest = bytes.fromhex(link)
    for _ in range(times):
        digest = hashlib.sha256(digest).digest()
    return digest.hex()


def commitment_of(secret: str) -> str:
    return hashed(secret, LINKS)


def link_of(secret: str, hand: int) -> str:
    return hashed(secret, LINKS - hand)


@dataclass(frozen=True, slots=True, repr=False)
class Luck:
    """All the randomness of one hand."""

    link: str
    cuts: tuple[str, ...]
    hand: int

    def value(self, label: str) -> bytes:
        # Some editors take accented letters apart when they save a record.
        message = unicodedata.normalize("NFC", "\n".join((*self.cuts, str(self.hand), label)))
        return hmac.digest(bytes.fromhex(self.link), message.encode(), "sha256")

    def die(self, label: str) -> int:
        return int.from_bytes(self.value(label)) % 6 + 1

    def order(self, label: str, count: int) -> list[int]:
        """The numbers below `count`, shuffled."""
        return sorted(range(count), key=lambda index: self.value(f"{label} {index}"))
