"""Keeping the boards up to date. One look at an index finds those that are behind, however many are idle."""

import logging
from typing import NamedTuple

import discord

from bot.chat.league.board_screen import board_screen, digest_of
from bot.chat.messages.budget import Budget
from bot.chat.messages.faults import (
    ARCHIVED,
    DISCORD_FAULTS,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    code_of,
    describe,
    is_final,
)
from bot.chat.messages.screen import Screen
from bot.hall.runtime.scheduler import Scheduler
from data.engine.errors import StorageFailed
from data.league.boards import Board
from data.store import Store

log = logging.getLogger(__name__)

LOOK_SECONDS = 20.0
"""So a board is edited three times a minute at most, which is far below what Discord allows an old message."""
_LONGEST_REST = 900.0


class _Rest(NamedTuple):
    """After an edit that Discord would refuse again. Something new to show cuts it short."""

    seconds: float
    until: float
    changes: int


class BoardWriter:
    def __init__(self, client: discord.Client, budget: Budget, store: Store, scheduler: Scheduler) -> None:
        self._client, self._budget, self._store = client, budget, store
        self._clock, self._background = scheduler.clock, scheduler.background
        self._job = scheduler.add("boards", self._run)
        self._is_watching = False
        self._editing: set[int] = set()
        self._rests: dict[int, _Rest] = {}

    def start(self) -> None:
        """There is a new board. While there is none, nothing runs."""
        if not self._is_watching:
            self._job.wake()

    def _is_resting(self, board: Board) -> bool:
        rest = self._rests.get(board.message)
        return rest is not None and rest.changes == board.changes and self._clock.steady() < rest.until

    async def _run(self) -> float | None:
        if self._is_watching:
            await self._look()
        elif await self._store.boards.exist():
            await self._store.boards.confirm_all()
            self._is_watching = True
        return self._clock.now() + LOOK_SECONDS if self._is_watching else None

    async def _look(self) -> None:
        # Taken first: the row of a board whose edit ends during the query may be out of date.
        busy, unchanged = set(self._editing), []
        for board in await self._store.boards.behind():
            if board.message in busy or self._is_resting(board):
                continue
            with self._job.isolating(f"server={board.server}"):
                screen = await board_screen(self._store, board.server, board.game, board.locale)
                if digest_of(screen) == board.digest:
                    unchanged.append(board)
                else:
                    self._editing.add(board.message)
                    self._background.start(self._update(board, screen))
        if unchanged:
            await self._store.boards.caught_up(unchanged)

    async def _update(self, board: Board, screen: Screen) -> None:
        """In a task of its own, since discord.py sleeps on a throttled edit."""
        boards = self._store.boards
        try:
            await self._budget.spend(urgent=False)
            if board.digest:
                await boards.confirm_text(board)
            if await self._edit(board, screen):
                self._rests.pop(board.message, None)
                await boards.caught_up([board._replace(digest=digest_of(screen))])
        except StorageFailed as failure:
            log.warning("server=%d a board is put off: storage is %s", board.server, failure.cause)
        finally:
            self._editing.discard(board.message)

    async def _edit(self, board: Board, screen: Screen) -> bool:
        try:
            await self._send(board, screen)
        except DISCORD_FAULTS as fault:
            if code_of(fault) in (UNKNOWN_MESSAGE, UNKNOWN_CHANNEL):
                self._rests.pop(board.message, None)
                await self._store.boards.end(board)
                return False
            log.warning("server=%d a board was not updated: %s", board.server, describe(fault))
            if is_final(fault):
                last = self._rests.get(board.message)
                seconds = min(2 * last.seconds, _LONGEST_REST) if last else LOOK_SECONDS
                self._rests[board.message] = _Rest(seconds, self._clock.steady() + seconds, board.changes)
            return False
        return True

    async def _send(self, board: Board, screen: Screen) -> None:
        message = self._client.get_partial_messageable(board.channel).get_partial_message(board.message)
        try:
            await message.edit(**screen.to_edit())
        except discord.HTTPException as fault:
            if fault.code != ARCHIVED:
                raise
            # An edit is no activity, so a thread that holds only a board is archived sooner or later.
            await self._budget.spend(urgent=False)
            await self._client.http.edit_channel(board.channel, archived=False)
            await self._budget.spend(urgent=False)
            await message.edit(**screen.to_edit())
