"""Whether a table may open in a place, and whether a person still belongs there. Every front end asks here."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple, Protocol

from bot.hall.runtime.clock import Clock
from data.store import Store
from okey.table import lobby
from okey.table.server_rules import Place

log = logging.getLogger(__name__)

TRUSTED_SECONDS = 210.0
"""After this long, a person with a page is asked about again."""
LOOK_SECONDS = 30.0
"""Between looks for those who are due. The two leave a minute of the five that the manual promises."""
_AT_ONCE = 16


class Visit(NamedTuple):
    """A person's being in a place through a page, where no command of theirs shows that they still may be."""

    player: int
    place: Place
    is_alone: bool = False
    """As at the daily rack, which shows nothing of the channel."""


class Platform(Protocol):
    """What the service that holds the servers and channels says."""

    def check_can_post(self, place: Place) -> None:
        """Raises Refused if a table there would have no public message."""

    async def belongs(self, user: int, place: Place, is_alone: bool) -> bool | None:
        """None if it would not tell just now."""


class Access:
    def __init__(self, store: Store, clock: Clock, end_web_tokens: Callable[[int, int, int], Awaitable[None]]) -> None:
        self._store, self._clock, self._end_passes = store, clock, end_web_tokens
        self.platform: Platform | None = None
        """With none, only the server's options apply."""
        self._trusted_until: dict[Visit, float] = {}
        self._asking: dict[Visit, asyncio.Task[bool]] = {}

    def check_may_open(self, place: Place, preset: str | None = None) -> None:
        """Raises Refused."""
        lobby.check_may_open(place, self._store.servers.settings(place.server), preset)
        if self.platform:
            self.platform.check_can_post(place)

    def vouch(self, visit: Visit) -> None:
        """They have just been seen there."""
        self._trusted_until[visit] = self._clock.steady() + TRUSTED_SECONDS

    def _is_due(self, visit: Visit) -> bool:
        return self._trusted_until.get(visit, float("-inf")) <= self._clock.steady()

    async def confirm(self, visit: Visit) -> bool:
        """If they no longer belong, their links and sessions there are ended. An outage costs nobody their page."""
        if not self._is_due(visit):
            return True
        if visit not in self._asking:
            self._asking[visit] = asking = asyncio.create_task(self._ask(visit))
            asking.add_done_callback(lambda done: (self._asking.pop(visit), done.cancelled() or done.exception()))
        # Hanging up does not call the question off.
        return await asyncio.shield(self._asking[visit])

    async def _ask(self, visit: Visit) -> bool:
        place, players = visit.place, self._store.players
        user = None if players.is_forgotten(visit.player) else players[visit.player].user
        belongs = await self.platform.belongs(user, place, visit.is_alone) if self.platform and user else None
        if belongs:
            self.vouch(visit)
        elif belongs is False:
            log.info("server=%d channel=%d someone has lost access, and their pages end", place.server, place.channel)
            await self._end_passes(place.server, place.channel, visit.player)
        return belongs is not False

    async def confirm_all(self, visits: Iterable[Visit]) -> None:
        """For the pages that are open. It must be called every LOOK_SECONDS."""
        now = self._clock.steady()
        self._trusted_until = {visit: until for visit, until in self._trusted_until.items() if until > now}
        due = iter({visit for visit in visits if self._is_due(visit)})

        async def work_through() -> None:
            for visit in due:
                await self.confirm(visit)

        await asyncio.gather(*(work_through() for _ in range(_AT_ONCE)))
