"""An import: offered, then written, and perhaps undone.

Writing and undoing go in small transactions, so that no table waits long for the database. Each notes what it has
done, so one that is cut short carries on when its button is pressed again.
"""

import asyncio
import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from itertools import groupby
from typing import NamedTuple

from pydantic import TypeAdapter

from data.admin_log import Note, write_note
from data.engine.database import Session
from data.league import ledger, real_matches
from data.league.entries import Entry
from data.players import Player
from data.servers import ensure_server
from data.spelling import likeness
from data.store import Store
from okey.games import GAMES
from okey.past_results import Result, Sheet
from okey.real_tiles import RealMatch, ScoredHand
from okey.seats import TableSeat
from okey.table.server_rules import Place

_SHEET = TypeAdapter(Sheet)
_AT_ONCE = 50


class Import(NamedTuple):
    id: int
    server: int
    stage: str
    sheet: Sheet | None


def hashes(sheet: Sheet) -> list[str]:
    """A result's hash is the same however the file was saved or sorted. Equal results are numbered.

    Totals have no date, so an equal one may be another season's. They are the same only if their whole sheet is.
    """
    seen, found = Counter[str](), []
    for result in sheet.results:
        people = (
            str(person.account or likeness(person.name)) for person in map(sheet.people.__getitem__, result.people)
        )
        text = repr((result.game, result.day, sorted(zip(people, result.points, strict=True))))
        seen[text] += 1
        found.append(hashlib.sha256(f"{text} {seen[text]}".encode()).hexdigest()[:32])
    if sheet.has_matches:
        return found
    whole = hashlib.sha256("".join(sorted(found)).encode()).hexdigest()
    return [hashlib.sha256(f"{whole} {own}".encode()).hexdigest()[:32] for own in found]


def _as_match(result: Result, people: tuple[int, ...], place: Place, sign: int, now: float) -> RealMatch:
    """Its final scores stand as one hand."""
    rules, points = GAMES[result.game].rules(), tuple(sign * score for score in result.points)
    best = max(points, key=lambda score: rules.gain * score)
    winner = TableSeat(points.index(best)) if points.count(best) == 1 else None
    at = min(now, datetime.combine(date.fromordinal(result.day), time(12), UTC).timestamp()) if result.day else now
    return RealMatch(place, result.game, rules, people, (ScoredHand(points, winner),), at)


async def drop_offers(tx: Session, player: Player) -> None:
    """For forget-me: a sheet that waits to be confirmed may name them."""
    tx.queue("DELETE FROM imports WHERE server_id = ? AND stage = 'offered'", player.server)
    tx.queue(
        "UPDATE imports SET sheet = '', stage = 'imported' WHERE server_id = ? AND stage = 'importing'", player.server
    )


class Imports:
    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database
        self.locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        """By server, to be held from reading an import's stage until it has been written or undone."""

    async def offer(self, server: int, sheet: Sheet) -> Import:
        """It takes the place of any other that waits to be confirmed."""
        stored = (await asyncio.to_thread(_SHEET.dump_json, sheet)).decode()
        async with self._database.transaction(incidental=True) as tx:
            ensure_server(tx, server)
            tx.queue("DELETE FROM imports WHERE server_id = ? AND stage = 'offered'", server)
            sql = "INSERT INTO imports (server_id, stage, sheet) VALUES (?, 'offered', ?) RETURNING id"
            (id,) = await tx.one(sql, server, stored)
        return Import(id, server, "offered", sheet)

    async def get(self, server: int, id: int) -> Import | None:
        row = await self._database.read.one(
            "SELECT stage, sheet FROM imports WHERE server_id = ? AND id = ?", server, id
        )
        if row is None:
            return None
        return Import(id, server, row[0], await asyncio.to_thread(_SHEET.validate_json, row[1]) if row[1] else None)

    async def sort_out(self, server: int, sheet: Sheet) -> tuple[list[tuple[str, Result]], list[int]]:
        """The results that are new, with their hashes, and the imports that hold the others."""
        known = dict(
            await self._database.read.all("SELECT hash, import_id FROM imported_results WHERE server_id = ?", server)
        )
        every = list(zip(await asyncio.to_thread(hashes, sheet), sheet.results, strict=True))
        return [pair for pair in every if pair[0] not in known], sorted(
            {known[hash] for hash, _ in every if hash in known}
        )

    async def of_totals(self, server: int, game: str) -> dict[int, int]:
        """The imports whose totals stand in this game's league, each with the season that they count for."""
        sql = """SELECT DISTINCT import_id, season FROM imported_results AS r JOIN ledger ON id = ledger_id
                 WHERE r.server_id = ? AND game = ? ORDER BY import_id, season"""
        return dict(await self._database.read.all(sql, server, game))

    async def write(
        self, offer: Import, players: Sequence[int], place: Place, season: int, sign: int, note: Note
    ) -> None:
        """`players` are the ids of the sheet's people. With a `sign` of -1, every score is turned round."""
        assert offer.sheet
        new, _ = await self.sort_out(offer.server, offer.sheet)
        for game, run in groupby(sorted(new, key=lambda pair: pair[1].game), lambda pair: pair[1].game):
            results = list(run)
            for start in range(0, len(results), _AT_ONCE):
                async with self._database.transaction() as tx:
                    tx.queue("UPDATE imports SET stage = 'importing' WHERE id = ?", offer.id)
                    for hash, table, row in await _post(
                        tx, game, results[start : start + _AT_ONCE], players, place, season, sign, note.at
                    ):
                        tx.queue(
                            "INSERT INTO imported_results VALUES (?, ?, ?, ?, ?)",
                            offer.server,
                            hash,
                            offer.id,
                            table,
                            row,
                        )
        async with self._database.transaction() as tx:
            tx.queue("UPDATE imports SET stage = 'imported', sheet = '' WHERE id = ?", offer.id)
            write_note(tx, offer.server, note)

    async def undo(self, done: Import, note: Note) -> None:
        sql = (
            f"SELECT hash, table_id, ledger_id FROM imported_results WHERE import_id = ? ORDER BY hash LIMIT {_AT_ONCE}"
        )
        while rows := await self._database.read.all(sql, done.id):
            async with self._database.transaction() as tx:
                tx.queue("UPDATE imports SET stage = 'undoing', sheet = '' WHERE id = ?", done.id)
                for hash, table, row in rows:
                    await _take_back(tx, table, row, note.at)
                    tx.queue("DELETE FROM imported_results WHERE server_id = ? AND hash = ?", done.server, hash)
        for game in GAMES:
            sql = "SELECT id FROM players JOIN careers ON player_id = id WHERE server_id = ? AND game = ?"
            everyone = [player for (player,) in await self._database.read.all(sql, done.server, game)]
            await self._store.corrections.rate_again(done.server, game, everyone)
        async with self._database.transaction() as tx:
            tx.queue("UPDATE imports SET stage = 'undone' WHERE id = ?", done.id)
            write_note(tx, done.server, note)


async def _post(
    tx: Session,
    game: str,
    results: list[tuple[str, Result]],
    players: Sequence[int],
    place: Place,
    season: int,
    sign: int,
    now: float,
) -> list[tuple[str, int | None, int | None]]:
    """For each result: its hash, and its table or its row of the ledger."""
    if len(results[0][1].people) > 1:
        matches = [
            _as_match(result, tuple(players[at] for at in result.people), place, sign, now) for _, result in results
        ]
        tables = await real_matches.add_past(tx, matches, season)
        return [(hash, table, None) for (hash, _), table in zip(results, tables, strict=True)]
    posted: list[tuple[str, int | None, int | None]] = []
    for hash, total in results:
        player = players[total.people[0]]
        entry = Entry(
            place.server,
            game,
            season,
            player,
            "adjust",
            now,
            points=sign * total.points[0],
            hands=total.hands,
            wins=total.wins,
        )
        await ledger.post(tx, [entry])
        (row,) = await tx.one("SELECT max(id) FROM ledger WHERE player_id = ? AND game = ?", player, game)
        posted.append((hash, None, row))
    return posted


async def _take_back(tx: Session, table: int | None, row: int | None, now: float) -> None:
    if table is None:
        await ledger.post(tx, [ledger.reversal(entry, now) for entry in await ledger.entries(tx, "id = ?", row)])
        return
    entries = await ledger.entries(tx, "table_id = ?", table)
    if not any(entry.kind == "void" for entry in entries):
        await ledger.post(tx, [ledger.reversal(entry, entry.at) for entry in entries if entry.kind == "hand"])
        ledger.count_matches(tx, entries, each=-1)
    tx.queue("UPDATE tables SET stage = 'set_aside' WHERE id = ?", table)
