"""Live tables, with their hands and moves."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

from data.admin_log import Note, write_note
from data.engine.database import Database, Session
from data.league import feats, seasons
from data.league.movement import PostedHand, close_match
from data.league.posting import post_hand
from data.luck.queue import enqueue
from data.serialization import MOVES, STATE, SUMMARY, record_of, summaries
from okey.hand import Hand
from okey.nearness import nearness
from okey.record import Record
from okey.table.feats import deeds, in_person
from okey.table.past import Summary
from okey.table.results import hand_result, league_match, rated_places
from okey.table.state import TableState
from okey.table.transfers import Pair
from okey.table.whole import Table
from okey.views import TableView

log = logging.getLogger(__name__)

Keep = Callable[[Table], object]
"""Takes the table as it was stored, at the moment of the commit."""
Also = Callable[[Session, int], Awaitable[None]]
"""Stores what goes with a new table, given its id. If it raises, there is no table."""


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, table: Table, now: float, keep: Keep, also: Also | None = None) -> None:
        """Store a new table, which gets its id. A solo table is not live: it is loaded when its person comes."""
        state = table.state
        async with self._database.transaction() as tx:
            (id,) = await tx.one(
                """INSERT INTO tables (server_id, channel_id, stage, state, secret, live)
                   VALUES (?, ?, 'lobby', '', ?, ?) RETURNING id""",
                state.server,
                state.channel,
                table.secret,
                state.solo is None,
            )
            if also:
                await also(tx, id)
            stored = await _write(tx, None, table.with_state(replace(state, id=id)), now)
            tx.on_commit(lambda: keep(stored))

    async def save(self, before: Table, after: Table, now: float, keep: Keep, note: Note | None = None) -> None:
        """Commit a change: its moves, its scores, its league rows and an admin's note are one transaction."""
        if note is None and _is_within_a_hand(before, after):

            def write(tx: Session) -> None:
                _queue_moves(tx, before, after)
                _queue_state(tx, after.state)
                tx.on_commit(lambda: keep(after))

            await self._database.commit_together(write)
            return
        async with self._database.transaction() as tx:
            stored = await _write(tx, before, after, now)
            if note:
                write_note(tx, after.state.server, note)
            tx.on_commit(lambda: keep(stored))

    async def load_live(self) -> list[Table]:
        """Every table whose end is not announced yet, replayed.

        One that cannot be read is set aside, whole, which frees its channel. The fault may be this version's
        and not the table's, so every start tries it again, and it resumes if its channel is still free.
        """
        rows = await self._database.read.all(
            f"""SELECT id, server_id, stage = 'set_aside', state, secret, deal, {MOVES} FROM tables
                LEFT JOIN hands ON table_id = id AND number = (SELECT max(number) FROM hands WHERE table_id = id)
                WHERE live AND {self._database.shard_set.sql()} ORDER BY stage = 'set_aside', id DESC"""
        )
        loaded, taken, stages = [], set(), []
        for id, server, was_set_aside, *stored in rows:
            try:
                table = _replay(*stored)
            except Exception as error:
                # The error's own text could quote the table's tiles.
                log.error("server=%d table=%d is unreadable (%s): set aside", server, id, type(error).__name__)
                stages.append(("set_aside", id))
                continue
            state = table.state
            if state.stage != "closed":
                if state.channel in taken:
                    log.warning("server=%d table=%d stays set aside: its channel has another table", server, id)
                    continue
                taken.add(state.channel)
            if was_set_aside:
                log.info("server=%d table=%d can be read again, and resumes", server, id)
                stages.append((state.stage, id))
            loaded.append(table)
        if stages:
            async with self._database.transaction() as tx:
                tx.queue_many("UPDATE tables SET stage = ? WHERE id = ?", stages)
        return sorted(loaded, key=lambda table: table.state.id)

    async def load_solo(self, channel: int) -> Table | None:
        """The open table of a private channel. One that cannot be read is set aside, so that another can open."""
        row = await self._database.read.one(
            f"""SELECT id, state, secret, deal, {MOVES} FROM tables
                JOIN hands ON table_id = id AND number = (SELECT max(number) FROM hands WHERE table_id = id)
                WHERE channel_id = ? AND stage IN ('lobby', 'playing')""",
            channel,
        )
        try:
            return _replay(*row[1:]) if row else None
        except Exception as error:
            log.error("table=%d is unreadable (%s): set aside", row[0], type(error).__name__)
        async with self._database.transaction() as tx:
            tx.queue("UPDATE tables SET stage = 'set_aside' WHERE id = ?", row[0])
        return None

    async def channel_of(self, table: int) -> int | None:
        row = await self._database.read.one("SELECT channel_id FROM tables WHERE id = ?", table)
        return int(row[0]) if row else None


def _replay(stored: str, secret: str, deal: str | None, moves: str) -> Table:
    state = STATE.validate_json(stored)
    if len(state.seats) > state.rules.seats[-1] or (deal is None) != (state.match is None) or not secret:
        raise ValueError("the state does not agree with the hands")
    if deal is None:
        return Table(state, secret)
    record = record_of(deal, moves)
    return Table(state, secret, record.replay(), record.proof)


def _is_within_a_hand(before: Table, after: Table) -> bool:
    """As nearly every change is. It then reads nothing, and touches no rows but the table's own."""
    is_same_hand = before.state.hand == after.state.hand and before.state.stage == after.state.stage == "playing"
    return is_same_hand and before.hand is not None and after.hand is not None and not after.hand.table.result


def _queue_moves(tx: Session, before: Table | None, after: Table) -> None:
    state = after.state
    assert after.hand
    known = len(before.hand.table.events) if before and before.hand and before.state.hand == state.hand else 0
    for number, event in enumerate(after.hand.table.events[known:], known + 1):
        tx.queue("INSERT INTO moves VALUES (?, ?, ?, ?)", state.id, state.hand, number, str(event.move))


def _queue_state(tx: Session, state: TableState) -> None:
    tx.queue(
        "UPDATE tables SET stage = ?, started_at = ?, state = ? WHERE id = ?",
        state.stage,
        state.started_at,
        STATE.dump_json(state).decode(),
        state.id,
    )


async def _write(tx: Session, before: Table | None, after: Table, now: float) -> Table:
    state, hand = after.state, after.hand
    old_hand = before.hand if before else None
    if hand and not old_hand:
        state = replace(state, season=(await seasons.current(tx, state.server)).number)
    if hand and hand is not old_hand:
        if not (before and old_hand and before.state.hand == state.hand):
            deal = Record.of(state.game, hand, after.proof).model_dump_json(exclude={"moves"})
            tx.queue("INSERT INTO hands VALUES (?, ?, ?, NULL)", state.id, state.hand, deal)
            if state.fixture and state.is_duplicate:
                tx.queue("INSERT INTO sealed_hands VALUES (?, ?, ?)", state.id, state.hand, state.fixture.tournament)
        _queue_moves(tx, before, after)
        if hand.table.result:
            await _finish_hand(tx, state, hand, now)
    if state.stage == "closed":
        tx.queue("DELETE FROM turn_clocks WHERE table_id = ?", state.id)
    if state.stage == "closed" and before and before.state.stage == "playing":
        tx.queue("DELETE FROM arrangements WHERE table_id = ?", state.id)
        posted = [PostedHand(past.counted, past.change, past.capped) for past in await summaries(tx, state.id)]
        state = replace(state, movements=await close_match(tx, league_match(state), posted, rated_places(state), now))
    _queue_state(tx, state)
    return after.with_state(state)


async def _finish_hand(tx: Session, state: TableState, whole: Hand[TableView], now: float) -> None:
    """A challenge's deal leaves no trace in the league or the feats, where a profile would give its result away."""
    hand = whole.table
    assert state.match and hand.result
    capped: tuple[Pair, ...] = ()
    league = {}
    if not state.is_challenge:
        posted, entries = await post_hand(tx, league_match(state), hand_result(state, hand), now)
        capped, league = posted.capped, {entry.player: entry.points for entry in entries if entry.kind == "hand"}
    summary = Summary(
        dealt=state.dealt,
        counted=state.counted,
        winner=None if hand.result.winner is None else state.at_table(hand.result.winner),
        change=hand.points,
        totals=state.match.points,
        out=tuple(seat for seat in state.dealt if seat not in state.match.standing),
        league=league,
        timed_out=state.timed_out,
        stood_in=state.stood_in,
        hinted=state.hinted,
        capped=capped,
        nearness=nearness(state.game, whole) if state.is_compared else (),
        in_person=in_person(state, hand),
        options=tuple(state.options.items()),
        opened=hand.opened,
    )
    stored = SUMMARY.dump_json(summary).decode()
    tx.queue("UPDATE hands SET summary = ? WHERE table_id = ? AND number = ?", stored, state.id, state.hand)
    if any(state.counted) and not state.is_coached:  # A shuffle that was picked has no luck.
        enqueue(tx, state.id, state.hand, now)
    if summary.in_person and not (state.is_challenge or state.is_coached):  # A picked shuffle earns no feat.
        voided = await tx.all("SELECT hand FROM ledger WHERE table_id = ? AND +kind = 'void'", state.id)
        done = deeds(state, hand, await summaries(tx, state.id), {number for (number,) in voided})
        feats.record(tx, state.id, state.hand, done)
