"""The pages that are open at a score pad. A session opens the pads of its own channel, and no others."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.hall.pad.pads import Asker, Pads
from bot.hall.runtime.clock import Clock
from bot.hall.table.admission import is_admitted
from bot.text.pad import words as text
from bot.web.protocol import client_messages, server_messages
from bot.web.protocol.pad_words import PAD_WORDS
from bot.web.server.connection import PageConnection
from bot.web.server.handler import PageHandler
from data.store import Store
from okey.pad.entry import can_show, doublings_of, kind_of
from okey.pad.state import Pad
from okey.table.refusal import Refused, Why


class PadHandler(PageHandler):
    def __init__(self, connection: PageConnection, pads: Pads, store: Store, clock: Clock) -> None:
        super().__init__(connection)
        self._pads, self._store, self._clock = pads, store, clock
        self._asker = Asker(connection.session.place.server, connection.session.player)
        self.pad: int | None = None

    async def draw(self) -> list[server_messages.ServerMessage]:
        return [self._sheet(await self._pads.stored.get(self._asker.server, self.pad))] if self.pad else []

    def _sheet(self, pad: Pad) -> server_messages.PadSheet:
        t, rules, (scored, match) = self.connection.t, pad.rules, pad.sheet()
        names = text.names_on(t, self._store.players, pad)
        is_welcome = is_admitted(self._store, self._asker.player, self._clock.now())
        hands = [
            server_messages.PadHand(stamp=written.stamp, entry=written.entry, points=hand.points, dealt=hand.seats)
            for written, hand in zip(pad.hands, scored, strict=True)
        ]
        return server_messages.PadSheet(
            revision=pad.revision,
            title=text.title(t, pad),
            game=kind_of(rules),
            teams=rules.teams,
            doublings=doublings_of(rules),
            can_show=can_show(rules),
            names=names,
            hands=hands,
            totals=match.points,
            places=pad.places(),
            standing=match.standing,
            may_write=pad.stage == "open" and self._asker.is_on(pad) and is_welcome,
            takes_a_hand=pad.takes_a_hand(),
            status=text.status(t, pad, names),
            notes=text.notes(t, pad, names, self._store.servers.settings(pad.place.server)),
            words={key: t.template(message) for key, message in PAD_WORDS.items()},
        )

    async def _open(self, id: int) -> None:
        if (await self._pads.stored.get(self._asker.server, id)).place.channel != self.connection.session.place.channel:
            raise Refused(Why.NO_PAD)
        self.pad = id
        self.connection.refresh()

    async def carry_out(self, message: client_messages.Asking) -> None:
        match message:
            case client_messages.OpenPad():
                await self._open(message.pad)
            case client_messages.WriteHand() if self.pad:
                await self._pads.write(self._asker, self.pad, message.number, message.stamp, message.entry, message.key)
            case client_messages.UndoHand() if self.pad:
                await self._pads.undo(self._asker, self.pad, message.stamp)
            case client_messages.FinishPad() if self.pad:
                await self._pads.finish(self._asker, self.pad, message.revision)
            case _:
                raise Refused(Why.NO_PAD)


class PadPages:
    def __init__(self, pads: Pads, store: Store, clock: Clock) -> None:
        self._pads, self._store, self._clock = pads, store, clock
        self._open: set[PadHandler] = set()
        pads.followers.append(self._changed)

    @contextmanager
    def open(self, connection: PageConnection) -> Iterator[PadHandler]:
        self._open.add(page := PadHandler(connection, self._pads, self._store, self._clock))
        try:
            yield page
        finally:
            self._open.discard(page)

    def _changed(self, pad: Pad) -> None:
        for page in self._open:
            if page.pad == pad.id:
                page.redraw()
