"""Running one tournament's night. It works from the present state, so starting up is the same as carrying on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.table.live import LiveTable
from bot.hall.tournament.live import Night
from bot.hall.tournament.opener import RETRY_SECONDS, Opener, Venue
from data.store import Store
from okey.table import fixtures
from okey.table.state import TableState
from okey.tournament import rounds, tables
from okey.tournament.state import FEWEST_PEOPLE, Round, Tournament

NOTE_SECONDS = 30.0
"""How often a round notes that it is running. A gap in these notes is an outage, or a jump of the wall's clock."""
_LATE_SECONDS = 30.0
"""If the director runs later than this after it was due, the bot was away."""


class Director:
    def __init__(self, night: Night, opener: Opener, venue: Venue, hall: Hall, store: Store, clock: Clock) -> None:
        self._night, self._opener, self._venue = night, opener, venue
        self._hall, self._store, self._clock = hall, store, clock
        self._was_down = night.state.in_play is not None
        self._is_held = False
        """People cannot play just now, so none of the round's times comes."""
        self.job = hall.scheduler.add("tournament", self._tend, RETRY_SECONDS, about=night)

    def after_outage(self) -> None:
        self._was_down = self._night.state.in_play is not None
        self.job.wake()

    def _has_come(self, time: float) -> bool:
        return not self._is_held and time - self._clock.now() <= 0.001

    def _tables(self) -> list[LiveTable]:
        cup = self._night.state
        in_server = self._hall.of_server(cup.server)
        return [table for table in in_server if table.state.fixture and table.state.fixture.tournament == cup.id]

    async def _tend(self) -> float | None:
        """Do whatever is due. Returns when to look again: each change wakes it anyway."""
        await self._turn_away()
        cup, self._is_held = self._night.state, False
        if cup.is_over:
            for table in self._tables():
                await table.wind_up("admin" if table.state.match and cup.cause == "moderator" else "called off")
            return None
        if cup.stage == "sign-up":
            return await self._await_start(cup)
        if cup.in_play is None:
            return await self._move_on(cup)
        next_note = await self._keep_time(cup.in_play)
        due = await (self._play() if cup.in_play.is_open else self._opener.open_next())
        return next_note if due is None or self._is_held else min(due, next_note)

    async def _turn_away(self) -> None:
        """Those who are removed or banned lose their seat."""
        cup = await self._night.change(lambda cup: cup)
        for player in cup.out:
            table = self._night.table_of(cup.meeting_of(player))
            if table and player not in table.state.barred:
                await table.put_out(player, None)
                await self._hall.end_passes(cup.server, table.state.channel, player)

    async def _await_start(self, cup: Tournament) -> float | None:
        if cup.starts_at is None:
            last = (cup.missed_start or cup.created_at) + rounds.SIGN_UP_SECONDS
            if self._has_come(last):
                await self._night.call_off("lapsed")
            return last
        if not self._has_come(cup.starts_at):
            return cup.starts_at
        last = cup.starts_at + rounds.LATE_START_SECONDS
        if self._has_come(last + _LATE_SECONDS):
            await self._night.change(lambda latest: rounds.miss_start(cup) if latest is cup else latest)
        elif not self._venue.reaches(cup.server):
            return self._clock.now() + RETRY_SECONDS
        elif len(cup.people) >= FEWEST_PEOPLE:
            await self._night.start()
        elif self._has_come(last):
            await self._night.call_off("too few")
        return last

    async def _move_on(self, cup: Tournament) -> float | None:
        """After the break, to the next round or to the end."""
        closed_at = cup.played[-1].closed_at if cup.played else None
        if closed_at and rounds.has_more_to_play(cup) and not self._has_come(closed_at + rounds.BREAK_SECONDS):
            return closed_at + rounds.BREAK_SECONDS
        is_over = rounds.what_is_next(cup) == "end"
        seating = () if is_over else await self._hall.thinking.now(rounds.tables_for, cup)

        def step(latest: Tournament) -> Tournament:
            if latest is not cup:  # Someone came or went meanwhile, which has it looked at again.
                return latest
            return rounds.finish(cup) if is_over else rounds.draw(cup, seating, self._night.secret, self._clock.now())

        await self._night.change(step)
        return None

    async def _keep_time(self, round: Round) -> float:
        """Hold the round's clock while people cannot play, and give that time back. Returns when to look again."""
        now, tables = self._clock.now(), self._tables()
        if not self._venue.reaches(self._night.state.server) or any(table.is_stuck for table in tables):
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
        cup, states = self._night.state, []
        for index, meeting in enumerate(cup.played[-1].meetings):
            assert meeting.table and meeting.channel
            live = self._night.table_of(meeting)
            state = live.state if live else await self._store.history.state(cup.server, meeting.table)
            states.append(state or replace(self._opener.table(index, meeting.channel).state, stage="closed"))
        return states

    async def _change_round(self, edit: Callable[[Round], Round]) -> None:
        await self._night.change(lambda cup: cup.with_round(edit(cup.played[-1])))

    async def _play(self) -> float | None:
        night = self._night
        if await self._replace_lost_lobby():
            return None
        await self._deal(night.state.played[-1])
        if self._has_come(night.state.played[-1].ends_at):
            await self._change_round(lambda round: replace(round, is_hurried=True))
        states = await self._states()
        if night.state.played[-1].is_duplicate:
            await self._reveal(states)
        round = night.state.played[-1]
        overtime_at = round.ends_at + rounds.OVERTIME_SECONDS
        for index, meeting in enumerate(round.meetings):
            if table := night.table_of(meeting):
                await table.follow_round(tables.fixture_of(night.state, index), self._has_come(overtime_at))
        unscored = (index for index, meeting in enumerate(round.meetings) if meeting.results is None)
        if closed := {index: states[index] for index in unscored if states[index].stage == "closed"}:
            await night.change(lambda cup: rounds.score(cup, closed, self._clock.now()) if cup.in_play else cup)
        is_in_lobby = any(state.stage == "lobby" for state in states)
        times = [*[round.deals_at] * is_in_lobby, *[round.ends_at] * (not round.is_hurried)]
        return min(times) if times else None if self._has_come(overtime_at) else overtime_at

    async def _replace_lost_lobby(self) -> bool:
        """A table whose thread is deleted before its deal gets another, unless its duplicate deal is out already."""
        states, round = await self._states(), self._night.state.played[-1]
        if round.is_duplicate and any(state.match for state in states):
            return False
        for index, (state, meeting) in enumerate(zip(states, round.meetings, strict=True)):
            if state.match is None and state.ending == "unreachable" and meeting.results is None:
                anew = replace(meeting, channel=None, table=None)
                await self._night.change(partial(Tournament.with_meeting, index=index, meeting=anew))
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
            hands, now = self._night.state.hands, self._clock.now()
            await self._change_round(lambda round: rounds.dealt(round, hands, now))

    async def _reveal(self, states: list[TableState]) -> None:
        def hands(state: TableState) -> int:
            return state.match.hands if state.match else 0

        playing = [hands(state) for state in states if state.stage != "closed"]
        over = min(playing) if playing else max(map(hands, states))
        if over > self._night.state.played[-1].revealed:
            deals = [await self._store.tournaments.deals(state.id) for state in states]
            await self._night.change(lambda cup: rounds.reveal(cup, over, states, deals))
