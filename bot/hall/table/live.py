"""A table in play, and all that a player can ask of it. Each call returns the table's new view, or a refusal."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.outcomes import may_refuse
from bot.hall.runtime.search_pools import SearchPools
from bot.hall.table.admission import ban_of, check_admitted, is_admitted
from bot.hall.table.committer import Step, TableCommitter
from bot.hall.table.computer import round_until
from bot.hall.table.feed import TableFeed
from bot.hall.table.routes import Routes
from bot.hall.table.talk import TableTalk
from bot.hall.table.timer import Timer, or_plain_turn
from data.admin_log import Note
from data.settings.settings import ServerSettings
from data.store import Store
from okey.game import Advice, Level
from okey.moves import Move
from okey.plans import Plan
from okey.seats import TableSeat
from okey.table import checks, fixtures, guests, host, lobby, match, newcomers, presence, terms
from okey.table.outcome import wind_up
from okey.table.refusal import Refused, Why
from okey.table.state import Ending, Fixture, TableState
from okey.table.talk import Phrase
from okey.table.views import PublicView, RackView
from okey.table.whole import Table


class LiveTable:
    def __init__(
        self, table: Table, store: Store, clock: Clock, search_pools: SearchPools, background: Background
    ) -> None:
        self._store, self._search_pools = store, search_pools
        # Nobody loses a turn because their move could not be stored.
        self._committer = TableCommitter(
            table, store.tables, clock, changed=self._tell, failed=lambda: self.timer.leave_grace()
        )
        routes = Routes()
        self.timer: Timer = Timer(
            self._committer, routes, clock, search_pools, background, store.database, store.players
        )
        self.feed = TableFeed(self._committer, self.timer, routes, search_pools, TableTalk(clock))
        self._hinted_in: dict[int, int] = {}
        """The hand of each player's latest hint. It is stored with their next move."""

    def __str__(self) -> str:
        return str(self._committer)

    @property
    def now(self) -> Table:
        """With its secret and every rack. Front ends use the views instead."""
        return self._committer.table

    @property
    def state(self) -> TableState:
        return self.now.state

    @property
    def settings(self) -> ServerSettings:
        return self._store.servers.settings(self.state.server)

    @property
    def is_stuck(self) -> bool:
        """Its latest change could not be stored."""
        return self._committer.is_failing

    def time_commits(self, note: Callable[[float], None]) -> None:
        self._committer.on_commit = note

    def _tell(self) -> None:
        self.feed.refresh()

    async def _change(self, step: Step, note: Note | None = None) -> PublicView:
        await self._committer.change(step, note)
        return self.feed.public

    # Getting a seat.

    async def _admit(self, player: int, step: Step) -> PublicView:
        def checked(table: Table, now: float) -> Table:
            check_admitted(self._store, player, now)
            return step(table, now)

        return await self._change(checked)

    @may_refuse
    async def join(self, player: int) -> PublicView:
        """Sit down in the lobby, or take one's own seat back."""
        return await self._admit(player, lambda table, now: newcomers.join(table, player, self.settings, now))

    @may_refuse
    async def take_over(self, player: int) -> PublicView:
        return await self._admit(player, _of_state(lambda state: newcomers.take_over(state, player)))

    @may_refuse
    async def line_up(self, player: int) -> PublicView:
        return await self._admit(player, _of_state(lambda state: newcomers.line_up(state, player)))

    @may_refuse
    async def ask(self, player: int) -> PublicView:
        return await self._admit(player, _of_state(lambda state: host.ask(state, player)))

    @may_refuse
    async def stop_waiting(self, player: int) -> PublicView:
        return await self._change(_of_state(lambda state: newcomers.stop_waiting(state, player)))

    async def seat_guest(self, guest: int) -> None:
        await self._change(lambda table, now: table.with_state(guests.seat(table.state, guest, self.settings, now)))

    # The host.

    @may_refuse
    async def lock(self, player: int, locked: bool) -> PublicView:
        return await self._change(_of_state(lambda state: host.lock(state, player, locked)))

    @may_refuse
    async def invite(self, player: int, people: Sequence[int]) -> PublicView:
        def step(table: Table, now: float) -> Table:
            welcome = [person for person in people if is_admitted(self._store, person, now)]
            return table.with_state(host.invite(table.state, player, welcome))

        return await self._change(step)

    # The lobby.

    async def _arrange(self, player: int, edit: Callable[[TableState], TableState]) -> PublicView:
        """A change to the table as a whole, which in a locked lobby is the host's to make."""

        def checked(state: TableState, at: TableSeat) -> TableState:
            checks.check_may_arrange(state, player)
            return edit(state)

        return await self._edit(player, checked)

    async def _edit(self, player: int, edit: Callable[[TableState, TableSeat], TableState]) -> PublicView:
        def step(table: Table, now: float) -> Table:
            at = checks.lobby_seat(table.state, player)
            return table.with_state(replace(edit(table.state, at), since=now))

        return await self._change(step)

    @may_refuse
    async def resize(self, player: int, size: int) -> PublicView:
        return await self._arrange(player, lambda state: lobby.resize(state, size))

    @may_refuse
    async def choose_side(self, player: int, side: int) -> PublicView:
        return await self._edit(player, lambda state, at: lobby.with_side(state, at, side))

    @may_refuse
    async def choose_level(self, player: int, level: Level) -> PublicView:
        return await self._arrange(player, lambda state: replace(state, level=level))

    @may_refuse
    async def choose_preset(self, player: int, preset: str) -> PublicView:
        return await self._arrange(player, lambda state: lobby.with_preset(state, preset, self.settings))

    @may_refuse
    async def choose_switches(self, player: int, on: Sequence[str]) -> PublicView:
        return await self._arrange(player, lambda state: terms.with_switches(state, on, self.settings))

    @may_refuse
    async def choose_rule(self, player: int, chosen: str) -> PublicView:
        return await self._arrange(player, lambda state: terms.with_choice(state, chosen, self.settings))

    @may_refuse
    async def choose_hands(self, player: int, hands: int | None) -> PublicView:
        return await self._arrange(player, lambda state: terms.with_hands(state, hands, self.settings))

    @may_refuse
    async def choose_pace(self, player: int, seconds: int) -> PublicView:
        return await self._arrange(player, lambda state: terms.with_pace(state, seconds, self.settings))

    @may_refuse
    async def cut(self, player: int, word: str) -> PublicView:
        return await self._edit(player, lambda state, at: lobby.with_cut(state, at, word))

    @may_refuse
    async def start(
        self, player: int, computers: int | None = None, level: Level | None = None, turn_seconds: int | None = None
    ) -> PublicView:
        def step(table: Table, now: float) -> Table:
            state = table.state
            checks.check_may_arrange(state, player)
            if computers is not None:
                state = lobby.resize(state, len(state.seats) + computers)
            server_rules = self.settings.with_option("turn_seconds", turn_seconds) if turn_seconds else self.settings
            state = replace(state, level=level or state.level, pace=turn_seconds or state.pace)
            return lobby.start(table.with_state(state), server_rules, now)

        return await self._change(step)

    # The match.

    @may_refuse
    async def come_back(self, player: int) -> PublicView:
        """Whatever someone does at their rack, they have their seat back if they were away."""
        return await self._change(lambda table, now: presence.come_back(table, player, now))

    @may_refuse
    async def turn(self, player: int, at_move: int) -> RackView:
        """The view from which a player may move, at the move number that they saw."""
        return checks.own_turn(self.now, player, at_move)

    @may_refuse
    async def play(self, player: int, message: Sequence[Move] | Plan, at_move: int, sure: bool = False) -> PublicView:
        """Make moves, or those of a plan, at the move number that the player saw. Unless `sure`, doubt a slip."""
        checks.own_turn(self.now, player, at_move)
        if message is Plan.HINT:
            _, advice = await self._hint(player)
            message, sure = [step.advice.move for step in advice.turn] or [advice.move], True
        # The search is made outside the lock. It is still good inside, if the move number is.
        searched = await self.feed.rack(player) if isinstance(message, Plan) or not sure else None
        best = searched.best if searched else None

        def step(table: Table, now: float) -> Table:
            if (solo := table.state.solo) and solo.ends_at and now >= solo.ends_at:
                raise Refused(Why.CHALLENGE_OVER)
            game, view = table.state.game, checks.own_turn(table, player, at_move).hand
            moves = game.plan(view, message, best) if isinstance(message, Plan) else message
            if self._hinted_in.get(player) == table.state.hand:
                table = match.note_hint(table, player)
            after = match.play_in_person(table, moves, now)
            if not sure and (confirm_reason := game.confirm_reason(view, moves[0], best)):
                raise Refused(confirm_reason, move=moves[0])
            return after

        return await self._change(step)

    @may_refuse
    async def hint(self, player: int) -> tuple[RackView, Advice]:
        """The coach's move, with the view that it is for."""
        return await self._hint(player)

    async def _hint(self, player: int) -> tuple[RackView, Advice]:
        view = checks.own_rack(self.now, player)
        if self.state.is_challenge:
            raise Refused(Why.NO_HINTS_IN_A_CHALLENGE)
        if not checks.gives_hints(self.state, self.settings):
            raise Refused(Why.HINTS_OFF if self.settings.hints == "never" else Why.HINTS_ONLY_ALONE)
        if not view.hand.on_turn:
            raise Refused(Why.HINT_OUT_OF_TURN)
        self._hinted_in[player] = self.state.hand
        return view, await self.feed.advice(view, player)

    @may_refuse
    async def next_hand(self, player: int, hand: int) -> PublicView:
        def step(table: Table, now: float) -> Table:
            return match.next_hand(presence.come_back(table, player, now), player, hand, now)

        return await self._change(step)

    @may_refuse
    async def say(self, player: int, phrase: Phrase, to: TableSeat | None = None) -> PublicView:
        state = self.state
        if not self.settings.table_talk:
            raise Refused(Why.NO_TALK)
        at = checks.playing_seat(state, player)
        if to is not None and to not in state.all_seats:
            raise Refused(Why.NOT_IN_THE_MATCH)
        self.feed.talk.add(player, at, phrase, to if phrase == "tea" else None)
        self.feed.refresh()
        return self.feed.public

    async def skip_to(self, player: int) -> None:
        """At a solo table: have the computers play at once, until it is the player's turn."""
        while self.now.on_turn is not None and (view := self.feed.glance(player)) and not view.hand.on_turn:
            seen, state = self.now, self.state
            assert seen.hand
            round = state.game, seen.hand, state.level, view.hand.seat, str(self)
            with self.timer.standing_back():
                choosing = self._search_pools.for_player(player, round_until, *round)
                await self._play_unless_changed(seen, await or_plain_turn(choosing, seen.hand, str(self)))

    async def _play_unless_changed(self, seen: Table, moves: Sequence[Move]) -> None:
        await self._change(lambda table, now: match.play(table, moves, now) if table is seen else table)

    @may_refuse
    async def vote(self, player: int) -> PublicView:
        return await self._change(lambda table, now: presence.vote(table, player, now))

    @may_refuse
    async def vote_out(self, player: int, against: TableSeat | None) -> PublicView:
        return await self._change(lambda table, now: presence.vote_out(table, player, against, now))

    @may_refuse
    async def leave(self, player: int, lobby_only: bool = False) -> PublicView:
        """With `lobby_only`, a request that comes a moment too late does not cost a match."""

        def step(table: Table, now: float) -> Table:
            if lobby_only:
                checks.check_in_lobby(table.state)
            return presence.leave(table, player, now)

        return await self._change(step)

    # What is done to a table from outside.

    @may_refuse
    async def put_out(self, player: int, note: Note | None) -> PublicView:
        def step(table: Table, now: float) -> Table:
            checks.check_not_closed(table.state)
            if (after := presence.put_out(table, player, now)) is table:
                raise Refused(Why.NOT_IN_THE_MATCH)
            return after

        return await self._change(step, note)

    async def remove_unwelcome(self) -> None:
        """Take out those who have been forgotten or banned. Forget-me lifts no kick."""

        def step(table: Table, now: float) -> Table:
            for player, successor in self._store.players.successors.items():
                if table.state.bars(player) and successor.id not in table.state.barred:
                    table = table.with_state(replace(table.state, barred=(*table.state.barred, successor.id)))
            for player in table.state.involved:
                if self._store.players.is_forgotten(player):
                    table = presence.remove(table, player, now)
                elif ban_of(self._store, player, now):
                    table = presence.put_out(table, player, now)
            return table

        await self._change(step)

    async def excuse(self, player: int) -> None:
        """As `leave`, for someone who may not be in."""
        await self._change(lambda table, now: presence.remove(table, player, now))

    async def seek_players(self) -> None:
        """Have a lobby take standing offers, and wait longer from now."""

        def step(table: Table, now: float) -> Table:
            checks.check_in_lobby(table.state)
            return table.with_state(replace(table.state, seeks=table.state.seeks or "players", since=now))

        await self._change(step)

    async def begin(self) -> None:
        """Deal at a tournament's table."""
        await self._change(lambda table, now: fixtures.begin(table, self.settings, now))

    async def follow_round(self, fixture: Fixture, is_overtime: bool) -> None:
        await self._change(lambda table, now: fixtures.follow(table, fixture, is_overtime, now))

    async def wind_up(self, ending: Ending, note: Note | None = None) -> None:
        await self._change(lambda table, now: wind_up(table, ending, now), note)


def _of_state(edit: Callable[[TableState], TableState]) -> Step:
    return lambda table, now: table if (state := edit(table.state)) is table.state else table.with_state(state)
