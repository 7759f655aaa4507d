"""A table in play, and the one road that every change to it takes."""

import asyncio
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.chat.screens.scene import Scene, scene_of
from bot.chat.writers.racks import Racks
from bot.chat.writers.table_message import Board
from bot.hall import clock
from bot.hall.timer import Timer
from bot.text.i18n import Translator, language_of, translator
from data.errors import StorageFailed
from data.settings import ServerSettings
from okey.table.state import Shown, Snapshot, TableState

if TYPE_CHECKING:
    from bot.app import OkeyBot

log = logging.getLogger(__name__)


class LiveTable:
    def __init__(self, bot: "OkeyBot", snapshot: Snapshot, shown: Shown) -> None:
        self.bot = bot
        self.now = snapshot
        self.board = Board(self, shown)
        self.racks = Racks(self)
        self.timer = Timer(self)
        self._lock = asyncio.Lock()

    def __str__(self) -> str:
        state = self.state
        return f"server={state.server} table={state.id} move={state.move}"

    @property
    def state(self) -> TableState:
        return self.now.state

    @property
    def settings(self) -> ServerSettings:
        return self.bot.store.servers.settings(self.state.server)

    @property
    def t(self) -> Translator:
        """For public messages."""
        return translator(language_of(self.settings.language, self.state.locale))

    def scene(self, t: Translator, pictures: bool) -> Scene:
        return scene_of(t, self.now, self.bot.store.players, self.settings, pictures, self.timer.deadline)

    async def change(self, step: Callable[[Snapshot], Snapshot]) -> None:
        """Lock, apply, commit, unlock, and only then tell Discord. If anything raises, nothing has changed."""
        async with self._lock:
            before = self.now
            after = step(before)
            if after is before:
                return
            try:
                self.now = await self.bot.store.tables.save(before, after, clock.now())
            except StorageFailed:
                self.timer.give_grace()  # Nobody loses a turn because their move could not be stored.
                raise
        self._log(before)
        if self.state.stage == "closed":
            self.bot.hall.free_channel(self)
        self.refresh()

    def refresh(self) -> None:
        self.racks.refresh()
        self.timer.set()
        self.board.refresh()

    def _log(self, before: Snapshot) -> None:
        state, hand, _ = self.now
        if (state.stage, state.hand, state.paused) != (before.state.stage, before.state.hand, before.state.paused):
            log.info(
                "%s stage=%s hand=%d paused=%s ending=%s", self, state.stage, state.hand, state.paused, state.ending
            )
        elif hand and hand is not before.hand:
            log.debug("%s %s", self, hand.table.events[-1].move.word)
