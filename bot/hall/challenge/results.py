"""The one way to a challenge's results. Nobody is given a deal before they have played it, or its time is up."""

from functools import partial
from typing import NamedTuple

from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.memo import Memo
from bot.hall.table.admission import ban_of
from data.challenge.challenges import Challenge, StoredChallenges
from data.challenge.lines import StoredLines
from data.store import Store
from okey.challenge.lines import Line, Turn, coach_line, own_turns
from okey.challenge.scoring import Outcome, Placed, ranked, scores
from okey.challenge.terms import COACH, deal_secret, order_for
from okey.solo import tables
from okey.table.server_rules import Place
from okey.table.state import Solo


class Board(NamedTuple):
    """A challenge as one person may see it."""

    challenge: Challenge
    deals: dict[int, dict[int, Outcome]]
    """Only those that are open to them, by deal and player. They are in this person's order."""
    played: dict[int, int]
    """For each entrant, how many deals are behind them."""
    standings: list[Placed]
    """Empty until every deal is open to them."""


class Results:
    def __init__(self, hall: Hall, store: Store, clock: Clock) -> None:
        self._hall, self._store, self._clock = hall, store, clock
        self._challenges, self._lines = StoredChallenges(store.database), StoredLines(store.database)
        self._coaching: Memo[None] = Memo(256)

    async def entrants(self, challenge: Challenge) -> list[int]:
        """Someone who is banned is left out, and stays out of a challenge that closed meanwhile."""
        if challenge.is_over:
            return await self._challenges.scored(challenge.id)
        entered, now = await self._challenges.entrants(challenge.id), self._clock.now()
        return [player for player in entered if ban_of(self._store, player, now) is None]

    async def board(self, challenge: Challenge, viewer: int) -> Board:
        """A viewer of 0 is the public."""
        outcomes = await self._lines.outcomes(challenge.id)
        order = order_for(challenge.terms, await self._challenges.secret(challenge.id), viewer)
        seen = [deal for deal in order if challenge.is_over or (viewer and viewer in outcomes.get(deal, ()))]
        return await self._board(challenge, seen if viewer else sorted(seen), outcomes)

    async def final_scores(self, challenge: Challenge) -> dict[int, float]:
        """For closing it."""
        outcomes = await self._lines.outcomes(challenge.id)
        board = await self._board(challenge, list(range(1, challenge.terms.deals + 1)), outcomes)
        return {player: score for _, player, score in board.standings}

    async def _board(self, challenge: Challenge, seen: list[int], outcomes: dict[int, dict[int, Outcome]]) -> Board:
        if uncoached := [deal for deal in seen if deal in outcomes and COACH not in outcomes[deal]]:
            for deal in uncoached:
                await self.coach(challenge, deal)
            outcomes = await self._lines.outcomes(challenge.id)
        entrants, ended = await self.entrants(challenge), await self._lines.deals_ended(challenge.id)
        shown = {*entrants, COACH}
        deals = {deal: {who: one for who, one in outcomes.get(deal, {}).items() if who in shown} for deal in seen}
        totals = scores(challenge.terms, entrants, list(deals.values())) if len(seen) == challenge.terms.deals else {}
        return Board(challenge, deals, {player: ended.get(player, 0) for player in entrants}, ranked(totals))

    async def coach(self, challenge: Challenge, deal: int) -> None:
        """Have the coach play a deal, unless it has."""
        await self._coaching.get((challenge.id, deal), partial(self._coach, challenge, deal))

    async def _coach(self, challenge: Challenge, deal: int) -> None:
        if await self._lines.line(challenge.id, deal, COACH):
            return
        terms, secret = challenge.terms, deal_secret(await self._challenges.secret(challenge.id), deal)
        anyone, settings = Place(challenge.server, tables.private_channel(1)), self._store.servers.settings(0)
        table = tables.deal(
            anyone, terms.game_name, terms.rules, "hard", Solo(challenge=challenge.id), settings, secret, 0
        )
        view = table.rack_view(1)
        assert view and table.hand
        played = await self._hall.search_pools.before_leisure(coach_line, table.state.game, table.hand, view.hand.seat)
        await self._lines.keep_coach(challenge.id, deal, *played)

    async def turns(self, board: Board, deal: int, player: int, viewer: int) -> list[Turn] | None:
        """One line, turn by turn. None unless the viewer's board has it."""
        line: Line | None = None
        if player in board.deals.get(deal, ()):
            line = await self._lines.line(board.challenge.id, deal, player)
        return await self._hall.search_pools.for_player(viewer, own_turns, line) if line else None
