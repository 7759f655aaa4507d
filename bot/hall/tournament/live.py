"""A tournament in progress, and all that people can ask of it. Each call returns its new state, or a refusal."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace

from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.outcomes import may_refuse
from bot.hall.table.admission import ban_of, check_admitted, is_admitted
from bot.hall.table.live import LiveTable
from data.admin_log import Note
from data.store import Store
from data.tournament.tournaments import Stored
from okey.table.refusal import Refusal, Refused, Why
from okey.tournament import entry, rounds
from okey.tournament.state import Cause, Pairing, Tournament

log = logging.getLogger(__name__)


class LiveTournament:
    def __init__(self, stored: Stored, hall: Hall, store: Store, clock: Clock) -> None:
        self.state, self.secret, self.told = stored
        self._hall, self._store, self._clock = hall, store, clock
        self.obstacle: Refusal | None = None
        """Why the round's next thread cannot be made just now."""
        self._followers: list[Callable[[], None]] = []
        self._lock = asyncio.Lock()

    def __str__(self) -> str:
        return f"server={self.state.server} tournament={self.state.id} round={len(self.state.played)}"

    def follow(self, follower: Callable[[], None]) -> None:
        """Be called after every change, also to how far a table is. As with a table's followers, it must not wait."""
        self._followers.append(follower)

    def refresh(self) -> None:
        for follower in self._followers:
            try:
                follower()
            except Exception:
                log.exception("%s a follower failed", self)

    def table_of(self, pairing: Pairing | None) -> LiveTable | None:
        return self._hall.get(self.state.server, pairing.table) if pairing and pairing.table else None

    async def change(self, step: Callable[[Tournament], Tournament], note: Note | None = None) -> Tournament:
        """If the step or storage raises, nothing has changed."""
        before = None
        try:
            async with self._lock:
                before = self.state
                if (after := step(self._up_to_date(before))) != before:
                    await self._store.tournaments.save(after, note, self._keep)
        finally:
            if before and self.state is not before:
                self.refresh()
        return self.state

    def _up_to_date(self, tournament: Tournament) -> Tournament:
        """With the bans that hold now, and what forget-me has done. It is the same object if that changes nothing."""
        players, now = self._store.players, self._clock.now()
        successors = (
            successor.id for successor in players.successors.values() if tournament.id in successor.tournaments
        )
        removed = (*tournament.removed, *(player for player in successors if player not in tournament.removed))
        after = replace(tournament, name=players.new_titles.get(tournament.id, tournament.name), removed=removed)
        if not tournament.is_over:
            bans = {player: ban.until for player in tournament.people if (ban := ban_of(self._store, player, now))}
            after = entry.without_unwelcome(after, list(filter(players.is_forgotten, tournament.people)), bans)
        return tournament if after == tournament else after

    def _keep(self, state: Tournament) -> None:
        if (state.stage, len(state.played)) != (self.state.stage, len(self.state.played)):
            log.info(
                "server=%d tournament=%d stage=%s round=%d", state.server, state.id, state.stage, len(state.played)
            )
        self.state = state

    @may_refuse
    async def join(self, player: int, partner: int | None = None) -> Tournament:
        """Someone who has left their seat in the round that is in play gets it back, if they still can."""

        def step(tournament: Tournament) -> Tournament:
            now = self._clock.now()
            check_admitted(self._store, player, now)
            if partner is not None and not is_admitted(self._store, partner, now):
                raise Refused(Why.PARTNER_IS_NOT_FREE)
            return entry.join(tournament, player, partner)

        tournament = await self.change(step)
        table = self.table_of(tournament.pairing_of(player))
        if table and all(seat.player != player for seat in table.state.still_in()):
            await table.join(player)
        return tournament

    @may_refuse
    async def leave(self, player: int) -> Tournament:
        """It gives up their seat in the round that is in play, too."""
        tournament = await self.change(lambda tournament: entry.leave(tournament, player))
        if table := self.table_of(tournament.pairing_of(player)):
            await table.excuse(player)
        return tournament

    @may_refuse
    async def remove(self, player: int, note: Note) -> Tournament:
        return await self.change(lambda tournament: entry.remove(tournament, player), note)

    @may_refuse
    async def start(self, note: Note | None = None) -> Tournament:
        return await self.change(lambda tournament: rounds.start(tournament, self.secret), note)

    @may_refuse
    async def call_off(self, cause: Cause, note: Note | None = None) -> Tournament:
        return await self.change(lambda tournament: rounds.call_off(tournament, cause), note)
