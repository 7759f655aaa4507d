"""All that people can ask of a score pad, from either front end. Each call raises Refused to say no."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.hall.runtime.clock import Clock
from bot.hall.runtime.scheduler import Scheduler
from bot.hall.table.admission import check_admitted
from data.pad.pads import Change, StoredPads
from data.store import Store
from okey.pad import steps
from okey.pad.entry import PadEntry
from okey.pad.state import Pad
from okey.table.refusal import Refused, Why

MOST_OPEN = 8
"""The pads that one person may have started, and not closed."""
_HOUR = 3600


class Asker(NamedTuple):
    server: int
    player: int
    is_moderator: bool = False

    def is_on(self, pad: Pad) -> bool:
        return self.player in (*pad.people, pad.keeper)

    def check_may_write(self, pad: Pad) -> None:
        if not self.is_on(pad) and not self.is_moderator:
            raise Refused(Why.PAD_IS_NOT_YOURS)


class Pads:
    def __init__(self, store: Store, clock: Clock, scheduler: Scheduler) -> None:
        self._store, self._clock, self._scheduler = store, clock, scheduler
        self.stored = StoredPads(store.database, self._tell)
        self.followers: list[Callable[[Pad], None]] = []
        """Each is told of every pad that has changed, and must not wait."""
        self._lapsing = scheduler.every(_HOUR, "score pads", self._close_lapsed)

    def _tell(self, pad: Pad) -> None:
        for follower in self.followers:
            follower(pad)

    async def _close_lapsed(self) -> None:
        now = self._clock.now()
        for server, id in await self.stored.lapsed(now):
            with self._lapsing.isolating(f"server={server} pad={id}"):
                close = partial(steps.close_unconfirmed, server_rules=self._store.servers.settings(server))
                await self.stored.change(server, id, close, now)

    async def redraw_in(self, server: int) -> None:
        """Someone's name may have gone."""

        async def redraw() -> None:
            for pad in await self.stored.not_closed(server):
                self._tell(pad)

        self._scheduler.until_done("score pads' names", redraw, f"server={server}")

    async def check_room(self, asker: Asker) -> None:
        if sum(pad.keeper == asker.player for pad in await self.stored.not_closed(asker.server)) >= MOST_OPEN:
            raise Refused(Why.TOO_MANY_PADS, most=MOST_OPEN)

    async def _change(self, asker: Asker, id: int, step: Callable[[Pad], Pad]) -> Change:
        def checked(pad: Pad) -> Pad:
            check_admitted(self._store, asker.player, self._clock.now())
            asker.check_may_write(pad)
            return step(pad)

        return await self.stored.change(asker.server, id, checked, self._clock.now())

    async def write(
        self, asker: Asker, id: int, number: int, stamp: int, entry: PadEntry, key: str | None = None
    ) -> Change:
        now = self._clock.now()
        return await self._change(asker, id, lambda pad: steps.write(pad, number, stamp, entry, asker.player, now, key))

    async def undo(self, asker: Asker, id: int, stamp: int) -> Change:
        return await self._change(asker, id, lambda pad: steps.undo(pad, stamp))

    async def finish(self, asker: Asker, id: int, revision: int) -> Change:
        def step(pad: Pad) -> Pad:
            if pad.fixture and not pad.hands and not asker.is_moderator:
                raise Refused(Why.PAD_IS_EMPTY)
            members = [player for player in pad.people if self._store.players[player].user]
            return steps.finish(pad, revision, asker.player, members, self._store.servers.settings(asker.server))

        return await self._change(asker, id, step)

    async def reopen(self, asker: Asker, id: int) -> Change:
        return await self._change(asker, id, steps.reopen)

    async def confirm(self, asker: Asker, id: int, revision: int) -> Change:
        settings = self._store.servers.settings(asker.server)
        return await self._change(
            asker, id, lambda pad: steps.confirm(pad, revision, asker.player, asker.is_moderator, settings)
        )
