"""Who has passed which lesson, and the hand with the coach that follows them."""

import secrets

from bot.hall.hall import Hall
from bot.hall.table.live import LiveTable
from data.store import Store
from okey.learn.coached import LEVEL, coached_channel, coached_rules, kind_secret
from okey.learn.lessons import LESSONS, lesson_after
from okey.learn.position import Mistake, Position
from okey.table.server_rules import Place
from okey.table.state import Solo


def new_seed() -> str:
    return secrets.token_hex(32)


class Lessons:
    """The source of the lessons' positions."""

    def __init__(self, hall: Hall, store: Store) -> None:
        self._hall, self._store = hall, store

    def passed(self, player: int) -> tuple[str, ...]:
        """Their keys."""
        return self._store.players[player].preferences.lessons

    async def find(self, player: int, key: str) -> Position | None:
        return LESSONS.get(key)

    async def judged(self, player: int, position: Position, mistake: Mistake | None) -> None:
        if mistake is None and position.key not in self.passed(player):
            await self._store.players.prefer(player, lessons=(*self.passed(player), position.key))

    async def following(self, player: int, position: Position) -> str | None:
        lesson = lesson_after(LESSONS[position.key])
        return lesson.key if lesson else None

    async def coached_hand(self, place: Place, player: int, game: str) -> LiveTable:
        """The one that they left, if it is of this game, or else a new one."""
        solo, channel = self._hall.solo, coached_channel(player)
        await solo.find(channel)  # It refuses someone who may not play, before any search is made.
        async with solo.lock(channel):
            if (old := await solo.load(channel)) and old.state.game_name == game:
                return old
            settings, seed = self._store.servers.settings(place.server), new_seed()
            # It can take seconds, for which it would keep a worker from the tables.
            secret = await self._hall.search_pools.before_leisure(kind_secret, game, settings, seed)
            if old:
                await old.wind_up("admin")
            own = Place(place.server, channel, locale=place.locale)
            live = await solo.open(own, game, coached_rules(game), LEVEL, Solo(is_coached=True), secret)
        await self._store.players.prefer(player, has_played=True)  # The coach takes the place of a first table's tips.
        return live
