"""The one writer of a table's public messages. It always works from the present state, so it skips to the newest."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

import discord

from bot.chat.request import DISCORD_FAULTS, Request, describe
from bot.chat.screens.closing import closing_screen
from bot.chat.screens.lobby import lobby_screen, started_screen
from bot.chat.screens.result import result_screen
from bot.chat.screens.scene import Scene, past_scene
from bot.chat.screens.screen import Screen
from bot.chat.screens.table import call_screen, table_screen
from bot.chat.writers.channel import NO_ACCESS, UNKNOWN_CHANNEL, Channel
from bot.hall import clock
from data.errors import StorageFailed
from okey.table import match
from okey.table.state import Shown

if TYPE_CHECKING:
    from bot.hall.live import LiveTable

log = logging.getLogger(__name__)

BURIED_AFTER = 8
"""Messages of chat, after which the table comes back down."""
_LAST_TRY = 8

Call = Literal["call", "reminder"]


class Board:
    def __init__(self, table: "LiveTable", shown: Shown) -> None:
        self._table = table
        self._channel = Channel(table.bot, table.state.channel)
        self.shown = shown
        self.pictures = True
        self.gone = False
        self._chat = 0
        self._drawn: object = None
        self._call: tuple[object, Call] | None = None
        self._call_sent: object = None
        self._dirty = False
        self._idle = asyncio.Event()
        self._idle.set()
        self._failures = 0
        self._retry: asyncio.TimerHandle | None = None

    @property
    def _turn(self) -> object:
        table = self._table
        return (match.seat_on_turn(table.now), table.state.hand, table.now.hand and table.now.hand.table.discards)

    @property
    def called(self) -> Call | None:
        """How the player on turn has been called in this turn."""
        return self._call[1] if self._call and self._call[0] == self._turn else None

    def call(self, kind: Call) -> None:
        self._call = self._turn, kind
        self.refresh()

    def borrow(self, request: Request) -> None:
        """Use the token of an acknowledged click on the table's message."""
        if (clicked := request.interaction.message) and clicked.id == self.shown.message:
            self._channel.borrow(clicked.id, request)

    def saw_chat(self) -> None:
        self._chat += 1

    def saw_deletion(self, messages: set[int]) -> None:
        if self.shown.message in messages:
            self.bring_down()

    def bring_down(self) -> None:
        self._chat = BURIED_AFTER
        self.redraw()

    def redraw(self) -> None:
        """Draw again now, even if the state is the same or the last try failed."""
        self._drawn = None
        if self._retry:
            self._retry.cancel()
            self._retry = None
        self.refresh()

    def refresh(self) -> None:
        self._dirty = True
        if self._idle.is_set() and not self._retry:
            self._idle.clear()
            self._table.bot.chores.start(self._run())

    async def catching_up(self, patience: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await self._idle.wait()

    async def _run(self) -> None:
        table = self._table
        try:
            while self._dirty:
                self._dirty = False
                if not self.gone:
                    await self._catch_up()
                    self._failures = 0
                    await self._set_reachable(True)
                if table.state.stage == "closed" and (self.gone or not self._dirty):
                    await table.bot.store.tables.save_shown(table.state.id, self.shown, live=False)
                    self.gone = True
                    table.bot.hall.release(table)
        except Exception as fault:
            self._drawn = None
            await self._recover(fault)
        finally:
            self._idle.set()

    async def _recover(self, fault: Exception) -> None:
        table, code = self._table, fault.code if isinstance(fault, discord.HTTPException) else None
        if isinstance(fault, (*DISCORD_FAULTS, StorageFailed)):
            log.warning("%s could not be shown: %s", table, describe(fault))
        else:
            log.exception("%s could not be drawn", table)
        self._failures += 1
        self.gone |= code == UNKNOWN_CHANNEL or (table.state.stage == "closed" and self._failures >= _LAST_TRY)
        wait = 0.0 if self.gone and self._failures == 1 else min(300.0, 2.0 ** min(self._failures - 1, 9))
        try:
            if code == UNKNOWN_CHANNEL:
                await table.bot.hall.abandon(table.state.server, table.state.channel)
            elif code == 50013 and self.pictures:
                self.pictures, wait = False, 0  # Perhaps only Attach Files was taken away.
            elif code in NO_ACCESS:
                # Refused requests count towards a ban, so these tries are far apart.
                wait = max(wait, 15)
                await self._set_reachable(False)
        except StorageFailed:
            log.warning("%s could not be paused or closed yet", table)
        self._retry = asyncio.get_running_loop().call_later(wait, self.redraw)

    async def _set_reachable(self, reachable: bool) -> None:
        if not reachable or self._table.state.paused == "access":
            await self._table.change(lambda snapshot: match.set_reachable(snapshot, reachable, clock.now()))

    def _scene(self) -> Scene:
        return self._table.scene(self._table.t, self.pictures)

    async def _catch_up(self) -> None:
        state = self._table.state
        if state.match and not self.shown.started:
            await self._put(lambda: started_screen(self._scene()))
            await self._save(message=None, started=True)
        while state.match and self.shown.results < state.match.hands:
            await self._post_result(self.shown.results + 1)
        if state.stage == "closed" and not state.match:
            await self._put(lambda: closing_screen(self._scene()))
        elif state.stage == "closed" and not self.shown.ended:
            await self._channel.post(lambda: closing_screen(self._scene()), f"{self._name}e")
            await self._save(ended=True, message=None, spent=self._retiring(self.shown.message))
        elif self._drawn != self._subject and self._is_showing(state.hand):
            await self._put(lambda: self._draw_table(state.hand))
        await self._update_call()
        await self._tidy()

    @property
    def _subject(self) -> object:
        return self._table.state, self._table.timer.deadline, self._table.settings

    @property
    def _name(self) -> str:
        """The start of this table's nonces, which hold 25 characters."""
        return self._table.state.commitment[:12]

    def _is_showing(self, hand: int) -> bool:
        """False once the table has moved on to what needs a message of its own. Hand 0 is the lobby."""
        state = self._table.state
        return state.hand == hand and state.stage != "closed" and not (state.match and state.match.hands == hand)

    def _draw_table(self, hand: int) -> Screen | None:
        if not self._is_showing(hand):
            return None
        self._drawn = self._subject
        return table_screen(self._scene()) if hand else lobby_screen(self._scene())

    async def _put(self, draw: Callable[[], Screen | None]) -> None:
        """Show something in the table's message, moving that to the bottom of the channel if need be."""
        old = self.shown.message
        if old and self._chat < BURIED_AFTER and await self._channel.edit(old, draw):
            return
        if message := await self._channel.post(draw, f"{self._name}t{self.shown.posts}"):
            self._chat = 0
            await self._save(message=message, posts=self.shown.posts + 1, spent=self._retiring(old))

    def _retiring(self, message: int | None) -> tuple[int, ...]:
        return (*self.shown.spent, message) if message else self.shown.spent

    async def _tidy(self) -> None:
        """It needs no save: deleting a message again after a restart does no harm."""
        for message in self.shown.spent:
            await self._channel.delete(message)
            self.shown = self.shown.but(spent=self.shown.spent[1:])

    async def _post_result(self, number: int) -> None:
        table, store = self._table, self._table.bot.store
        past = await store.tables.past_hand(table.state.server, table=table.state.id, number=number)
        assert past
        scene, states = past_scene(table.t, past, store.players, table.settings, self.pictures)
        scene = scene._replace(deadline=table.timer.deadline if table.state.hand == number else 0)
        await self._channel.post(lambda: result_screen(scene, past, states[-1]), f"{self._name}r{number}")
        await self._save(results=number, message=None, spent=self._retiring(self.shown.message))

    async def _update_call(self) -> None:
        """An edit notifies nobody, so a call is a message of its own, deleted once it has served."""
        table, seat = self._table, match.seat_on_turn(self._table.now)
        # It is still tried while access is lost: edits can work where new messages do not.
        wanted = self._call if self.called and table.state.paused != "away" else None
        if self.shown.call and (wanted is None or wanted != self._call_sent):
            self.shown = self.shown.but(call=None, spent=self._retiring(self.shown.call))
        if wanted and wanted != self._call_sent and seat is not None and wanted[0] == self._turn:
            user = table.bot.store.players[table.state.seats[seat].player or 0].user

            def draw() -> Screen | None:
                due = user and wanted[0] == self._turn
                return call_screen(self._scene(), user or 0, wanted[1] == "reminder") if due else None

            message = await self._channel.post(draw, f"{self._name}c{self.shown.posts}", pings=True)
            self._call_sent = wanted
            await self._save(call=message, posts=self.shown.posts + 1)

    async def _save(self, **changes: object) -> None:
        self.shown = self.shown.but(**changes)
        await self._table.bot.store.tables.save_shown(self._table.state.id, self.shown)
