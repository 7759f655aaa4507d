"""Which shards are connected. While a server's is not, no click from there can reach us."""

import discord


class Gateway:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._up: set[int] = set()

    def shard_of(self, server: int) -> int:
        return (server >> 22) % (self._client.shard_count or 1)

    def reaches(self, server: int) -> bool:
        return self.shard_of(server) in self._up

    def note(self, shard: int, is_up: bool) -> bool:
        """Returns whether that is news."""
        was_up = shard in self._up
        (self._up.add if is_up else self._up.discard)(shard)
        return was_up != is_up
