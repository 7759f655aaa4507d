"""The daily rack, for both front ends."""

from datetime import date

from bot.hall.daily.daily_view import Afterwards, DailyState
from bot.hall.daily.game import DailyGame
from data.daily.attempts import DailyAttempts, Ending, StoredAttempt
from data.daily.days import Day
from data.daily.entries import Key
from data.daily.racks import DailyRack
from okey.daily.attempt import replay
from okey.daily.coach import marks_of
from okey.daily.streak import streak
from okey.errors import IllegalMove, Rule
from okey.moves import Declare, Discard, Move, TileMove
from okey.plans import ConfirmReason
from okey.table.refusal import Refused, Why


class Daily(DailyGame[DailyState]):
    @property
    def _entries(self) -> DailyAttempts:
        return self._store.daily_attempts

    async def _find(self, key: Key) -> tuple[StoredAttempt, DailyRack, Day]:
        if (stored := await self._entries.find(key)) is None:
            raise Refused(Why.CLOSED)
        return stored, *await self._days.rack_of(key, stored.ending is not None)

    async def look(self, player: int, day: date) -> DailyState:
        key = self._key(player, day)
        unsaved = self.unsaved.get(key)
        stored, rack, today = await self._find(key)
        ending, afterwards, is_past = stored.ending, None, rack.day != today
        if ending:
            afterwards = Afterwards(
                ending.marks,
                replay(rack.puzzle, rack.coach).view.turns,
                streak(await self._entries.days_played(player), today.number),
                await self.results(key.server, day),
                stored.is_shared,
            )
        return DailyState(
            player,
            rack.day,
            rack.par,
            replay(rack.puzzle, stored.moves).view,
            slots=self.unsaved.get(key) or unsaved or stored.slots,
            is_past=is_past,
            is_late=ending.at >= rack.day.ends_at if ending else is_past,
            is_ranked=stored.is_ranked,
            afterwards=afterwards,
        )

    async def play(self, player: int, day: date, move: Move | None, at_move: int, sure: bool = False) -> None:
        """None declares with whichever tile wins. `at_move` makes a doubled or stale move harmless."""
        stored, rack, _ = await self._find(key := self._key(player, day))
        if at_move != len(stored.moves):
            raise Refused(Why.STALE)
        attempt = replay(rack.puzzle, stored.moves)
        finish = attempt.view.finish
        if finish and isinstance(move, Declare):
            move = Discard(move.tile)  # It wins just the same, and the wrong tile is refused alike.
        move = move or Declare(finish.tile if finish else attempt.view.rack[-1])
        try:
            after = attempt.apply(move).view
        except IllegalMove as error:
            raise Refused(error.rule, **error.facts) from None
        if isinstance(move, TileMove) and not after.has_won:
            if finish:
                raise Refused(Rule.WRONG_CENTRE_TILE, tile=finish.tile)
            if move.tile == after.okey and not sure:
                raise Refused(ConfirmReason.GIVES_AWAY_OKEY, move=move)
        moves, ending = (*stored.moves, move), None
        if after.is_over:
            marks = await self._search_pools.for_player(player, marks_of, rack.puzzle, moves)
            ending = Ending(self._clock.now(), after.turn if after.has_won else None, marks)
        if not await self._entries.advance(key, moves, ending):
            raise Refused(Why.STALE)
        self._changed(key, after.is_over)
