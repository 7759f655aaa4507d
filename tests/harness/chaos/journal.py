"""What the players asked for and were told, for the audit to hold against the database."""

import asyncio
import time
from collections import Counter
from typing import NamedTuple


class Asked(NamedTuple):
    table: int
    number: int
    move: str | None
    """None for a plan, whose moves the bot chooses."""


class Journal:
    def __init__(self):
        self.asked, self.acknowledged = set(), []
        self.shown = Counter()
        """By table, the highest move number that any page was shown."""
        self.tokens, self.counts = set(), Counter()
        self.sent, self.made = Counter(), Counter()
        """By shard."""
        self.latest_made = Counter()
        """By shard, when the latest of the acknowledged moves was sent."""
        self.thinking_seconds = 0.0
        """How long people take over a move, on average."""
        self._news = asyncio.Event()

    def ask(self, asked, shard):
        """Returns what to call if the bot says that the move was made."""
        sent_at = time.monotonic()

        def acknowledge(through):
            self.acknowledged.append(asked)
            self.counts[f"moves acknowledged {through}"] += 1
            self.made[shard] += 1
            self.latest_made[shard] = max(self.latest_made[shard], sent_at)
            self._news.set()

        self.asked.add(asked)
        self.sent[shard] += 1
        self._news.set()
        return acknowledge

    def was_given(self, token):
        self.tokens.add(token)
        self._news.set()

    async def until(self, is_so, what, patience=90):
        try:
            async with asyncio.timeout(patience):
                while not is_so():
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError:
            raise AssertionError(f"stuck: waited {patience} s for {what}") from None
