"""How each person, and the coach, played a challenge's deals. Only `bot.hall.challenge` may read these."""

from pydantic import TypeAdapter

from data.engine.database import Database, Session
from data.serialization import MOVES, SUMMARY, record_of
from okey.challenge.lines import Line
from okey.challenge.scoring import Outcome
from okey.challenge.terms import COACH
from okey.record import Record
from okey.seats import HandSeat
from okey.table.past import Summary

_OUTCOME = TypeAdapter(Outcome)


def _outcome(summary: Summary, player: int) -> Outcome:
    seat = summary.counted.index(player)
    return Outcome(summary.change[seat], summary.nearness[seat], summary.winner == summary.dealt[seat])


class StoredLines:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, tx: Session, challenge: int, player: int, deal: int, table: int) -> None:
        tx.queue("INSERT INTO challenge_lines VALUES (?, ?, ?, ?)", challenge, player, deal, table)

    async def begun(self, challenge: int, player: int) -> set[int]:
        sql = "SELECT deal FROM challenge_lines WHERE challenge_id = ? AND player_id = ?"
        return {deal for (deal,) in await self._database.read.all(sql, challenge, player)}

    async def still_playing(self, challenge: int) -> list[int]:
        sql = """SELECT player_id FROM challenge_lines JOIN tables ON id = table_id
                 WHERE challenge_id = ? AND stage = 'playing' ORDER BY player_id"""
        return [player for (player,) in await self._database.read.all(sql, challenge)]

    async def deals_ended(self, challenge: int) -> dict[int, int]:
        """How many each person has behind them."""
        sql = """SELECT player_id, count(*) FROM challenge_lines JOIN tables ON id = table_id
                 WHERE challenge_id = ? AND stage != 'playing' GROUP BY player_id"""
        return dict(await self._database.read.all(sql, challenge))

    async def outcomes(self, challenge: int) -> dict[int, dict[int, Outcome]]:
        """By deal, then by player."""
        read, found = self._database.read, dict[int, dict[int, Outcome]]()
        for deal, player, summary in await read.all(
            """SELECT l.deal, player_id, summary FROM challenge_lines AS l JOIN hands USING (table_id)
               WHERE challenge_id = ? AND summary IS NOT NULL ORDER BY table_id""",
            challenge,
        ):
            found.setdefault(deal, {})[player] = _outcome(SUMMARY.validate_json(summary), player)
        for deal, outcome in await read.all("SELECT deal, outcome FROM coach_lines WHERE challenge_id = ?", challenge):
            found.setdefault(deal, {})[COACH] = _OUTCOME.validate_json(outcome)
        return found

    async def line(self, challenge: int, deal: int, player: int) -> Line | None:
        """None unless it was played to the end."""
        if player == COACH:
            sql = "SELECT record, seat FROM coach_lines WHERE challenge_id = ? AND deal = ?"
            row = await self._database.read.one(sql, challenge, deal)
            return Line(Record.model_validate_json(row[0]), row[1]) if row else None
        row = await self._database.read.one(
            f"""SELECT hands.deal, {MOVES}, summary FROM challenge_lines AS l JOIN hands ON hands.table_id = l.table_id
                WHERE challenge_id = ? AND l.deal = ? AND player_id = ? AND summary IS NOT NULL""",
            *(challenge, deal, player),
        )
        if row is None:
            return None
        return Line(record_of(row[0], row[1]), HandSeat(SUMMARY.validate_json(row[2]).counted.index(player)))

    async def keep_coach(self, challenge: int, deal: int, line: Line, outcome: Outcome) -> None:
        async with self._database.transaction(incidental=True) as tx:
            tx.queue(
                "INSERT INTO coach_lines VALUES (?, ?, ?, ?, ?) ON CONFLICT (challenge_id, deal) DO NOTHING",
                *(challenge, deal, line.record.model_dump_json(), line.seat, _OUTCOME.dump_json(outcome).decode()),
            )
