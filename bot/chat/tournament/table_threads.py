"""A tournament's tables stand in threads."""

from bot.chat.core.channel_access import DiscordAccess
from bot.chat.gateway.shard_status import Gateway
from bot.chat.threads.threads import Threads
from bot.text import words
from bot.text.i18n import language_of, translator
from bot.text.tournament.words import table_name
from data.store import Store
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place
from okey.tournament.state import Tournament


class TableThreads:
    def __init__(self, threads: Threads, store: Store, gateway: Gateway, access: DiscordAccess) -> None:
        self._threads, self._store, self._gateway, self._access = threads, store, gateway, access
        self._unfinished: dict[tuple[int, int, int], Place] = {}
        """Private threads that still lack a player, by tournament, round and table. The next try goes on with them."""

    def reaches(self, server: int) -> bool:
        return self._gateway.reaches(server)

    def check(self, tournament: Tournament) -> None:
        self._threads.check(tournament.place, private=tournament.duplicate)
        if (
            tournament.duplicate
        ):  # The final is ordinary play, and so is the whole tournament if too few come for two tables.
            self._threads.check(tournament.place)

    async def make_room(self, tournament: Tournament, index: int) -> int:
        """A mention brings people into a public thread. Into a private one they are let first."""
        round = tournament.played[-1]
        t = translator(language_of(self._store.servers.settings(tournament.server).language, tournament.locale))
        name = f"{table_name(t, len(tournament.played), index + 1, round.is_final)} · {words.one_line(tournament.name)}"
        if not round.is_duplicate:
            return (await self._threads.make(tournament.place, name)).channel
        key = tournament.id, len(tournament.played), index
        thread = self._unfinished.pop(key, None)
        if thread is None or self._store.threads.get(thread.channel) is None:
            thread = await self._threads.make(tournament.place, name, private=True)
        self._unfinished[key] = thread
        for player in round.pairings[index].people:
            if user := self._store.players[player].user:
                await self._let_in(thread, user)
        await self._threads.close_to_others(thread)
        del self._unfinished[key]
        return thread.channel

    async def _let_in(self, thread: Place, user: int) -> None:
        """Someone who has left the server, or cannot see the channel, holds nobody up: they are absent."""
        channel = Place(thread.server, thread.parent or thread.channel)
        if not await self._threads.add(thread, user) and await self._access.belongs(user, channel, False) is not False:
            raise Refused(Why.NOT_LET_IN)
