"""One page at its player's daily rack: what it is sent, and carrying out its wishes."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from functools import partial

from bot.hall.daily.daily import Daily
from bot.hall.daily.daily_view import DailyState
from bot.text import daily
from bot.text.i18n import language_of, plain_translator
from bot.text.names import player_name
from bot.text.refusals import storage_fault
from bot.web.daily.daily_message import arranged, daily_message, sorted_rack
from bot.web.protocol import client_messages, server_messages
from bot.web.table.connection import PageConnection
from data.engine.errors import StorageFailed
from data.store import Store
from okey.moves import parse_move
from okey.plans import ConfirmReason
from okey.table.refusal import Refusal, Refused, Why
from okey.table.server_rules import Place
from okey.tiles import parse_tile

log = logging.getLogger(__name__)

Share = Callable[[Place, DailyState], Awaitable[bool]]
"""Posts a result in a channel. False if it could not."""


class DailyMessageHandler:
    def __init__(self, connection: PageConnection, racks: Daily, store: Store, share: Share) -> None:
        self.connection, self._racks, self._store, self._share = connection, racks, store, share
        self.player, self.place = connection.session.player, connection.session.place
        self.daily_state: DailyState | None = None
        """As it was last drawn."""

    async def _look(self) -> DailyState:
        if self.daily_state:
            with suppress(Refused):  # Its time may have run out.
                return await self._racks.look(self.player, self.daily_state.day.date)
        return await self._racks.open(self.player, self.place.locale)

    async def draw(self, connection: PageConnection) -> list[server_messages.ServerMessage]:
        try:
            daily_state = await self._look()
        except Refused:
            connection.reply(server_messages.Bye(why="ended"))
            return []
        if self.daily_state and self.daily_state.day.date > daily_state.day.date:
            return []  # Today's rack has been opened meanwhile, and is drawn next.
        self.daily_state, found = daily_state, list[server_messages.ServerMessage]()
        if connection.sent.get("arranged") != (daily_state.day, daily_state.slots):
            connection.sent["arranged"] = daily_state.day, daily_state.slots
            found.append(
                arranged(daily_state, daily_state.slots) if daily_state.slots else sorted_rack(daily_state, "melds")
            )
        return [
            *found,
            daily_message(connection.t, daily_state, partial(player_name, connection.t, self._store.players)),
        ]

    def arrange(self, message: client_messages.Arrange) -> None:
        if self.daily_state and message.table == self.daily_state.day.date.toordinal():
            slots = tuple(tuple(parse_tile(tile) if tile else None for tile in row) for row in message.rows)
            self.connection.sent["arranged"] = self.daily_state.day, slots
            with suppress(Refused):
                self._racks.arrange(self.player, self.daily_state.day.date, slots)

    async def answer(self, message: client_messages.Asking) -> server_messages.ServerMessage:
        t = self.connection.t
        try:
            return await self._carry_out(message) or server_messages.Done(id=message.id)
        except Refused as refused:
            return self._declined(message.id, refused.refusal)
        except StorageFailed as failure:
            log.error("server=%d channel=%d storage failed: %s", *self.place[:2], failure.__cause__ or failure)
            return server_messages.Declined(id=message.id, text=storage_fault(t, failure))
        except Exception:
            log.exception("server=%d channel=%d a page's wish failed", *self.place[:2])
            return server_messages.Declined(
                id=message.id, text=t("Something went wrong on our side. Your game is safe: try again.")
            )

    def _declined(self, id: int, refusal: Refusal) -> server_messages.Declined:
        self.connection.refresh()
        text = daily.refusal_text(self.connection.t, refusal, self.daily_state.view.okey if self.daily_state else None)
        if isinstance(refusal.why, ConfirmReason):
            return server_messages.Declined(id=id, text=text, kind="doubt", move=str(refusal.facts["move"]))
        return server_messages.Declined(id=id, text=text, kind="stale" if refusal.why is Why.STALE else "no")

    async def _carry_out(self, message: client_messages.Asking) -> server_messages.ServerMessage | None:
        racks, player, connection = self._racks, self.player, self.connection
        match message:
            case client_messages.Play():
                await racks.play(player, _day(message.table), parse_move(message.move), message.at_move, message.sure)
            case client_messages.FollowPlan(plan="declare"):
                await racks.play(player, _day(message.table), None, message.at_move)
            case client_messages.Sort():
                return sorted_rack(await racks.look(player, _day(message.table)), message.by, message.id)
            case client_messages.PressDaily(type="today"):
                self.daily_state = await racks.open(player, self.place.locale, resumes=False)
                connection.refresh()
            case client_messages.PressDaily(type="share"):
                is_posted = await racks.share(player, _day(message.day), partial(self._share, self.place))
                if not is_posted:
                    text = daily.NOTHING_TO_SHARE if is_posted is None else daily.NOT_SHARED
                    return server_messages.Declined(id=message.id, text=connection.t(text))
            case client_messages.Speak():
                await self._store.players.prefer(player, language=message.language)
                connection.t = plain_translator(language_of(message.language, connection.t.language))
                connection.refresh()
            case _:
                return server_messages.Declined(
                    id=message.id, text=connection.t("The daily rack has no such move, and no hints.")
                )
        return None


def _day(ordinal: int) -> date:
    if not 0 < ordinal <= date.max.toordinal():
        raise Refused(Why.CLOSED)
    return date.fromordinal(ordinal)
