"""The bot's own threads, which give a channel room for more than one table.

They are stored, because the bot must archive these and no others, and discord.py's cache lacks archived threads.
"""

import asyncio
import itertools
import logging
from contextlib import suppress
from typing import Final, Literal
from weakref import WeakValueDictionary

import discord

from bot.chat.messages.budget import Budget
from bot.chat.messages.faults import DISCORD_FAULTS, NO_ACCESS, code_of, describe, is_final
from bot.chat.threads.archiver import Archiver
from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.outcomes import may_refuse
from bot.hall.table.admission import check_admitted
from bot.hall.table.live import LiveTable
from bot.text import words
from bot.text.i18n import N_, language_of, translator
from data.engine.errors import StorageFailed
from data.store import Store
from data.table.threads import OwnThread
from okey.table import lobby
from okey.table.refusal import Refusal, Refused, Why
from okey.table.server_rules import Place
from okey.table.state import TableState

log = logging.getLogger(__name__)

Parent = discord.TextChannel | discord.ForumChannel

_ANNOUNCEMENT: Final = 10
_PUBLIC: Final = 11
_PRIVATE: Final = 12
_TOO_MANY_ACTIVE = (160006, 160007)
_PATIENCE_SECONDS = 20.0
"""discord.py sleeps through a rate limit, and the one on making threads can last minutes."""
_AUTO_ARCHIVE_MINUTES: Final = 4320
"""Discord's own archiving must outlast a turn, which can take a day."""


def _channel_of(place: Place) -> Place:
    return Place(place.server, place.parent or place.channel, None, place.locale)


def _needed(parent: Parent, private: bool) -> dict[str, bool]:
    granted = parent.permissions_for(parent.guild.me)
    # discord.py takes every permission from one who cannot see the channel, so the others may not be lacking.
    if not granted.view_channel:
        return {N_("View Channel"): False}
    if isinstance(parent, discord.ForumChannel):
        making = {N_("Create Posts"): granted.send_messages}
    elif private:
        making = {N_("Create Private Threads"): granted.create_private_threads}
    else:
        making = {N_("Create Public Threads"): granted.create_public_threads}
    return {**making, N_("Send Messages in Threads"): granted.send_messages_in_threads}


def _tags(forum: discord.ForumChannel, place: Place) -> list[discord.ForumTag]:
    """Those of the post that one comes from. A moderated tag would take Manage Threads."""
    usable = [tag for tag in forum.available_tags if not tag.moderated]
    post = forum.get_thread(place.channel)
    same = [tag for tag in usable if post and tag in post.applied_tags]
    return same or (usable[:1] if forum.flags.require_tag else [])


def _refusal(fault: BaseException, parent: Parent, private: bool) -> Refused:
    if code_of(fault) in _TOO_MANY_ACTIVE:
        return Refused(Why.TOO_MANY_THREADS)
    if code_of(fault) in NO_ACCESS:
        return Refused(Why.NO_THREADS, permissions=list(_needed(parent, private)))
    return Refused(Why.THREAD_REFUSED if is_final(fault) else Why.THREAD_IS_LATE)


def _has_room(state: TableState, player: int) -> bool:
    """A rematch's seats are left for those whom it awaits."""
    is_open = state.stage == "lobby" and not state.locked and player not in state.barred
    return is_open and len({*state.people, *state.awaited, player}) <= lobby.MOST_SEATS


class Threads:
    def __init__(self, client: discord.Client, budget: Budget, hall: Hall, store: Store, clock: Clock) -> None:
        self._client, self._budget, self._hall, self._store, self._clock = client, budget, hall, store, clock
        self.archiver = Archiver(client, budget, hall, store.threads, clock)
        self._seating: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """By channel, so that a crowd fills one table before the next is opened."""

    def _parent(self, place: Place, private: bool) -> Parent:
        guild = self._client.get_guild(place.server)
        if guild is None or guild.unavailable:
            raise Refused(Why.THREAD_IS_LATE)
        parent = guild.get_channel(_channel_of(place).channel)
        if not isinstance(parent, Parent):
            raise Refused(Why.HOLDS_NO_THREADS)
        if private and parent.type is not discord.ChannelType.text:
            raise Refused(Why.HOLDS_NO_PRIVATE_THREADS)
        return parent

    def missing(self, place: Place, private: bool = False) -> list[str]:
        """The permissions that `make` lacks. It is empty where none would help, which `check` tells."""
        try:
            return [name for name, has in _needed(self._parent(place, private), private).items() if not has]
        except Refused:
            return []

    def check(self, place: Place, private: bool = False) -> None:
        """Raise what `make` would, as far as that is known without asking Discord."""
        self._parent(place, private)
        if missing := self.missing(place, private):
            raise Refused(Why.NO_THREADS, permissions=missing)

    async def make(self, place: Place, name: str, *, private: bool = False) -> Place:
        """A new thread of the place's channel, or a post in its forum. Raises Refused."""
        self.check(place, private)
        parent, name = self._parent(place, private), words.clip(words.one_line(name), 100)
        await self._budget.spend(urgent=True)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                id = await self._create(parent, place, name, private)
        except DISCORD_FAULTS as fault:
            log.warning("server=%d channel=%d got no thread: %s", place.server, parent.id, describe(fault))
            raise _refusal(fault, parent, private) from None
        try:
            await self._store.threads.add(OwnThread(id, place.server, parent.id, name, private, self._clock.now()))
        except StorageFailed:
            await self._budget.spend(urgent=False)
            with suppress(*DISCORD_FAULTS):
                await self._client.http.edit_channel(id, archived=True)
            raise
        self.archiver.job.wake()
        return Place(place.server, id, parent.id, place.locale)

    async def _create(self, parent: Parent, place: Place, name: str, private: bool) -> int:
        if isinstance(parent, discord.ForumChannel):
            post = await parent.create_thread(
                name=name,
                content=words.escape(name),
                applied_tags=_tags(parent, place),
                auto_archive_duration=_AUTO_ARCHIVE_MINUTES,
            )
            return post.thread.id
        kind: Literal[10, 11, 12] = _PRIVATE if private else _ANNOUNCEMENT if parent.is_news() else _PUBLIC
        made = await self._client.http.start_thread_without_message(
            parent.id, name=name, auto_archive_duration=_AUTO_ARCHIVE_MINUTES, type=kind
        )
        return int(made["id"])

    async def add(self, place: Place, user: int) -> bool:
        """Make an account a member of a thread, which puts it in their list of channels. False if Discord did not."""
        await self._budget.spend(urgent=True)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._client.http.add_user_to_thread(place.channel, user)
        except DISCORD_FAULTS as fault:
            log.warning("server=%d thread=%d nobody was added: %s", place.server, place.channel, describe(fault))
            return False
        return True

    async def close_to_others(self, place: Place) -> None:
        """Stop a private thread's members from inviting anyone. Adding people after that may take Manage Threads."""
        await self._budget.spend(urgent=True)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._client.http.edit_channel(place.channel, invitable=False)
        except DISCORD_FAULTS as fault:
            log.warning("server=%d thread=%d its members can invite: %s", place.server, place.channel, describe(fault))
            if not is_final(fault):
                raise Refused(Why.THREAD_IS_LATE) from None

    # Another table in a thread.

    async def free_place(self, place: Place) -> Place:
        """The place itself if it has no table, or else a new thread of its channel. Raises Refused."""
        return await self.make(place, self._next_name(place)) if self._hall.at(place.channel) else place

    def _tables_beside(self, place: Place) -> list[LiveTable]:
        tables = self._hall.in_place(place.server, _channel_of(place).channel)
        tables = [table for table in tables if table.state.fixture is None]
        return [table for table in tables if (own := self._store.threads.get(table.state.channel)) and not own.private]

    def check_beside(self, place: Place, player: int) -> None:
        """Raise what `seat_beside` would refuse for the place's sake, so that nobody is stored for nothing."""
        lobby.check_may_open(_channel_of(place), self._store.servers.settings(place.server))
        if not self._own_table(place, player) and not self._lobbies(place, player):
            self.check(place)

    def _own_table(self, place: Place, player: int) -> LiveTable | None:
        tables = self._tables_beside(place)
        return next((table for table in tables if any(seat.player == player for seat in table.state.still_in())), None)

    def _lobbies(self, place: Place, player: int) -> list[LiveTable]:
        return [table for table in self._tables_beside(place) if _has_room(table.state, player)]

    @may_refuse
    async def seat_beside(self, place: Place, player: int, like: TableState | None = None) -> LiveTable | Refusal:
        """Seat a player in a thread of the place's channel, or find the seat that they have in one.

        A new table has the rules of `like`, or else of the place's own table.
        """
        if like is None and (there := self._hall.at(place.channel)):
            like = there.state
        async with self._seating.setdefault(_channel_of(place).channel, asyncio.Lock()):
            check_admitted(self._store, player, self._clock.now())
            self.check_beside(place, player)
            user = self._store.players[player].user
            table = self._own_table(place, player) or await self._seat(place, player, like)
        if user and not isinstance(table, Refusal):
            await self.add(table.state.place, user)
        return table

    async def _seat(self, place: Place, player: int, like: TableState | None) -> LiveTable | Refusal:
        def appeal(table: LiveTable) -> tuple[bool, int]:
            return like is not None and table.state.rules == like.rules, len(table.state.people)

        def is_alike(table: LiveTable) -> bool:
            if like is None or not table.settings.players_choose:
                return True
            return (table.state.game_name, table.state.pace) == (like.game_name, like.pace)

        for table in sorted(filter(is_alike, self._lobbies(place, player)), key=appeal, reverse=True):
            # Its own Join button takes no turn with us, so it may have filled up meanwhile.
            if not isinstance(await table.join(player), Refusal):
                return table
        check_admitted(self._store, player, self._clock.now())
        thread = await self.make(place, self._next_name(like.place if like else place))
        return await (self._hall.join_like(thread, player, like) if like else self._hall.join(thread, player))

    def _next_name(self, place: Place) -> str:
        """The channel's own table is the first."""
        t = translator(language_of(self._store.servers.settings(place.server).language, place.locale))
        taken = {own.name for own in self._store.threads.active() if own.parent == _channel_of(place).channel}
        names = (t("Okey table {number}", number=number) for number in itertools.count(2))
        return next(name for name in names if name not in taken)
