"""Reviews of finished hands, each worked out once."""

from bot.hall.runtime.memo import Memo
from bot.hall.runtime.search_pools import SearchPools
from okey.hand import Hand
from okey.review import Slip, costliest, distances_in, slip_of, steps_of
from okey.seats import HandSeat
from okey.table.past import PastHand
from okey.views import TableView

States = list[Hand[TableView]]


class Reviews:
    def __init__(self, search_pools: SearchPools) -> None:
        self._search_pools = search_pools
        self._states: Memo[States] = Memo(16)
        self._stories: Memo[list[list[int]]] = Memo(256)
        self._slips: Memo[list[Slip]] = Memo(1024)

    async def states(self, past: PastHand) -> States:
        """The hand as dealt, then after each move."""
        key = past.state.id, past.number
        return await self._states.get(
            key, lambda: self._search_pools.in_thread(None, lambda: list(past.record.states()))
        )

    async def story(self, past: PastHand) -> list[list[int]]:
        """For each seat, its distance from finishing at the deal and after each turn."""

        async def work() -> list[list[int]]:
            return await self._search_pools.at_leisure(distances_in, past.state.game, past.record)

        return await self._stories.get((past.state.id, past.number), work)

    async def slips(self, past: PastHand, player: int) -> list[Slip] | None:
        """A player's costliest choices. None for someone who was not dealt into the hand."""
        if player not in past.summary.counted:
            return None
        seat = HandSeat(past.summary.counted.index(player))

        async def work() -> list[Slip]:
            game, states = past.state.game, await self.states(past)
            steps = steps_of(states, seat, made_for={*past.summary.timed_out, *past.summary.stood_in})
            choices = [(states[step].view(seat), states[-1].table.events[step].move) for step in steps]
            return costliest([await self._search_pools.at_leisure(slip_of, game, *choice) for choice in choices])

        return await self._slips.get((past.state.id, past.number, seat), work)
