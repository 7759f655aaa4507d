"""One page at its player's daily rack: what it is sent, and carrying out its wishes."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from functools import partial

from bot.hall.daily.daily import Daily
from bot.hall.daily.daily_view import Sitting
from bot.text import daily
from bot.text.i18n import language_of, plain_translator
from bot.text.names import player_name
from bot.text.refusals import storage_fault
from bot.web.daily.daily_message import arranged, daily_frame, sorted_rack
from bot.web.protocol import client_messages as wishes
from bot.web.protocol import server_messages as frames
from bot.web.table.connection import Visitor
from data.engine.errors import StorageFailed
from data.store import Store
from okey.moves import parse_move
from okey.plans import Doubt
from okey.table.refusal import Refusal, Refused, Why
from okey.table.server_rules import Place
from okey.tiles import parse_tile

log = logging.getLogger(__name__)

Share = Callable[[Place, Sitting], Awaitable[bool]]
"""Posts a result in a channel. False if it could not."""


class DailyVisit:
    def __init__(self, visitor: Visitor, racks: Daily, store: Store, share: Share) -> None:
        self.visitor, self._racks, self._store, self._share = visitor, racks, store, share
        self.player, self.place = visitor.session.player, visitor.session.place
        self.sitting: Sitting | None = None
        """As it was last drawn."""

    async def _look(self) -> Sitting:
        if self.sitting:
            with suppress(Refused):  # Its time may have run out.
                return await self._racks.look(self.player, self.sitting.day.date)
        return await self._racks.open(self.player, self.place.locale)

    async def draw(self, visitor: Visitor) -> list[frames.Frame]:
        try:
            sitting = await self._look()
        except Refused:
            visitor.reply(frames.Bye(why="ended"))
            return []
        if self.sitting and self.sitting.day.date > sitting.day.date:
            return []  # Today's rack has been opened meanwhile, and is drawn next.
        self.sitting, found = sitting, list[frames.Frame]()
        if visitor.sent.get("arranged") != (sitting.day, sitting.slots):
            visitor.sent["arranged"] = sitting.day, sitting.slots
            found.append(arranged(sitting, sitting.slots) if sitting.slots else sorted_rack(sitting, "melds"))
        return [*found, daily_frame(visitor.t, sitting, partial(player_name, visitor.t, self._store.players))]

    def arrange(self, wish: wishes.Arrange) -> None:
        if self.sitting and wish.table == self.sitting.day.date.toordinal():
            slots = tuple(tuple(parse_tile(tile) if tile else None for tile in row) for row in wish.rows)
            self.visitor.sent["arranged"] = self.sitting.day, slots
            with suppress(Refused):
                self._racks.arrange(self.player, self.sitting.day.date, slots)

    async def answer(self, wish: wishes.Asking) -> frames.Frame:
        t = self.visitor.t
        try:
            return await self._carry_out(wish) or frames.Done(id=wish.id)
        except Refused as refused:
            return self._declined(wish.id, refused.refusal)
        except StorageFailed as failure:
            log.error("server=%d channel=%d storage failed: %s", *self.place[:2], failure.__cause__ or failure)
            return frames.Declined(id=wish.id, text=storage_fault(t, failure))
        except Exception:
            log.exception("server=%d channel=%d a page's wish failed", *self.place[:2])
            return frames.Declined(
                id=wish.id, text=t("Something went wrong on our side. Your game is safe: try again.")
            )

    def _declined(self, id: int, refusal: Refusal) -> frames.Declined:
        self.visitor.refresh()
        text = daily.refusal_text(self.visitor.t, refusal, self.sitting.sight.okey if self.sitting else None)
        if isinstance(refusal.why, Doubt):
            return frames.Declined(id=id, text=text, kind="doubt", move=str(refusal.facts["move"]))
        return frames.Declined(id=id, text=text, kind="stale" if refusal.why is Why.STALE else "no")

    async def _carry_out(self, wish: wishes.Asking) -> frames.Frame | None:
        racks, player, visitor = self._racks, self.player, self.visitor
        match wish:
            case wishes.Play():
                await racks.play(player, _day(wish.table), parse_move(wish.move), wish.at_move, wish.sure)
            case wishes.FollowPlan(plan="declare"):
                await racks.play(player, _day(wish.table), None, wish.at_move)
            case wishes.Sort():
                return sorted_rack(await racks.look(player, _day(wish.table)), wish.by, wish.id)
            case wishes.PressDaily(type="today"):
                self.sitting = await racks.open(player, self.place.locale, resumes=False)
                visitor.refresh()
            case wishes.PressDaily(type="share"):
                is_posted = await racks.share(player, _day(wish.day), partial(self._share, self.place))
                if not is_posted:
                    text = daily.NOTHING_TO_SHARE if is_posted is None else daily.NOT_SHARED
                    return frames.Declined(id=wish.id, text=visitor.t(text))
            case wishes.Speak():
                await self._store.players.prefer(player, language=wish.language)
                visitor.t = plain_translator(language_of(wish.language, visitor.t.language))
                visitor.refresh()
            case _:
                return frames.Declined(id=wish.id, text=visitor.t("The daily rack has no such move, and no hints."))
        return None


def _day(ordinal: int) -> date:
    if not 0 < ordinal <= date.max.toordinal():
        raise Refused(Why.CLOSED)
    return date.fromordinal(ordinal)
