"""A table's values, to and from the text that is stored."""

import json

from pydantic import TypeAdapter

from data.engine.database import Session
from okey.record import Record
from okey.table.past import Summary
from okey.table.state import TableState

STATE = TypeAdapter(TableState)
SUMMARY = TypeAdapter(Summary)

MOVES = """(SELECT json_group_array(move) FROM (
    SELECT move FROM moves WHERE table_id = hands.table_id AND hand = hands.number ORDER BY number) AS made)"""
"""SQL for the moves of a row of `hands`."""


def record_of(deal: str, moves: str) -> Record:
    return Record.model_validate({**json.loads(deal), "moves": json.loads(moves)})


async def summaries(session: Session, table: int) -> list[Summary]:
    """Of a match's finished hands, in order."""
    sql = "SELECT summary FROM hands WHERE table_id = ? AND summary IS NOT NULL ORDER BY number"
    return [SUMMARY.validate_json(summary) for (summary,) in await session.all(sql, table)]
