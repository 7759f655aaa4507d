"""The writers of all the tournaments whose end has not been announced."""

from bot.chat.core.chat import Chat
from bot.chat.tournament.writer import TournamentWriter
from bot.hall.tournament.live import LiveTournament
from bot.hall.tournament.tournaments import Tournaments


class TournamentWriters:
    def __init__(self, chat: Chat, tournaments: Tournaments) -> None:
        self._chat, self._tournaments = chat, tournaments
        self._by_id: dict[int, TournamentWriter] = {}
        tournaments.on_tournament(self._follow)
        chat.on_deletion.append(self._saw_deletion)

    def get(self, id: int) -> TournamentWriter | None:
        return self._by_id.get(id)

    def stop(self) -> None:
        for writer in self._by_id.values():
            writer.stop()

    def _follow(self, live: LiveTournament) -> None:
        chat, id = self._chat, live.state.id

        def retire() -> None:
            del self._by_id[id]
            self._tournaments.retire(id)

        channel = chat.channel(live.state.channel)
        self._by_id[id] = TournamentWriter(live, channel, chat.store, chat.clock, chat.background, retire)

    def _saw_deletion(self, messages: set[int]) -> None:
        for writer in self._by_id.values():
            if writer.told.message in messages:
                writer.redraw()
