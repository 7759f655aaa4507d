"""Matches on real tiles are stored as closed tables without deals, so that history and voids treat them as any other.

Their rows have the channel 0, since no channel's table may be taken for one.
"""

from collections.abc import Sequence
from dataclasses import replace

from data.engine.database import Session
from data.league import ledger
from data.league.entries import Entry, hand_entries, match_entries
from data.league.movement import close_match
from data.league.posting import post_hand
from data.serialization import STATE, SUMMARY
from okey.match_result import LeagueMatch
from okey.real_tiles import RealMatch
from okey.seats import TableSeat
from okey.table.past import Summary
from okey.table.state import TableState
from okey.table.transfers import Pair


async def _new_row(tx: Session, match: RealMatch, season: int) -> tuple[TableState, LeagueMatch]:
    (id,) = await tx.one(
        """INSERT INTO tables (server_id, channel_id, stage, started_at, state, secret, live)
           VALUES (?, 0, 'closed', ?, '', '', FALSE) RETURNING id""",
        *(match.place.server, match.began_at),
    )
    return match.state(id, season), LeagueMatch(
        match.place.server, match.game, season, id, bool(match.friendly), match.rules
    )


def _write_state(tx: Session, state: TableState) -> None:
    tx.queue("UPDATE tables SET state = ? WHERE id = ?", STATE.dump_json(state).decode(), state.id)


def _write_hand(
    tx: Session, match: RealMatch, id: int, number: int, rows: Sequence[Entry], capped: tuple[Pair, ...]
) -> None:
    hand = match.hands[number - 1]
    summary = Summary(
        dealt=hand.seats,
        counted=tuple(match.people[seat] for seat in hand.seats),
        winner=hand.winner,
        change=tuple(hand.points[seat] for seat in hand.seats),
        totals=match.totals(number),
        out=tuple(TableSeat(seat) for seat, lasted in enumerate(match.out_after or ()) if lasted == number),
        league={row.player: row.points for row in rows if row.kind == "hand"},
        capped=capped,
        options=tuple(match.rules.changes().items()),
    )
    tx.queue("INSERT INTO hands VALUES (?, ?, '', ?)", id, number, SUMMARY.dump_json(summary).decode())


async def add_played(tx: Session, match: RealMatch, season: int, now: float) -> TableState:
    """One that has just been played. The day's limit for a pair applies, and the state says how it moved the league."""
    (state, league), posted = await _new_row(tx, match, season), []
    for result in match.results():
        hand, rows = await post_hand(tx, league, result, now)
        posted.append(hand)
        _write_hand(tx, match, state.id, result.number, rows, hand.capped)
    state = replace(state, movements=await close_match(tx, league, posted, match.places(state), now))
    _write_state(tx, state)
    return state


async def add_past(tx: Session, matches: Sequence[RealMatch], season: int) -> list[int]:
    """Some from a club's past, of one game, as of their own dates. Returns their ids."""
    ids, entries = [], []
    for match in matches:
        state, league = await _new_row(tx, match, season)
        for result in match.results():
            rows = hand_entries(league, result, (), match.began_at)
            _write_hand(tx, match, state.id, result.number, rows, ())
            entries += rows
        entries += match_entries(league, match.places(state), match.began_at)
        _write_state(tx, state)
        ids.append(state.id)
    await ledger.post(tx, entries)
    return ids


async def pass_on(tx: Session, server: int, named: int, member: int) -> bool:
    """Put a member in a named player's seats. False, with nothing written, if they ever sat in one match."""
    rows = await tx.all(
        "SELECT state FROM tables WHERE server_id = ? AND channel_id = 0 AND stage = 'closed' AND state LIKE ?",
        *(server, f'%"player":{named},%'),
    )
    states = [STATE.validate_json(stored) for (stored,) in rows]
    if any(member in state.people for state in states):
        return False

    def who(player: int) -> int:
        return member if player == named else player

    for state in states:
        seats = tuple(replace(seat, player=who(seat.player or 0)) for seat in state.seats)
        moved = tuple(replace(movement, player=who(movement.player)) for movement in state.movements)
        _write_state(tx, replace(state, seats=seats, movements=moved))
        for number, stored in await tx.all("SELECT number, summary FROM hands WHERE table_id = ?", state.id):
            old = SUMMARY.validate_json(stored)
            new = replace(
                old,
                counted=tuple(who(player or 0) for player in old.counted),
                league={who(player): points for player, points in old.league.items()},
                capped=tuple((min(map(who, pair)), max(map(who, pair))) for pair in old.capped),
            )
            sql = "UPDATE hands SET summary = ? WHERE table_id = ? AND number = ?"
            tx.queue(sql, SUMMARY.dump_json(new).decode(), state.id, number)
    return True
