"""The one writer of a call's messages. It sends what is wanted once, edits what has changed, and removes the rest."""

import logging
import zlib
from itertools import groupby
from typing import NamedTuple

import discord

from bot.chat.calls import screens
from bot.chat.core.chat import Chat
from bot.chat.messages.budget import LastInLine
from bot.chat.messages.channel import Channel
from bot.chat.messages.faults import DISCORD_FAULTS, code_of, describe, is_final
from bot.chat.messages.screen import Screen
from bot.hall.calls.calls import Calls
from bot.hall.calls.offers import Offers
from bot.hall.table.admission import is_admitted
from bot.text.i18n import Translator, language_of, translator
from data.calls.calls import Sent
from okey.calls.call import is_ready, missing
from okey.calls.limits import DAY
from okey.calls.offers import READY_SECONDS
from okey.table.state import TableState

log = logging.getLogger(__name__)

_DM_REFUSED = (50007, 50278)
_TOO_FAST = 40003
_TABLE_FIRST_SECONDS = 5.0


class _Wanted(NamedTuple):
    screen: Screen
    player: int | None = None
    """Whom it goes to directly. None for the table's channel."""
    role: int | None = None


class CallWriter:
    def __init__(self, table: int, client: discord.Client, chat: Chat) -> None:
        self._table, self._client, self._chat, self._store = table, client, chat, chat.store
        self._calls, self._offers = chat.hall.services[Calls], chat.hall.services[Offers]
        self._budget = LastInLine(chat.budget)
        self._drawn: dict[str, Screen] = {}
        self._called_back: set[int] = set()
        self.job = chat.hall.scheduler.add("call", self._write, about=f"table={table}")

    @property
    def _state(self) -> TableState | None:
        call = self._calls.stored.by_table[self._table]
        live = self._chat.hall.get(call.server, self._table)
        return live.state if live else None

    def _t(self, state: TableState, player: int | None = None) -> Translator:
        own = self._store.players[player].preferences.language if player else "auto"
        return translator(language_of(own, self._store.servers.settings(state.server).language, state.locale))

    def _mentions(self, players: list[int]) -> list[str]:
        return [f"<@{user}>" for player in players if (user := self._store.players[player].user)]

    def _call(self, state: TableState) -> dict[str, _Wanted]:
        call, now = self._calls.stored.by_table[self._table], self._chat.clock.now()
        if not call.is_addressed or not missing(state):
            return {}
        seated = self._calls.seated(state.server)
        free = {p for p in (*call.by_mention, *call.by_dm) if p not in seated and is_admitted(self._store, p, now)}
        mentions = [f"<@&{call.role}>"] * bool(call.role) + self._mentions([p for p in call.by_mention if p in free])
        wanted = {"call": _Wanted(screens.call_screen(self._t(state), state, mentions, False), role=call.role)}
        for player in (player for player in call.by_dm if player in free):
            wanted[f"call {player}"] = _Wanted(screens.call_screen(self._t(state, player), state, [], True), player)
        return wanted

    def _asking(self, state: TableState) -> dict[str, _Wanted]:
        """Those who were asked together share a message, and whoever takes direct messages gets one too."""
        wanted = {}
        asked = sorted(self._offers.asked_to(state), key=lambda offer: offer.asked_at) if missing(state) else []
        for at, offers in groupby(asked, key=lambda offer: offer.asked_at):
            players, deadline = [offer.player for offer in offers], at + READY_SECONDS
            screen = screens.ready_screen(self._t(state), state, self._mentions(players), deadline)
            wanted[f"ready {at}"] = _Wanted(screen)
            for player in players:
                screen = screens.ready_screen(self._t(state, player), state, self._mentions([player]), deadline)
                wanted[f"ready {at} {player}"] = _Wanted(screen, player)
        return wanted

    def _wanted(self) -> dict[str, _Wanted]:
        """By a name that is the same after a restart."""
        if (state := self._state) is None:
            return {}
        wanted = self._asking(state) | self._call(state)
        people = [seat.player for seat in state.still_in() if seat.player]
        if is_ready(state) and len(people) > 1 and (state.stage == "playing" or state.seeks != "gathered"):
            screen = screens.come_back_screen(self._t(state), state, self._mentions(people))
            wanted[f"back {sorted(people)}"] = _Wanted(screen)
        return wanted

    async def _write(self) -> float | None:
        stored = self._calls.stored
        if (call := stored.by_table.get(self._table)) is None:
            return None
        if live := self._chat.hall.get(call.server, self._table):
            await self._chat.of(live).writer.catching_up(_TABLE_FIRST_SECONDS)
            await self._call_back_from_solo(live.state)
            if missing(live.state) and not call.is_addressed:
                await self._calls.address(live.state, await self._offers.asked(call.server))
        sent, is_behind = await stored.messages(self._table), False
        for name in dict.fromkeys([*self._wanted(), *sent]):
            try:
                await self._catch_up(name, sent.get(name))
            except DISCORD_FAULTS as fault:
                log.warning("server=%d table=%d a call's message failed: %s", call.server, call.table, describe(fault))
                is_behind = True
        if is_behind:
            self.job.retry()
        if self._state:
            return None
        if call.at + DAY - self._chat.clock.now() > 0.001:
            return call.at + DAY
        await stored.delete(self._table)
        self._calls.refresh(self._table)
        return None

    async def _catch_up(self, name: str, sent: Sent | None) -> None:
        wanted = self._wanted().get(name)
        try:
            after = await (self._update(name, sent, wanted) if sent else self._send(name, wanted))
        except discord.HTTPException as fault:
            if not is_final(fault) or fault.code == _TOO_FAST:
                raise
            log.info("table=%d a call's message was refused: %s", self._table, describe(fault))
            after = Sent(sent.player if sent else wanted and wanted.player)
            if after.player and code_of(fault) in _DM_REFUSED:
                await self._calls.listeners.change(after.player, lambda old: old._replace(is_refused=True))
        if after and after != sent:
            await self._calls.stored.note_message(self._table, name, after)

    def _channel(self, id: int) -> Channel:
        return Channel(self._client.get_partial_messageable(id), self._budget)

    def _draw(self, name: str) -> Screen | None:
        """After the wait for its turn, so that nothing is sent that has stopped being true."""
        wanted = self._wanted().get(name)
        return wanted.screen if wanted else None

    async def _send(self, name: str, wanted: _Wanted | None) -> Sent | None:
        if wanted is None or (state := self._state) is None:
            return None
        channel = state.channel
        if wanted.player:
            user = self._store.players[wanted.player].user
            if not user or not (await self._calls.listeners.of(wanted.player)).takes_dms:
                return Sent(wanted.player)
            await self._budget.spend(urgent=False)
            channel = (await self._client.create_dm(discord.Object(user))).id
        nonce = f"{state.commitment[:12]}w{zlib.crc32(name.encode()):x}"
        message = await self._channel(channel).post(lambda: self._draw(name), nonce, pings=True, role=wanted.role)
        self._drawn[name] = wanted.screen
        return Sent(wanted.player, channel, message) if message else None

    async def _update(self, name: str, sent: Sent, wanted: _Wanted | None) -> Sent:
        if sent.channel is None or sent.message is None or (wanted and wanted.screen == self._drawn.get(name)):
            return sent
        channel = self._channel(sent.channel)
        if wanted and await channel.edit(sent.message, lambda: self._draw(name)):
            self._drawn[name] = wanted.screen
            return sent
        await channel.delete(sent.message)
        return Sent(sent.player)

    async def _call_back_from_solo(self, state: TableState) -> None:
        """Through the token of their solo rack, which may be in another channel."""
        awaited = {offer.player for offer in self._offers.asked_to(state)} | set(state.people * is_ready(state))
        new, self._called_back = awaited - self._called_back, awaited
        for live in self._chat.hall.solo:
            for player in new.intersection(live.state.people):
                message = self._chat.solo_table(live).racks[player].message
                if message and message.reply.token_is_alive:
                    await message.reply.private(screens.solo_call_screen(message.reply.t, state))


class CallWriters:
    def __init__(self, client: discord.Client, chat: Chat) -> None:
        self._client, self._chat, self._calls = client, chat, chat.hall.services[Calls]
        self._by_table: dict[int, CallWriter] = {}
        self._calls.followers.append(self._refresh)

    async def load(self) -> None:
        await self._calls.stored.load()
        for table in self._calls.stored.by_table:
            self._refresh(table)

    def _refresh(self, table: int) -> None:
        if table in self._calls.stored.by_table:
            if table not in self._by_table:
                self._by_table[table] = CallWriter(table, self._client, self._chat)
            self._by_table[table].job.wake()
        elif writer := self._by_table.pop(table, None):
            writer.job.remove()
