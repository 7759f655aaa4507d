"""Score pads. A pad and the match that it is kept as are written in one transaction."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pydantic import TypeAdapter

from data.engine.database import Database, Session
from data.league import seasons
from data.league.real_matches import add_played
from okey.pad.state import LAPSE_SECONDS, Pad
from okey.table.refusal import Refused, Why
from okey.table.state import Fixture

_PAD = TypeAdapter(Pad)


class Change(NamedTuple):
    before: Pad
    after: Pad


def _key(fixture: Fixture) -> str:
    return f"{fixture.tournament}/{fixture.round}/{fixture.number}"


async def _read(session: Session, server: int, id: int) -> Pad:
    row = await session.one("SELECT state FROM pads WHERE server_id = ? AND id = ?", server, id)
    if row is None:
        raise Refused(Why.NO_PAD)
    return _PAD.validate_json(row[0])


def _write(tx: Session, pad: Pad) -> None:
    lapses_at = None if pad.is_closed else pad.changed_at + LAPSE_SECONDS
    sql = "UPDATE pads SET state = ?, lapses_at = ?, unshown = ? WHERE id = ?"
    tx.queue(sql, _PAD.dump_json(pad).decode(), lapses_at, pad.revision, pad.id)


async def _keep_as_match(tx: Session, pad: Pad, now: float) -> Pad:
    season = (await seasons.current(tx, pad.place.server)).number
    state, places = await add_played(tx, pad.real_match(), season, now), pad.places()
    tx.queue_many(
        "UPDATE pad_seats SET won = ?, table_id = ? WHERE pad_id = ? AND player_id = ?",
        [
            (int(place == 1 < max(places)), state.id, pad.id, player)
            for player, place in zip(pad.people, places, strict=True)
        ],
    )
    return replace(pad, match=state.id, movements=state.movements)


class StoredPads:
    def __init__(self, database: Database, changed: Callable[[Pad], None]) -> None:
        """`changed` is called as each change is committed."""
        self._database, self._changed = database, changed

    async def get(self, server: int, id: int) -> Pad:
        """Raises Refused."""
        return await _read(self._database.read, server, id)

    async def add(self, pad: Pad) -> Pad:
        async with self._database.transaction() as tx:
            sql = "INSERT INTO pads (server_id, fixture, state) VALUES (?, ?, '') RETURNING id"
            (id,) = await tx.one(sql, pad.place.server, _key(pad.fixture) if pad.fixture else None)
            added = replace(pad, id=id)
            _write(tx, added)
            tx.queue_many("INSERT INTO pad_seats VALUES (?, ?, NULL, NULL)", [(id, player) for player in pad.people])
            tx.on_commit(lambda: self._changed(added))
        return added

    async def change(self, server: int, id: int, step: Callable[[Pad], Pad], now: float) -> Change:
        """If the step or storage raises, nothing has changed."""
        async with self._database.transaction() as tx:
            before = await _read(tx, server, id)
            if (after := step(before)) != before:
                after = replace(after, revision=before.revision + 1, changed_at=now)
                if after.stage == "kept" and after.match is None:
                    after = await _keep_as_match(tx, after, now)
                _write(tx, after)
                tx.on_commit(lambda: self._changed(after))
        return Change(before, after)

    async def not_closed(self, server: int) -> list[Pad]:
        """The newest first."""
        sql = "SELECT state FROM pads WHERE server_id = ? AND lapses_at IS NOT NULL ORDER BY id DESC"
        return [_PAD.validate_json(state) for (state,) in await self._database.read.all(sql, server)]

    async def of_fixture(self, fixture: Fixture) -> Pad | None:
        row = await self._database.read.one("SELECT state FROM pads WHERE fixture = ?", _key(fixture))
        return _PAD.validate_json(row[0]) if row else None

    async def lapsed(self, now: float) -> list[tuple[int, int]]:
        """Each one's server and id."""
        sql = f"""SELECT server_id, id FROM pads WHERE lapses_at <= ? AND {self._database.shard_set.sql()}
                  ORDER BY lapses_at, id"""
        return await self._database.read.all(sql, now)

    async def unshown(self) -> list[tuple[int, int]]:
        """The server and id of each whose message is behind."""
        return await self._database.read.all(
            f"SELECT server_id, id FROM pads WHERE unshown IS NOT NULL AND {self._database.shard_set.sql()} ORDER BY id"
        )

    async def message_of(self, id: int) -> int | None:
        row = await self._database.read.one("SELECT message_id FROM pads WHERE id = ?", id)
        return int(row[0]) if row and row[0] else None

    async def note_shown(self, pad: Pad, message: int | None) -> None:
        async with self._database.transaction(incidental=True) as tx:
            tx.queue("UPDATE pads SET message_id = ? WHERE id = ?", message, pad.id)
            tx.queue("UPDATE pads SET unshown = NULL WHERE id = ? AND unshown = ?", pad.id, pad.revision)

    async def record(self, player: int) -> tuple[int, int]:
        """The matches that a player has on pads, without the void ones, and how many of them they won."""
        sql = """SELECT won FROM pad_seats WHERE player_id = ? AND won IS NOT NULL
                 AND NOT EXISTS (SELECT 1 FROM ledger WHERE table_id = pad_seats.table_id AND +kind = 'void')"""
        rows = await self._database.read.all(sql, player)
        return len(rows), sum(won for (won,) in rows)

    async def pass_on(self, tx: Session, named: int, member: int) -> None:
        """Put a member in a named player's seats. Raises Refused if the two are on one pad."""

        def who(player: int) -> int:
            return member if player == named else player

        sql = "SELECT state FROM pads JOIN pad_seats ON pad_id = id WHERE player_id = ? ORDER BY id"
        pads = [_PAD.validate_json(state) for (state,) in await tx.all(sql, named)]
        pads = [pad for pad in pads if pad.stage != "dropped"]
        if any(member in pad.people for pad in pads):
            raise Refused(Why.PAD_HAS_BOTH)
        for pad in pads:
            moved = tuple(replace(movement, player=who(movement.player)) for movement in pad.movements)
            state = _PAD.dump_json(replace(pad, people=tuple(map(who, pad.people)), movements=moved)).decode()
            tx.queue("UPDATE pads SET state = ? WHERE id = ?", state, pad.id)
            tx.queue("UPDATE pad_seats SET player_id = ? WHERE pad_id = ? AND player_id = ?", member, pad.id, named)

        def tell() -> None:
            for pad in pads:
                if not pad.is_closed:
                    self._changed(pad)

        tx.on_commit(tell)
