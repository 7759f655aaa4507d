"""The one writer of a tournament's message and podium. It works from the present state, so it skips to the newest."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.chat.messages.channel import Channel
from bot.chat.messages.faults import (
    DISCORD_FAULTS,
    NO_PERMISSION,
    UNKNOWN_CHANNEL,
    code_of,
    describe,
    may_be_the_upload,
)
from bot.chat.messages.screen import Screen
from bot.chat.tournament.standings_screen import podium_screen
from bot.chat.tournament.tournament_screen import TournamentSnapshot, tournament_screen
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Alarm, Clock
from bot.hall.tournament.live import LiveTournament
from bot.text.i18n import Translator, language_of, translator
from data.engine.errors import StorageFailed
from data.store import Store
from data.tournament.tournaments import PostedMessages

log = logging.getLogger(__name__)

_LAST_TRY = 10
"""How often the end is tried."""


class TournamentWriter:
    def __init__(
        self,
        live_tournament: LiveTournament,
        channel: Channel,
        store: Store,
        clock: Clock,
        background: Background,
        retire: Callable[[], None],
    ) -> None:
        self._live_tournament, self._channel, self._store = live_tournament, channel, store
        self._clock, self._background, self._retire = clock, background, retire
        self.told = live_tournament.told
        self._drawn: Screen | None = None
        self._dirty = self._is_done = False
        self._idle = asyncio.Event()
        self._idle.set()
        self._failures = 0
        self._retry: Alarm | None = None
        live_tournament.follow(self.refresh)

    def refresh(self) -> None:
        self._dirty = True
        if self._idle.is_set() and not self._retry and not self._is_done:
            self._idle.clear()
            self._background.start(self._run())

    def redraw(self) -> None:
        """Even if nothing has changed, as when the message was deleted."""
        self.stop()
        self._drawn = self._retry = None
        self.refresh()

    def stop(self) -> None:
        if self._retry:
            self._retry.cancel()

    async def is_shown(self, patience: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await self._idle.wait()
        return self.told.message is not None

    @property
    def _t(self) -> Translator:
        tournament = self._live_tournament.state
        return translator(language_of(self._store.servers.settings(tournament.server).language, tournament.locale))

    def _screen(self) -> Screen:
        live_tournament, tournament = self._live_tournament, self._live_tournament.state
        tables = [
            live_tournament.table_of(pairing) for pairing in (tournament.in_play.pairings if tournament.in_play else ())
        ]
        states = [table.state if table else None for table in tables]
        settings = self._store.servers.settings(tournament.server)
        return tournament_screen(
            TournamentSnapshot(self._t, tournament, self._store.players, settings, states, live_tournament.obstacle)
        )

    def _draw(self) -> Screen:
        self._drawn = self._screen()
        return self._drawn

    async def _run(self) -> None:
        try:
            while self._dirty and not self._is_done:
                self._dirty, is_over = False, self._live_tournament.state.is_over
                if self._failures < _LAST_TRY or not is_over:
                    await self._catch_up()
                    if is_over and self._live_tournament.state.stage == "finished":
                        await self._post_podium()
                    self._failures = 0
                if is_over:
                    await self._save(self.told, live=False)
                    self._is_done = True
                    self._retire()
        except Exception as fault:
            self._retry = self._clock.call_later(await self._recover(fault), self.redraw)
        finally:
            self._idle.set()

    async def _catch_up(self) -> None:
        """Discord notes each new thread in the channel, which buries the message, so each round brings it down."""
        old, tournament = self.told.message, self._live_tournament.state
        has_begun = tournament.in_play and (tournament.in_play.is_open or tournament.real_tiles)
        round = len(tournament.played) if has_begun else self.told.round
        if (
            old
            and round == self.told.round
            and (self._screen() == self._drawn or await self._channel.edit(old, self._draw))
        ):
            return
        message = await self._channel.post(self._draw, f"{self._live_tournament.state.seal[:12]}m{self.told.posts}")
        await self._save(PostedMessages(message=message, posts=self.told.posts + 1, round=round))
        if old:
            await self._channel.delete(old)

    async def _post_podium(self) -> None:
        tournament = self._live_tournament.state

        def post(pictures: bool) -> Awaitable[object]:
            return self._channel.post(
                lambda: podium_screen(self._t, tournament, self._store.players, pictures),
                f"{tournament.seal[:12]}p",
                pings=True,
            )

        try:
            await post(pictures=True)
        except discord.HTTPException as fault:
            if fault.code != NO_PERMISSION and not may_be_the_upload(fault):
                raise
            await post(pictures=False)

    async def _save(self, told: PostedMessages, live: bool = True) -> None:
        self.told = told
        await self._store.tournaments.save_told(self._live_tournament.state.id, told, live)

    async def _recover(self, fault: Exception) -> float:
        """Returns how long to wait before the next try. The tournament goes on meanwhile."""
        if isinstance(fault, (*DISCORD_FAULTS, StorageFailed)):
            log.warning("%s could not be shown: %s", self._live_tournament, describe(fault))
        else:
            log.exception("%s could not be drawn", self._live_tournament)
        self._failures += 1
        if code_of(fault) == UNKNOWN_CHANNEL:
            self._failures = _LAST_TRY
            with suppress(StorageFailed):
                await self._live_tournament.call_off("channel gone")
                return 0
        return min(300.0, 2.0 ** min(self._failures, 9))
