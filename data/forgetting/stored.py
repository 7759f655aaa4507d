"""Reading and rewriting stored tables and tournaments. One that cannot be read must not stop forget-me."""

from contextlib import suppress
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from data.engine.database import Session
from data.serialization import STATE
from okey.table.state import TableState
from okey.tournament.state import Tournament

_TOURNAMENT = TypeAdapter(Tournament)
_State = TypeVar("_State")


def _readable(kind: TypeAdapter[_State], rows: list[tuple[str]]) -> list[_State]:
    states = []
    for (stored,) in rows:
        with suppress(ValidationError):
            states.append(kind.validate_json(stored))
    return states


def tables_in(rows: list[tuple[str]]) -> list[TableState]:
    return _readable(STATE, rows)


def tournaments_in(rows: list[tuple[str]]) -> list[Tournament]:
    return _readable(_TOURNAMENT, rows)


def rewrite_table(tx: Session, state: TableState) -> None:
    tx.queue("UPDATE tables SET state = ? WHERE id = ?", STATE.dump_json(state).decode(), state.id)


def rewrite_tournament(tx: Session, tournament: Tournament) -> None:
    tx.queue("UPDATE tournaments SET state = ? WHERE id = ?", _TOURNAMENT.dump_json(tournament).decode(), tournament.id)
