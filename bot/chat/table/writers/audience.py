"""Whether anyone seems to follow a table in chat. Discord does not say who reads a channel."""

import math

from bot.hall.runtime.clock import Clock
from bot.hall.table.feed import TableFeed
from bot.hall.table.routes import Reach

LOOKING_SECONDS = 120.0
"""For so long after a message in the channel, or a move made there, someone is taken to be looking."""


class Audience:
    def __init__(self, feed: TableFeed, clock: Clock) -> None:
        self._feed, self._clock = feed, clock
        self._chat = 0
        self._stirred_at = -math.inf
        self._milestone: object = None

    def needs_redraw(self, chat: int, is_made_in_chat: bool) -> bool:
        """Asked at each change, with how many messages the channel has seen. Only moves can wait."""
        state, now = self._feed.state, self._clock.steady()
        milestone = state.stage, state.shown_hands, state.paused, len(state.summoned), state.asking, state.people
        is_milestone, self._milestone = milestone != self._milestone, milestone
        if chat != self._chat or (is_made_in_chat and not is_milestone):
            self._chat, self._stirred_at = chat, now
        if is_milestone or state.stage != "playing" or now < self._stirred_at + LOOKING_SECONDS:
            return True
        players = [seat.player for seat in state.still_in() if seat.player]
        return not players or any(self._feed.reach(player) is not Reach.PRESENT for player in players)
