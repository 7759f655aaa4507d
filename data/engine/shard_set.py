"""Which servers a process looks after: those of its gateway shards."""

from typing import NamedTuple


class ShardSet(NamedTuple):
    shards: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def is_whole(self) -> bool:
        return len(self.ids) == self.shards

    @property
    def fraction(self) -> float:
        return len(self.ids) / self.shards

    def shard_of(self, server: int) -> int:
        return (server >> 22) % self.shards

    def owns(self, server: int) -> bool:
        return self.shard_of(server) in self.ids

    def sql(self, column: str = "server_id") -> str:
        """A condition on a column of servers' ids, for either database."""
        return "TRUE" if self.is_whole else f"({column} >> 22) % {self.shards} IN ({', '.join(map(str, self.ids))})"


WHOLE = ShardSet()
