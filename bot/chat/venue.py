"""A tournament's tables stand in threads."""

from bot.chat.threads import Threads
from bot.chat.writers.gateway import Gateway
from bot.text import words
from bot.text.i18n import language_of, translator
from bot.text.tournament import table_name
from data.store import Store
from okey.tournament.state import Tournament


class ThreadVenue:
    def __init__(self, threads: Threads, store: Store, gateway: Gateway) -> None:
        self._threads, self._store, self._gateway = threads, store, gateway

    def reaches(self, server: int) -> bool:
        return self._gateway.reaches(server)

    def check(self, cup: Tournament) -> None:
        self._threads.check(cup.place, private=cup.duplicate)
        if cup.duplicate:  # The final is ordinary play, and so is the night if too few come for two tables.
            self._threads.check(cup.place)

    async def make_room(self, cup: Tournament, index: int) -> int:
        """A mention brings people into a public thread. Into a private one they are let first."""
        round = cup.played[-1]
        t = translator(language_of(self._store.servers.settings(cup.server).language, cup.locale))
        name = f"{table_name(t, len(cup.played), index + 1, round.is_final)} · {words.one_line(cup.name)}"
        thread = await self._threads.make(cup.place, name, private=round.is_duplicate)
        for player in round.meetings[index].people if round.is_duplicate else ():
            if user := self._store.players[player].user:
                await self._threads.add(thread, user)
        return thread.channel
