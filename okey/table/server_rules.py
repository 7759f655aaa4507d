"""Where a table stands, and the house rules of that place."""

from typing import NamedTuple, Protocol

from okey.rules import Rules

NO_SERVER = 0
"""Holds what people play in direct messages, and in servers that lack the bot."""


class Place(NamedTuple):
    server: int
    channel: int
    parent: int | None = None
    """The channel of a thread."""
    locale: str = "en"

    @property
    def is_private(self) -> bool:
        """A solo table's place, which is no channel of Discord's."""
        return self.channel < 0


class ServerRules(Protocol):
    """What a table needs of its server's settings."""

    @property
    def game(self) -> str: ...
    @property
    def turn_seconds(self) -> int: ...
    @property
    def hints(self) -> str: ...
    @property
    def players_choose(self) -> bool: ...
    @property
    def guests(self) -> bool: ...
    @property
    def channels(self) -> tuple[int, ...]: ...
    @property
    def league_channels(self) -> tuple[int, ...]: ...
    @property
    def league_min_people(self) -> int: ...
    @property
    def league_pair_hands(self) -> int | None: ...
    @property
    def league_presets(self) -> tuple[str, ...]: ...
    @property
    def league_real_tiles(self) -> bool: ...

    def rules_of(self, game: str) -> Rules: ...


def is_among(channel: int, parent: int | None, channels: tuple[int, ...]) -> bool:
    """A thread counts as its channel, and an empty list means all."""
    return not channels or channel in channels or parent in channels
