"""A person's card for a match, and their figures over time."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bot.hall.learn.drills import Deck, Drills
from bot.hall.luck.backlog import Backlog
from bot.hall.luck.splitter import Splitter
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.sharing import share_once
from bot.hall.table.admission import check_admitted, is_admitted
from data.store import Store
from okey.table.luck import HandLuck, Scoring, added_up
from okey.table.refusal import Refused, Why
from okey.table.state import TableState

PROFILE_HANDS = 1000
_SCORINGS: dict[str, tuple[Scoring, ...]] = {"classic": ("classic", "banko"), "101": ("101",)}


class Card(NamedTuple):
    state: TableState
    player: int
    hands: int
    total: HandLuck | None
    """None if all their hands are still withheld."""
    may_share: bool = False
    deck: Deck = Deck()


Post = Callable[[Card], Awaitable[bool]]
"""Shows a card to everyone in a channel. False if that failed."""


class LuckCards:
    def __init__(
        self, splitter: Splitter, backlog: Backlog, drills: Drills, store: Store, clock: Clock, post: Post
    ) -> None:
        self._splitter, self._backlog, self._drills = splitter, backlog, drills
        self._store, self._clock, self._post = store, clock, post

    async def card(self, state: TableState, player: int) -> Card | None:
        """Of their finished hands, which are worked out now if they were not yet. None if they have none."""
        if player not in state.people or self._store.players.is_guest(player):
            return None
        stored, waiting = self._splitter.stored, await self._splitter.queue.of_table(state.id)
        for queued, is_withheld in waiting.items():
            if not is_withheld:
                await self._splitter.split(queued)
        if not (hands := await stored.of_match(player, state.id)):
            return Card(state, player, 0, None) if any(waiting.values()) else None
        if not is_admitted(self._store, player, self._clock.now()):
            return Card(state, player, len(hands), added_up(hands))
        may_share = not await stored.is_shared(player, state.id, len(hands))
        return Card(state, player, len(hands), added_up(hands), may_share, await self._drills.deck(player))

    async def share(self, state: TableState, player: int, post: Post | None = None) -> bool:
        """The same card only once. Without `post`, it goes to its table's channel. False if posting failed."""
        check_admitted(self._store, player, self._clock.now())
        card = await self.card(state, player)
        if card is None or card.total is None:
            raise Refused(Why.NO_LUCK_CARD)
        note = partial(self._splitter.stored.set_shared, player, state.id, card.hands)
        if (is_posted := await share_once(note, partial(post or self._post, card))) is None:
            raise Refused(Why.LUCK_IS_SHARED)
        return is_posted

    async def history(self, player: int, game: str) -> list[list[HandLuck]]:
        """Their latest hands, oldest first, for each scoring of a game that they have played."""
        self._backlog.put_first(player)
        found = [await self._splitter.stored.of_player(player, each, PROFILE_HANDS) for each in _SCORINGS[game]]
        return [hands for hands in found if hands]
