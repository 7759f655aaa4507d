"""A table's values, to and from the text that is stored."""

import json

from pydantic import TypeAdapter

from okey.record import Record
from okey.table.past import Summary
from okey.table.state import TableState

STATE = TypeAdapter(TableState)
SUMMARY = TypeAdapter(Summary)

MOVES = """(SELECT json_group_array(move) FROM (
    SELECT move FROM moves WHERE table_id = hands.table_id AND hand = hands.number ORDER BY number))"""
"""SQL for the moves of a row of `hands`."""


def record_of(deal: str, moves: str) -> Record:
    return Record.model_validate({**json.loads(deal), "moves": json.loads(moves)})
