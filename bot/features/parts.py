"""What a feature builds on, and adds itself to."""

import importlib
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

from bot.chat.core.chat import Chat
from bot.chat.core.request import ChatClient
from bot.chat.core.samples import Samples
from bot.hall.hall import Hall
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.web.web import Web
from data.store import Store


@dataclass
class Parts:
    client: ChatClient
    store: Store
    clock: Clock
    background: Background
    hall: Hall
    chat: Chat
    web: Web | None
    """None if the host opens no port."""
    cogs: list[str] = field(default_factory=list)
    """The modules that hold slash commands."""
    on_load: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    """Called once the database is open and the tables are loaded."""
    alongside: list[Callable[[], Coroutine[Any, Any, None]]] = field(default_factory=list)
    """Each runs from when the port is open until the bot stops, and is then cancelled and awaited."""
    on_ready: list[Callable[[], None]] = field(default_factory=list)
    """Called whenever Discord says that the bot is connected."""
    on_storage_back: list[Callable[[], None]] = field(default_factory=list)
    on_stop: list[Callable[[], None]] = field(default_factory=list)
    kept_tables: dict[str, str] = field(default_factory=dict)
    """The tables whose rows stay after forget-me, each with the reason."""

    samples: list[Samples] = field(default_factory=list)

    def check_shows(self, *packages: ModuleType) -> None:
        """Have `/okey-admin check` send what `samples` yields, in each package's `samples.py`."""
        self.samples += [importlib.import_module(f"{package.__name__}.samples").samples for package in packages]

    def forget_me_erases(self, *tables: str) -> None:
        """Delete a forgotten player's rows, by `player_id`. Every table that names a person needs this or the next."""
        self.store.players.erased_tables += tables

    def forget_me_keeps(self, *tables: str, why: str) -> None:
        self.kept_tables |= dict.fromkeys(tables, why)
