"""Running one tournament. It works from the present state, so starting up is the same as carrying on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.hall.hall import Hall
from bot.hall.pad.pads import Pads
from bot.hall.runtime.clock import Clock
from bot.hall.table.live import LiveTable
from bot.hall.tournament.live import LiveTournament
from bot.hall.tournament.opener import RETRY_SECONDS, Opener, ThreadProvider
from bot.hall.tournament.real_round import tend_real_round
from data.store import Store
from okey.table import fixtures
from okey.table.state import TableState
from okey.tournament import rounds, tables
from okey.tournament.state import FEWEST_PEOPLE, Round, Tournament

NOTE_SECONDS = 30.0
"""How often a round notes that it is running. A gap in these notes is an outage, or a jump of the wall's clock."""
_LATE_SECONDS = 30.0
"""If the runner wakes later than this after it was due, the bot was away."""


class TournamentRunner:
    def __init__(
        self,
        live_tournament: LiveTournament,
        opener: Opener,
        thread_provider: ThreadProvider,
        hall: Hall,
        store: Store,
        clock: Clock,
    ) -> None:
        self._live_tournament, self._opener, self._thread_provider = live_tournament, opener, thread_provider
        self._hall, self._store, self._clock = hall, store, clock
        self._was_down = live_tournament.state.in_play is not None
        self._is_held = False
        """People cannot play just now, so none of the round's times comes."""
        self.job = hall.scheduler.add("tournament", self._tend, RETRY_SECONDS, about=live_tournament)

    def after_outage(self) -> None:
        self._was_down = self._live_tournament.state.in_play is not None
        self.job.wake()

    def _has_come(self, time: float) -> bool:
        return not self._is_held and time - self._clock.now() <= 0.001

    def _tables(self) -> list[LiveTable]:
        tournament = self._live_tournament.state
        in_server = self._hall.of_server(tournament.server)
        return [table for table in in_server if table.state.fixture and table.state.fixture.tournament == tournament.id]

    async def _tend(self) -> float | None:
        """Do whatever is due. Returns when to look again: each change wakes it anyway."""
        await self._turn_away()
        tournament, self._is_held = self._live_tournament.state, False
        if tournament.is_over:
            for table in self._tables():
                await table.wind_up("admin" if table.state.match and tournament.cause == "moderator" else "called off")
            return None
        if tournament.stage == "sign-up":
            return await self._await_start(tournament)
        if tournament.in_play is None:
            return await self._move_on(tournament)
        if tournament.real_tiles:
            await tend_real_round(self._live_tournament, self._hall.services[Pads], self._store, self._clock.now())
            return None
        next_note = await self._keep_time(tournament.in_play)
        due = await (self._play() if tournament.in_play.is_open else self._opener.open_next())
        return next_note if due is None or self._is_held else min(due, next_note)

    async def _turn_away(self) -> None:
        """Those who are removed or banned lose their seat."""
        tournament = await self._live_tournament.change(lambda tournament: tournament)
        for player in tournament.out:
            table = self._live_tournament.table_of(tournament.pairing_of(player))
            if table and player not in table.state.barred:
                await table.put_out(player, None)
                await self._hall.end_web_tokens(tournament.server, table.state.channel, player)

    async def _await_start(self, tournament: Tournament) -> float | None:
        if tournament.starts_at is None:
            last = (tournament.missed_start or tournament.created_at) + rounds.SIGN_UP_SECONDS
            if self._has_come(last):
                await self._live_tournament.call_off("lapsed")
            return last
        if not self._has_come(tournament.starts_at):
            return tournament.starts_at
        last = tournament.starts_at + rounds.LATE_START_SECONDS
        if self._has_come(last + _LATE_SECONDS):
            await self._live_tournament.change(
                lambda latest: rounds.miss_start(tournament) if latest is tournament else latest
            )
        elif not self._thread_provider.reaches(tournament.server):
            return self._clock.now() + RETRY_SECONDS
        elif len(tournament.people) >= FEWEST_PEOPLE:
            await self._live_tournament.start()
        elif self._has_come(last):
            gets_a_table = tournament.repeat and tournament.people and not tournament.real_tiles
            await self._live_tournament.call_off("one table" if gets_a_table else "too few")
        return last

    async def _move_on(self, tournament: Tournament) -> float | None:
        """After the break, to the next round or to the end."""
        closed_at = tournament.played[-1].closed_at if tournament.played else None
        if closed_at and rounds.has_more_to_play(tournament) and not self._has_come(closed_at + rounds.BREAK_SECONDS):
            return closed_at + rounds.BREAK_SECONDS
        is_over = rounds.what_is_next(tournament) == "end"
        seating = () if is_over else await self._hall.search_pools.now(rounds.tables_for, tournament)

        def step(latest: Tournament) -> Tournament:
            if latest is not tournament:  # Someone came or went meanwhile, which has it looked at again.
                return latest
            return (
                rounds.finish(tournament)
                if is_over
                else rounds.draw(tournament, seating, self._live_tournament.secret, self._clock.now())
            )

        await self._live_tournament.change(step)
        return None

    async def _keep_time(self, round: Round) -> float:
        """Hold the round's clock while people cannot play, and give that time back. Returns when to look again."""
        now, tables = self._clock.now(), self._tables()
        if not self._thread_provider.reaches(self._live_tournament.state.server) or any(
            table.is_stuck for table in tables
        ):
            self._was_down = self._is_held = True
            return now + RETRY_SECONDS
        noted = round.running_at or max([round.drawn_at, *(table.state.since for table in tables)])
        if self._was_down or not -_LATE_SECONDS <= now - noted <= NOTE_SECONDS + _LATE_SECONDS:
            await self._change_round(lambda round: rounds.after_outage(round, now - noted, now))
            self._was_down = False
        elif self._has_come(noted + NOTE_SECONDS):
            await self._change_round(lambda round: replace(round, running_at=now))
        else:
            return noted + NOTE_SECONDS
        return now + NOTE_SECONDS

    async def _states(self) -> list[TableState]:
        """Of the round's tables. One that can no longer be read counts as closed before its deal."""
        tournament, states = self._live_tournament.state, []
        for index, pairing in enumerate(tournament.played[-1].pairings):
            assert pairing.table and pairing.channel
            live = self._live_tournament.table_of(pairing)
            state = live.state if live else await self._store.history.state(tournament.server, pairing.table)
            states.append(state or replace(self._opener.table(index, pairing.channel).state, stage="closed"))
        return states

    async def _change_round(self, edit: Callable[[Round], Round]) -> None:
        await self._live_tournament.change(lambda tournament: tournament.with_round(edit(tournament.played[-1])))

    async def _play(self) -> float | None:
        live_tournament = self._live_tournament
        if await self._replace_lost_lobby():
            return None
        await self._deal(live_tournament.state.played[-1])
        if self._has_come(live_tournament.state.played[-1].ends_at):
            await self._change_round(lambda round: replace(round, is_hurried=True))
        states = await self._states()
        if live_tournament.state.played[-1].is_duplicate:
            await self._reveal(states)
        round = live_tournament.state.played[-1]
        overtime_at = round.ends_at + rounds.OVERTIME_SECONDS
        for index, pairing in enumerate(round.pairings):
            if table := live_tournament.table_of(pairing):
                await table.follow_round(tables.fixture_of(live_tournament.state, index), self._has_come(overtime_at))
        unscored = (index for index, pairing in enumerate(round.pairings) if pairing.results is None)
        if closed := {index: states[index] for index in unscored if states[index].stage == "closed"}:
            await live_tournament.change(
                lambda tournament: (
                    rounds.score(tournament, closed, self._clock.now()) if tournament.in_play else tournament
                )
            )
        is_in_lobby = any(state.stage == "lobby" for state in states)
        times = [*[round.deals_at] * is_in_lobby, *[round.ends_at] * (not round.is_hurried)]
        return min(times) if times else None if self._has_come(overtime_at) else overtime_at

    async def _replace_lost_lobby(self) -> bool:
        """A table whose thread is deleted before its deal gets another, unless its duplicate deal is out already."""
        states, round = await self._states(), self._live_tournament.state.played[-1]
        if round.is_duplicate and any(state.match for state in states):
            return False
        for index, (state, pairing) in enumerate(zip(states, round.pairings, strict=True)):
            if state.match is None and state.ending == "unreachable" and pairing.results is None:
                anew = replace(pairing, channel=None, table=None)
                await self._live_tournament.change(partial(Tournament.with_pairing, index=index, pairing=anew))
                return True
        return False

    async def _deal(self, round: Round) -> None:
        playing = self._tables()
        lobbies = [table for table in playing if table.state.stage == "lobby"]
        is_time = bool(lobbies) and self._has_come(round.deals_at)
        ready = [table for table in lobbies if is_time or fixtures.is_ready(table.state)]
        if round.is_duplicate:
            ready = lobbies if ready == lobbies or len(lobbies) < len(playing) else []
        for table in ready:
            await table.begin()
        if lobbies and ready == lobbies:
            hands, now = self._live_tournament.state.hands, self._clock.now()
            await self._change_round(lambda round: rounds.dealt(round, hands, now))

    async def _reveal(self, states: list[TableState]) -> None:
        def hands(state: TableState) -> int:
            return state.match.hands if state.match else 0

        playing = [hands(state) for state in states if state.stage != "closed"]
        over = min(playing) if playing else max(map(hands, states))
        if over > self._live_tournament.state.played[-1].revealed:
            deals = [await self._store.tournaments.deals(state.id) for state in states]
            await self._live_tournament.change(lambda tournament: rounds.reveal(tournament, over, states, deals))
