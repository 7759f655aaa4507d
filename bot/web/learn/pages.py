"""The pages that are open at the lessons, and at the hand with the coach."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.hall.hall import Hall
from bot.hall.learn.attempts import Attempts
from bot.hall.learn.drills import Drills
from bot.hall.learn.lessons import Lessons
from bot.web.learn.match_calls import MatchCalls
from bot.web.learn.message_handler import LearnMessageHandler
from bot.web.server.connection import PageConnection
from bot.web.server.handler import PageHandler
from bot.web.table.pages import TablePages
from data.store import Store
from okey.learn.coached import coached_channel
from okey.table.server_rules import Place


class LearnPages:
    def __init__(self, attempts: Attempts, lessons: Lessons, tables: TablePages, hall: Hall, store: Store) -> None:
        self._attempts, self._lessons, self._tables, self._store = attempts, lessons, tables, store
        self._drills = hall.services[Drills]
        self._open: set[LearnMessageHandler] = set()
        self._call_back = MatchCalls(hall)
        attempts.followers.append(self._changed)

    @contextmanager
    def open(self, connection: PageConnection) -> Iterator[LearnMessageHandler]:
        page = LearnMessageHandler(connection, self._attempts, self._lessons, self._drills, self._store)
        self._open.add(page)
        try:
            with self._call_back.of(connection):
                yield page
        finally:
            self._open.discard(page)

    @contextmanager
    def open_coached(self, connection: PageConnection) -> Iterator[PageHandler]:
        """With whatever session its player has, so that the way back to their own table stays open."""
        session = connection.session
        place = Place(session.place.server, coached_channel(session.player), locale=session.place.locale)
        with self._tables.open(connection, None, place) as page, self._call_back.of(connection):
            yield page

    def _changed(self, player: int) -> None:
        for page in self._open:
            if page.player == player:
                page.redraw()
