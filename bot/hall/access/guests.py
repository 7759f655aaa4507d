"""Seats for people without Discord: their links, their sessions, and forgetting them afterwards."""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple

from bot.hall.runtime.outcomes import may_refuse
from bot.hall.runtime.scheduler import SOON_SECONDS, Scheduler
from bot.hall.table.live import LiveTable
from data.access.guest_links import GuestLink
from data.admin_log import Note
from data.engine.errors import StorageFailed
from data.spelling import likeness
from data.store import Store
from okey.table import guests
from okey.table.checks import check_is_host
from okey.table.refusal import Refusal, Refused, Why
from okey.table.state import TableState
from okey.table.views import PublicView
from okey.table.whole import Table

log = logging.getLogger(__name__)

_MOST_LINKS = 10
"""Unused, for one table. Beyond that, a new one replaces another."""
RESULT_SECONDS = 12 * 3600
"""How long after its last turn a guest can come back to a match's result."""


def _result_ends(state: TableState | None, guest: int | None) -> float:
    has_result = state and state.stage == "closed" and state.match and guest in guests.seated(state)
    return state.since + RESULT_SECONDS if state and has_result else 0


class GuestSession(NamedTuple):
    session: str
    guest: int
    table: LiveTable


class Guests:
    def __init__(
        self,
        store: Store,
        scheduler: Scheduler,
        find: Callable[[int, int], LiveTable | None],
        sessions_ended: Callable[[int], None],
        make_live: Callable[[Table], LiveTable],
    ) -> None:
        """`find` gives a server's open table by its id."""
        self._store, self._links, self._clock = store, store.guest_links, scheduler.clock
        self._job = scheduler.add("guest links", self.tidy, SOON_SECONDS)
        self._find, self._sessions_ended, self._make_live = find, sessions_ended, make_live
        self._tables: set[int] = set()
        """Those that have a link."""
        self._turn = asyncio.Lock()

    async def load(self) -> None:
        if await self.tidy():
            self._job.wake()

    def follow(self, table: LiveTable) -> None:
        seen: list[object] = []

        def changed() -> None:
            state = table.state
            if state.id in self._tables and seen != (now := [state.stage, guests.seated(state)]):
                seen[:] = now
                self._job.wake()

        table.feed.follow(changed)

    @may_refuse
    async def invite(self, table: LiveTable, player: int) -> str:
        """A link's token, which is not kept."""
        async with self._turn:
            state = table.state
            guests.check_may_invite(state, player, table.settings)
            unused = [link for link in await self._links.all() if link.table == state.id and link.guest is None]
            for link in unused[_MOST_LINKS - 1 :]:
                await self._links.end(link, keeps_name=False)
            self._tables.add(state.id)
            return await self._links.issue(state.server, state.id)

    async def _lobby_of(self, token: str) -> tuple[GuestLink, LiveTable] | None:
        link = await self._links.unused(token)
        table = self._find(link.server, link.table) if link else None
        return (link, table) if link and table and table.state.stage == "lobby" else None

    async def is_link(self, token: str) -> bool:
        return await self._lobby_of(token) is not None

    @may_refuse
    async def admit(self, token: str, name: str) -> GuestSession:
        """Use a link up, for a seat. After a refusal it can be tried again."""
        async with self._turn:
            if (found := await self._lobby_of(token)) is None:
                raise Refused(Why.CLOSED)
            link, table = found
            guests.check_has_room(table.state, table.settings)
            if likeness(name) in [likeness(self._store.players[other].name) for other in table.state.guests]:
                raise Refused(Why.NAME_IS_TAKEN)
            link, session = await self._links.use(link, name)
            assert link.guest
            try:
                await table.seat_guest(link.guest)
            except (Refused, StorageFailed):
                await self._links.undo(link)
                raise
            return GuestSession(session, link.guest, table)

    async def visit(self, session: str) -> GuestSession | None:
        link = await self._links.of_session(session)
        if link is None or link.guest is None:
            return None
        if table := self._find(link.server, link.table):
            return GuestSession(session, link.guest, table) if link.guest in guests.seated(table.state) else None
        state = await self._store.history.state(link.server, link.table)
        if state is None or self._clock.now() >= _result_ends(state, link.guest):
            return None
        return GuestSession(session, link.guest, self._make_live(Table(state, secret="")))

    async def is_used(self, token: str) -> bool:
        return await self._links.is_used(token)

    @may_refuse
    async def remove(self, table: LiveTable, guest: int, by: int, note: Note | None = None) -> PublicView | Refusal:
        """By the host; or, with a note for the log, by a moderator."""
        if note is None:
            check_is_host(table.state, by)
        if guest not in guests.seated(table.state):
            raise Refused(Why.NOT_IN_THE_MATCH)
        return await table.put_out(guest, note)

    async def tidy(self) -> float | None:
        """End the links and sessions that have lapsed. Only the name of a guest who played is kept."""
        async with self._turn:
            links = await self._links.all()
            self._tables = {link.table for link in links}
            ends = []
            for link in links:
                with self._job.isolating(f"server={link.server}"):
                    ends.append(await self._end_if_lapsed(link))
            return min(filter(None, ends), default=None)

    async def _end_if_lapsed(self, link: GuestLink) -> float | None:
        """Returns when it will lapse, if that is known."""
        table = self._find(link.server, link.table)
        if table and (link.guest in guests.seated(table.state) if link.guest else table.state.stage == "lobby"):
            return None
        state = table.state if table else await self._store.history.state(link.server, link.table)
        if (ends := _result_ends(state, link.guest)) > self._clock.now():
            return ends
        await self._links.end(link, keeps_name=bool(state and state.match and link.guest in state.guests))
        if link.guest:
            self._sessions_ended(link.server)
        return None
