"""An admin's corrections. Each is new rows in the ledger, with a note of who made it and why."""

from data import seasons
from data.admin_log import Note, write_note
from data.database import Database
from data.league import ledger
from data.league.entries import Entry


class Corrections:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def adjust(self, server: int, game: str, player: int, points: int, note: Note) -> None:
        async with self._database.transaction() as tx:
            season = (await seasons.current(tx, server)).number
            await ledger.post(tx, [Entry(server, game, season, player, "adjust", note.at, points=points)])
            write_note(tx, server, note)

    async def void(self, server: int, table: int, hand: int | None, note: Note) -> int:
        """Cancel a hand, or all of a match's, in the season that it counted for. Returns how many hands."""
        async with self._database.transaction() as tx:
            rows = await ledger.entries(tx, "+server_id = ? AND table_id = ?", server, table)
            done = {row.hand for row in rows if row.kind == "void"}
            wrong = [row for row in rows if row.kind == "hand" and hand in (None, row.hand) and row.hand not in done]
            if wrong:
                await ledger.post(tx, [_reversed(row, note.at) for row in wrong])
                await ledger.recount(tx, server, wrong[0].game, {row.player for row in wrong})
                write_note(tx, server, note)
        return len({row.hand for row in wrong})


def _reversed(row: Entry, now: float) -> Entry:
    return row._replace(
        kind="void",
        at=now,
        points=-row.points,
        hands=-row.hands,
        wins=-row.wins,
        okey_wins=-row.okey_wins,
        pairs_wins=-row.pairs_wins,
    )
